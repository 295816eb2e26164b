"""Fixed Paradox: one Paradox in place of each roll. The Chronobot still rolls for its Warp tiles."""

from game.rules import hooks
from game.rules.state import State


@hooks.PARADOXES.of("fixed_paradox")
def _take_one(state: State, who: int, era: int) -> int:
    state.tell("paradox_taken", seat=who, era=era)
    return 1
