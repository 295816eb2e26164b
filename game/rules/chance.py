"""Dice and shuffles. Each has its own counted stream, so undoing or reordering moves never changes a roll."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from game.catalog.catalog import Catalog
from game.catalog.vocabulary import CUBES, ICONS, SHAPES
from game.rules.state import State

T = TypeVar("T")
ANY = "any"
SIDES = 6
DICE = ("paradox", "shape", "icon", "chronobot", "trajectory", "cube")


def number(seed: int, stream: str, index: int, below: int) -> int:
    """The same on every machine and Python version, which `random` does not promise."""
    return int.from_bytes(blake2b(f"{seed}/{stream}/{index}".encode(), digest_size=8).digest(), "big") % below


def shuffled(seed: int, stream: str, items: Iterable[T]) -> tuple[T, ...]:
    deck = list(items)
    for last in range(len(deck) - 1, 0, -1):
        other = number(seed, stream, last, last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return tuple(deck)


def faces(catalog: Catalog, die: str) -> Sequence[int | str]:
    if die == "paradox":
        return catalog.box.paradox_die
    if die == "trajectory":
        return catalog.doomsday.trajectory_die
    return {"shape": SHAPES * 2, "cube": CUBES * 2, "icon": (*ICONS, ANY)}.get(die) or range(1, 7)


def roll(state: State, die: str) -> str:
    index = state.rolled.get(die, 0)
    state.rolled[die] = index + 1
    loaded = state.loaded_dice.get(die, ())
    side = loaded[index] if index < len(loaded) else number(state.seed, die, index, SIDES)
    return str(faces(state.catalog, die)[side])
