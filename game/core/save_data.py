"""What the saves of every game have in common. docs/files.md describes them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from game.core.errors import BadInput
from game.core.events import E, S
from game.core.migrations import Migration, upgraded
from game.core.schema import Between, Length, read

U = TypeVar("U")
LONGEST_TITLE = 200
Tally = Annotated[int, Between(0, 10**9)]


@dataclass(frozen=True, kw_only=True)
class SaveData(Generic[U, S, E]):
    """Everything that a save holds. It shares nothing that can change, so another thread may write it."""

    setup: U
    start: S
    state: S
    moves: tuple[str, ...]
    log: tuple[E, ...]
    rewinds: int
    hints: int
    unseen: int = 0  # Log entries at the end that the window has yet to show.
    title: str = ""


@dataclass(frozen=True, kw_only=True)
class Stored:
    """A save as it is in its file. The game's own parts are still unchecked."""

    format: int
    setup: Any
    start: Any
    state: Any
    moves: tuple[str, ...]
    log: tuple[Mapping[str, Any], ...]
    rewinds: Tally
    hints: Tally
    unseen: Tally = 0
    title: Annotated[str, Length(0, LONGEST_TITLE)] = ""
    report: Any = None  # An error report is a save with this key.

    def decoded(self, setup: U, start: S, state: S, log: tuple[E, ...]) -> SaveData[U, S, E]:
        """With the game's own parts, once it has checked them."""
        return SaveData(
            setup=setup, start=start, state=state, moves=self.moves, log=log, rewinds=self.rewinds, hints=self.hints,
            unseen=self.unseen, title=self.title,
        )  # fmt: skip


def read_stored(value: Mapping[str, Any], migrations: Sequence[Migration]) -> Stored:
    """Check the common part of a save of the newest format or an older one."""
    if value.keys() == {"report"}:
        raise BadInput("saves.no_game_in_report")
    stored, newest = read(Stored, upgraded(value, migrations, "bad.newer_format"), {}), len(migrations) + 1
    if stored.format != newest:
        raise BadInput("bad.out_of_range", "format", value=stored.format, low=1, high=newest)
    return stored


def encode(data: SaveData[Any, S, Any], setup: object, encode_state: Callable[[S], object]) -> dict[str, Any]:
    """All but the format, as plain values."""
    return {
        "setup": setup,
        "start": encode_state(data.start),
        "state": encode_state(data.state),
        "moves": list(data.moves),
        "log": [{"event": event.kind, **event.values} for event in data.log],
        "rewinds": data.rewinds,
        "hints": data.hints,
        **({"unseen": data.unseen} if data.unseen else {}),
        **({"title": data.title[:LONGEST_TITLE]} if data.title else {}),
    }


def is_save(value: object) -> bool:
    """Whether a file's content is meant as a save or an error report, however damaged."""
    return isinstance(value, dict) and bool(value.keys() & {"format", "state", "report"})
