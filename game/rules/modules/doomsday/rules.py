"""Doomsday's rules: the Experiments, the track and the asteroid's trajectory."""

from collections.abc import Collection
from typing import Any

from game.catalog.vocabulary import ERAS
from game.core.chance import shuffled
from game.core.errors import BadInput, require_unique
from game.rules import goods, hooks
from game.rules.abilities import Effect, effect, operation_refusal, operation_steps
from game.rules.actions.placement import takes_exosuit
from game.rules.audit import at_most
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.dice import roll
from game.rules.measures import measure
from game.rules.modules.doomsday import components
from game.rules.modules.doomsday.components import MARKERS
from game.rules.modules.doomsday.state import NAME, DoomsdayState, ExperimentId, board, update
from game.rules.phases.clean_up import end_game
from game.rules.state import State
from game.rules.steps import Act, Decision, SeatIndex, Step, step

EXPERIMENT_TAKEN: hooks.Hook[[int]] = hooks.Hook()  # From under this Era.
PULL = {"save_earth": 1, "seal_fate": -1}  # Which way a track's symbols move the Impact.


def deal(state: State, shown: tuple[str, ...], top: tuple[str, ...] = ()) -> None:
    """Deal Level 1 cards under the Eras after those `shown`, and shuffle the Level 2 deck under its `top`."""
    gone = {*shown, *top, *(name for own in board(state).completed for name in own)}
    under = (*shown, *_shuffled(state, 1, gone), *[""] * ERAS)[: state.last_era]
    update(state, experiments=under, deck=(*top, *_shuffled(state, 2, gone)))


def _shuffled(state: State, level: int, gone: Collection[str]) -> tuple[str, ...]:
    cards = (
        name
        for name, card in components.of(state.catalog).experiments.items()
        if card.level == level and name not in gone
    )
    return shuffled(state.seed, f"experiments.{level}", cards)


@hooks.TABLE.of(NAME)
def _set_up(state: State) -> None:
    state.impact_after = components.of(state.catalog).doomsday.impact_after
    state.set_module_state(NAME, DoomsdayState((), (), dict.fromkeys(MARKERS, 0), ((),) * len(state.seats)))
    deal(state, ())


@hooks.POSITION.of(NAME)
def _set_out(state: State, position: Any) -> None:
    state.impact_after = position.impact_after or state.impact_after
    completed = tuple(seat.experiments for seat in position.seats)
    update(state, markers={**board(state).markers, **position.markers}, completed=completed)
    if position.marked:
        update(state, marked=tuple(sorted(position.marked)))
    deal(state, position.experiments)


def _put(state: State, era: int, name: str) -> None:
    under = board(state).experiments
    update(state, experiments=(*under[: era - 1], name, *under[era:]))


def refill(state: State, era: int) -> None:
    """From the Level 2 deck, while it lasts."""
    if deck := board(state).deck:
        update(state, deck=deck[1:])
        _put(state, era, deck[0])
        state.tell("experiment_revealed", source=f"experiment.{deck[0]}", era=era)


@hooks.PREPARATION.of(NAME)
def _prepare(state: State) -> None:
    under = board(state).experiments
    if state.era < state.last_era and under[state.era]:
        state.tell("experiment_revealed", source=f"experiment.{under[state.era]}", era=state.era + 1)
    for era, name in enumerate(under, 1):
        if not name and state.face_up(era) and not state.uses("planned_experiments"):
            refill(state, era)


def card_refusal(state: State, act: Act, name: str, due: int = 0) -> Refusal | None:
    """Busy Workers count, the one being placed included. Its Exosuit does not."""
    card = components.of(state.catalog).experiments[name]
    for counted, needed in card.needs.items():
        have = measure(state, act.seat, counted) - (counted == "exosuits" and takes_exosuit(state, act))
        if have < needed:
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
        state.push(
            *operation_steps(act, components.of(state.catalog).experiments[name]),
            claim,
            MoveMarker(act=act, optional=True),
        )


@step("claim_experiment", NAME)
class Claim(Step):
    seat: SeatIndex
    name: ExperimentId

    def run(self, state: State) -> None:
        if self.name in board(state).experiments:
            claim(state, self.seat, board(state).experiments.index(self.name) + 1)  # Its cost may have moved the Focus.


def claim(state: State, who: int, era: int) -> None:
    """Give a seat the Experiment under an Era, and its VP."""
    name, completed = board(state).experiments[era - 1], list(board(state).completed)
    vp = components.of(state.catalog).experiments[name].vp
    _put(state, era, "")
    completed[who] += (name,)
    update(state, completed=tuple(completed))
    goods.receive(state, who, {"vp": vp})
    state.tell("experimented", seat=who, source=f"experiment.{name}", count=vp)
    EXPERIMENT_TAKEN.run(state, era)


def advance(state: State, who: int, marker: str, vp: int) -> None:
    """Move a tracker one step, for these VP."""
    reached = board(state).markers[marker] + 1
    update(state, markers={**board(state).markers, marker: reached})
    state.tell("marker_moved", seat=who, marker=marker, step=reached)
    goods.gain(state, who, {"vp": vp})


def at_end(state: State, marker: str) -> bool:
    """Whether a marker stands on the last slot of its track."""
    return board(state).markers[marker] == len(components.tracks(state.catalog)[marker].symbols)


def locked(state: State) -> bool:
    """After the Impact, or once either marker reaches its end, neither moves."""
    return state.impact or any(at_end(state, marker) for marker in MARKERS)


@step("doomsday_marker", NAME)
class MoveMarker(Decision):
    def candidates(self, state: State) -> list[Command]:
        path, tracks = state.seats[self.act.seat].path, components.tracks(state.catalog)
        return commands_for("move", (marker for marker in MARKERS if path in tracks[marker].vp and not locked(state)))

    def reward(self, state: State, marker: str) -> int:
        """The VP that the seat's Path gets from the slot where the marker stands."""
        return components.tracks(state.catalog)[marker].vp[state.seats[self.act.seat].path][
            board(state).markers[marker]
        ]

    def answer(self, state: State, command: Command) -> None:
        advance(state, self.act.seat, command.args[0], self.reward(state, command.args[0]))


def pull(state: State) -> int:
    """The (+) less the (-) beside both markers."""
    tracks = components.tracks(state.catalog)
    return sum(PULL[marker] * (0, *tracks[marker].symbols)[at] for marker, at in board(state).markers.items())


@hooks.CLEAN_UP.of(NAME)
def _clean_up(state: State) -> None:
    if not state.impact:
        state.push(Trajectory())


@step("trajectory", NAME)
class Trajectory(Step):
    ends_move = True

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
            state.impact_after = min(max(before + (drift > 0) - (drift < 0), state.era), state.last_era)
        state.tell("impact_stays" if state.impact_after == before else "impact_moved", era=state.impact_after)
        state.pause()


@hooks.HIDE.of(NAME)
def _hide(state: State, who: int) -> None:
    shown = tuple(name for era, name in enumerate(board(state).experiments, 1) if state.face_up(era))
    deal(state, shown, board(state).deck[:1] if state.uses("planned_experiments") else ())


@hooks.MEASURES.of(NAME)
def _measures(state: State, who: int) -> dict[str, int]:
    return {"experiments": len(board(state).completed[who])}


@hooks.SNAPSHOT.of(NAME, always=True)  # The API has these two keys in every game.
def _snapshot(state: State) -> dict[str, Any]:
    return {"markers": dict(board(state).markers) if state.uses(NAME) else {}}


@hooks.SEAT_SNAPSHOT.of(NAME, always=True)
def _seat_snapshot(state: State, who: int) -> dict[str, Any]:
    return {"experiments": list(board(state).completed[who]) if state.uses(NAME) else []}


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    own = board(state)
    if (len(own.experiments), len(own.completed)) != (state.last_era, len(state.seats)):
        raise BadInput("bad.inconsistent", "module_state", NAME)
    taken = (name for completed in own.completed for name in completed)
    require_unique((*filter(None, own.experiments), *own.deck, *taken), "experiments")
    require_unique(own.marked, "marked")
    if own.marked and not (state.opponent and all(any(own.experiments[era - 1 : era]) for era in own.marked)):
        raise BadInput("bad.inconsistent", "marked")
    for marker, at in own.markers.items():
        at_most(at, len(components.tracks(state.catalog)[marker].symbols), "markers", marker)
    if all(at_end(state, marker) for marker in MARKERS):
        raise BadInput("bad.inconsistent", "markers")
