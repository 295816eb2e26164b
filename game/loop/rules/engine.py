"""Works through the stack of steps until an agent has to decide."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.commands import SKIP, Command
from game.loop.rules.state import State, Step

Options = Callable[[State, Step], list[Command]]
Answer = Callable[[State, Step, Command], None]
Work = Callable[[State, Step], None]


class Choice(NamedTuple):
    options: Options
    answer: Answer
    always_asked: bool


WORK: dict[str, Work] = {}
CHOICES: dict[str, Choice] = {}


def work(kind: str) -> Callable[[Work], Work]:
    """Declare a step that needs no choice."""
    return lambda function: WORK.setdefault(kind, function)


def choice(kind: str, options: Options, always_asked: bool = False) -> Callable[[Answer], Answer]:
    """Declare a step that does. With no options it is passed over, and a lone one is taken unless `always_asked`."""
    return lambda answer: CHOICES.setdefault(kind, Choice(options, answer, always_asked)).answer


def options_of(state: State, step: Step) -> list[Command]:
    """Every legal answer, with `skip` where the card says "you may"."""
    options = CHOICES[step.kind].options(state, step)
    return [*options, SKIP] if options and step.effect and step.effect.may else options


def advance(state: State) -> list[Command]:
    """Run on to the next real decision and return its options; none once the game is over."""
    while state.steps:
        step = state.steps[-1]
        if step.kind in WORK:
            WORK[step.kind](state, state.steps.pop())
        elif not (options := options_of(state, step)):
            state.steps.pop()
        elif len(options) > 1 or CHOICES[step.kind].always_asked:
            return options
        else:
            answer(state, options[0])
    return []


def answer(state: State, command: Command) -> None:
    """Carry out a command that is known to be legal, without running on."""
    step = state.steps.pop()
    if command != SKIP:
        if step.left > 1:
            state.push(Step(step.kind, step.seat, step.effect, step.card, step.era, step.left - 1))
        CHOICES[step.kind].answer(state, step, command)
        state.done = step.kind not in ("action", "agent", "either", "all")  # Those only set other effects going.


def play(state: State, command: Command) -> list[Command]:
    """The same, and run on."""
    answer(state, command)
    return advance(state)
