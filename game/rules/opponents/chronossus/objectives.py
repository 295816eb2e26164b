"""Solo Objectives, which only the player scores."""

from typing import NamedTuple

from game.core.chance import shuffled
from game.rules import hooks
from game.rules.measures import measure
from game.rules.opponents.chronossus import components
from game.rules.opponents.chronossus.components import NAME
from game.rules.opponents.chronossus.state import board
from game.rules.state import State

FEWER = {"objectives_2": 2, "objectives_1": 1, "objectives_0": 0}
NEAR = 3  # For the computer players: how many steps short of a level still count as progress.


class Progress(NamedTuple):
    name: str
    card: components.Objective
    have: int
    vp: int


def deal(state: State) -> tuple[str, ...]:
    """The Objectives of this seed and difficulty."""
    rules = components.of(state.catalog)
    count = min((rules.objectives_in_play, *(FEWER[option] for option in state.difficulty if option in FEWER)))
    return shuffled(state.seed, "objectives", rules.objectives)[:count]


def progress(state: State, who: int) -> list[Progress]:
    """How far a seat is with each Objective in play."""
    found = []
    for name in board(state).objectives:
        card = components.of(state.catalog).objectives[name]
        have = measure(state, who, card.counts)
        found.append(Progress(name, card, have, card.worth(have)))
    return found


@hooks.COUNTS.of(NAME)
def _counts(state: State, who: int) -> dict[str, int]:
    reached = near = 0
    for own in progress(state, who):
        reached += own.vp
        for needed, vp in own.card.levels:
            if own.have < needed:
                steps = (needed - own.have + 1) // 2 if own.card.counts == "water" else needed - own.have
                near += (vp - own.vp) * max(NEAR + 1 - steps, 0)
                break
    return {"goals.objectives": reached, "goals.objectives_near": near, "opponent.energy": min(board(state).live, 6)}
