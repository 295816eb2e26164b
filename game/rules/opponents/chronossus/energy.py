"""The Energy pool: a bag of live and exhausted Energy Cores, which sets how many Exosuits the Chronossus powers."""

from math import comb

from game.catalog.vocabulary import MOST_HELD
from game.rules import goods
from game.rules.dice import draw
from game.rules.opponents.chronossus import components
from game.rules.opponents.chronossus.state import board, update
from game.rules.opponents.shared.actions import log_reason
from game.rules.state import State


def exosuits_for(state: State, live: int, impact: bool) -> tuple[int, int]:
    """How many Exosuits a draw of this many live Cores powers, and how many more it would but for the limit."""
    rules = components.of(state.catalog)
    wanted = (rules.base_exosuits_after_impact if impact else rules.base_exosuits) + live
    wanted += "free_exosuit" in state.difficulty
    count = min(wanted, rules.exosuits_after_impact if impact else rules.exosuits)
    return count, wanted - count


def _draws(state: State) -> int:
    return min(components.of(state.catalog).cores_drawn, board(state).live + board(state).exhausted)


def power_up(state: State, who: int) -> None:
    """Draw Cores. One exhausted Core goes back, if any was drawn, and the rest leave the game."""
    own = board(state)
    bag = {"live": own.live, "exhausted": own.exhausted}
    for _ in range(_draws(state)):
        bag[draw(state, "energy", bag)] -= 1
    live, exhausted = own.live - bag["live"], own.exhausted - bag["exhausted"]
    update(state, live=bag["live"], exhausted=bag["exhausted"] + (exhausted > 0))
    state.seats[who].exosuits, spare = exosuits_for(state, live, state.impact)
    state.tell("energy_drawn", seat=who, live=live, exhausted=exhausted)
    state.tell("powered", seat=who, count=state.seats[who].exosuits)
    if spare and "free_exosuit" in state.difficulty:
        log_reason(state, who, "spare_exosuits")
        goods.gain(state, who, {"vp": spare * components.of(state.catalog).spare_exosuit_vp})


def gain(state: State, who: int, count: int) -> None:
    """Put live Cores in the bag."""
    if count:
        update(state, live=min(board(state).live + count, MOST_HELD))
        state.tell("energy_gained", seat=who, count=count)


def odds(state: State, impact: bool) -> dict[int, float]:
    """The chance of each number of Exosuits at its next Power up, with the bag as it is now."""
    own, draws, chances = board(state), _draws(state), dict[int, float]()
    for live in range(draws + 1):
        if ways := comb(own.live, live) * comb(own.exhausted, draws - live):
            count = exosuits_for(state, live, impact)[0]
            chances[count] = chances.get(count, 0) + ways / comb(own.live + own.exhausted, draws)
    return chances
