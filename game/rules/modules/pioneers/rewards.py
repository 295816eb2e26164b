"""The effects and modifiers that only Adventure cards have."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from game.catalog.vocabulary import ROWS, Amount, Row
from game.core.schema import Among
from game.rules import board, hooks, market, scoring
from game.rules.abilities import Effect, effect, operation_steps
from game.rules.actions import construct, research, time_travel
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.modules.pioneers.components import FREE_BUILDINGS, Outcome
from game.rules.modules.pioneers.state import NAME
from game.rules.payment import Gain, Pay, can_pay
from game.rules.state import State
from game.rules.steps import Act, Decision, Step, step


def steps_of(act: Act, box: Sequence[Outcome]) -> Iterator[Step]:
    """A card's success or failure, from the top. No Worker's type limits or helps its actions."""
    for line in box:
        yield from (Lose(act=act, item=item, count=count) for item, count in line.lose.items())
        yield from operation_steps(act, line)


@step("adventure_loss", NAME)
class Lose(Step):
    """A seat that cannot pay in full pays what it has."""

    act: Act
    item: Annotated[str, Among("cost")]
    count: Amount

    def run(self, state: State) -> None:
        if count := next((n for n in range(self.count, 0, -1) if can_pay(state, self.act, {self.item: n})), 0):
            state.push(Pay(act=self.act, costs=({self.item: count},)))


@step("exact_research", NAME)
class ExactResearch(research.Research):
    def second_die_price(self, state: State) -> int:
        return 0


@effect("exact_research")
def _exact_research(state: State, this: Effect) -> None:
    state.push(*[ExactResearch(act=this.act, optional=this.optional)] * this.amount)


@effect("time_steps")
def _time_steps(state: State, this: Effect) -> None:
    for _ in range(this.amount):
        time_travel.advance_track(state, this.act.seat, state.board(state.seats[this.act.seat]).time_travel_vp)


@step("free_construct", NAME)
class FreeConstruct(Decision):
    always_asked = True
    rows: tuple[Row, ...]
    ruins: bool = False  # A face-up Superproject from any Era will do. A building brings a second one.

    def candidates(self, state: State) -> list[Command]:
        tiles = [tile for row in self.rows for tile in market.on_offer(state, row)]
        tiles += [tile for era, tile in enumerate(state.timeline, 1) if self.ruins and tile and state.face_up(era)]
        return commands_for("construct", tiles)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        tile = command.args[0]
        if board.sites(state, state.seats[self.act.seat], tile):
            return None
        return (
            refuse("no_two_spots") if board.is_superproject(tile) else refuse("row_full", row=state.catalog.rows[tile])
        )

    def answer(self, state: State, command: Command) -> None:
        if self.ruins and not board.is_superproject(command.args[0]):
            state.push(FreeConstruct(act=self.act, rows=ROWS, optional=True))
        state.push(construct.Site(act=self.act, tile=command.args[0]))


def _free_construct(state: State, this: Effect) -> None:
    ruins = this.name == "ruins"
    rows = ROWS if ruins else (FREE_BUILDINGS[this.name],)
    state.push(*[FreeConstruct(act=this.act, rows=rows, ruins=ruins, optional=this.optional)] * this.amount)


for _word in (*FREE_BUILDINGS, "ruins"):
    effect(_word)(_free_construct)


@hooks.PLACED.of(NAME)
def _more_water(state: State, who: int, worker: str, space: str) -> None:
    if space == "purify" and (water := state.seats[who].modifiers.get("purify_water")):
        state.push(Gain(act=Act(who, "purify"), gains=({"water": min(water, 99)},)))


@hooks.SCORE_ROWS.of(NAME)
def _top_morale(state: State, who: int) -> dict[str, int]:
    seat = state.seats[who]
    bonus = seat.modifiers.get("top_morale_bonus", 0)
    return {"morale": bonus} if bonus and seat.morale == len(state.board(seat).morale_vp) else {}


@hooks.GOALS_MET.of(NAME)
def _extra_goals(state: State, who: int) -> dict[str, int]:
    """It is the player's choice, so they are given those worth most."""
    if not (count := state.seats[who].modifiers.get("extra_goal", 0)):
        return {}
    unmet = {goal: state.catalog.goals[goal].vp for goal in state.goals if who not in scoring.goal_leaders(state, goal)}
    return dict(sorted(unmet.items(), key=lambda entry: -entry[1])[:count])
