"""The odds of an Adventure, and its rough worth to the computer players, in hundredths of a VP."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb

from game.catalog.catalog import Catalog
from game.catalog.vocabulary import WORKERS, Bundle
from game.rules.dice import SIDES
from game.rules.measures import eras_ahead
from game.rules.modules.pioneers import components
from game.rules.modules.pioneers.components import FREE_BUILDINGS, Adventure, Outcome
from game.rules.modules.pioneers.state import frontier, gear, power
from game.rules.state import State

WORTH = {
    "vp": 100, "water": 30, "cores": 100, "neutronium": 120, "breakthrough": 200, "genius": 190,
    **dict.fromkeys((*WORKERS[:3], "worker"), 130), **dict.fromkeys(FREE_BUILDINGS, 450),
    "research": 220, "exact_research": 270, "recruit": 220, "capital_action": 250, "trade": 30, "morale": 170,
    "lose_morale": -170, "paradox": -90, "return_warp": 180, "remove_anomaly": 120, "time_steps": 200,
    "more_adventures": 330, "ruins": 1100, "exosuit": 180,
}  # fmt: skip
CUBE = 70  # And whatever else is not listed.
SHARES = (55, 85, 105, 115, 120)  # Per cent of those worths, by the Eras ahead. Goods are of little use at the end.
SCORED = ("vp", "time_steps", "morale", "lose_morale", "ruins")  # These keep their worth.
GOAL_SHARE = 80  # Per cent of an Endgame Condition's VP, for a success that would draw level or take the lead.
LASTING = 15  # For each Era that it has left: a modifier, and the least that a Free Action is worth.
AT_THE_END = {"extra_goal": 260, "top_morale_bonus": 60}
MOST_POWER = 13  # More is seldom needed.


def winning_faces(card: Adventure, power: int) -> int:
    """How many faces of the die would bring a success."""
    return min(max(power + SIDES + 1 - card.power, 0), SIDES)


def _box_worth(box: Sequence[Outcome], ahead: int) -> int:
    bundles = [(-1, line.lose) for line in box]
    bundles += [(1, bundle) for line in box for bundle in (*line.gain[:1], line.do, line.may)]
    share = SHARES[min(ahead, len(SHARES) - 1)]
    return sum(
        sign * count * WORTH.get(word, CUBE) * (100 if word in SCORED else share) // 100
        for sign, bundle in bundles
        for word, count in bundle.items()
    )


def _lasting_worth(card: Adventure, eras: int) -> int:
    gains = sum(_worth(bundle) for bundle in (*card.gain[:1], card.do)) - sum(map(_worth, card.pay[:1]))
    use = max(gains, LASTING) if card.free else 0
    return use * eras + sum(AT_THE_END.get(word, LASTING * eras) for word in card.modifiers)


def _worth(bundle: Bundle) -> int:
    return sum(count * WORTH.get(word, CUBE) for word, count in bundle.items())


def expected(state: State, who: int, deck: str, power: int) -> int:
    """The mean worth of the best card that the seat would draw. What a deck holds is open, though not its order."""
    worths = _worths(state.catalog, power, eras_ahead(state), _goal_worth(state, who))
    return _mean_of_best([worths[name] for name in frontier(state).decks[deck]], 1 + len(gear(state, who).sensors))


def _goal_worth(state: State, who: int) -> int:
    """Only for the Era's first Adventure, as a search does not count the successes."""
    vp = sum(goal.vp for name in state.goals if (goal := state.catalog.goals[name]).most == "adventures")
    won = [len(own.adventures) for own in frontier(state).gear]
    close = vp and won.pop(who) - max(won) in (-1, 0)
    return GOAL_SHARE * vp if close and frontier(state).markers.count(who) < 2 else 0


@lru_cache(maxsize=1024)
def _worths(catalog: Catalog, power: int, ahead: int, goal: int) -> dict[str, int]:
    worths = {}
    for name, card in components.of(catalog).adventures.items():
        faces, success = (
            winning_faces(card, power),
            _box_worth(card.success, ahead) + _lasting_worth(card, ahead) + goal,
        )
        worths[name] = (faces * success + (SIDES - faces) * _box_worth(card.failure, ahead)) // SIDES
    return worths


@lru_cache
def _kept_worth(catalog: Catalog, kept: tuple[str, ...], eras: int) -> int:
    return sum(_lasting_worth(components.of(catalog).adventures[name], eras) for name in kept)


def best_chance(state: State, who: int, deck: str, power: int) -> float:
    """The chance of a success with the easiest card that the seat would draw."""
    cards, scale = components.of(state.catalog).adventures, 10_000
    faces = [scale * winning_faces(cards[name], power) for name in frontier(state).decks[deck]]
    return _mean_of_best(faces, 1 + len(gear(state, who).sensors)) / scale / SIDES if faces else 0


def _mean_of_best(values: list[int], wanted: int) -> int:
    """A value is the best of those drawn when all the others come from below it."""
    drawn = min(wanted, len(values))
    return sum(value * comb(below, drawn - 1) for below, value in enumerate(sorted(values))) // comb(len(values), drawn)


def counts(state: State, who: int) -> dict[str, int]:
    """What the seat's gear is still good for."""
    own, ahead = gear(state, who), eras_ahead(state)
    eras = ahead + (not state.seats[who].passed)
    return {
        "pioneers.power": min(power(state, who), MOST_POWER) * eras,
        "pioneers.sensors": len(own.sensors) * eras,
        "pioneers.lasting": _kept_worth(state.catalog, own.adventures, ahead),
    }
