"""Sums up a simulation."""

from collections.abc import Iterator, Sequence
from math import sqrt

from game.ai.simulation import Result
from game.catalog.modules import OPPONENTS
from game.core.text import say

Z_95 = 1.959964


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound near 0 and 1 and for few games."""
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    low, high = ((wins + Z_95**2 / 2 + side * spread) / (games + Z_95**2) for side in (-1, 1))
    return max(low, 0), min(high, 1)


def _row(label: str, index: int, results: Sequence[Result]) -> str:
    """A shared victory is a win for each."""
    wins, games = sum(index in result.winners for result in results), len(results)
    low, high = interval(wins, games)
    mean = sum(result.scores[index] for result in results) / games
    return _columns(
        label,
        games,
        wins,
        f"{wins / games:.1%}",
        say("cli.simulate.range", low=f"{low:.1%}", high=f"{high:.1%}"),
        f"{mean:.1f}",
    )


def _columns(label: str, games: object, wins: object, rate: str, spread: str, mean: str) -> str:
    return f"{label:<16}{games:>7}{wins:>7}{rate:>10}{spread:>19}{mean:>12}"


def standings(names: Sequence[str], results: Sequence[Result]) -> Iterator[str]:
    """A line for each player, then one for each Path that it played."""
    yield _columns(
        *(say(f"cli.simulate.column.{name}") for name in ("player", "games", "wins", "rate", "interval", "mean"))
    )
    for index, name in enumerate(names):
        yield _row(f"{index + 1}. {name}", index, results)
        for path in sorted({result.paths[index] for result in results} - {own.path for own in OPPONENTS.values()}):
            yield _row(f"     {say(f'name.{path}')}", index, [r for r in results if r.paths[index] == path])
