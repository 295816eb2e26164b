"""Hypersync against the Chronossus, which borrows an action when it finds no hex."""

from game.core.chance import number
from game.rules import hexes
from game.rules.modules.hypersync import rules
from game.rules.modules.hypersync.components import HEXES
from game.rules.modules.hypersync.state import NAME, tile_on, tiles_out
from game.rules.opponents.shared.actions import OTHER_WAY_IN, Failure, send_exosuit, travel
from game.rules.opponents.shared.actions_2020 import ACTIONS, WITHOUT_EXOSUIT
from game.rules.state import State


@OTHER_WAY_IN.of(NAME)
def _borrow(state: State, who: int, action: str) -> bool | None:
    """Its three tiles are alike, so any that is in hand will do."""
    spare = [tile for tile in HEXES if tile not in tiles_out(state, who)]
    if not spare or tile_on(state, who, state.era):
        return None
    rules.put_out(state, who, spare[0])
    state.tell("future_action", seat=who, source=action)
    return True


def _oldest(state: State, who: int) -> str:
    out = tiles_out(state, who)
    return min(out, key=out.__getitem__, default="")


def _settle_or_travel(state: State, who: int) -> Failure:
    tile, free = _oldest(state, who), hexes.free_hexes(state, NAME)
    if not (tile and tiles_out(state, who)[tile] < state.era and state.seats[who].exosuits and free):
        return travel(state, who)
    yours = _oldest(state, 0) if "matching_hex" in state.difficulty else ""
    if yours and rules.hex_of(yours) in free:
        free = [rules.hex_of(yours)]
    send_exosuit(state, who, free[number(state.seed, "hypersync_hex", state.rolled.get("ai", 0), len(free))])
    rules.settle(state, who, tile)
    return None


ACTIONS[NAME] = _settle_or_travel
WITHOUT_EXOSUIT.add(NAME)
