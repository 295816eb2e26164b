"""What each thing counted is worth: a weight by stage, and a small network for how the things work together.

All of it is in whole numbers. One Python integer holds a count's weight and its pull on every unit of the network,
32 bits to each, so one multiplication serves them all.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from game.ai.stages import FINISHED, STAGES
from game.catalog.modules import INSTALLED, OPPONENTS
from game.core.documents import read_document
from game.core.resources import resource
from game.core.schema import Length, read
from game.rules.state import State

VP = 100  # Values are in hundredths of a VP.
FINE = 16  # The network's numbers are this many times finer.
LANE = 32
FULL, HALF = (1 << LANE) - 1, 1 << LANE - 1
Table = Mapping[str, Annotated[tuple[int, ...], Length(len(STAGES), len(STAGES))]]  # By count, then by stage.
# By count, or by `stage.NAME`: its pull on each unit. Above zero, an even unit adds and an odd one takes away.
Network = Mapping[str, Sequence[int]]


@dataclass(frozen=True)
class _File:
    weights: Table


def _packed(numbers: Sequence[int]) -> int:
    return sum(number << LANE * index for index, number in enumerate(numbers))


class Weights:
    def __init__(self, table: Table, network: Network | None = None) -> None:
        network = network or {}
        units = max(map(len, network.values()), default=0)
        self._ones, self._adding = _packed([1] * units), _packed([FULL * (unit % 2 == 0) for unit in range(units)])
        self._rows: list[dict[str, int]] = []
        self._starts: list[int] = []
        for index, stage in enumerate(STAGES):
            pulls = {} if index == FINISHED else network  # Nothing more can come of what the seat has.
            names, nothing = {*table, *pulls}, (0,) * len(STAGES)
            self._rows.append(
                {name: _packed((table.get(name, nothing)[index], *pulls.get(name, ()))) for name in names}
            )
            # Every lane starts half full, so that its top bit is its sign and it borrows from no other.
            self._starts.append(_packed([HALF] * (1 + units)) + _packed((0, *pulls.get(f"stage.{stage}", ()))))

    def sum(self, counts: Mapping[str, int], stage: int) -> int:
        """The packed sums for some counts. Those for different counts can be added together."""
        rows = self._rows[stage]
        return sum([rows[name] * count for name, count in counts.items() if count and name in rows])

    def value(self, sums: int, stage: int) -> int:
        """What the packed sums of all a seat's counts come to."""
        lanes = sums + self._starts[stage]
        units = lanes >> LANE
        above = units & (units >> LANE - 1 & self._ones) * (HALF - 1)
        adding = above & self._adding
        return (lanes & FULL) - HALF + (adding % FULL - (above - adding) % FULL) // FINE  # A remainder sums the lanes.

    def weigh(self, counts: Mapping[str, int], stage: int) -> int:
        """What a seat with these counts can expect beyond its score."""
        return self.value(self.sum(counts, stage), stage)


def weights_path(name: str) -> Path:
    """The file that holds the weights of this name."""
    return resource("data") / "ai" / f"{name}.yaml"


def network_path(weights: Path) -> Path:
    """The network that goes with a file of weights, which need not have one."""
    return weights.with_suffix(".json")


def read_table(path: Path) -> Table:
    """Read a file of weights."""
    document = read_document(path)
    with document.locating_errors():
        return read(_File, document.value, {}).weights


def read_network(weights: Path) -> Network:
    """The network that goes with a file of weights; empty if it has none."""
    network: Network = json.loads(network_path(weights).read_bytes()) if network_path(weights).exists() else {}
    return network


def by_stage(weights: Mapping[str, int]) -> Table:
    """A module's weights, which are the same at every stage."""
    return {count: (weight,) * len(STAGES) for count, weight in weights.items()}


def read_weights(path: Path) -> Weights:
    """The weights in a file, with its network, over the modules' own for the counts that it lacks."""
    added = {count: weight for module in INSTALLED.values() for count, weight in module.weights.items()}
    return Weights({**by_stage(added), **read_table(path)}, read_network(path))


@cache
def stored_weights(name: str) -> Weights:
    """The weights of this name in data/ai/."""
    return read_weights(weights_path(name))


def tuned_weights(state: State) -> Weights:
    """The shipped weights for this kind of game."""
    return stored_weights(OPPONENTS[state.opponent].weights_file if state.opponent else "tuned")
