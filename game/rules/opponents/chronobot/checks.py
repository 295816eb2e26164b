"""Refuses house rules that would make the 2017 Chronobot unplayable."""

from collections import Counter
from collections.abc import Iterator

from game.catalog.catalog import Catalog
from game.catalog.vocabulary import Bundle
from game.core.errors import BadInput, Place, unknown
from game.rules.opponents.chronobot import components
from game.rules.opponents.shared.checks import MOST_REWARD, piece_faults

NO_EXOSUIT = ("water", "time_travel", "remove_anomaly")
MOST_ON_A_SPACE = 2


def _loop(rules: components.Chronobot, start: str) -> tuple[str, ...]:
    """The spaces that a token from here ends up going round."""
    trail = [start]
    while (following := rules.spaces[trail[-1]].next) not in trail:
        trail.append(following)
    return tuple(sorted(trail[trail.index(following) :]))


def _board(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    rules = components.of(catalog)
    links: list[tuple[Place, str]] = [(("tokens",), space) for space in rules.tokens]
    links += [(("spaces", name, "next"), space.next) for name, space in rules.spaces.items()]
    if strays := [unknown(to, rules.spaces).within("chronobot", *at) for at, to in links if to not in rules.spaces]:
        yield from strays
        return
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


def _rewards(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    rules = components.of(catalog)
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


CHECKS = (_board, lambda catalog, _: piece_faults(catalog, "chronobot"), _rewards)
