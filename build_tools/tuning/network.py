"""The network while it is being fitted, in floating point and in VP."""

from collections.abc import Sequence

import numpy as np

from build_tools.tuning.samples import Indexes, Numbers
from game.ai.weights import FINE, VP, Network

UNITS = 32
SIGNS = np.array([1, -1] * (UNITS // 2), np.float32)
BATCH, RATE, DECAY, SPREAD = 512, 0.0012, 0.12, 0.03
EASINGS = (0.9, 0.999)  # Adam's.


class Trainer:
    """`inputs` has a column for each name. Each is scaled to about one, so that one rate suits them all."""

    def __init__(self, names: Sequence[str], inputs: Numbers, start: Network, rng: np.random.Generator) -> None:
        self._names, self._rng = names, rng
        self._scale = np.sqrt(np.einsum("ij,ij->j", inputs, inputs) / np.maximum(np.count_nonzero(inputs, 0), 1)).clip(
            1
        )
        self._inputs = inputs / self._scale.astype(np.float32)
        fresh = rng.normal(0, 0 if start else SPREAD, (len(names), UNITS))
        known = np.array([start.get(name, [0] * UNITS) for name in names]) / (VP * FINE) * self._scale[:, None]
        self._pulls = (fresh + known).astype(np.float32)
        self._mean, self._square, self._steps = np.zeros_like(self._pulls), np.zeros_like(self._pulls), 0

    def values(self) -> Numbers:
        """For every row."""
        values: Numbers = np.maximum(self._inputs @ self._pulls, 0) @ SIGNS
        return values

    def learn(self, rows: Indexes, wanted: Numbers, pace: float) -> None:
        """Go once through these rows, by Adam with weight decay, at a share of the full rate."""
        order, rate = self._rng.permutation(len(rows)), RATE * pace
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            inputs = self._inputs[rows[batch]]
            units = inputs @ self._pulls
            missed = np.maximum(units, 0) @ SIGNS - wanted[batch]
            slope = inputs.T @ ((units > 0) * SIGNS * missed[:, None]) / len(batch)
            self._steps += 1
            self._mean += (1 - EASINGS[0]) * (slope - self._mean)
            self._square += (1 - EASINGS[1]) * (slope * slope - self._square)
            spread = np.sqrt(self._square / (1 - EASINGS[1] ** self._steps)) + 1e-3
            self._pulls -= rate * (self._mean / (1 - EASINGS[0] ** self._steps) / spread + DECAY * self._pulls)

    def network(self) -> Network:
        """In whole numbers, as it is shipped."""
        whole = np.rint(self._pulls / self._scale[:, None] * VP * FINE).astype(int)
        return dict(zip(self._names, whole.tolist(), strict=True))
