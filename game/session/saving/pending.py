"""Checks that the pending steps of a stored state can be played. A value may be well typed and still not fit."""

from game.catalog.modules import UNMANNED
from game.core.errors import BadInput
from game.rules.abilities import Choose, Range
from game.rules.audit import at_most
from game.rules.payment import Gain, Pay
from game.rules.phases import Phase
from game.rules.phases.clean_up import LeaderOffer, TakeFromPool
from game.rules.phases.preparation import ChooseLeader
from game.rules.solo import OpponentPowerUp, OpponentTurn, OpponentWarp
from game.rules.state import State
from game.rules.steps import Decision, Step

MOST_STEPS = 2000  # Every move copies them. A real game has a few dozen.


def check_pending(state: State) -> None:
    """Raise BadInput if a loaded state's pending steps could not be played on."""
    at_most(len(state.steps), MOST_STEPS, "steps")
    if state.steps and not isinstance(state.steps[-1], Decision):  # A game is only ever saved at a prompt.
        raise BadInput("bad.inconsistent", "steps")
    for index, step in enumerate(state.steps):
        if isinstance(step, Phase) != (index == 0) or not _fits(state, step):
            raise BadInput("bad.inconsistent", "steps", index)
    choosing = [step.act.seat for step in state.steps if isinstance(step, ChooseLeader)]
    for who in state.players:
        if not (state.seats[who].leader or who in choosing):
            raise BadInput("bad.inconsistent", "seats", who, "leader")
    for index, placement in enumerate(state.placed):
        if placement.seat not in state.players and placement.worker not in UNMANNED:
            raise BadInput("bad.inconsistent", "placed", index)


def _fits(state: State, step: Step) -> bool:
    if not state.uses(step.module):
        return False
    if isinstance(step, OpponentPowerUp | OpponentTurn | OpponentWarp):
        return step.seat not in state.players
    if (act := getattr(step, "act", None)) and act.seat not in state.players:
        return False
    if isinstance(step, TakeFromPool | LeaderOffer):
        return bool(state.seats[step.act.seat].leader)
    if isinstance(step, Choose | Range):
        return bool(step.act.source)
    if isinstance(step, Pay):
        return bool(step.costs)
    return not isinstance(step, Gain) or bool(step.gains)
