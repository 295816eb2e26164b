"""A seat's prospects: its score so far, and a weight for each thing counted. In hundredths of a VP.

Only differences between seats mean anything, as what every seat can expect from the Eras to come is left out.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from game.ai.features.holdings import Holdings, count_holdings, holdings_key
from game.ai.features.resources import count_resources
from game.ai.features.rivals import rivals_of
from game.ai.stages import STAGES, seat_stage, stage
from game.catalog.modules import INSTALLED, OPPONENTS
from game.core.documents import read_document
from game.core.resources import resource
from game.core.schema import Length, read
from game.rules import hooks
from game.rules.scoring import score
from game.rules.state import State

VP = 100
Weights = Sequence[Mapping[str, int]]  # By stage.
Table = Mapping[str, Annotated[tuple[int, ...], Length(len(STAGES), len(STAGES))]]  # By feature, as stored.


@dataclass(frozen=True)
class _File:
    weights: Table


def by_stage(table: Table) -> Weights:
    """A table of weights split into one mapping for each stage of the game."""
    return [{name: row[index] for name, row in table.items()} for index in range(len(STAGES))]


def weights_path(name: str) -> Path:
    """The file that holds the weights of this name."""
    return resource("data") / "ai" / f"{name}.yaml"


def read_table(path: Path) -> Table:
    """Read a file of weights."""
    document = read_document(path)
    with document.locating_errors():
        return read(_File, document.value, {}).weights


@cache
def stored_weights(name: str) -> Weights:
    """The weights in a file of data/ai/, over the modules' own for the counts that it lacks."""
    untuned = {
        count: (weight,) * len(STAGES) for module in INSTALLED.values() for count, weight in module.weights.items()
    }
    return by_stage({**untuned, **read_table(weights_path(name))})


def tuned_weights(state: State) -> Weights:
    """The shipped weights for this kind of game."""
    return stored_weights(OPPONENTS[state.opponent].weights_file if state.opponent else "tuned")


def _weighed(counts: Mapping[str, int], weights: Mapping[str, int]) -> int:
    return sum([weights[name] * count for name, count in counts.items() if count and name in weights])


def features(state: State, who: int) -> dict[str, int]:
    """Everything that is weighed, for tuning and for giving reasons."""
    if who not in state.players:
        return {}  # What it has still to gain is counted against its opponent.
    rivals = rivals_of(state, who)
    own = count_holdings(state, who, rivals)
    return {**own.counts, **count_resources(state, who, own, rivals)}


def evaluate(state: State, who: int, weights: Weights) -> int:
    """The seat's expected final score, in parts of a VP: its score now and its weighted features."""
    return VP * score(state, who)["total"] + (
        0 if state.over else _weighed(features(state, who), weights[seat_stage(state, who, stage(state))])
    )


def lead(state: State, who: int, weights: Weights) -> int:
    """Over the rivals: halfway between the best of them and their mean."""
    values = [evaluate(state, seat, weights) for seat in range(len(state.seats))]
    return values.pop(who) - (max(values) + sum(values) // len(values)) // 2


class Evaluator:
    """Compares where one seat's moves lead from one state. Its rivals are looked at once."""

    def __init__(self, state: State, who: int, weights: Weights) -> None:
        self.who, self.work = who, 0  # How many positions it has weighed.
        self._root, self._stage, self._weights = state, stage(state), weights
        self._rivals = rivals_of(state, who)
        self._holdings: dict[Hashable, tuple[Holdings, int]] = {}
        self._handicaps = {self._stage: 0}

    def __call__(self, state: State) -> int:
        self.work += 1
        now, seat = stage(state), state.seats[self.who]
        own_stage = seat_stage(state, self.who, now)
        weights, key = self._weights[own_stage], (own_stage, state.goals, holdings_key(seat))
        rivals = self._rivals if state.goals is self._root.goals else rivals_of(state, self.who)  # In their draft.
        if (known := self._holdings.get(key)) is None:
            own = count_holdings(state, self.who, rivals)
            known = self._holdings[key] = own, VP * own.points + _weighed(own.counts, weights)
        counts = count_resources(state, self.who, known[0], rivals)
        points = seat.goods["vp"]
        if state.modules:
            points += sum(hooks.SCORE_ROWS.collect(state, self.who).values())
        return known[1] + VP * points + _weighed(counts, weights) - self._handicap(now)

    def _handicap(self, now: int) -> int:
        """Bringing the end nearer costs the rivals too."""
        if now not in self._handicaps:
            root, weights = self._root, self._weights
            others = {other: features(root, other) for other in range(len(root.seats)) if other != self.who}
            after, before = (
                sum(_weighed(counts, weights[seat_stage(root, other, at)]) for other, counts in others.items())
                for at in (now, self._stage)
            )
            self._handicaps[now] = (after - before) // len(others)
        return self._handicaps[now]
