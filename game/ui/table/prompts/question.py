"""A decision as the prompts see it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar

from game.catalog.vocabulary import Bundle
from game.kit.widgets import Button
from game.rules import engine
from game.rules.commands import Command
from game.rules.state import Seat, State
from game.rules.steps import Decision
from game.session.wording import Wording
from game.ui.table.board.view import Pick
from game.ui.table.controller import preview

PREVIEWED = ("place", "free", "mine", "recruit", "copy")
D = TypeVar("D", bound=Decision)


@dataclass
class PartialAnswer:
    """An answer that is still being put together. Nothing in it has reached the rules."""

    tiles: list[str] = field(default_factory=list)  # Or cards.
    powering: dict[int, Bundle] | None = None
    basket: dict[str, int] = field(default_factory=dict)
    amount: int = 0
    losing: bool = False
    lowered: bool = False  # The tray.
    goal: str = ""  # The target that a move is being proposed for. `amount` counts the proposals turned down.


@dataclass(frozen=True)
class Question(Generic[D]):
    state: State
    step: D
    options: Sequence[Command]
    say: Wording
    brief: Wording
    partial_answer: PartialAnswer
    carried: str
    send: Callable[..., None]  # A command, then any that should answer what it asks next.

    @property
    def who(self) -> int:
        return self.step.act.seat

    @property
    def seat(self) -> Seat:
        return self.state.seats[self.who]

    def sentence(self, key: str, **values: object) -> str:
        """A prompt's sentence, addressed to the deciding seat."""
        return self.brief(f"prompt.{key}", seat=self.who, **values)

    def why_not(self, command: Command) -> str:
        """Why a command is refused, or '' if it is legal."""
        if command in self.options:
            return ""
        return self.say.refusal(self.step.refusal(self.state, command) or engine.why_not(self.state, command))

    def pick(self, command: Command, *then: Command, note: str = "", quiet: bool = False) -> Pick:
        """What clicking a thing does: send the command and its follow-ups, or say why not."""
        if command in self.options:
            return Pick(
                partial(self.send, command, *then),
                note=note,
                preview=partial(preview.outcome, self.state, command, self.say) if command.verb in PREVIEWED else list,
                quiet=quiet,
            )
        return Pick(refusal=self.why_not(command))

    def picks(self, name: Callable[[str], str]) -> dict[str, Pick]:
        """Every candidate, on the piece that its argument names."""
        return {name(command.args[0]): self.pick(command) for command in self.step.candidates(self.state)}

    def button(self, name: str, label: str, command: Command, primary: bool = False) -> Button:
        """A button that sends a command, disabled with the reason if it is not legal."""
        pick = self.pick(command)
        return Button(name, label, pick.action, primary, refusal=pick.refusal)

    def edit(self, **changes: object) -> Callable[[], None]:
        """An action that changes the draft."""
        return partial(vars(self.partial_answer).update, changes)


def sends(action: Callable[[], None] | None, command: Command | None) -> bool:
    """Whether this action of a pick or a button gives that command."""
    return isinstance(action, partial) and action.args[:1] == (command,)
