"""The Chronobot makes no choices, so its board and rewards must work by themselves."""

from collections import Counter
from collections.abc import Iterator

from game.catalog.catalog import Catalog
from game.catalog.components import Chronobot
from game.catalog.playability.pieces import MOST_PER_SET
from game.catalog.vocabulary import Bundle
from game.core.errors import BadInput, Place, quote

NO_EXOSUIT = ("water", "time_travel", "remove_anomaly")
MOST_ON_A_SPACE = 2
MOST_REWARD = 9  # It may fail on every turn.


def _loop(rules: Chronobot, start: str) -> tuple[str, ...]:
    """The spaces that a token from here ends up going round."""
    trail = [start]
    while (following := rules.spaces[trail[-1]].next) not in trail:
        trail.append(following)
    return tuple(sorted(trail[trail.index(following) :]))


def _board(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    rules = catalog.chronobot
    for space, count in Counter(rules.tokens).items():
        if count > MOST_ON_A_SPACE:
            yield BadInput("bad.unplayable.crowd", "chronobot", "tokens", found=count, spaces=space)
    for loop, count in Counter(_loop(rules, space) for space in rules.tokens).items():
        suspects: list[Place] = [("chronobot", "spaces", space, "next") for space in loop]
        spaces = ", ".join(loop)
        if all(rules.spaces[space].action in NO_EXOSUIT for space in loop):
            for place in (*suspects, *(("chronobot", "spaces", space, "action") for space in loop)):
                yield BadInput("bad.unplayable.idle_loop", *place, spaces=spaces)
        if count > MOST_ON_A_SPACE * len(loop):
            for place in (*suspects, ("chronobot", "tokens")):
                yield BadInput("bad.unplayable.crowd", *place, found=count, spaces=spaces)


def _pieces(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    rules, most = catalog.chronobot, catalog.box.exosuits
    if not rules.exosuits:
        yield BadInput("bad.unplayable.none", "chronobot", "exosuits")
    for key in ("exosuits", "exosuits_after_impact"):
        if (needed := getattr(rules, key)) > most:
            for place in (("chronobot", key), ("box", "exosuits")):
                yield BadInput("bad.unplayable.chronobot_exosuits", *place, key=key, needed=needed, most=most)
    for key in ("worker_priority", "resource_priority"):
        for piece, count in Counter(getattr(rules, key)).items():
            if count > 1:
                yield BadInput("bad.twice", "chronobot", key, value=quote(piece))
    if rules.set_vp > MOST_PER_SET:
        yield BadInput("bad.too_many", "chronobot", "set_vp", found=rules.set_vp, most=MOST_PER_SET)


def _rewards(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    rules = catalog.chronobot
    rewards: dict[Place, Bundle] = {("water",): rules.water, ("early_superproject",): rules.early_superproject}
    rewards |= {("levels", name, "failure"): level.failure for name, level in rules.levels.items()}
    for place, reward in rewards.items():
        for piece, count in reward.items():
            if piece == "cube":
                yield BadInput("bad.unplayable.no_choice", "chronobot", *place, piece, piece=piece)
            elif piece == "exosuit":
                yield BadInput("bad.unplayable.endless_exosuits", "chronobot", *place, piece)
            elif count > MOST_REWARD:
                yield BadInput("bad.too_many", "chronobot", *place, piece, found=count, most=MOST_REWARD)


CHECKS = (_board, _pieces, _rewards)
