"""A seat's prospects: its score so far, and what the things counted are worth. In hundredths of a VP.

Only differences between seats mean anything, as what every seat can expect from the Eras to come is left out.
"""

from collections.abc import Hashable

from game.ai.features.holdings import Holdings, count_holdings, holdings_key
from game.ai.features.resources import count_resources
from game.ai.features.rivals import rivals_of
from game.ai.stages import seat_stage, stage
from game.ai.weights import VP, Weights
from game.rules import hooks
from game.rules.scoring import score
from game.rules.state import State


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
        0 if state.over else weights.weigh(features(state, who), seat_stage(state, who, stage(state)))
    )


def lead(state: State, who: int, weights: Weights) -> int:
    """How far the seat's prospects are ahead of its rivals'."""
    return lead_among([evaluate(state, seat, weights) for seat in range(len(state.seats))], who)


def lead_among(values: list[int], who: int) -> int:
    """Over the others: halfway between the best of them and their mean."""
    others = values[:who] + values[who + 1 :]
    return values[who] - (max(others) + sum(others) // len(others)) // 2


class Evaluator:
    """Compares where one seat's moves lead from one state. Its rivals are looked at once.

    It shares what it has counted with `kin`, another evaluator of the same game and weights.
    """

    def __init__(self, state: State, who: int, weights: Weights, kin: "Evaluator | None" = None) -> None:
        self.who, self.work = who, 0  # How many positions it has weighed.
        self._root, self._stage, self.weights = state, stage(state), weights
        self._rivals = rivals_of(state, who)
        self._counted: dict[Hashable, dict[Hashable, tuple[Holdings, int]]] = kin._counted if kin else {}
        table = who, state.era, state.timeline, *self._rivals.settled_goals, *self._rivals.warps
        self._holdings = self._counted.setdefault(table, {})
        self._handicaps = {self._stage: 0}

    def __call__(self, state: State) -> int:
        self.work += 1
        now, seat = stage(state), state.seats[self.who]
        own_stage = seat_stage(state, self.who, now)
        weights, key = self.weights, (own_stage, state.goals, holdings_key(seat))
        rivals = self._rivals if state.goals is self._root.goals else rivals_of(state, self.who)  # In their draft.
        if (known := self._holdings.get(key)) is None:
            own = count_holdings(state, self.who, rivals)
            known = self._holdings[key] = own, weights.sum(own.counts, own_stage)
        counts = count_resources(state, self.who, known[0], rivals)
        points = known[0].points + seat.goods["vp"]
        if state.modules:
            points += sum(hooks.SCORE_ROWS.collect(state, self.who).values())
        return VP * points + weights.value(known[1] + weights.sum(counts, own_stage), own_stage) - self._handicap(now)

    def _handicap(self, now: int) -> int:
        """Bringing the end nearer costs the rivals too."""
        if now not in self._handicaps:
            root, weights = self._root, self.weights
            others = {other: features(root, other) for other in range(len(root.seats)) if other != self.who}
            after, before = (
                sum(weights.weigh(counts, seat_stage(root, other, at)) for other, counts in others.items())
                for at in (now, self._stage)
            )
            self._handicaps[now] = (after - before) // len(others)
        return self._handicaps[now]
