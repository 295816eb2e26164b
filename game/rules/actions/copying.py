"""Actions that take another: the World Council, Outback Conditioner and Quantum Chameleon."""

from dataclasses import replace

from game.catalog.vocabulary import CAPITAL
from game.rules import board, hexes, hooks
from game.rules.abilities import Effect, effect, operation_is_idle, operation_refusal, operation_steps, worker_refusal
from game.rules.actions.placement import fate
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.state import State
from game.rules.steps import Act, Decision, step

FIRST_PLAYER_HEX = "council.1"


def _as(act: Act, source: str) -> Act:
    return Act(act.seat, source, act.worker)


def _copy_refusal(state: State, act: Act, source: str, due: int = 0) -> Refusal | None:
    """The copied action's cost applies, and so does its Worker restriction if a Worker acts; its hex's do not."""
    ability, act = state.catalog.abilities[source], _as(act, source)
    return (worker_refusal(ability, act) if act.worker else None) or operation_refusal(state, act, ability, due)


def _copy(state: State, act: Act, source: str) -> None:
    state.tell("copied", seat=act.seat, source=source)
    state.push(*operation_steps(_as(act, source), state.catalog.abilities[source]))


@step("capital_action")
class CapitalAction(Decision):
    only_full: bool = False

    def candidates(self, state: State) -> list[Command]:
        return commands_for("copy", CAPITAL)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        if self.only_full and hexes.free_hexes(state, command.args[0]):
            return refuse("has_free_hex", source=command.args[0])
        return _copy_refusal(state, self.act, command.args[0])

    def answer(self, state: State, command: Command) -> None:
        _copy(state, self.act, command.args[0])


def _full_action_refusal(state: State, act: Act, due: int) -> Refusal | None:
    if not (full := hexes.full_actions(state)):
        return refuse("none_full")
    refusals = [_copy_refusal(state, act, action, due) for action in full]
    if not all(refusals):
        return None
    return refuse("cannot_copy") if len(full) > 1 else refusals[0]


def _council_refusal(state: State, act: Act, due: int) -> Refusal | None:
    refusal = None if act.space == FIRST_PLAYER_HEX else _full_action_refusal(state, act, due)
    return None if refusal and state.modules and hooks.COUNCIL_IS_USEFUL.first(state, act, due) else refusal


def _council_idle(state: State, act: Act) -> bool:
    due = hexes.hex_water(state, act.space)
    if hooks.COUNCIL_IS_USEFUL.first(state, act, due):
        return False
    return state.first_seat == act.seat and _full_action_refusal(state, act, due) is not None


def take_first_player(state: State, who: int) -> None:
    """Make the seat First Player."""
    state.tell("stayed_first_player" if state.first_seat == who else "first_player", seat=who)
    state.first_seat = who


@effect("council", _council_refusal, _council_idle)
def _council(state: State, this: Effect) -> None:
    if this.act.space == FIRST_PLAYER_HEX:
        take_first_player(state, this.act.seat)
    hooks.COUNCIL.instead_of(state, copy_a_full_action)(state, this.act)


def copy_a_full_action(state: State, act: Act) -> None:
    """The World Council's own action. It may be declined on the First Player hex."""
    state.push(CapitalAction(act=act, only_full=True, optional=act.space == FIRST_PLAYER_HEX))


def any_capital_refusal(state: State, act: Act, due: int) -> Refusal | None:
    """Why none of the Capital actions could be taken, or None."""
    return refuse("no_capital_action") if all(_copy_refusal(state, act, action, due) for action in CAPITAL) else None


@effect("capital_action", any_capital_refusal)
def _capital_action(state: State, this: Effect) -> None:
    state.push(*[CapitalAction(act=this.act, optional=this.optional)] * this.amount)


def _worker_actions(state: State) -> list[str]:
    tiles = state.catalog.tiles
    built = (tile for seat in state.seats for tile in board.working(seat))
    return [tile for tile in built if tiles[tile].worker and "copy_action" not in tiles[tile].do]


@step("copy_action")
class CopyAction(Decision):
    """Any player's Worker Action, occupied or not. Its way of retrieving the Worker applies too."""

    def candidates(self, state: State) -> list[Command]:
        return commands_for("copy", _worker_actions(state))

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return _copy_refusal(state, self.act, command.args[0])

    def futile(self, state: State, command: Command) -> bool:
        return operation_is_idle(state, _as(self.act, command.args[0]), state.catalog.tiles[command.args[0]])

    def answer(self, state: State, command: Command) -> None:
        act, tile = self.act, command.args[0]
        state.placed = tuple(
            replace(p, fate=fate(state, _as(act, tile))) if (p.seat, p.space) == (act.seat, act.space) else p
            for p in state.placed
        )
        _copy(state, act, tile)


def _copy_action_refusal(state: State, act: Act, due: int) -> Refusal | None:
    return refuse("nothing_to_copy") if all(_copy_refusal(state, act, t, due) for t in _worker_actions(state)) else None


def _copy_action_idle(state: State, act: Act) -> bool:
    choice = CopyAction(act=act)
    return all(choice.futile(state, command) for command in choice.choices(state))


@effect("copy_action", _copy_action_refusal, _copy_action_idle)
def _copy_action(state: State, this: Effect) -> None:
    state.push(CopyAction(act=this.act, optional=this.optional))
