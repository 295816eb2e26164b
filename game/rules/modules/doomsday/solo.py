"""Doomsday against the Chronossus, which marks Experiments and later takes them."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from game.rules import hooks
from game.rules.modules.doomsday import components, rules
from game.rules.modules.doomsday.state import MARKED_AT_START, NAME, board, update
from game.rules.opponents.shared.actions import Failure, log_reason, send_exosuit
from game.rules.opponents.shared.actions_2020 import ACTIONS
from game.rules.state import State


def its_tracker(state: State) -> str:
    """The one that the player's Path does not move."""
    tracks = components.tracks(state.catalog)
    return min(components.MARKERS, key=lambda marker: state.seats[0].path in tracks[marker].vp)


def _level(state: State, era: int) -> int:
    return components.of(state.catalog).experiments[board(state).experiments[era - 1]].level


def _mark(state: State, eras: Iterable[int]) -> bool:
    """Mark an unmarked Experiment under one of these Eras: Level 1 first, then the oldest."""
    own = board(state)
    free = [era for era in eras if own.experiments[era - 1] and era not in own.marked]
    if free:
        era = min(free, key=lambda era: (_level(state, era), era))
        update(state, marked=tuple(sorted((*own.marked, era))))
        state.tell("experiment_marked", seat=1, source=f"experiment.{own.experiments[era - 1]}", era=era)
    return bool(free)


def _unmark(state: State, era: int) -> None:
    update(state, marked=tuple(other for other in board(state).marked if other != era))


def _experiment(level: int, state: State, who: int) -> Failure:
    """Execute a marked Experiment, then prepare another. A step that cannot be done is no failure."""
    send_exosuit(state, who, "experiment")
    if ready := [era for era in board(state).marked if era <= state.era and _level(state, era) == level]:
        _unmark(state, ready[0])
        rules.claim(state, who, ready[0])
        if not rules.locked(state):
            tracker = its_tracker(state)
            printed = components.tracks(state.catalog)[tracker].vp.values()
            rules.advance(state, who, tracker, sum(steps[board(state).markers[tracker]] for steps in printed))
    else:
        log_reason(state, who, "none_marked")
    if not _mark(state, range(1, state.era + 1)):
        log_reason(state, who, "none_to_mark")
    return None


ACTIONS.update({f"experiment_{level}": partial(_experiment, level) for level in (1, 2)})


@rules.EXPERIMENT_TAKEN.of(NAME)
def _move_marker(state: State, era: int) -> None:
    """The marker on a card that the player takes moves to a later one, up to the present, or is discarded."""
    if era in board(state).marked:
        _unmark(state, era)
        if not _mark(state, range(era + 1, state.era + 1)):
            log_reason(state, 1, "marker_discarded")


@hooks.TABLE.of(NAME)
def _mark_at_start(state: State) -> None:
    if count := sum(MARKED_AT_START.get(option, 0) for option in state.difficulty):
        update(state, marked=tuple(range(2, min(count + 1, state.last_era) + 1)))


@hooks.SNAPSHOT.of(NAME)
def _snapshot(state: State) -> dict[str, Any]:
    return {"marked": list(board(state).marked)} if state.opponent else {}
