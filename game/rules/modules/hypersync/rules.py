"""Future actions, settling them, and what they cost while they are out."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.catalog.vocabulary import CAPITAL, Count
from game.core.errors import BadInput, require_unique
from game.rules import board, goods, hooks
from game.rules.abilities import Effect, counts_as, effect, operation_refusal, operation_steps
from game.rules.actions import recruit
from game.rules.audit import at_most
from game.rules.commands import Command, Refusal, command_for, commands_for, refuse
from game.rules.measures import eras_ahead
from game.rules.modules.hypersync import components
from game.rules.modules.hypersync.components import HEXES
from game.rules.modules.hypersync.state import NAME, HypersyncState, set_tiles, tile_on, tiles_out
from game.rules.phases.paradox import ParadoxRolls, rolling_order
from game.rules.state import State
from game.rules.steps import Act, Decision, SeatIndex, Step, step

COPYING_HEX = f"{NAME}.{len(HEXES) + 1}"


@hooks.TABLE.of(NAME)
def _set_up(state: State) -> None:
    state.set_module_state(NAME, HypersyncState(({},) * len(state.seats)))


@hooks.POSITION.of(NAME)
def _set_out(state: State, position: Any) -> None:
    state.set_module_state(NAME, HypersyncState(tuple(seat.hypersync for seat in position.seats)))


def worker_for(state: State, tile: str) -> str:
    """The type of Worker that a tile stands for."""
    return components.of(state.catalog).hypersync.workers[tile]


def hex_of(tile: str) -> str:
    """The hex that settles a tile."""
    return f"{NAME}.{HEXES.index(tile) + 1}"


def future_refusal(state: State, who: int, tile: str) -> Refusal | None:
    """Why the seat cannot take this future action, or None."""
    if tile in tiles_out(state, who):
        return refuse("tile_out", source=tile, era=tiles_out(state, who)[tile])
    if tile_on(state, who, state.era):
        return refuse("one_future_action")
    act = Act(who, tile, worker_for(state, tile))
    if tile == "recruit":
        return None if FutureRecruit(act=act).candidates(state) else refuse("none_to_hire")
    return operation_refusal(state, act, state.catalog.actions[tile])


@hooks.OTHER_MOVES.of(NAME)
def _future_actions(state: State, who: int) -> Iterator[tuple[Command, Refusal | None]]:
    return ((command_for("future", tile), future_refusal(state, who, tile)) for tile in CAPITAL)


def put_out(state: State, who: int, tile: str) -> None:
    """Lay one of the seat's tiles above the present Era."""
    set_tiles(state, who, {**tiles_out(state, who), tile: state.era})


@hooks.OTHER_MOVE.of(NAME)
def _take_future_action(state: State, who: int, command: Command) -> None:
    if command.verb == "future":
        tile = command.args[0]
        act = Act(who, tile, worker_for(state, tile))
        put_out(state, who, tile)
        state.tell("future_action", seat=who, source=tile)
        state.push(
            *[FutureRecruit(act=act)] if tile == "recruit" else operation_steps(act, state.catalog.actions[tile])
        )


@step("future_recruit", NAME)
class FutureRecruit(Decision):
    """From the supply, a type that this Era's Recruit card shows."""

    always_asked = True

    def candidates(self, state: State) -> list[Command]:
        return commands_for("recruit", (worker for worker in state.recruit_card if goods.in_stock(state, worker)))

    def answer(self, state: State, command: Command) -> None:
        goods.receive(state, self.act.seat, {command.args[0]: 1})
        state.tell("recruited", seat=self.act.seat, worker=command.args[0])
        recruit.give_bonus(state, self.act, command.args[0])


def _to_settle(state: State, who: int) -> str:
    focus = state.seats[who].focus
    return tile_on(state, who, focus) if focus < state.era else ""


def _refusal(state: State, act: Act, due: int) -> Refusal | None:
    if not (tile := _to_settle(state, act.seat)):
        return refuse("nothing_to_settle")
    if act.space == COPYING_HEX:
        if all(placement.space != hex_of(tile) for placement in state.placed):
            return refuse("own_hex_free", source=tile)
    elif act.space != hex_of(tile):
        return refuse("other_tile", source=tile)
    wanted = worker_for(state, tile)
    return None if counts_as(act.worker, wanted) else refuse("settled_by", source=tile, workers=[wanted, "genius"])


def settle(state: State, who: int, tile: str) -> None:
    """Take a tile back, for VP but no Time Travel step."""
    out, vp = dict(tiles_out(state, who)), components.of(state.catalog).hypersync.settled_vp
    era = out.pop(tile)
    set_tiles(state, who, out)
    goods.receive(state, who, {"vp": vp})
    state.tell("synced", seat=who, era=era, count=vp)


@effect(NAME, _refusal)
def _settle(state: State, this: Effect) -> None:
    if tile := _to_settle(state, this.act.seat):
        settle(state, this.act.seat, tile)
        if state.impact and this.act.space != COPYING_HEX:
            source = f"supercharge.{tile}"
            state.push(*operation_steps(Act(this.act.seat, source), state.catalog.abilities[source]))


@hooks.LIKE_WARPS.of(NAME)
def _eras(state: State, who: int) -> list[int]:
    return list(tiles_out(state, who).values())


def extra_rollers(state: State) -> list[int]:
    """Everyone who has the most tiles out, and at least one."""
    counts = Counter({who: len(tiles_out(state, who)) for who in rolling_order(state)})
    return [who for who, count in counts.items() if 0 < count == max(counts.values())]


@hooks.AFTER_PARADOXES.of(NAME)
def _extra_rolls(state: State) -> None:
    state.push(*(ExtraRoll(seat=who, anomalies=len(state.seats[who].anomalies)) for who in extra_rollers(state)))


@hooks.ROLLS_ENDED.of(NAME)
def _no_extra_roll(state: State, who: int) -> None:
    """Even if it took no Anomaly, as a Chronossus that has three does not."""
    state.steps[:] = [own for own in state.steps if not (isinstance(own, ExtraRoll) and own.seat == who)]


@step("hypersync_roll", NAME)
class ExtraRoll(Step):
    ends_move = True
    seat: SeatIndex
    anomalies: Count  # As the phase began. A seat that has gained one since does not roll.

    def run(self, state: State) -> None:
        if len(state.seats[self.seat].anomalies) <= self.anomalies:
            state.tell("most_unsynced", seat=self.seat)
            state.push(ParadoxRolls(seat=self.seat, eras=(state.era,)))


@hooks.SCORE_ROWS.of(NAME)
def _penalty(state: State, who: int) -> dict[str, int]:
    vp = components.of(state.catalog).hypersync.unsettled_vp
    return {"warps": vp * len(tiles_out(state, who))} if who in state.players else {}


@hooks.COUNTS.of(NAME)
def _counts(state: State, who: int) -> dict[str, int]:
    """How likely each tile is to be settled."""
    seat, out = state.seats[who], tiles_out(state, who)
    if not out:
        return {}
    tiles, eras = [state.catalog.tiles[own] for own in board.working(seat)], eras_ahead(state)
    reach = max([3 if own.pay_x else own.do.get("focus", 0) for own in tiles], default=0)
    counts = {"unsynced.more": (len(out) - 1) * bool(eras)}  # One Focus settles one tile.
    for tile, era in out.items():
        staffed = any(counts_as(worker, worker_for(state, tile)) for worker in seat.active)
        going = not seat.passed and ((seat.exosuits and staffed) or hooks.UNMANNED.collect(state, who))
        if going and tile == _to_settle(state, who):
            name = "unsynced.in_focus"
        elif reach and eras and era + reach + seat.modifiers.get("range", 0) > state.era:
            name = "unsynced.in_range"
        elif reach and not seat.passed and era < state.era <= era + reach + seat.modifiers.get("range", 0):
            name = "unsynced.last_chance"
        elif eras > 1:
            name = "unsynced.no_plant"
        else:
            continue
        counts[name] = counts.get(name, 0) + 1
    return counts


@hooks.SEAT_SNAPSHOT.of(NAME)
def _seat_snapshot(state: State, who: int) -> dict[str, Any]:
    return {NAME: dict(tiles_out(state, who))}


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    if len(state.module_state[NAME].out) != len(state.seats):
        raise BadInput("bad.inconsistent", "module_state", NAME)
    for who in range(len(state.seats)):
        eras = tiles_out(state, who).values()
        require_unique(map(str, eras), "seats", who, NAME)
        at_most(max(eras, default=0), state.era, "seats", who, NAME)
