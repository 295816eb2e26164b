"""Follows one command through its follow-up choices to the end of the move, where it can be judged."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.ai.evaluation import Evaluator
from game.ai.shortlist import is_wasted, likeliest, shortlist
from game.catalog.modules import LOANS
from game.rules import engine, hooks
from game.rules.commands import Command
from game.rules.dice import SIDES
from game.rules.phases.warp import picks_are_open
from game.rules.state import State
from game.rules.steps import Decision

# Each is judged before what follows it, or a double Trade would have thousands of endings.
ON_THEIR_OWN = ("choose", "pay", "gain", "site", "return_warp")
# Positions weighed for one look ahead, about twice what the printed rules ask for. Past it, each choice that follows is
# answered with its first option, and past twice as much no further option is tried.
BUDGET = 8000
LONG_LIST, LONG_LIST_WORK = 500, 100  # Listing so many options takes as long as weighing so many positions.


class Outcome(NamedTuple):
    value: int
    commands: tuple[Command, ...]
    before: State
    state: State


def outcomes(state: State, options: Sequence[Command], evaluator: Evaluator) -> list[Outcome]:
    """The best ending of each option, best first, without the placements that would come to nothing."""
    found = [follow(state, command, evaluator) for command in _within(options, evaluator, 2 * BUDGET)]
    useful = [o for o in found if o.commands[0].verb != "place" or not is_wasted(state, o.state, evaluator.who)]
    return sorted(useful or found, key=lambda outcome: -outcome.value)


def _within(options: Sequence[Command], evaluator: Evaluator, budget: int) -> Iterator[Command]:
    """The first option, and each other for as long as the budget lasts."""
    yield options[0]
    yield from takewhile(lambda _: evaluator.work < budget, options[1:])


def ranked(state: State, options: Sequence[Command], evaluator: Evaluator) -> list[Outcome]:
    """The same for a real decision, where a move that rolls dice is worth its mean over their sides."""
    step = engine.decision(state)
    assert step is not None
    looks = []
    for look in outcomes(state, options if step.kind == "research" else shortlist(state, step, options), evaluator):
        if look.state.rolled != state.rolled and evaluator.work < 2 * BUDGET:
            values = [follow(_loaded(state, side), look.commands[0], evaluator).value for side in range(SIDES)]
            look = look._replace(value=sum(values) // SIDES)
        looks.append(look)
    return sorted(looks, key=lambda look: -look.value)


def _loaded(state: State, side: int) -> State:
    loaded = state.copy()
    loaded.rolled, loaded.loaded_dice = {}, dict.fromkeys(state.catalog.domains["die"], (side,))
    return loaded


def best(state: State, options: Sequence[Command], evaluator: Evaluator) -> Outcome:
    """The best outcome of the shortlisted options, one move ahead."""
    step = engine.decision(state)
    assert step is not None
    worthy = shortlist(state, step, options)
    return outcomes(state, worthy if evaluator.work < BUDGET else worthy[:1], evaluator)[0]


def follow(before: State, command: Command, evaluator: Evaluator, depth: int = 0) -> Outcome:
    """It stops early once only `depth` steps are pending."""
    state = _answered(before, command)
    commands: tuple[Command, ...] = (command,)
    while options := _run_on(state, evaluator.who, depth):
        step = state.steps[-1]
        evaluator.work += len(options) // LONG_LIST * LONG_LIST_WORK
        if step.kind not in ON_THEIR_OWN:
            rest = best(state, options, evaluator)
            return Outcome(rest.value, commands + rest.commands, before, rest.state)
        likely = _within(likeliest(state, options), evaluator, BUDGET)
        tried = (follow(state, option, evaluator, len(state.steps) - 1) for option in likely)
        value, more, _, state = max(tried, key=lambda outcome: outcome.value)
        commands += more
        if len(state.steps) <= depth or state.steps[-1].follows_move(evaluator.who):
            return Outcome(value, commands, before, state)
    return Outcome(evaluator(as_if_revealed(before, state, evaluator)), commands, before, state)


def _answered(state: State, command: Command) -> State:
    after = state.copy()
    engine.answer(after, command)
    return after


def _run_on(state: State, who: int, depth: int) -> list[Command]:
    """To this seat's next choice within the move, if there is one."""
    while len(state.steps) > depth and not state.steps[-1].follows_move(who):
        if options := engine.take_step(state):
            return options
    return []


def as_if_revealed(before: State, state: State, evaluator: Evaluator | None = None) -> State:
    """A secret choice brings nothing until everyone has made theirs, so it is judged as if the others had passed."""
    step = before.steps[-1]
    if step.kind not in ("warp", "draft") or (step.kind == "warp" and picks_are_open(state)):
        return state
    assert isinstance(step, Decision)
    who, shown = step.act.seat, state.copy()
    if step.kind == "draft":
        hooks.DRAFT_PREVIEW.run(shown, who)
        return shown
    for other, seat in enumerate(shown.seats):
        seat.pick = seat.pick if other == who else None
    shown.steps[:] = [step for step in shown.steps if step.kind != "warp"]
    while shown.steps[-1].kind != "phase":
        options = engine.take_step(shown)
        if options and evaluator and LOANS.intersection(state.seats[who].pick or ()):  # Its worth is in that choice.
            shown = best(shown, options, evaluator).state.copy()
        elif options:
            engine.answer(shown, options[0])
    return shown
