"""Doomsday: Experiments move two markers, which push the Impact later or sooner."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated

from game.catalog.vocabulary import ERAS, MARKERS
from game.core.chance import shuffled
from game.core.errors import BadInput
from game.core.schema import Among
from game.rules import goods, hooks
from game.rules.abilities import Effect, effect, operation_refusal, operation_steps
from game.rules.audit import at_most, require_unique
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.dice import roll
from game.rules.measures import measure
from game.rules.phases.clean_up import end_game
from game.rules.state import DoomsdayBoard, State
from game.rules.steps import Act, Decision, SeatIndex, Step, step

NAME = "doomsday"
PULL = {"save_earth": 1, "seal_fate": -1}  # Which way a track's symbols move the Impact.


def board(state: State) -> DoomsdayBoard:
    assert state.doomsday is not None
    return state.doomsday


def deal(state: State, shown: tuple[str, ...], top: tuple[str, ...] = ()) -> None:
    """Level 1 cards under the Eras after those `shown`, and the Level 2 deck under its `top`."""
    gone = {*shown, *top, *(name for seat in state.seats for name in seat.experiments)}
    under = (*shown, *_shuffled(state, 1, gone), *[""] * ERAS)[:ERAS]
    markers = state.doomsday.markers if state.doomsday else dict.fromkeys(MARKERS, 0)
    state.doomsday = DoomsdayBoard(under, (*top, *_shuffled(state, 2, gone)), markers)


def _shuffled(state: State, level: int, gone: Collection[str]) -> tuple[str, ...]:
    cards = (name for name, card in state.catalog.experiments.items() if card.level == level and name not in gone)
    return shuffled(state.seed, f"experiments.{level}", cards)


@hooks.TABLE.of(NAME)
def _set_up(state: State) -> None:
    state.impact_after = state.catalog.doomsday.impact_after
    deal(state, ())


def _put(state: State, era: int, name: str) -> None:
    under = board(state).experiments
    state.doomsday = replace(board(state), experiments=(*under[: era - 1], name, *under[era:]))


def refill(state: State, era: int) -> None:
    """From the Level 2 deck, while it lasts."""
    if deck := board(state).deck:
        state.doomsday = replace(board(state), deck=deck[1:])
        _put(state, era, deck[0])
        state.tell("experiment_revealed", source=f"experiment.{deck[0]}", era=era)


@hooks.PREPARATION.of(NAME)
def _prepare(state: State) -> None:
    under = board(state).experiments
    if state.era < ERAS and under[state.era]:
        state.tell("experiment_revealed", source=f"experiment.{under[state.era]}", era=state.era + 1)
    for era, name in enumerate(under, 1):
        if not name and state.face_up(era) and not state.uses("planned_experiments"):
            refill(state, era)


def card_refusal(state: State, act: Act, name: str, due: int = 0) -> Refusal | None:
    """Busy Workers count, the one being placed included. Its Exosuit does not."""
    card = state.catalog.experiments[name]
    for counted, needed in card.needs.items():
        if (have := measure(state, act.seat, counted) - (counted == "exosuits")) < needed:
            return refuse("experiment_unmet", source=f"experiment.{name}", measure=counted, have=have, needed=needed)
    return operation_refusal(state, act, card, due)


def _in_focus(state: State, who: int) -> str:
    return board(state).experiments[state.seats[who].focus - 1]


def _refusal(state: State, act: Act, due: int) -> Refusal | None:
    name = _in_focus(state, act.seat)
    return card_refusal(state, act, name, due) if name else refuse("no_experiment", era=state.seats[act.seat].focus)


@effect("experiment", _refusal)
def _experiment(state: State, this: Effect) -> None:
    if name := _in_focus(state, this.act.seat):
        act = Act(this.act.seat, f"experiment.{name}")
        claim = Claim(seat=act.seat, name=name)
        state.push(*operation_steps(act, state.catalog.experiments[name]), claim, MoveMarker(act=act, optional=True))


@step("claim_experiment")
class Claim(Step):
    seat: SeatIndex
    name: Annotated[str, Among("experiment")]

    def run(self, state: State) -> None:
        seat, vp = state.seats[self.seat], state.catalog.experiments[self.name].vp
        under = board(state).experiments
        if self.name not in under:
            return
        _put(state, under.index(self.name) + 1, "")  # Its cost may have moved the Focus.
        seat.experiments += (self.name,)
        goods.receive(state, self.seat, {"vp": vp})
        state.tell("experimented", seat=self.seat, source=f"experiment.{self.name}", count=vp)
        hooks.EXPERIMENT_TAKEN.run(state)


def at_end(state: State, marker: str) -> bool:
    return board(state).markers[marker] == len(state.catalog.doomsday.tracks[marker].symbols)


def locked(state: State) -> bool:
    """After the Impact, or once either marker reaches its end, neither moves."""
    return state.impact or any(at_end(state, marker) for marker in MARKERS)


@step("doomsday_marker")
class MoveMarker(Decision):
    def candidates(self, state: State) -> list[Command]:
        path, tracks = state.seats[self.act.seat].path, state.catalog.doomsday.tracks
        return commands_for("move", (marker for marker in MARKERS if path in tracks[marker].vp and not locked(state)))

    def reward(self, state: State, marker: str) -> int:
        return state.catalog.doomsday.tracks[marker].vp[state.seats[self.act.seat].path][board(state).markers[marker]]

    def answer(self, state: State, command: Command) -> None:
        marker = command.args[0]
        vp, reached = self.reward(state, marker), board(state).markers[marker] + 1
        state.doomsday = replace(board(state), markers={**board(state).markers, marker: reached})
        state.tell("marker_moved", seat=self.act.seat, marker=marker, step=reached)
        goods.gain(state, self.act.seat, {"vp": vp})


def pull(state: State) -> int:
    """The (+) less the (-) beside both markers."""
    tracks = state.catalog.doomsday.tracks
    return sum(PULL[marker] * (0, *tracks[marker].symbols)[at] for marker, at in board(state).markers.items())


@hooks.CLEAN_UP.of(NAME)
def _clean_up(state: State) -> None:
    if not state.impact:
        state.push(Trajectory())


@step("trajectory")
class Trajectory(Step):
    def run(self, state: State) -> None:
        if at_end(state, "save_earth"):
            end_game(state, "earth_saved")
            return
        before = state.impact_after
        if at_end(state, "seal_fate"):
            state.tell("fate_sealed")
            state.impact_after = state.era
        else:
            dice = [int(roll(state, "trajectory")) for _ in range(2)]
            state.tell("trajectory_rolled", first=dice[0], second=dice[1], track=pull(state))
            drift = sum(dice) + pull(state)
            state.impact_after = min(max(before + (drift > 0) - (drift < 0), state.era), ERAS)
        state.tell("impact_stays" if state.impact_after == before else "impact_moved", era=state.impact_after)
        state.pause()


@hooks.HIDE.of(NAME)
def _hide(state: State, who: int) -> None:
    shown = tuple(name for era, name in enumerate(board(state).experiments, 1) if state.face_up(era))
    deal(state, shown, board(state).deck[:1] if state.uses("planned_experiments") else ())


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    taken = (name for seat in state.seats for name in seat.experiments)
    require_unique((*filter(None, board(state).experiments), *board(state).deck, *taken), "experiments")
    for marker, at in board(state).markers.items():
        at_most(at, len(state.catalog.doomsday.tracks[marker].symbols), "markers", marker)
    if all(at_end(state, marker) for marker in MARKERS):
        raise BadInput("bad.inconsistent", "markers")
