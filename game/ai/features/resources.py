"""The part of a position that most moves change: goods, Workers, and what they put within reach."""

from operator import add

from game.ai.features.holdings import Holdings
from game.ai.features.rivals import Rivals, goal_counts
from game.ai.stages import is_acting, standing_hexes
from game.catalog.vocabulary import Bundle
from game.rules import hexes, hooks, solo
from game.rules.actions import construct, evacuation
from game.rules.actions.morale import supply_water
from game.rules.actions.time_travel import can_repay
from game.rules.goods import held
from game.rules.state import EMPTY, Seat, State
from game.rules.steps import Act

Counts = dict[str, int]
FAR = 4  # Pieces short of a price, beyond which it is all the same.


def _band(counts: Counts, have: int, first: str, size: int, second: str, more: int, rest: str) -> None:
    """The first few of anything are worth more than the next."""
    if have <= size:
        counts[first] = have
    elif have <= size + more:
        counts[first], counts[second] = size, have - size
    else:
        counts[first], counts[second], counts[rest] = size, more, min(have - size - more, 2 * more + 4)


def _short(seat: Seat, cost: Bundle) -> int:
    """In halves of a piece: Water is easier to come by."""
    goods, halves = seat.goods, 0
    for item, count in cost.items():
        lacking = count - (goods[item] if item in goods else held(seat, item) + held(seat, f"tired.{item}"))
        if lacking > 0:
            halves += lacking if item == "water" else 2 * lacking
    return halves


def count_resources(state: State, who: int, holdings: Holdings, rivals: Rivals) -> Counts:
    """Count the seat's goods and Workers, and what they let it do next."""
    counts: Counts = {"seat": 1, "first_player": state.first_seat == who}
    _add_goods(counts, state.seats[who].goods)
    going = _add_rest_of_era(counts, state, who, holdings, _add_workers(counts, state, who))
    _add_building(counts, state, who, holdings, going)
    _add_evacuation(counts, state, who, going)
    if state.opponent:
        _add_opponent(counts, state, is_acting(state, who))
    counts["goals.won"], counts["goals.lead"] = map(add, holdings.goals, goal_counts(state, who, rivals.moving_goals))
    if state.modules:
        counts |= hooks.COUNTS.collect(state, who)
    return counts


def _add_goods(counts: Counts, goods: Bundle) -> None:
    _band(counts, goods["water"], "water.first", 3, "water.next", 6, "water.rest")
    _band(counts, goods["cores"], "cores.first", 2, "cores.next", 2, "cores.rest")
    _band(counts, goods["titanium"], "titanium.first", 2, "titanium.next", 2, "titanium.rest")
    _band(counts, goods["gold"], "gold.first", 1, "gold.next", 1, "gold.rest")
    _band(counts, goods["uranium"], "uranium.first", 1, "uranium.next", 1, "uranium.rest")
    _band(counts, goods["neutronium"], "neutronium.first", 1, "neutronium.next", 1, "neutronium.rest")


def _add_workers(counts: Counts, state: State, who: int) -> set[str]:
    """Returns the spaces that they have taken."""
    seat = state.seats[who]
    staff, ready, taken = [*seat.active, *seat.tired], len(seat.active), set()
    for placement in state.placed:
        if placement.seat == who:
            taken.add(placement.space)
            if placement.worker != EMPTY and placement.fate != "dies":
                staff.append(placement.worker)
                ready += placement.fate == "active"
    _band(counts, len(staff), "workers.first", 4, "workers.next", 4, "workers.rest")
    _band(counts, ready, "ready.first", 1, "ready.next", 3, "ready.rest")
    counts["geniuses"], counts["engineers"] = staff.count("genius"), min(staff.count("engineer"), 3)
    counts["scientist"], counts["administrator"] = "scientist" in staff, "administrator" in staff
    return taken


def _add_rest_of_era(counts: Counts, state: State, who: int, holdings: Holdings, taken: set[str]) -> bool:
    """Trips go to the main board, and shifts to the seat's own. Returns whether it can still make a trip."""
    seat = state.seats[who]
    goods, active = seat.goods, seat.active
    acting = is_acting(state, who)
    can_supply = acting and goods["water"] >= supply_water(state, seat) and "supply" not in taken
    trips = min(seat.exosuits, len(active)) if acting else 0
    can_wake = acting and ((can_supply and bool(active)) or "force" not in seat.used)
    if acting:
        spaces, hands = len([t for t in holdings.worker_tiles if t not in taken]), len(active) - trips
        woken = len(seat.tired) if can_wake else 0
        later_trips = min(seat.exosuits - trips, woken)
        _band(counts, trips, "trips.first", 1, "trips.next", 2, "trips.rest")
        counts["trips.after_waking"] = later_trips
        counts["trips.after_supply"] = later_trips if can_supply and active else 0
        counts["shifts"] = min(spaces, hands)
        counts["shifts.after_waking"] = min(spaces - counts["shifts"], woken - later_trips)
        counts["can_supply"] = can_supply and bool(active)
        counts["acting"], counts["warp_to_come"] = 1, state.phase == "power_up"
    if seat.warps:
        owed = [warp for warp in seat.warps if can_repay(state, seat, warp.tile)]
        counts["warps.covered"] = len(owed)
        if holdings.plants:
            counts["warps.covered_with_plant"] = min(len(owed), 2)
            if acting and (active or can_wake):
                due = len([warp for warp in owed if state.era - holdings.reach <= warp.era < state.era])
                counts["can_time_travel"] = min(due, len([plant for plant in holdings.plants if plant not in taken]))
    if seat.anomalies:
        counts["can_remove_anomaly"] = acting and bool(active) and goods["water"] > 1
    return trips > 0 or (can_wake and bool(seat.exosuits and seat.tired))


def _add_building(counts: Counts, state: State, who: int, holdings: Holdings, going: bool) -> None:
    seat = state.seats[who]
    engineer = "engineer" in seat.active or "genius" in seat.active or not going
    act = Act(who, "construct", "engineer" if engineer else "scientist")
    prices = construct.spot_costs(state, act)
    gaps = {row: _short(seat, prices[spot][0]) for row, spot in seat.next_spots.items()}
    affordable, nearest = list(gaps.values()).count(0), min(gaps.values(), default=2 * FAR)
    site = going and (engineer or "scientist" in seat.active or not seat.active)
    free = site and bool(hexes.free_hexes(state, "construct"))
    counts["build.rows"], counts["build.near"] = affordable, max(FAR - nearest, 0)
    counts["build.now" if free else "build.by_council"] = site and affordable > 0
    if not holdings.plants:
        counts["plant.near"] = max(FAR - gaps.get("power_plant", FAR), 0)
    if holdings.project:
        gap = sum([_short(seat, costs[0]) for costs in construct.price_parts(state, act, holdings.project)[:-1]])
        counts["project.near"] = max(2 * FAR - gap, 0) if going else 0
        counts["project.now"] = site and gap == 0


def _add_evacuation(counts: Counts, state: State, who: int, going: bool) -> None:
    if who in state.evacuated:
        counts["evacuated"] = 1
        return
    name, have, needed = evacuation.progress(state, who)
    lacking = 0 if "evacuation_ready" in state.seats[who].modifiers else max(needed - have, 0)
    steps = (lacking + 3) // 4 if name == "water" else lacking
    worth = evacuation.worth(state, who)
    if steps == 0:
        counts["evacuation.now" if going and state.impact else "evacuation.met"] = worth
    elif steps == 1:
        counts["evacuation.one_off_now" if going and state.impact else "evacuation.one_off"] = worth
    else:
        counts["evacuation.two_off" if steps == 2 else "evacuation.far_off"] = worth
    counts["evacuation.steps"] = min(steps, 5)


def _add_opponent(counts: Counts, state: State, acting: bool) -> None:
    """What it may yet do in this Era, and what it will do whenever the player passes. It soon fills the last hexes."""
    seat, turns = state.seats[-1], solo.automa(state).turns_after_pass(state)
    powered = 0 if seat.passed or state.phase == "clean_up" else seat.exosuits
    sure = powered if turns is None or state.phase != "actions" else min(powered, turns)
    exosuits = powered if acting else sure
    counts["opponent.exosuits"], counts["opponent.exosuits_if_acting"] = sure, exosuits - sure
    counts["opponent.warps"] = len(seat.warps)
    if state.impact:
        standing = standing_hexes(state)
        counts[f"era.{state.era}"], counts["hexes.standing"] = 1, standing
        counts["hexes.safe"] = min(max(standing - exosuits, 0), 2)
