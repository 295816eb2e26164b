"""Construct: a building from a stack, or the Superproject in Focus."""

from collections import Counter
from typing import Annotated

from game.catalog.schema import Among
from game.catalog.vocabulary import CUBES, ROWS, WORKERS, Bundle
from game.rules import board, goods, market
from game.rules.abilities import Effect, deed_steps, effect, modifier
from game.rules.commands import Command, Refusal, each, no
from game.rules.payment import Pay, cost_refusal, total
from game.rules.state import Built, State
from game.rules.steps import Act, Decision, step


def _discounted(state: State, act: Act, cost: Bundle) -> list[Bundle]:
    """Discounts cannot be declined and never go below zero. The player picks which cubes come off."""
    fixed = {item: -modifier(state, act, "construct", f"{item}_discount") for item in ("titanium", "neutronium")}
    costs: list[Bundle] = [total(cost, fixed)]
    for _ in range(modifier(state, act, "construct", "cube_discount")):
        cheaper = [total(cost, {cube: -1}) for cost in costs for cube in CUBES if cube in cost]
        costs = [cost for i, cost in enumerate(cheaper) if cost not in cheaper[:i]] or costs
    return costs


def bills(state: State, act: Act, tile: str) -> list[list[Bundle]]:
    """The parts of a tile's price, each as its alternatives: goods, then any Worker and Breakthroughs."""
    seat = state.seats[act.seat]
    if project := state.catalog.projects.get(tile):
        plain = {item: count for item, count in project.cost.items() if item not in WORKERS}
        staff: list[list[Bundle]] = [[{item: count}] for item, count in project.cost.items() if item in WORKERS]
        exact: list[Bundle] = [{project.exact: 1}] if project.exact else []
        return [_discounted(state, act, plain), *staff, [*exact, dict(Counter(project.shapes))]]
    row = state.catalog.rows[tile]
    spot = board.building_spot(seat, row)
    return [_discounted(state, act, state.board(seat).spots[row][board.column(spot) - 1])] if spot else []


def tile_refusal(state: State, act: Act, tile: str, due: int = 0) -> Refusal | None:
    seat = state.seats[act.seat]
    if board.is_superproject(tile):
        if state.timeline[seat.focus - 1] != tile:
            return no("not_in_focus", tile=tile, era=seat.focus)
        if not board.superproject_spots(seat):
            return no("no_two_spots")
    parts = bills(state, act, tile)
    if not parts:
        return no("row_full", row=state.catalog.rows[tile])
    for index, costs in enumerate(parts):
        if refusal := cost_refusal(state, act, costs, 0 if index else due):
            return refusal
    return None


def _refusal(state: State, act: Act, due: int) -> Refusal | None:
    tiles = [tile for row in ROWS for tile in market.on_offer(state, row)[:1]]  # Both of a row cost the same.
    tiles.append(state.timeline[state.seats[act.seat].focus - 1])
    if any(tile and tile_refusal(state, act, tile, due) is None for tile in tiles):
        return None
    return no("nothing_to_construct")


@effect("construct", _refusal)
@effect("construct_superproject")
def _start(state: State, this: Effect) -> None:
    choice = Construct(act=this.act, optional=this.optional, buildings=this.name == "construct")
    state.push(*[choice] * this.amount)


@step("construct")
class Construct(Decision):
    always_asked = True
    buildings: bool = True

    def candidates(self, state: State) -> list[Command]:
        tiles = [tile for row in ROWS for tile in market.on_offer(state, row)]
        tiles += [tile for era, tile in enumerate(state.timeline, 1) if tile and state.face_up(era)]
        return each("construct", tiles)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        if not self.buildings and not board.is_superproject(command.args[0]):
            return no("only_superproject")
        return tile_refusal(state, self.act, command.args[0])

    def answer(self, state: State, command: Command) -> None:
        tile = command.args[0]
        payer = Act(self.act.seat, tile)
        payments = [Pay(act=payer, costs=tuple(costs)) for costs in bills(state, self.act, tile)]
        state.push(*payments, Site(act=self.act, tile=tile))


@step("site")
class Site(Decision):
    """Where the tile goes. Only a Superproject can leave a choice."""

    tile: Annotated[str, Among("tile")]

    def candidates(self, state: State) -> list[Command]:
        return each("site", board.sites(state, state.seats[self.act.seat], self.tile))

    def answer(self, state: State, command: Command) -> None:
        who, spot = self.act.seat, command.args[0]
        build(state, who, self.tile, spot)
        if board.is_superproject(self.tile):
            vp = modifier(state, self.act, "construct", "built_superproject_vp")
        else:
            vp = modifier(state, self.act, "construct", "spot_vp") * board.column(spot)
        goods.gain(state, who, {"vp": vp})
        if once := state.catalog.tiles[self.tile].once:
            state.push(*deed_steps(Act(who, self.tile), once))


def build(state: State, who: int, tile: str, spot: str) -> None:
    seat = state.seats[who]
    seat.tiles += (Built(tile, spot),)
    board.refresh(state, seat)
    state.tell("built", seat=who, tile=tile)
    market.take(state, tile)
