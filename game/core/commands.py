"""Commands, their notation, and the reasons for refusing one."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

UNORDERED: set[str] = set()  # The verbs whose arguments may come in any order. A game's rules add their own.


class IllegalCommand(ValueError):
    """The message is the reason, in a player's words. The game is unchanged."""


class Command(NamedTuple):
    """An answer to the decision at hand. `str(command)` is its notation."""

    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.args))

    @classmethod
    def parse(cls, notation: str) -> "Command":
        """Read a command's notation, in any case and spacing."""
        verb, *args = notation.lower().split() or [""]
        return cls(verb, tuple(sorted(args) if verb in UNORDERED else args))


SKIP = Command("skip")


def commands_for(verb: str, names: Iterable[Hashable]) -> list[Command]:
    """One command for each distinct name, in the order given."""
    return [command_for(verb, name) for name in dict.fromkeys(names)]


@cache
def command_for(verb: str, name: Hashable) -> Command:
    """The command with a verb and one argument."""
    return Command(verb, (str(name),))


class Refusal(NamedTuple):
    """Why a move is not legal: an entry under `refused` in the text catalogue, and its values."""

    key: str
    values: Mapping[str, Any]


def refuse(key: str, /, **values: object) -> Refusal:
    """A refusal with the key of its sentence and the values for it."""
    return Refusal(key, values)
