"""Anachrony's commands, and the notation of goods in them."""

from collections.abc import Iterable
from functools import lru_cache

from game.catalog.vocabulary import Bundle
from game.core.commands import SKIP, UNORDERED, Command, Refusal, command_for, commands_for, refuse

__all__ = ["PASS", "SKIP", "Command", "Refusal", "bundle_of", "command_for", "commands_for", "goods_notation", "refuse"]

UNORDERED.update(("warp", "pay", "gain", "keep"))
PASS = Command("pass")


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
