"""Tries the likeliest moves by playing out the rest of the Era, with every seat trusting the evaluation."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai import lookahead
from game.ai.evaluation import VP, Evaluator, Weights, lead
from game.ai.lookahead import ON_THEIR_OWN, Outcome, best, ranked
from game.ai.stages import LAST, stage
from game.core.chance import number
from game.rules import engine
from game.rules.commands import Command
from game.rules.state import State
from game.rules.steps import Decision

BUDGET = 6000  # Positions weighed for one decision. No playout starts beyond it, and none takes over a third of it.
WIDTH, MARGIN = 6, 2 * VP  # How many moves are tried, and how far behind the best they may look.
SEARCHED = ("power_up", "warp", "actions")
# Second thoughts on these would waste the Worker that was placed for them.
AS_PLANNED = (*ON_THEIR_OWN, "range", "focus", "repay")
TRUST = 4  # A playout counts this many times as much as the first look.
SOLO_SAMPLES = 3  # A solo opponent rolls every turn, so each move is played out with several runs of its die.


class Line(NamedTuple):
    """A move, and one way that the Era may go on from it."""

    first: Outcome
    later: list[Outcome]  # The same seat's.
    value: int
    work: int


def search(state: State, options: Sequence[Command], weights: Weights) -> Line:
    """Play out the most promising options, and return the line that ends best."""
    step = engine.decision(state)
    assert step is not None
    evaluator = Evaluator(state, step.act.seat, weights)
    looks = ranked(state, options, evaluator)
    tried = [look for look in looks[:WIDTH] if look.value >= looks[0].value - MARGIN]
    if len(tried) == 1 or evaluator.work > lookahead.BUDGET or state.phase not in SEARCHED or step.kind in AS_PLANNED:
        return Line(looks[0], [], looks[0].value, evaluator.work)
    work, lines = evaluator.work, list[Line]()
    for look in tried:
        if work < BUDGET or len(lines) < 2:
            lines.append(_play_out(look, evaluator.who, weights, 0))
            work += lines[-1].work
    totals = [line.value for line in lines]
    samples, cost = 1, work - evaluator.work
    while state.opponent and samples < SOLO_SAMPLES and work + cost <= BUDGET:
        totals = [
            sum_ + _play_out(line.first, evaluator.who, weights, samples).value
            for sum_, line in zip(totals, lines, strict=True)
        ]
        samples, work = samples + 1, work + cost
    return max(zip(totals, lines, strict=True), key=lambda pair: TRUST * pair[0] // samples + pair[1].first.value)[1]


def _play_out(first: Outcome, who: int, weights: Weights, sample: int) -> Line:
    state, later, work = first.state.copy(), [], 0
    state.seed = number(state.seed, "sample", sample, 2**62)
    while state.steps and work < BUDGET // 3 and not _era_is_played(state):
        if options := engine.take_step(state):
            step = state.steps[-1]
            assert isinstance(step, Decision)
            evaluator = Evaluator(state, step.act.seat, weights)
            move = best(state, options, evaluator)
            state, work = move.state.copy(), work + evaluator.work
            if evaluator.who == who:
                later.append(move)
    return Line(first, later, lead(state, who, weights), work)


def _era_is_played(state: State) -> bool:
    """The last Era is played on to the real score."""
    return state.phase == "actions" and len(state.steps) == 1 and stage(state) != LAST
