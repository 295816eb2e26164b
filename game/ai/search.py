"""Tries the likeliest moves by playing out the rest of the Era, with every seat trusting the evaluation."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai import lookahead
from game.ai.evaluation import Evaluator, lead, lead_among
from game.ai.lookahead import ON_THEIR_OWN, Outcome, best, ranked
from game.ai.stages import LAST, stage
from game.ai.weights import VP, Weights
from game.core.chance import number
from game.rules import engine, hooks
from game.rules.commands import Command
from game.rules.state import State

BUDGET = 8000  # Positions weighed for one decision. No playout takes over a quarter of it.
WIDTH, MARGIN = 8, 3 * VP  # How many moves are tried, and how far behind the best they may look.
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


class Judged(NamedTuple):
    line: Line
    behind: int  # How much worse it looks than the best move compared, in hundredths of a VP.


def search(state: State, options: Sequence[Command], weights: Weights, budget: int | None = None) -> Line:
    """Play out the most promising options, and return the line that ends best."""
    evaluator = evaluator_for(state, weights)
    return compare(state, likely(ranked(state, options, evaluator)), evaluator, budget)[0].line


def evaluator_for(state: State, weights: Weights, kin: Evaluator | None = None) -> Evaluator:
    """That of the deciding seat."""
    step = engine.decision(state)
    assert step is not None
    return Evaluator(state, step.act.seat, weights, kin)


def likely(looks: Sequence[Outcome]) -> list[Outcome]:
    """Those of the ranked moves that are worth playing out."""
    return [look for look in looks[:WIDTH] if look.value >= looks[0].value - MARGIN]


def is_searched(state: State, evaluator: Evaluator) -> bool:
    """Whether the open decision is one that is played out, and the first look has left time for that."""
    step = state.steps[-1]
    return (
        evaluator.work <= lookahead.BUDGET and state.phase in SEARCHED and not (step.by_odds or step.kind in AS_PLANNED)
    )


def compare(state: State, looks: Sequence[Outcome], evaluator: Evaluator, budget: int | None = None) -> list[Judged]:
    """The first two moves, and as many more as the budget allows, from the best to the worst."""
    if len(looks) == 1 or not is_searched(state, evaluator):
        return _judged([(look.value, Line(look, [], look.value, 0)) for look in looks], 1)
    budget, work, lines = budget or BUDGET, evaluator.work, list[Line]()
    for look in looks:
        if len(lines) < 2 or work + lines[-1].work <= budget:
            lines.append(play_out(look, evaluator, budget))
            work += lines[-1].work
    totals = [line.value for line in lines]
    samples, cost = 1, work - evaluator.work
    while state.opponent and samples < SOLO_SAMPLES and work + cost <= budget:
        totals = [
            sum_ + play_out(line.first, evaluator, budget, samples).value
            for sum_, line in zip(totals, lines, strict=True)
        ]
        samples, work = samples + 1, work + cost
    marks = [TRUST * total // samples + line.first.value for total, line in zip(totals, lines, strict=True)]
    return _judged(list(zip(marks, lines, strict=True)), TRUST + 1)


def _judged(marked: list[tuple[int, Line]], scale: int) -> list[Judged]:
    marked.sort(key=lambda pair: -pair[0])
    return [Judged(line, (marked[0][0] - mark) // scale) for mark, line in marked]


def play_out(first: Outcome, judge: Evaluator, budget: int | None = None, sample: int = 0) -> Line:
    """The rest of the Era after a move. Each `sample` has other rolls."""
    who, weights, most = judge.who, judge.weights, (budget or BUDGET) // 4
    state, later, work = first.state.copy(), [], 0
    state.seed = number(state.seed, "sample", sample, 2**62)
    gambled = [0] * len(state.seats)
    while state.steps and work < most and not _era_is_played(state):
        # Offered a gamble turn after turn, a search that played it out would take it at the first lucky sample.
        if state.modules and (gamble := hooks.GAMBLE.first(state)):
            gambled[gamble[0]] += gamble[1]
            state.steps.pop()
        elif options := engine.take_step(state):
            evaluator = evaluator_for(state, weights, judge)
            move = best(state, options, evaluator)
            state, work = move.state.copy(), work + evaluator.work
            if evaluator.who == who:
                later.append(move)
    return Line(first, later, lead(state, who, weights) + lead_among(gambled, who), work)


def _era_is_played(state: State) -> bool:
    """The last Era is played on to the real score."""
    return state.phase == "actions" and len(state.steps) == 1 and stage(state) != LAST
