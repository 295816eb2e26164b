"""Commands, their notation, and the reasons for refusing one."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from game.catalog.vocabulary import Bundle

UNORDERED = ("warp", "pay", "gain", "keep")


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


PASS = Command("pass")
SKIP = Command("skip")


def commands_for(verb: str, names: Iterable[Hashable]) -> list[Command]:
    """One command for each distinct name, in the order given."""
    return [command_for(verb, name) for name in dict.fromkeys(names)]


@cache
def command_for(verb: str, name: Hashable) -> Command:
    """The command with a verb and one argument."""
    return Command(verb, (str(name),))


def goods_notation(bundle: Bundle) -> tuple[str, ...]:
    """Goods in notation: `gold titanium:2`."""
    return _words(tuple(bundle.items()))


@lru_cache(maxsize=4096)
def _words(bundle: tuple[tuple[str, int], ...]) -> tuple[str, ...]:
    return tuple(sorted(item if count == 1 else f"{item}:{count}" for item, count in bundle if count))


def bundle_of(args: Iterable[str]) -> dict[str, int]:
    """The goods that a command's arguments name, with their counts."""
    return dict(map(_counted, args))


@lru_cache(maxsize=4096)
def _counted(word: str) -> tuple[str, int]:
    item, _, count = word.partition(":")
    return item, int(count or 1)


class Refusal(NamedTuple):
    """Why a move is not legal: an entry under `refused` in the text catalogue, and its values."""

    key: str
    values: Mapping[str, Any]


def refuse(key: str, /, **values: object) -> Refusal:
    """A refusal with the key of its sentence and the values for it."""
    return Refusal(key, values)
