"""Fits the weights to games by temporal differences, TD(λ), solved as repeated least squares."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from build_tools.tuning.self_play import Course, DrawnTable
from game.ai.evaluation import VP, Table
from game.ai.stages import FINISHED, LAST, STAGES
from game.catalog.vocabulary import ERAS

LAMBDA = 0.75
SWEEPS = 80
# In positions' worth of evidence: how firmly a weight keeps to its rule of thumb, to the next stage's weight, and to a
# straight line through the stages.
TO_PRIOR, TO_NEIGHBOUR, TO_LINE = 30.0, 60.0, 600.0
# How many Eras were really left is fitted too, and then dropped: it is the same for every seat. Without it, whatever
# piles up late in a game would look like a loss. Solo games are fitted on the lead, which has no such drift.
HINDSIGHT = tuple(f"eras_left.{count}" for count in range(ERAS))
CONSTANTS = ("seat", *HINDSIGHT)

Numbers = NDArray[np.float64]


class _Sights:
    def __init__(self, sights: Sequence[DrawnTable], eras_left: Sequence[int], columns: dict[str, int]) -> None:
        self.scores = np.array([sight.score for sight in sights], dtype=float)
        stages = np.array([sight.stage for sight in sights])
        counts = np.zeros((len(sights), len(columns)))
        for row, sight in enumerate(sights):
            counts[row, [columns[name] for name in sight.counts]] = list(sight.counts.values())
        counts[range(len(sights)), [columns[HINDSIGHT[count]] for count in eras_left]] = any(eras_left)
        self.rows = [np.flatnonzero(stages == stage) for stage in range(len(STAGES))]
        self.counts = [counts[rows] for rows in self.rows]
        self.scale = (counts**2).sum(0) / np.maximum((counts != 0).sum(0), 1) + 1e-3

    def values(self, weights: Numbers) -> Numbers:
        values = self.scores.copy()
        for rows, counts, own in zip(self.rows, self.counts, weights, strict=True):
            values[rows] += counts @ own
        return values


def _penalty(scale: Numbers) -> Numbers:
    """On the distance from the prior. The last Era is unlike the others, so it stands alone."""
    eras = np.eye(len(STAGES))[:LAST]
    step, bend = np.diff(eras, axis=0), np.diff(eras, 2, axis=0)
    between = TO_PRIOR * np.eye(len(STAGES)) + TO_NEIGHBOUR * step.T @ step + TO_LINE * bend.T @ bend
    between[FINISHED, FINISHED] = TO_LINE  # Hardly anything counts there but the score.
    return np.kron(between, np.diag(scale)).astype(float)


def _returns(courses: Sequence[Course], best: Numbers, real: Numbers) -> Numbers:
    """What each position turned out to be worth, with the slips and windfalls after it taken out."""
    ahead, here, targets, index = best.tolist(), real.tolist(), [0.0] * len(real), len(real)
    for course in reversed(courses):
        target = float(course.final)
        for _ in course.real:
            index -= 1
            targets[index] = target
            target = ahead[index] + LAMBDA * (target - here[index])
    return np.array(targets)


def _matrix(table: Table, names: Sequence[str]) -> Numbers:
    rows = [table.get(name, (0,) * len(STAGES)) for name in names]
    return np.array([[weight / VP for weight in row] for row in rows]).T


def fit(courses: Sequence[Course], prior: Table, hindsight: bool) -> Table:
    """The weights that best predict how these games went, kept near the prior ones."""
    seen = {name for course in courses for sight in (*course.best, *course.real) for name in sight.counts}
    names = [*sorted(seen | set(prior)), *HINDSIGHT]
    left = [(course.last_era - sight.era) * hindsight for course in courses for sight in course.real]
    columns = {name: index for index, name in enumerate(names)}
    best = _Sights([sight for course in courses for sight in course.best], left, columns)
    real = _Sights([sight for course in courses for sight in course.real], left, columns)
    system, size = _penalty(real.scale * [0.001 if name in CONSTANTS else 1 for name in names]), len(names)
    for stage, counts in enumerate(real.counts):
        system[stage * size : (stage + 1) * size, stage * size : (stage + 1) * size] += counts.T @ counts
    inverse, thumb = np.linalg.inv(system), _matrix(prior, names)
    weights = thumb
    by_thumb = real.values(thumb)
    for _ in range(SWEEPS):
        missed = _returns(courses, best.values(weights), real.values(weights)) - by_thumb
        pulls = np.concatenate([counts.T @ missed[rows] for rows, counts in zip(real.rows, real.counts, strict=True)])
        weights = thumb + (inverse @ pulls).reshape(thumb.shape)
    return {
        name: tuple(round(VP * float(weight)) for weight in weights[:, columns[name]])
        for name in names
        if name not in HINDSIGHT
    }
