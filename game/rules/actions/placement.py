"""Placing a Worker on a space: whether it may go there, and what follows."""

from game.catalog.catalog import Catalog
from game.catalog.modules import ALL_WORKERS, UNMANNED
from game.catalog.vocabulary import EMPTY
from game.rules import board, goods, hexes, hooks
from game.rules.abilities import (
    counts_as,
    motivates,
    operation_is_idle,
    operation_refusal,
    operation_steps,
    specialist,
    worker_refusal,
)
from game.rules.commands import Command, Refusal, refuse
from game.rules.payment import pay_water
from game.rules.state import Placement, Seat, State, without
from game.rules.steps import Act

FATES = ("tired", "active", "dies")
SCIENTISTS_ROWS = ("power_plant", "factory", "lab")  # Where Progress B's Scientists stay Motivated.


def act_for(state: State, who: int, worker: str, space: str) -> Act:
    """The act of placing this Worker on this space."""
    return act_as(state.catalog, who, worker, space, "scientists_as_geniuses" in state.seats[who].modifiers)


def act_as(catalog: Catalog, who: int, worker: str, space: str, scientists_as_geniuses: bool) -> Act:
    """As `act_for`, from the only facts that it depends on."""
    source = catalog.main_spaces[space][0] if space in catalog.main_spaces else space
    role = UNMANNED.get(worker, worker)
    return Act(who, source, "genius" if role == "scientist" and scientists_as_geniuses else role, space)


def board_spaces(state: State, who: int) -> list[str]:
    """Every space that the seat's board may have, free or not."""
    seat = state.seats[who]
    return ["supply", "anomaly", *(built.tile for built in seat.tiles), *card_spaces(state, who)]


def card_spaces(state: State, who: int) -> list[str]:
    """The spaces that modules add to the seat's board."""
    return [card for card in state.seats[who].cards if state.catalog.abilities[card].worker]


def figures(state: State, who: int) -> list[str]:
    """What the seat could place: any of a module's Exosuits, which need no Worker, and its Active Workers."""
    return [*hooks.UNMANNED.collect(state, who), *state.seats[who].active]


def every_placement(state: State) -> list[Command]:
    """All that the notation can say, so that each has a reason."""
    spaces = state.catalog.domains["space"]
    return [Command("place", (w, space)) for w in (*ALL_WORKERS, *UNMANNED) for space in spaces]


def space_refusal(state: State, who: int, space: str, needs_exosuit: bool = True) -> Refusal | None:
    """Why no Worker of this seat could go there."""
    seat, catalog = state.seats[who], state.catalog
    action, index = catalog.main_spaces.get(space, ("", 0))
    if action:
        if not state.uses(catalog.actions[action].module):
            return refuse("no_such_action", source=action)
        if index >= 0 and space not in hexes.hexes(state, action):
            return refuse("no_such_hex")
        if space in state.collapsed:
            return refuse("collapsed")
        if space in hexes.covered(state):
            return refuse("hex_unavailable")
    elif space == "anomaly":
        return None if seat.anomalies else refuse("no_anomaly")
    elif space == "supply":
        if "free_supply" in seat.modifiers:
            return refuse("is_free_action", source=space)
    elif space not in catalog.tiles:
        if space not in seat.cards:
            return refuse("not_owned", tile=space)
    elif refusal := tile_refusal(state, who, space):
        return refusal
    elif not catalog.tiles[space].worker:
        return refuse("is_free_action" if catalog.tiles[space].free else "no_worker_space", source=space)
    if index >= 0 and any(p.space == space and (action or p.seat == who) for p in state.placed):
        return refuse("occupied")
    return refuse("no_exosuit") if action and needs_exosuit and not seat.exosuits else None


def tile_refusal(state: State, who: int, tile: str) -> Refusal | None:
    """Why the seat cannot use a tile (not its own, or under an Anomaly), or None."""
    seat = state.seats[who]
    if tile in board.working(seat):
        return None
    return refuse("covered" if any(built.tile == tile for built in seat.tiles) else "not_owned", tile=tile)


def mark_busy(table: State, state: State, who: int, worker: str) -> State:
    """Make a copy show the Worker as busy: it cannot also be spent on its own action, as on a Superproject."""
    table.seats[who].active = without(state.seats[who].active, worker)
    table.placed = (*state.placed, Placement(who, worker, "", "tired"))
    return table


def takes_exosuit(state: State, act: Act) -> bool:
    """Whether the placement that is being judged would use one of the seat's own Exosuits, and not a module's."""
    has_worker = bool(state.placed) and not state.placed[-1].space  # As `mark_busy` leaves it.
    return has_worker or act.worker not in map(UNMANNED.get, hooks.UNMANNED.collect(state, act.seat))


def action_refusal(state: State, who: int, worker: str, space: str) -> Refusal | None:
    """Why this Worker could not complete the action. A hex cannot be taken just to block it."""
    act, table = act_for(state, who, worker, space), _with_worker_busy(state, who, worker)
    ability = state.catalog.abilities[act.source]
    return worker_refusal(ability, act) or operation_refusal(table, act, ability, hexes.hex_water(state, space))


def _with_worker_busy(state: State, who: int, worker: str) -> State:
    return mark_busy(state.copy(), state, who, worker) if worker in state.seats[who].active else state


def placement_refusal(state: State, who: int, worker: str, space: str) -> Refusal | None:
    """Why the seat cannot place this Worker on this space, or None."""
    if own_suit := worker != EMPTY and worker in UNMANNED:
        if worker not in hooks.UNMANNED.collect(state, who):
            return refuse("not_powered", worker=worker)
        if space not in state.catalog.main_spaces:
            return refuse("not_a_worker", worker=worker)
    elif worker != EMPTY and worker not in state.seats[who].active:
        return refuse("worker_tired" if worker in state.seats[who].tired else "no_such_worker", worker=worker)
    return (
        space_refusal(state, who, space, not own_suit)
        or hooks.PLACEMENT_REFUSAL.first(state, who, worker, space)
        or action_refusal(state, who, worker, space)
    )


def fate(state: State, act: Act) -> str:
    """What Clean up will do with the Worker."""
    ability, modifiers = state.catalog.abilities[act.source], state.seats[act.seat].modifiers
    if ability.dies:
        return "dies"
    if act.source == "supply" and "supply_tires" in modifiers:
        return "tired"
    if "scientists_motivated" in modifiers and state.catalog.rows.get(act.source) in SCIENTISTS_ROWS:
        own = any(built.tile == act.source for built in state.seats[act.seat].tiles)  # Not a rival's that it copies.
        if own and counts_as(act.worker, "scientist"):
            return "active"
    return "active" if motivates(ability, act.worker) else "tired"


def comes_back(seat: Seat, fate: str) -> str:
    """A Worker's fate as things stand. Its Motivation is lost if the seat allows none when it is retrieved."""
    return "tired" if fate == "active" and "never_motivated" in seat.modifiers else fate


def retrieve(state: State, placement: Placement) -> None:
    """Put a placed Worker where its fate says. The caller takes it off its space."""
    who, worker = placement.seat, placement.worker
    if worker not in UNMANNED and placement.fate == "dies":
        goods.restock(state, worker)
        state.tell("worker_lost", seat=who, worker=worker)
    elif worker not in UNMANNED:
        seat = state.seats[who]
        goods.add(seat, worker if comes_back(seat, placement.fate) == "active" else goods.TIRED + worker)


def place(state: State, who: int, worker: str, space: str) -> None:
    """Put a Worker on a space, in an Exosuit on the main board, and start the action."""
    seat, act = state.seats[who], act_for(state, who, worker, space)
    if worker not in UNMANNED:
        seat.active = without(seat.active, worker)
    if space in state.catalog.main_spaces and (worker == EMPTY or worker not in UNMANNED):
        seat.exosuits -= 1
    state.placed += (Placement(who, worker, space, fate(state, act)),)
    state.tell("placed", seat=who, worker=worker, space=space)
    pay_water(state, act, hexes.hex_water(state, space))
    ability = state.catalog.abilities[act.source]
    steps = operation_steps(act, ability)
    if extra := specialist(ability, act.worker):
        steps += operation_steps(act, extra)
    if tile := hexes.collapsing_tile(state, space):
        # The same Worker, but no space: an extra action does not get the tile's bonus again.
        steps += operation_steps(Act(who, tile, act.worker), state.catalog.abilities[tile])
    state.push(*steps)
    if state.modules:
        hooks.PLACED.run(state, who, worker, space)


def futile(state: State, who: int, worker: str, space: str) -> bool:
    """Whether the placement is allowed but would gain nothing."""
    act = act_for(state, who, worker, space)
    return operation_is_idle(_with_worker_busy(state, who, worker), act, state.catalog.abilities[act.source])
