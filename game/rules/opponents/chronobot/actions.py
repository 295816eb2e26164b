"""What each space of the Chronobot's board does. An action returns why it failed, or nothing."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.catalog.vocabulary import CAPITAL, CUBES, ROWS
from game.core.chance import number
from game.rules import board, goods, hexes, market
from game.rules.actions import construct, mine, recruit, research, time_travel
from game.rules.actions.copying import FIRST_PLAYER_HEX, take_first_player
from game.rules.measures import measure
from game.rules.state import BLANK, EMPTY, Placement, State, Warp

Failure = str | None  # An entry under `failure` in the text catalogue.


def _send_exosuit(state: State, who: int, space: str) -> None:
    state.seats[who].exosuits -= 1
    state.placed += (Placement(who, EMPTY, space, "tired"),)
    state.tell("chronobot_placed", seat=who, space=space)
    if space == FIRST_PLAYER_HEX:
        take_first_player(state, who)


def _enter(state: State, who: int, action: str) -> Failure:
    """The top free hex, or else the World Council, left hex first. It pays for neither."""
    assert action in CAPITAL
    free = hexes.free_hexes(state, action) or hexes.free_hexes(state, "council")
    if not free:
        return "no_hex"
    _send_exosuit(state, who, free[0])
    return None


def _construct(row: str, state: State, who: int) -> Failure:
    if failure := _enter(state, who, "construct"):
        return failure
    if measure(state, who, row) >= state.catalog.chronobot.most_buildings:
        return "enough_buildings"
    offer = market.on_offer(state, row)[::-1]  # The secondary stack wins a tie.
    if not offer:
        return "nothing_left"
    state.tell("chronobot_reason", seat=who, reason="building")
    construct.build(state, who, max(offer, key=lambda tile: state.catalog.tiles[tile].vp), "")
    return None


def _superproject(state: State, who: int) -> Failure:
    rules = state.catalog.chronobot
    if not state.impact:
        state.tell("chronobot_reason", seat=who, reason="early_superproject")
        goods.gain(state, who, rules.early_superproject)
        return None
    if failure := _enter(state, who, "construct"):
        return failure
    if len(board.superprojects(state.seats[who])) >= rules.most_superprojects:
        return "enough_superprojects"
    offer = [tile for tile in state.timeline[: state.era] if tile]  # The oldest wins a tie.
    if not offer:
        return "nothing_left"
    state.tell("chronobot_reason", seat=who, reason="superproject")
    construct.build(state, who, max(offer, key=lambda tile: state.catalog.tiles[tile].vp), "")
    return None


def _cash_sets(state: State, who: int, kinds: tuple[str, ...]) -> None:
    while all(goods.held(state.seats[who], kind) for kind in kinds):
        one_each, vp = dict.fromkeys(kinds, 1), state.catalog.chronobot.set_vp
        goods.surrender(state, who, one_each)
        goods.receive(state, who, {"vp": vp})
        state.tell("chronobot_set", seat=who, goods=one_each, count=vp)


def _recruit(state: State, who: int) -> Failure:
    if failure := _enter(state, who, "recruit"):
        return failure
    priority = state.catalog.chronobot.worker_priority
    if not state.recruit_pool:
        return "nothing_left"
    worker = min(state.recruit_pool, key=lambda worker: (worker in state.seats[who].active, priority.index(worker)))
    state.tell("chronobot_reason", seat=who, reason="recruit")
    recruit.hire(state, who, worker)
    _cash_sets(state, who, priority)
    return None


def _research(state: State, who: int) -> Failure:
    if failure := _enter(state, who, "research"):
        return failure
    if not research.left(state):
        return "nothing_left"
    while not (tiles := research.left(state, research.roll_die(state, who, "shape"))):
        pass
    research.discover(state, who, tiles[number(state.seed, "chronobot_icon", state.rolled["shape"], len(tiles))])
    return None


def _mine(state: State, who: int) -> Failure:
    free, priority = hexes.free_hexes(state, "mine"), state.catalog.chronobot.resource_priority
    if not free:
        return "no_mine_hex"
    if not state.mine_pool:
        _send_exosuit(state, who, free[0])
        return "nothing_left"

    def rank(choice: tuple[str, str]) -> tuple[int, list[int]]:
        pair = (mine.cube_beside(state, choice[0]), choice[1])
        lacking = {piece for piece in pair if piece and not state.seats[who].goods[piece]}
        return -len(lacking), sorted(priority.index(piece) if piece else len(priority) for piece in pair)

    space, resource = min(((space, resource) for space in free for resource in state.mine_pool), key=rank)
    _send_exosuit(state, who, space)
    state.tell("chronobot_reason", seat=who, reason="mine")
    mine.dig(state, who, resource, space)
    _cash_sets(state, who, priority)
    return None


def _water(state: State, who: int) -> Failure:
    goods.gain(state, who, state.catalog.chronobot.water)
    return None


def _supply(state: State, who: int) -> Failure:
    seat, prices = state.seats[who], state.catalog.chronobot.supply_water
    at_top = seat.morale > len(prices)
    if at_top or seat.goods["water"] < prices[seat.morale - 1]:
        state.tell("chronobot_reason", seat=who, reason="top_morale" if at_top else "no_water")
        return _recruit(state, who)
    goods.pay(state, who, {"water": prices[seat.morale - 1]})
    seat.morale += 1
    state.tell("morale_up", seat=who, step=seat.morale)
    return None


def _take_back_warp(state: State, who: int) -> bool:
    """From the past Era where it has the most tiles; the oldest wins a tie."""
    counts = Counter(warp.era for warp in state.seats[who].warps if warp.era < state.era)
    if counts:
        era = min(counts, key=lambda era: (-counts[era], era))
        time_travel.remove_warp(state, who, Warp(era, BLANK))
        state.tell("chronobot_unwarped", seat=who, era=era)
    return bool(counts)


def travel(state: State, who: int) -> Failure:
    """Time Travel: take back a Warp tile and move up the track, or say why it failed."""
    if not _take_back_warp(state, who):
        return "no_past_warp"
    time_travel.advance_track(state, who, state.catalog.chronobot.time_travel_vp)
    return None


def _remove_anomaly(state: State, who: int) -> Failure:
    seat, water = state.seats[who], state.catalog.chronobot.anomaly_water
    if not seat.anomalies:
        return "no_anomaly"
    cubes = [cube for cube in CUBES for _ in range(seat.goods[cube])][:2]
    if seat.goods["water"] < water or (len(cubes) < 2 and not seat.goods["neutronium"]):
        return "cannot_pay"
    goods.pay(state, who, {**(Counter(cubes) if len(cubes) == 2 else {"neutronium": 1}), "water": water})
    seat.anomalies = seat.anomalies[1:]
    state.tell("anomaly_removed", seat=who)
    return None


def suffer_anomaly(state: State, who: int) -> None:
    """Gain an Anomaly and take back a Warp tile, unless it has its most already."""
    seat = state.seats[who]
    if len(seat.anomalies) >= state.catalog.chronobot.most_anomalies:
        state.tell("chronobot_reason", seat=who, reason="enough_anomalies")
        return
    seat.anomalies += ("",)
    state.tell("anomaly", seat=who)
    _take_back_warp(state, who)


ACTIONS: dict[str, Callable[[State, int], Failure]] = {
    **{row: partial(_construct, row) for row in ROWS},
    "superproject": _superproject,
    "recruit": _recruit,
    "research": _research,
    "mine": _mine,
    "water": _water,
    "supply": _supply,
    "time_travel": travel,
    "remove_anomaly": _remove_anomaly,
}
