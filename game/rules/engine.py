"""Works through the stack of steps until a seat has to decide."""

from game.rules.commands import SKIP, Command, Refusal, refuse
from game.rules.state import State
from game.rules.steps import Decision


def decision(state: State) -> Decision | None:
    """The decision that the game is waiting for, if any."""
    top = state.steps[-1] if state.steps else None
    return top if isinstance(top, Decision) else None


def advance(state: State) -> list[Command]:
    """Run on to the next real decision and return its options; none once the game is over."""
    while state.steps:
        if options := take_step(state):
            return options
    return []


def take_step(state: State) -> list[Command] | None:
    """Do the next step, unless it is a real decision: then return its options."""
    step = state.steps.pop()
    if not isinstance(step, Decision):
        step.run(state)
    elif not step.resolve_if_forced(state) and (options := step.options(state)):
        if len(options) > 1 or (step.always_asked and options[0] != SKIP):
            state.steps.append(step)
            return options
        if options[0] != SKIP:
            step.answer(state, options[0])
    return None


def play(state: State, command: Command) -> list[Command]:
    """Apply a command that is known to be legal."""
    answer(state, command)
    return advance(state)


def answer(state: State, command: Command) -> None:
    """The same, without running on."""
    step = state.steps.pop()
    assert isinstance(step, Decision)
    if command != SKIP:
        step.answer(state, command)


def why_not(state: State, command: Command) -> Refusal:
    """The reason against a command that is not among the options."""
    step = decision(state)
    if step is None:
        return refuse("game_over")
    refusal = step.refusal(state, command) if command in step.candidates(state) else None
    return refusal or refuse("not_a_choice", command=str(command), choices=[str(o) for o in step.options(state)])
