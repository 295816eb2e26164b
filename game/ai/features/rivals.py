"""What a seat is measured against. Its own move does not change this."""

from typing import NamedTuple

from game.catalog.vocabulary import ERAS, GOODS, MEASURES, WORKERS
from game.rules.measures import measure
from game.rules.state import State

# The measures that `Holdings` decides. Any move may change the others, a module's among them.
SETTLED = frozenset(MEASURES) - {*GOODS, *WORKERS, "workers", "exosuits"}
Goal = tuple[str, int, int]  # What it counts, its VP, and the best rival's count.


class Rivals(NamedTuple):
    settled_goals: list[Goal]
    moving_goals: list[Goal]
    warps: list[int]  # The most tiles that one of them has in each Era, from Era 1.
    exosuits: int  # That they may still place in this Era.


def rivals_of(state: State, who: int) -> Rivals:
    """What the other seats have that bears on this seat's prospects."""
    others = [other for other in range(len(state.seats)) if other != who]
    cards = [state.catalog.goals[name] for name in state.goals]
    goals = [(card.most, card.vp, max([measure(state, other, card.most) for other in others])) for card in cards]
    eras = [[warp.era for warp in state.seats[other].warps] for other in others]
    return Rivals(
        [goal for goal in goals if goal[0] in SETTLED],
        [goal for goal in goals if goal[0] not in SETTLED],
        [max([own.count(era) for own in eras]) for era in range(1, ERAS + 1)],
        sum([state.seats[other].exosuits for other in others if not state.seats[other].passed]),
    )


def goal_counts(state: State, who: int, goals: list[Goal]) -> tuple[int, int]:
    """Their VP, twice if led and once if shared; and their VP times the lead, up to 3 either way."""
    won = near = 0
    for name, vp, best in goals:
        lead = measure(state, who, name) - best
        won += vp * ((lead >= 0) + (lead > 0))
        lead = lead // 2 if name == "water" else lead
        near += vp * (-3 if lead < -3 else 3 if lead > 3 else lead)
    return won, near
