"""The part of a position that most moves change: goods, Workers, and what they put within reach."""

from operator import add

from game.ai.features.holdings import Holdings
from game.ai.features.plans import FAR, Counts, add_evacuation, add_prospects, short
from game.ai.features.rivals import Rivals, goal_counts
from game.ai.stages import is_acting, standing_hexes
from game.catalog.modules import UNMANNED
from game.catalog.vocabulary import Bundle
from game.rules import hexes, hooks, solo
from game.rules.actions import construct
from game.rules.actions.morale import supply_water
from game.rules.actions.time_travel import can_repay
from game.rules.state import State
from game.rules.steps import Act


def _band(counts: Counts, have: int, first: str, size: int, second: str, more: int, rest: str) -> None:
    """The first few of anything are worth more than the next."""
    if have <= size:
        counts[first] = have
    elif have <= size + more:
        counts[first], counts[second] = size, have - size
    else:
        counts[first], counts[second], counts[rest] = size, more, min(have - size - more, 2 * more + 4)


def count_resources(state: State, who: int, holdings: Holdings, rivals: Rivals) -> Counts:
    """Count the seat's goods and Workers, and what they let it do next."""
    counts: Counts = {"seat": 1, "first_player": state.first_seat == who}
    _add_goods(counts, state.seats[who].goods)
    going = _add_rest_of_era(counts, state, who, holdings, _add_workers(counts, state, who))
    add_evacuation(counts, state, who, going, _add_building(counts, state, who, holdings, going))
    add_prospects(counts, state.seats[who], holdings.prospects, going)
    if state.opponent:
        _add_opponent(counts, state, is_acting(state, who))
    else:
        _add_crowding(counts, state, rivals)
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
            if placement.worker not in UNMANNED and placement.fate != "dies":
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
    unmanned = len(hooks.UNMANNED.collect(state, who)) if acting and state.modules else 0
    can_wake = acting and ((can_supply and bool(active)) or "force" not in seat.used)
    if acting:
        spaces, hands = len([t for t in holdings.worker_tiles if t not in taken]), len(active) - trips
        woken = len(seat.tired) if can_wake else 0
        later_trips = min(seat.exosuits - trips, woken)
        _band(counts, trips + unmanned, "trips.first", 1, "trips.next", 2, "trips.rest")
        counts["trips.after_waking"] = later_trips
        counts["trips.after_supply"] = later_trips if can_supply and active else 0
        counts["shifts"] = min(spaces, hands)
        counts["shifts.after_waking"] = min(spaces - counts["shifts"], woken - later_trips)
        counts["can_supply"] = can_supply and bool(active)
        counts["active.engineer"], counts["active.scientist"] = "engineer" in active, "scientist" in active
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
    return trips + unmanned > 0 or (can_wake and bool(seat.exosuits and seat.tired))


def _add_building(counts: Counts, state: State, who: int, holdings: Holdings, going: bool) -> Counts:
    """Returns what it is short of for each row's next building."""
    seat = state.seats[who]
    engineer = "engineer" in seat.active or "genius" in seat.active or not going
    act = Act(who, "construct", "engineer" if engineer else "scientist")
    prices = construct.spot_costs(state, act)
    gaps = {row: short(seat, prices[spot][0]) for row, spot in seat.next_spots.items()}
    affordable, nearest = list(gaps.values()).count(0), min(gaps.values(), default=2 * FAR)
    site = going and (engineer or "scientist" in seat.active or not seat.active)
    free = site and bool(hexes.free_hexes(state, "construct"))
    counts["build.rows"], counts["build.near"] = affordable, max(FAR - nearest, 0)
    counts["build.now" if free else "build.by_council"] = site and affordable > 0
    if not holdings.plants:
        counts["plant.near"] = max(FAR - gaps.get("power_plant", FAR), 0)
    if holdings.project:
        gap = sum([short(seat, costs[0]) for costs in construct.price_parts(state, act, holdings.project)[:-1]])
        counts["project.near"] = max(2 * FAR - gap, 0) if going else 0
        counts["project.now"] = site and gap == 0
    return gaps


def _add_crowding(counts: Counts, state: State, rivals: Rivals) -> None:
    """How many want the same hexes, and whether they could end the game in this Era."""
    counts["rivals"], counts["rivals.exosuits"] = len(state.seats) - 2, min(rivals.exosuits, 8)
    if state.impact:
        counts["hexes.at_risk"] = min(max(rivals.exosuits + 2 - standing_hexes(state), 0), 4)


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
