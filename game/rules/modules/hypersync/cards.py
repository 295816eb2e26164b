"""Hypersync's tiles and hexes in words, for the table and the reference."""

from game.rules.modules.hypersync import components
from game.session.wording import Wording
from game.ui import descriptions, style


def settlers(say: Wording, tile: str) -> list[str]:
    """The Workers who can settle a tile."""
    return list(dict.fromkeys((components.of(say.catalog).hypersync.workers[tile], "genius")))


def debt(say: Wording, tile: str) -> str:
    """How a tile is settled, and what it costs if it is not."""
    rules = components.of(say.catalog).hypersync
    return say(
        "tip.future.debt", count=rules.settled_vp, workers=settlers(say, tile), vp=style.signed(rules.unsettled_vp)
    )


def supercharge(say: Wording, tile: str) -> str:
    """What a tile's hex gives after the Impact."""
    return " ".join(descriptions.operation(say, components.of(say.catalog).supercharges[tile]))
