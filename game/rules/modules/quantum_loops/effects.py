"""The effects that only the Quantum Loop cards have, and the Superprojects that are not on the Timeline."""

from dataclasses import replace
from itertools import combinations
from typing import Annotated

from game.catalog.vocabulary import ROWS, WORKERS, Amount
from game.core.chance import number, shuffled
from game.core.schema import Among
from game.rules import board, deal, hooks, scoring
from game.rules.abilities import Effect, effect
from game.rules.actions import construct
from game.rules.actions.copying import CapitalAction, any_capital_refusal
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.modules.quantum_loops.state import HUB, NAME, favours, grant, loops, update
from game.rules.payment import Gain
from game.rules.state import State
from game.rules.steps import Act, Decision, step

OBJECTIVES_LEAK: hooks.Hook[[int]] = hooks.Hook()  # In a solo game, this many.


def _shuffled(state: State, tiles: list[str]) -> tuple[str, ...]:
    update(state, shuffles=loops(state).shuffles + 1)
    return shuffled(state.seed, f"loops.{loops(state).shuffles}", sorted(tiles))


def _in_sight(state: State) -> set[str]:
    """The Superprojects that have been built, or are on a card or being chosen for one."""
    built = {tile for seat in state.seats for tile in board.superprojects(seat)}
    looked_at = {tile for pending in state.steps if isinstance(pending, Spy) for tile in pending.tiles}
    return built | looked_at | {own.spied for own in loops(state).favours}


def deal_timeline(state: State, shown: int) -> None:
    """Deal the Eras after the first `shown`. One of the other Superprojects is first put back in the box."""
    known = {*state.timeline[:shown], *_in_sight(state)}
    deck = [tile for tile in deal.superproject_deck(state.catalog, state.seed) if tile not in known]
    others = [tile for tile in deck if tile != HUB]
    boxed, wanted = others[number(state.seed, "boxed", 0, len(others))] if others else "", state.last_era - shown
    dealt = [tile for tile in deck if tile != boxed][:wanted]
    if state.uses("certain_hub") and HUB in deck and dealt and HUB not in dealt:
        dealt[number(state.seed, "hub", 0, len(dealt))] = HUB
    state.timeline = (*state.timeline[:shown], *dealt, *[""] * wanted)[: state.last_era]
    update(state, boxed=boxed)


def _unused_superprojects(state: State) -> list[str]:
    gone = {*state.timeline, *_in_sight(state), loops(state).boxed}
    return [tile for tile in state.catalog.projects if tile not in gone]


def hide(state: State, who: int) -> None:
    """Deal afresh the face-down Superprojects, and the tiles that another seat is looking at."""
    last = state.steps[-1] if state.steps else None
    unseen = last if isinstance(last, Spy | Blueprints) and last.act.seat != who else None
    if unseen:
        state.steps.pop()
    deal_timeline(state, sum(map(state.face_up, range(1, state.last_era + 1))))
    if isinstance(unseen, Spy):
        tiles = shuffled(state.seed, "spied", _unused_superprojects(state))
        state.push(replace(unseen, tiles=tiles[: len(unseen.tiles)]))
    elif unseen and unseen.tiles:
        state.push(replace(unseen, tiles=state.primary[state.catalog.rows[unseen.tiles[0]]][-len(unseen.tiles) :]))
    elif unseen:
        state.push(unseen)


@effect("different_workers")
def _different_workers(state: State, this: Effect) -> None:
    """An effect, not a gain, so that it comes after the Morale that pays for it."""
    mixes = combinations(WORKERS, min(this.amount, len(WORKERS)))
    state.push(Gain(act=this.act, gains=tuple(dict.fromkeys(mix, 1) for mix in mixes), optional=this.optional))


@effect("espionage")
def _espionage(state: State, this: Effect) -> None:
    if tiles := _shuffled(state, _unused_superprojects(state))[: this.amount]:
        state.tell("loop_looked", seat=this.act.seat, count=len(tiles))
        state.push(Spy(act=this.act, tiles=tiles))


@step("espionage", NAME)
class Spy(Decision):
    tiles: tuple[Annotated[str, Among("superproject")], ...]

    def candidates(self, state: State) -> list[Command]:
        return commands_for("spy", self.tiles)

    def answer(self, state: State, command: Command) -> None:
        grant(state, self.act.seat, spied=command.args[0])
        state.tell("spied", seat=self.act.seat, tile=command.args[0])


def builder(act: Act) -> Act:
    """Both cards that construct take 1 Titanium off, as an Engineer does."""
    return Act(act.seat, "construct", "engineer")


@hooks.CONSTRUCT.of(NAME)
def _offer_spied(state: State, act: Act) -> None:
    if favours(state, act.seat).spied:
        state.push(BuildSpied(act=builder(act), optional=True))


@hooks.CONSTRUCT_IS_USEFUL.of(NAME)
def _can_build_spied(state: State, act: Act, due: int) -> bool | None:
    tile = favours(state, act.seat).spied
    return (bool(tile) and not construct.price_refusal(state, builder(act), tile, due)) or None


@step("construct_spied", NAME)
class BuildSpied(construct.Construct):
    def candidates(self, state: State) -> list[Command]:
        return commands_for("construct", filter(None, [favours(state, self.act.seat).spied]))

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return construct.price_refusal(state, self.act, command.args[0])

    def choices(self, state: State) -> list[Command]:
        return Decision.choices(self, state)


@hooks.BUILT.of(NAME)
def _built(state: State, who: int, tile: str) -> None:
    if tile == favours(state, who).spied:
        grant(state, who, spied="")


def _row_refusal(state: State, act: Act, row: str, due: int = 0) -> Refusal | None:
    if not state.primary[row]:
        return refuse("stack_empty", row=row)
    return construct.price_refusal(state, builder(act), state.primary[row][-1], due)


def _no_blueprints(state: State, act: Act, due: int) -> Refusal | None:
    return refuse("no_blueprints") if all(_row_refusal(state, act, row, due) for row in ROWS) else None


@effect("blueprints", _no_blueprints, worker_independent=True)
def _blueprints(state: State, this: Effect) -> None:
    state.push(ChooseStack(act=this.act, count=this.amount, optional=this.optional))


@step("blueprints_stack", NAME)
class ChooseStack(Decision):
    always_asked = True
    count: Amount

    def candidates(self, state: State) -> list[Command]:
        return commands_for("stack", ROWS)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return _row_refusal(state, self.act, command.args[0])

    def answer(self, state: State, command: Command) -> None:
        tiles = state.primary[command.args[0]][-self.count :]
        state.tell("loop_looked", seat=self.act.seat, count=len(tiles))
        state.push(Blueprints(act=builder(self.act), tiles=tiles))


@step("blueprints", NAME)
class Blueprints(construct.Construct):
    tiles: tuple[Annotated[str, Among("building")], ...]

    def candidates(self, state: State) -> list[Command]:
        return commands_for(
            "construct", (tile for tile in self.tiles if tile in state.primary[state.catalog.rows[tile]])
        )

    def choices(self, state: State) -> list[Command]:
        return Decision.choices(self, state)

    def answer(self, state: State, command: Command) -> None:
        """The rest go back under in a random order. A top tile among them stays where it lies."""
        row = state.catalog.rows[command.args[0]]
        above = state.primary[row][:1] + tuple(tile for tile in state.primary[row][1:] if tile not in self.tiles)
        state.primary[row] = above + _shuffled(state, [tile for tile in state.primary[row] if tile not in above])
        super().answer(state, command)


def _as_genius(act: Act) -> Act:
    return Act(act.seat, act.source, "genius")


@effect("genius_action", lambda state, act, due: any_capital_refusal(state, _as_genius(act), due))
def _genius_action(state: State, this: Effect) -> None:
    state.push(*[CapitalAction(act=_as_genius(this.act), optional=this.optional)] * this.amount)


@effect("refocus")
def _refocus(state: State, this: Effect) -> None:
    state.seats[this.act.seat].focus = state.era


@effect("data_leak")
def _data_leak(state: State, this: Effect) -> None:
    if state.opponent:
        OBJECTIVES_LEAK.run(state, this.amount)
        return
    who, used = this.act.seat, {*state.goals, *(goal for own in loops(state).favours for goal in own.goals)}
    for goal in [goal for goal in deal.goal_deck(state) if goal not in used][: this.amount]:
        grant(state, who, goals=(*favours(state, who).goals, goal))
        state.tell("goal_leaked", seat=who, goal=goal)


@hooks.GOALS_MET.of(NAME)
def leaked_goals_met(state: State, who: int) -> dict[str, int]:
    """Those of the seat's own Endgame Conditions that it leads or shares, with their VP."""
    goals = favours(state, who).goals
    return {goal: state.catalog.goals[goal].vp for goal in goals if who in scoring.goal_leaders(state, goal)}
