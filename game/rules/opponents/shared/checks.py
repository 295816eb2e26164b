"""An opponent makes no choices, so house rules must leave it pieces and a board that work by themselves."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.catalog.catalog import Catalog
from game.catalog.playability.pieces import MOST_PER_SET, at_most
from game.core.errors import BadInput, Place, quote

MOST_REWARD = 9  # It may get one on every turn.


def piece_faults(catalog: Catalog, section: str) -> Iterator[BadInput]:
    """What is wrong with the counts and priorities of the opponent whose data is under this key."""
    rules, most = getattr(catalog, section), catalog.box.exosuits
    if not rules.exosuits:
        yield BadInput("bad.unplayable.none", section, "exosuits")
    for key in ("exosuits", "exosuits_after_impact"):
        if (needed := getattr(rules, key)) > most:
            for place in ((section, key), ("box", "exosuits")):
                yield BadInput("bad.unplayable.chronobot_exosuits", *place, key=key, needed=needed, most=most)
    for key in ("worker_priority", "resource_priority"):
        yield from repeats(getattr(rules, key), (section, key))
    yield from at_most(rules.set_vp, MOST_PER_SET, section, "set_vp")


def repeats(names: Sequence[str], place: Place) -> Iterator[BadInput]:
    """A fault for each name that is listed twice."""
    for name, count in Counter(names).items():
        if count > 1:
            yield BadInput("bad.twice", *place, value=quote(name))
