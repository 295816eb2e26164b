"""Plans the rest of a turn by a beam search over its actions. It is given only what every player can see."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.chance import number
from game.core.commands import SKIP, Command
from game.loop.computer.evaluation import Evaluator, want
from game.loop.rules import danger, engine
from game.loop.rules.actions import END, ability_of, readied_by
from game.loop.rules.ring import NUMBER
from game.loop.rules.state import State
from game.loop.session.game import LoopGame

WIDTH = 40  # Lines that are kept after each action.
BUDGET = 8000  # Commands tried for one plan.
READY_CARD, FREE_MOVE = 110, 70  # What each is thought to be good for while it is unspent.
MOST_ENDINGS = 40  # Of one action. Only house rules can have more.


class _Line(NamedTuple):
    value: int
    commands: tuple[Command, ...]
    sure: int  # How many of them can be played before a card is turned up, which the plan could only guess.
    state: State
    options: Sequence[Command]


def view_for_computer(game: LoopGame) -> LoopGame:
    """Its secrets are dealt from what lies open, so neither they nor undo sway a choice."""
    state = game.state
    return game.redealt(number(0, f"{state.turn} {state.rifts} {state.offers}", len(game.history), 2**62))


def computer_move(game: LoopGame) -> Command:
    """What the computer would do at the open decision."""
    return plan(view_for_computer(game))[0]


def plan(view: LoopGame) -> list[Command]:
    """The next commands, as far as the end of the actions or the first card that is turned up."""
    state, options = view.state, view.legal_commands()
    if not options:
        raise ValueError("The game is over, so nobody has a move.")
    step = state.steps[-1]
    if step.kind == "archive":
        return [options[0]]
    if step.kind == "cancel":
        return [
            min(
                options[:-1],
                key=lambda c: danger.room(state)[NUMBER[c.args[0]]] - state.falling.count(NUMBER[c.args[0]]),
            )
        ]
    if step.kind in ("acquire_phase", "take"):
        return [max(options, key=lambda command: 0 if command == SKIP else want(state, step.seat, command.args[0]))]
    best = _Search(state).best(options)
    return [*best.commands, END][: best.sure]


def _turned_up_a_card(before: State, after: State) -> bool:
    if after.deck != before.deck or after.destroyed[len(after.destroyed) - len(before.destroyed) :] != before.destroyed:
        return True
    for old, new in zip(before.agents, after.agents, strict=True):
        if new.hand != old.hand and not {*new.hand} <= {*old.hand, *old.deck[: old.known]}:
            return True
    return False


def _key(state: State) -> object:
    """Lines that differ only in their order reach the same one."""
    agents = [(agent.era, agent.free_move, len(agent.hand), frozenset(agent.exhausted)) for agent in state.agents]
    return (*agents, *state.rifts, *state.energy, *state.clones, *state.marks.values(), state.loops, state.used)


class _Search:
    def __init__(self, root: State) -> None:
        self._root, self._evaluate, self._work = root, Evaluator(root), 0
        self._seen: set[object] = set()

    def best(self, options: Sequence[Command]) -> _Line:
        """The line that ends best. Of equals, the shortest."""
        start = _Line(self._evaluate(self._root), (), BUDGET, self._root, options)
        beam = [start] if END in options else self._next(start)
        best = max(beam, key=lambda line: line.value)
        while beam and self._work < BUDGET:
            beam = sorted(beam, key=self._promise, reverse=True)[:WIDTH]
            beam = [after for line in beam for after in self._next(line)]
            best = max([best, *beam], key=lambda line: line.value)
        return best

    def _promise(self, line: _Line) -> int:
        state = line.state
        agent = state.agents[state.active]
        ready = len(agent.hand) - len(agent.exhausted)
        ready += bool(ability_of(state, state.active).action) and "ability" not in state.used
        return line.value + READY_CARD * ready + FREE_MOVE * agent.free_move

    def _next(self, line: _Line) -> list[_Line]:
        """Each way to play one more action to its end."""
        found = []
        for command in self._worth_trying(line):
            for _, ending in zip(range(MOST_ENDINGS), self._endings(line, command), strict=False):
                if (key := _key(ending.state)) not in self._seen:
                    self._seen.add(key)
                    found.append(ending._replace(value=self._evaluate(ending.state)))
        return found

    def _worth_trying(self, line: _Line) -> list[Command]:
        """A LOOP that readies nothing is only for a mission, and then any dimension will do."""
        state = line.state
        loops = [command for command in line.options if command.verb == "loop"]
        useful = [command for command in loops if readied_by(state, state.active, command.args[0])]
        if not useful and any(state.catalog.missions[name].deed == "loop" for name in state.marks):
            useful = loops[:1]
        return [command for command in line.options if command.verb not in ("loop", "end")] + useful

    def _endings(self, line: _Line, command: Command) -> Iterator[_Line]:
        self._work += 1
        state, commands = line.state.copy(), (*line.commands, command)
        options = engine.play(state, command)
        sure = min(line.sure, len(commands)) if _turned_up_a_card(line.state, state) else line.sure
        after = _Line(0, commands, sure, state, options)
        if state.steps[-1].kind == "action":
            yield after
        else:
            for option in options:
                yield from self._endings(after, option)
