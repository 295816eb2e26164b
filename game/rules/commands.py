"""Commands, their notation, and the reasons for refusing one."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cache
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
        verb, *args = notation.lower().split() or [""]
        return cls(verb, tuple(sorted(args) if verb in UNORDERED else args))


PASS = Command("pass")
SKIP = Command("skip")


def each(verb: str, names: Iterable[Hashable]) -> list[Command]:
    """One command for each distinct name, in the order given."""
    return [_naming(verb, name) for name in dict.fromkeys(names)]


@cache
def _naming(verb: str, name: Hashable) -> Command:
    return Command(verb, (str(name),))


def words(bundle: Bundle) -> tuple[str, ...]:
    """Goods in notation: `gold titanium:2`."""
    return tuple(sorted([item if count == 1 else f"{item}:{count}" for item, count in bundle.items() if count]))


def bundle_of(args: Iterable[str]) -> dict[str, int]:
    return {item: int(count or 1) for item, _, count in (word.partition(":") for word in args)}


class Refusal(NamedTuple):
    """Why a move is not legal: an entry under `refused` in the text catalogue, and its values."""

    key: str
    values: Mapping[str, Any]


def no(key: str, /, **values: object) -> Refusal:
    return Refusal(key, values)
