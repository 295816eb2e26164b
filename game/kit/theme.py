"""Colours and text sizes."""

from functools import lru_cache

Colour = tuple[int, int, int] | tuple[int, int, int, int]

NIGHT = (8, 12, 19)
WELL = (11, 17, 26)
PANEL = (21, 30, 43)
RAISED = (38, 52, 71)
EDGE = (56, 74, 98)
TEXT = (234, 240, 247)
MUTED = (164, 180, 200)
INK = (24, 20, 10)
GLOW = (95, 224, 230)
GOLD = (255, 200, 87)
LOSS = (255, 150, 140)
GAIN = (150, 226, 140)

SMALL = 17
BODY = 19
HEADING = 22
SMALLEST = SMALL  # Text shrinks this far to fit its box.


@lru_cache(1024)
def mix(one: Colour, other: Colour, share: float) -> tuple[int, int, int]:
    """The colour a share of the way from one to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one[:3], other[:3], strict=True))
    return red, green, blue


def faded(colour: Colour, alpha: int) -> Colour:
    """The colour with an opacity from 0 to 255."""
    return colour[0], colour[1], colour[2], alpha


BUTTONS: tuple[Colour, Colour, Colour] = RAISED, mix(EDGE, TEXT, 0.12), WELL  # A face, its edge, and a disabled face.
