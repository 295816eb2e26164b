"""Quantum Loops against the Chronossus, which uses no card but may take one out of the game."""

from game.core.chance import shuffled
from game.rules import goods, hooks
from game.rules.dice import roll
from game.rules.modules.quantum_loops import effects
from game.rules.modules.quantum_loops.state import NAME, loops, update
from game.rules.opponents.chronossus import components
from game.rules.opponents.chronossus import state as chronossus
from game.rules.state import State, Warp

REMOVING_ROLL, REMOVAL_VP = 4, 2


@hooks.BLANK_WARP_PLACED.of(NAME)
def _roll_for_a_card(state: State, who: int, tile: Warp) -> None:
    """Once in each Warp phase in which it warps."""
    if state.seats[who].warps.count(tile) > 1 or not (offer := loops(state).offer):
        return
    rolled = int(roll(state, "ai"))
    state.tell("loop_die_rolled", seat=who, rolled=rolled)
    if rolled == REMOVING_ROLL or (rolled == 5 and "loops_on_5" in state.difficulty):
        update(state, offer=offer[1:])
        state.tell("loop_removed", seat=who, source=f"loop.{offer[0]}")
        goods.gain(state, who, {"vp": REMOVAL_VP} if "loop_vp" in state.difficulty else {})


@effects.OBJECTIVES_LEAK.of(NAME)
def _more_objectives(state: State, count: int) -> None:
    cards, in_play = components.of(state.catalog).objectives, chronossus.board(state).objectives
    drawn = [name for name in shuffled(state.seed, "objectives", cards) if name not in in_play][:count]
    chronossus.update(state, objectives=(*in_play, *drawn))
    for name in drawn:
        state.tell("objective_leaked", seat=0, objective=cards[name].counts)
