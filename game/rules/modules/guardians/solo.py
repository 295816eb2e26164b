"""Guardians against the Chronossus, which takes them for nothing and falls back on their hexes."""

from game.catalog.vocabulary import WORKERS
from game.rules import goods, hexes, hooks
from game.rules.actions.copying import FIRST_PLAYER_HEX
from game.rules.modules.guardians import rules
from game.rules.modules.guardians.state import GUARDIAN, HALL, NAME, board, enlisted, free_slots, ready, update
from game.rules.opponents.shared.actions import OTHER_WAY_IN, Failure, log_reason, send_exosuit
from game.rules.opponents.shared.actions_2020 import ACTIONS, WITHOUT_EXOSUIT
from game.rules.state import State, replaced

LATE_VP = 2


def _acquire(state: State, who: int) -> Failure:
    """Through the World Council if it can, or else for the type of Worker that it has most of."""
    seat = state.seats[who]
    if state.impact and "late_guardian_vp" in state.difficulty:
        goods.gain(state, who, {"vp": LATE_VP})
        return None
    if state.impact or not free_slots(state):
        return "guardians_too_late" if state.impact else "nothing_left"
    if seat.exosuits and FIRST_PLAYER_HEX in hexes.free_hexes(state, "council"):
        send_exosuit(state, who, FIRST_PLAYER_HEX)
    elif seat.active:
        log_reason(state, who, "worker_for_guardian")
        goods.pay(state, who, {max(WORKERS, key=seat.active.count): 1})
    else:
        return "no_way_to_enlist"
    rules.enlist(state, who, free_slots(state)[0])
    return None


ACTIONS["acquire_guardian"] = _acquire
WITHOUT_EXOSUIT.add("acquire_guardian")


@hooks.TABLE.of(NAME)
def _start_with_one(state: State) -> None:
    if "starting_guardian" in state.difficulty:
        update(state, owners=replaced(board(state).owners, 0, len(state.seats) - 1))


@hooks.POWERED.of(NAME)
def _guardians_first(state: State, who: int) -> None:
    if who not in state.players:
        rules.power(state, who, min(enlisted(state, who), state.seats[who].exosuits))


@OTHER_WAY_IN.of(NAME)
def _own_hex(state: State, who: int, action: str) -> bool | None:
    if not ready(state, who):
        return None
    log_reason(state, who, "guardian_hall")
    send_exosuit(state, who, HALL, GUARDIAN)
    return True
