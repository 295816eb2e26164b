"""Fits the evaluation by temporal differences, TD(λ): the weights by least squares, in turn with the network."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from build_tools.tuning.network import Trainer
from build_tools.tuning.samples import Numbers, Samples
from game.ai.stages import FINISHED, LAST, STAGES
from game.ai.weights import VP, Network, Table
from game.catalog.vocabulary import ERAS

LAMBDA = 0.75
SWEEPS, PER_SWEEP = 6, 4  # How often the network learns, and how often the weights are solved before each time.
# In positions' worth of evidence: how firmly a weight keeps to its prior, to the next stage's weight, and to a
# straight line through the stages.
TO_PRIOR, TO_NEIGHBOUR, TO_LINE = 30.0, 60.0, 600.0
# How many Eras were really left is fitted too, and then dropped: it is the same for every seat. Without it, whatever
# piles up late in a game would look like a loss. Solo games are fitted on the lead, which has no such drift.
HINDSIGHT = tuple(f"eras_left.{count}" for count in range(ERAS))
CONSTANTS = ("seat", *HINDSIGHT)

ALONE = ("has.", "seat")  # The network does not see these. By its very tiles it would know each game by heart.


class Model(NamedTuple):
    table: Table
    network: Network


def _penalty(scale: Numbers) -> NDArray[np.float64]:
    """On the distance from the prior. The last Era is unlike the others, so it stands alone."""
    eras = np.eye(len(STAGES))[:LAST]
    step, bend = np.diff(eras, axis=0), np.diff(eras, 2, axis=0)
    between = TO_PRIOR * np.eye(len(STAGES)) + TO_NEIGHBOUR * step.T @ step + TO_LINE * bend.T @ bend
    between[FINISHED, FINISHED] = TO_LINE  # Hardly anything counts there but the score.
    return np.kron(between, np.diag(scale)).astype(float)


def returns(samples: Samples, values: Numbers) -> Numbers:
    """What each real position turned out to be worth, with the slips and windfalls after it taken out."""
    ahead, here, ends = values[samples.best], values[samples.real], np.cumsum(samples.lengths)
    targets, target = np.zeros(len(here), np.float32), samples.finals.astype(np.float32)
    for back in range(1, samples.lengths.max() + 1):  # All the courses at once, from their ends.
        long = samples.lengths >= back
        index = ends[long] - back
        targets[index] = target[long]
        target[long] = ahead[index] + LAMBDA * (target[long] - here[index])
    return targets


def _matrix(table: Table, names: Sequence[str]) -> Numbers:
    return np.array([[weight / VP for weight in table.get(name, (0,) * len(STAGES))] for name in names], np.float32).T


class _Linear:
    """The weights, with the rows of each stage kept together."""

    def __init__(self, samples: Samples, prior: Table, start: Table, hindsight: bool) -> None:
        self._names, self._size = [*samples.names, *HINDSIGHT], len(samples.scores)
        left = np.eye(ERAS, dtype=np.int16)[samples.eras_left] * hindsight
        self._rows = [np.flatnonzero(samples.stages == stage) for stage in range(len(STAGES))]
        self._counts = [np.hstack([samples.counts[rows], left[rows]]).astype(np.float32) for rows in self._rows]
        self._real = np.zeros(self._size, np.float32)
        self._real[samples.real] = 1
        real = (counts[self._real[rows] > 0] for rows, counts in zip(self._rows, self._counts, strict=True))
        squares, used = zip(*((own.T @ own, np.count_nonzero(own, 0)) for own in real), strict=True)
        scale = np.diag(sum(squares)) / np.maximum(sum(used), 1) + 1e-3
        system, size = _penalty(scale * [0.001 if name in CONSTANTS else 1 for name in self._names]), len(self._names)
        for stage, square in enumerate(squares):
            system[stage * size : (stage + 1) * size, stage * size : (stage + 1) * size] += square
        self._inverse, self._prior = np.linalg.inv(system), _matrix(prior, self._names)
        self._weights = self._prior
        self._by_prior = self.values()
        self._weights = _matrix(start, self._names)

    def values(self) -> Numbers:
        values = np.zeros(self._size, np.float32)
        for rows, counts, weights in zip(self._rows, self._counts, self._weights, strict=True):
            values[rows] = counts @ weights
        return values

    def solve(self, wanted: Numbers) -> None:
        missed = (wanted - self._by_prior) * self._real
        pulls = np.concatenate([counts.T @ missed[rows] for rows, counts in zip(self._rows, self._counts, strict=True)])
        self._weights = self._prior + (self._inverse @ pulls).reshape(self._prior.shape).astype(np.float32)

    def table(self) -> Table:
        return dict(zip(self._names, map(tuple, np.rint(self._weights.T * VP).astype(int).tolist()), strict=True))


def fit(samples: Samples, prior: Table, start: Model, hindsight: bool, seed: int) -> tuple[Model, float]:
    """The model that best predicts how these games went, and its error in VP. Its table still has the hindsight."""
    linear, playing = _Linear(samples, prior, start.table, hindsight), samples.stages != FINISHED
    seen = [index for index, name in enumerate(samples.names) if not name.startswith(ALONE)]
    names = [*(samples.names[index] for index in seen), *(f"stage.{stage}" for stage in STAGES)]
    inputs = np.hstack([samples.counts[:, seen], np.eye(len(STAGES), dtype=np.int16)[samples.stages]])
    trainer = Trainer(names, inputs.astype(np.float32), start.network, np.random.default_rng(seed))
    wanted, taught = np.zeros(len(playing), np.float32), samples.real[playing[samples.real]]
    for sweep in range(SWEEPS + 1):
        settled = (samples.scores + trainer.values() * playing).astype(np.float32)
        for _ in range(PER_SWEEP):
            wanted[samples.real] = returns(samples, settled + linear.values())
            linear.solve(wanted - settled)
        if sweep < SWEEPS:
            trainer.learn(taught, (wanted - samples.scores - linear.values())[taught], 1 - sweep / SWEEPS)
    error = float((wanted - settled - linear.values())[samples.real].std())
    return Model(linear.table(), trainer.network()), error
