"""Replaces the Paradox roll. The Chronobot still rolls for its Warp tiles."""

from game.rules import hooks
from game.rules.modules.fixed_paradox import MODULE
from game.rules.state import State


@hooks.PARADOXES.of(MODULE.name)
def _take_one(state: State, who: int, era: int) -> int:
    state.tell("paradox_taken", seat=who, era=era)
    return 1
