"""Games as arrays, for fitting."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from build_tools.tuning.self_play import Course

Numbers = NDArray[np.float32]
Indexes = NDArray[np.int64]


class Samples(NamedTuple):
    """A row for each position. The moves of each course follow one another in `real` and `best`."""

    names: list[str]
    counts: NDArray[np.int16]
    scores: Indexes
    stages: Indexes
    eras_left: Indexes
    real: Indexes  # The row that play went on from.
    best: Indexes  # The row that the best move led to, which is mostly the same.
    lengths: Indexes  # Of each course.
    finals: Indexes


def of_courses(courses: Sequence[Course]) -> Samples:
    """Pack what some seats saw."""
    sights = {id(sight): (sight, course) for course in courses for sight in (*course.real, *course.best)}
    rows = {key: row for row, key in enumerate(sights)}
    names = sorted({name for sight, _ in sights.values() for name in sight.counts})
    columns, counts = {name: index for index, name in enumerate(names)}, np.zeros((len(rows), len(names)), np.int16)
    for row, (sight, _) in enumerate(sights.values()):
        counts[row, [columns[name] for name in sight.counts]] = list(sight.counts.values())
    return Samples(
        names,
        counts,
        np.array([sight.score for sight, _ in sights.values()]),
        np.array([sight.stage for sight, _ in sights.values()]),
        np.array([course.last_era - sight.era for sight, course in sights.values()]),
        np.array([rows[id(sight)] for course in courses for sight in course.real]),
        np.array([rows[id(sight)] for course in courses for sight in course.best]),
        np.array([len(course.real) for course in courses]),
        np.array([course.final for course in courses]),
    )


def joined(parts: Sequence[Samples], also: Sequence[str] = ()) -> Samples:
    """One after another, with a column for each name in any of them or in `also`."""
    names = sorted({*also, *(name for part in parts for name in part.names)})
    starts = np.cumsum([0, *(len(part.scores) for part in parts)])
    counts = np.zeros((starts[-1], len(names)), np.int16)
    for start, part in zip(starts, parts, strict=False):
        counts[start : start + len(part.scores), np.searchsorted(names, part.names)] = part.counts

    def column(field: str, of_rows: bool = False) -> Indexes:
        return np.concatenate([getattr(part, field) + at * of_rows for at, part in zip(starts, parts, strict=False)])

    by_row, moves = map(column, ("scores", "stages", "eras_left")), (column("real", True), column("best", True))
    return Samples(names, counts, *by_row, *moves, column("lengths"), column("finals"))  # type: ignore[call-arg]
