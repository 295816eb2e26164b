"""Seeded chance. A draw depends only on the seed, the name of its stream and its number in that stream."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import count
from typing import TypeVar

T = TypeVar("T")


def number(seed: int, stream: str, index: int, below: int) -> int:
    """The same on every machine and Python version, which `random` does not promise."""
    return int.from_bytes(blake2b(f"{seed}/{stream}/{index}".encode(), digest_size=8).digest(), "big") % below


def shuffled(seed: int, stream: str, items: Iterable[T]) -> tuple[T, ...]:
    """The items in an order that depends only on the seed and the stream's name."""
    deck = list(items)
    for last in range(len(deck) - 1, 0, -1):
        other = number(seed, stream, last, last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return tuple(deck)


class RandomStream:
    """A run of draws that is the same on every machine and Python version."""

    def __init__(self, seed: int, stream: str) -> None:
        self._seed, self._stream, self._draws = seed, stream, count()

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + number(self._seed, self._stream, next(self._draws), high - low + 1)

    def one_in(self, odds: int) -> bool:
        """True once in `odds` calls, on average."""
        return self.between(1, odds) == 1

    def pick(self, items: Sequence[T]) -> T:
        """One of the items, each as likely as any other."""
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a new order."""
        return list(shuffled(self._seed, f"{self._stream}.{next(self._draws)}", items))
