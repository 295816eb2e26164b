"""Pending work. Every phase, nested action and choice is an immutable step on the state's stack."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeVar, dataclass_transform

from game.catalog.modules import require_installed
from game.core.errors import BadInput, quote, unknown
from game.core.schema import Among, Domains, ReadBy, read
from game.core.values import value
from game.rules.commands import SKIP, Command, Refusal

if TYPE_CHECKING:
    from game.rules.state import State

SeatIndex = Annotated[int, Among("seat")]
AnyWorker = Annotated[str, Among("figure")]
STEPS: dict[str, type["Step"]] = {}


@value
class Act:
    """Who is acting, by what ability, with which Worker, on which space."""

    seat: SeatIndex
    source: Annotated[str, Among("source", ("",))] = ""
    worker: Annotated[str, Among("worker", ("",))] = ""
    space: Annotated[str, Among("space", ("",))] = ""


@value
class Step:
    """Work that needs no choice."""

    kind: ClassVar[str]
    module: ClassVar[str | None]
    ends_move: ClassVar[bool] = False  # It is no part of the move before it, so the computer judges that move here.
    by_odds: ClassVar[bool] = False  # A die decides it, so the computer goes by the mean and plays no one roll out.

    def run(self, state: "State") -> None:
        """Carry out the step, which may push more."""
        raise NotImplementedError

    def follows_move(self, who: int) -> bool:
        """Whether that seat's move is over once this step is next."""
        return self.ends_move


@value
class Decision(Step):
    """A choice for one seat. The check that rules a candidate out also gives the reason."""

    always_asked: ClassVar[bool] = False
    secret: ClassVar[bool] = False  # The other players must not see the answer yet.
    act: Act
    optional: bool = False

    def follows_move(self, who: int) -> bool:
        return self.ends_move or self.act.seat != who

    def candidates(self, state: "State") -> list[Command]:
        """The commands that could answer this decision, legal or not."""
        raise NotImplementedError

    def refusal(self, state: "State", command: Command) -> Refusal | None:
        """Why a candidate is not legal now, or None."""
        return None

    def answer(self, state: "State", command: Command) -> None:
        """Carry out a legal command."""
        raise NotImplementedError

    def resolve_if_forced(self, state: "State") -> bool:
        """A short cut where there is plainly one answer: give it, and say so."""
        return False

    def futile(self, state: "State", command: Command) -> bool:
        """Whether a legal answer would achieve nothing."""
        return False

    def choices(self, state: "State") -> list[Command]:
        """The legal candidates."""
        return [command for command in self.candidates(state) if self.refusal(state, command) is None]

    def options(self, state: "State") -> list[Command]:
        """Every legal command, with `skip` if the decision is optional."""
        return [*self.choices(state), SKIP] if self.optional else self.choices(state)


S = TypeVar("S", bound=Step)


@dataclass_transform(frozen_default=True, kw_only_default=True)
def step(kind: str, module: str | None = None) -> Callable[[type[S]], type[S]]:
    """Declare a step. `kind` is its name in saves and snapshots, so it never changes.

    A module's step names its `module`, and a save without that module cannot hold it.
    """
    if module is not None:
        require_installed(module)
    if kind in STEPS:
        raise ValueError(f"A step called {kind} is already declared.")

    def declare(cls: type[S]) -> type[S]:
        cls.kind, cls.module = kind, module
        # Making a dataclass is slow enough to show at launch, and a step with no fields of its own need not be one.
        STEPS[kind] = declared = dataclass(kw_only=True)(cls) if cls.__annotations__ else cls
        return declared

    return declare


def _read_step(stored: Any, domains: Domains) -> Step:
    if not isinstance(stored, Mapping):
        raise BadInput("bad.not_mapping", value=quote(stored))
    kind = stored.get("step")
    if not isinstance(kind, str) or kind.lower() not in STEPS:
        raise unknown(kind, STEPS).within("step")
    return read(STEPS[kind.lower()], {key: entry for key, entry in stored.items() if key != "step"}, domains)


StoredStep = Annotated[Step, ReadBy(_read_step)]
