"""Construct: a building from a stack, or the Superproject in Focus."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.modules import ALL_WORKERS
from game.catalog.vocabulary import CUBES, ROWS, Bundle, Costs
from game.core.schema import Among
from game.rules import board, goods, hooks, market
from game.rules.abilities import Effect, effect, modifier, modifiers, operation_steps
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.payment import Pay, can_pay, cost_refusal, total
from game.rules.state import Built, State
from game.rules.steps import Act, Decision, step

Discounts = tuple[int, int, int]  # Titanium, Neutronium, and cubes of the player's choice.


def _discounts(state: State, act: Act) -> Discounts:
    get = modifiers(state, act, "construct").get
    return get("titanium_discount", 0), get("neutronium_discount", 0), get("cube_discount", 0)


def _discounted(cost: Bundle, discounts: Discounts) -> Costs:
    """Discounts cannot be declined and never go below zero. The player picks which cubes come off."""
    titanium, neutronium, cubes = discounts
    costs: list[Bundle] = [total(cost, {"titanium": -titanium, "neutronium": -neutronium})]
    for _ in range(cubes):
        cheaper = [total(cost, {cube: -1}) for cost in costs for cube in CUBES if cube in cost]
        costs = [cost for i, cost in enumerate(cheaper) if cost not in cheaper[:i]] or costs
    return tuple(costs)


@lru_cache(maxsize=1024)
def _spot_costs(catalog: Catalog, side: str, discounts: Discounts) -> Mapping[str, Costs]:
    spots = catalog.boards[side].spots
    return {
        spot: _discounted(spots[row][board.column(spot) - 1], discounts)
        for row in ROWS
        for spot in board.ROW_SPOTS[row]
    }


@lru_cache(maxsize=1024)
def _superproject_price_parts(catalog: Catalog, tile: str, discounts: Discounts) -> Sequence[Costs]:
    project = catalog.projects[tile]
    plain = {item: count for item, count in project.cost.items() if item not in ALL_WORKERS}
    staff: list[Costs] = [({item: count},) for item, count in project.cost.items() if item in ALL_WORKERS]
    exact: Costs = ({project.exact: 1},) if project.exact else ()
    return (_discounted(plain, discounts), *staff, (*exact, dict(Counter(project.shapes))))


def spot_costs(state: State, act: Act) -> Mapping[str, Costs]:
    """The cost of each building spot on the seat's board, after discounts."""
    return _spot_costs(state.catalog, state.seats[act.seat].board, _discounts(state, act))


def price_parts(state: State, act: Act, tile: str) -> Sequence[Costs]:
    """The parts of a tile's price, each as its alternatives: goods, then any Worker and Breakthroughs."""
    seat, catalog = state.seats[act.seat], state.catalog
    if tile in catalog.projects:
        return _superproject_price_parts(catalog, tile, _discounts(state, act))
    spot = seat.next_spots.get(catalog.rows[tile])
    return (spot_costs(state, act)[spot],) if spot else ()


def tile_refusal(state: State, act: Act, tile: str, due: int = 0) -> Refusal | None:
    """Why the seat cannot construct this tile while also owing `due` Water, or None."""
    seat = state.seats[act.seat]
    if board.is_superproject(tile) and state.timeline[seat.focus - 1] != tile:
        return refuse("not_in_focus", tile=tile, era=seat.focus)
    return price_refusal(state, act, tile, due)


def price_refusal(state: State, act: Act, tile: str, due: int = 0) -> Refusal | None:
    """The same, wherever the tile comes from: the seat has no room for it, or cannot pay."""
    if board.is_superproject(tile) and not board.superproject_spots(state.seats[act.seat]):
        return refuse("no_two_spots")
    parts = price_parts(state, act, tile)
    if not parts:
        return refuse("row_full", row=state.catalog.rows[tile])
    for index, costs in enumerate(parts):
        if refusal := cost_refusal(state, act, costs, 0 if index else due):
            return refusal
    return None


def _affordable_rows(state: State, act: Act, due: int = 0) -> Iterator[str]:
    """Both buildings of a row cost the same."""
    seat = state.seats[act.seat]
    prices = spot_costs(state, act)
    for row, spot in seat.next_spots.items():
        for cost in prices[spot]:
            if can_pay(state, act, cost, due):
                yield row
                break


def _affordable_superproject(state: State, act: Act, due: int = 0) -> str | None:
    seat = state.seats[act.seat]
    tile = state.timeline[seat.focus - 1]
    if not tile or not (len(seat.breakthroughs) > 1 or state.catalog.projects[tile].exact in seat.breakthroughs):
        return None  # Most seats lack the Breakthroughs, which is quickly seen.
    return None if tile_refusal(state, act, tile, due) else tile


def _refusal(state: State, act: Act, due: int) -> Refusal | None:
    for row in _affordable_rows(state, act, due):
        if state.primary[row] or state.secondary[row]:
            return None
    if _affordable_superproject(state, act, due) or (
        state.modules and hooks.CONSTRUCT_IS_USEFUL.first(state, act, due)
    ):
        return None
    return refuse("nothing_to_construct")


@effect("construct", _refusal)
@effect("construct_superproject")
def _start(state: State, this: Effect) -> None:
    optional = this.optional or bool(state.modules and hooks.CONSTRUCT_IS_USEFUL.first(state, this.act, 0))
    choice = Construct(act=this.act, optional=optional, buildings=this.name == "construct")
    for _ in range(this.amount):
        if state.modules:
            hooks.CONSTRUCT.run(state, this.act)
        state.push(choice)


@step("construct")
class Construct(Decision):
    always_asked = True
    buildings: bool = True

    def candidates(self, state: State) -> list[Command]:
        tiles = [tile for row in ROWS for tile in market.on_offer(state, row)]
        tiles += [tile for era, tile in enumerate(state.timeline, 1) if tile and state.face_up(era)]
        return commands_for("construct", tiles)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        if not self.buildings and not board.is_superproject(command.args[0]):
            return refuse("only_superproject")
        return tile_refusal(state, self.act, command.args[0])

    def choices(self, state: State) -> list[Command]:
        rows = _affordable_rows(state, self.act) if self.buildings else ()
        tiles = [tile for row in rows for tile in market.on_offer(state, row)]
        return commands_for("construct", filter(None, (*tiles, _affordable_superproject(state, self.act))))

    def answer(self, state: State, command: Command) -> None:
        tile = command.args[0]
        payer = Act(self.act.seat, tile)
        payments = [Pay(act=payer, costs=costs) for costs in price_parts(state, self.act, tile)]
        state.push(*payments, Site(act=self.act, tile=tile))


@step("site")
class Site(Decision):
    """Where the tile goes. Only a Superproject can leave a choice."""

    tile: Annotated[str, Among("tile")]

    def candidates(self, state: State) -> list[Command]:
        return commands_for("site", board.sites(state, state.seats[self.act.seat], self.tile))

    def answer(self, state: State, command: Command) -> None:
        who, spot = self.act.seat, command.args[0]
        build(state, who, self.tile, spot)
        if state.phase == "actions" and "water_rebate" in state.catalog.tiles[self.tile].modifiers:
            state.water_rebate_open = True  # It works from now on, whatever was paid earlier in the turn.
        if board.is_superproject(self.tile):
            vp = modifier(state, self.act, "construct", "built_superproject_vp")
        else:
            vp = modifier(state, self.act, "construct", "spot_vp") * board.column(spot)
        goods.gain(state, who, {"vp": vp})
        if once := state.catalog.tiles[self.tile].once:
            state.push(*operation_steps(Act(who, self.tile), once))


def build(state: State, who: int, tile: str, spot: str) -> None:
    """Move a tile from the market or the Timeline onto a spot of the seat's board."""
    seat = state.seats[who]
    seat.tiles += (Built(tile, spot),)
    board.refresh(state, seat)
    state.tell("built", seat=who, tile=tile)
    market.take(state, tile)
    if state.modules:
        hooks.BUILT.run(state, who, tile)
