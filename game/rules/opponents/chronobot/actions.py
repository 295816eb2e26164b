"""What each space of the 2017 Chronobot's board does."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.catalog.vocabulary import CUBES, ROWS
from game.rules import goods, hexes
from game.rules.actions import mine
from game.rules.opponents.chronobot import components
from game.rules.opponents.shared import actions
from game.rules.opponents.shared.actions import Failure, enter, log_reason
from game.rules.state import State


def _construct(row: str, state: State, who: int) -> Failure:
    return enter(state, who, "construct") or actions.take_building(row, state, who)


def _superproject(state: State, who: int) -> Failure:
    if not state.impact:
        log_reason(state, who, "early_superproject")
        goods.gain(state, who, components.of(state.catalog).early_superproject)
        return None
    if failure := enter(state, who, "construct") or actions.superproject_failure(state, who):
        return failure
    log_reason(state, who, "superproject")
    actions.build_best(state, who, actions.superprojects_on_offer(state))
    return None


def _recruit(state: State, who: int) -> Failure:
    if failure := enter(state, who, "recruit") or actions.take_worker(state, who):
        return failure
    actions.cash_sets(state, who, components.of(state.catalog).worker_priority)
    return None


def _research(state: State, who: int) -> Failure:
    return enter(state, who, "research") or actions.take_breakthrough(state, who)


def _mine(state: State, who: int) -> Failure:
    free, priority = hexes.free_hexes(state, "mine"), components.of(state.catalog).resource_priority
    if not free:
        return "no_mine_hex"
    if not state.mine_pool:
        actions.send_exosuit(state, who, free[0])
        return "nothing_left"

    def rank(choice: tuple[str, str]) -> tuple[int, list[int]]:
        pair = (mine.cube_beside(state, choice[0]), choice[1])
        lacking = {piece for piece in pair if piece and not state.seats[who].goods[piece]}
        return -len(lacking), sorted(priority.index(piece) if piece else len(priority) for piece in pair)

    space, resource = min(((space, resource) for space in free for resource in state.mine_pool), key=rank)
    actions.send_exosuit(state, who, space)
    log_reason(state, who, "mine")
    mine.dig(state, who, resource, space)
    actions.cash_sets(state, who, priority)
    return None


def _water(state: State, who: int) -> Failure:
    goods.gain(state, who, components.of(state.catalog).water)
    return None


def _supply(state: State, who: int) -> Failure:
    seat, prices = state.seats[who], components.of(state.catalog).supply_water
    at_top = seat.morale > len(prices)
    if at_top or seat.goods["water"] < prices[seat.morale - 1]:
        log_reason(state, who, "top_morale" if at_top else "no_water")
        return _recruit(state, who)
    goods.pay(state, who, {"water": prices[seat.morale - 1]})
    seat.morale += 1
    state.tell("morale_up", seat=who, step=seat.morale)
    return None


def _remove_anomaly(state: State, who: int) -> Failure:
    seat, water = state.seats[who], components.of(state.catalog).anomaly_water
    if not seat.anomalies:
        return "no_anomaly"
    cubes = [cube for cube in CUBES for _ in range(seat.goods[cube])][:2]
    if seat.goods["water"] < water or (len(cubes) < 2 and not seat.goods["neutronium"]):
        return "cannot_pay"
    actions.discard_anomaly(state, who, {**(Counter(cubes) if len(cubes) == 2 else {"neutronium": 1}), "water": water})
    return None


ACTIONS: dict[str, Callable[[State, int], Failure]] = {
    **{row: partial(_construct, row) for row in ROWS},
    "superproject": _superproject,
    "recruit": _recruit,
    "research": _research,
    "mine": _mine,
    "water": _water,
    "supply": _supply,
    "time_travel": actions.travel,
    "remove_anomaly": _remove_anomaly,
}
