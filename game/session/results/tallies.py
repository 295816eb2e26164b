"""Adds the records up: people's games, wins and best scores, by Path, leader and opponent."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.catalog.catalog import standard_catalog
from game.catalog.modules import OPPONENTS
from game.catalog.vocabulary import CHRONOBOT
from game.session.results.challenges import Challenge, Progress, by_challenge, progress
from game.session.results.records import AUTOMA, Result, SeatResult
from game.session.setup import CONTROLS, HUMAN

Played = tuple[Result, list[SeatResult]]  # A game, and the seats in it that count.


@dataclass(frozen=True)
class Tally:
    games: int
    wins: int
    best: int | None
    marks: tuple[str, ...]  # Of the game that holds the best score.


def tally(results: Iterable[Result], counts: Callable[[Result, SeatResult], bool] = lambda *_: True) -> Tally:
    """A game counts once, however many of its people do. Of equal scores, an unmarked one is the best."""
    return _added(
        [(result, own) for result in results if (own := [seat for seat in result.people if counts(result, seat)])]
    )


def _added(games: Sequence[Played]) -> Tally:
    scores = [(seat.score, not result.marks, result.marks) for result, own in games for seat in own]
    best, _, marks = max(scores, default=(None, True, ()))
    return Tally(len(games), sum(any(seat.won for seat in own) for _, own in games), best, marks)


def rows() -> dict[str, list[str]]:
    """The rows of each table of the records, in order."""
    catalog = standard_catalog()
    return {
        "path": list(catalog.paths),
        "leader": [leader for path in catalog.paths.values() for leader in path.leaders],
        "opponent": [
            *(f"{CHRONOBOT}.{level}" for level in catalog.domains["level"]),
            *(name for name in OPPONENTS if name != CHRONOBOT),
            *(control for control in CONTROLS if control != HUMAN),
            HUMAN,
        ],
    }


def opponent_row(result: Result) -> str:
    """The row of a solo game's opponent. The 2017 Chronobot has one for each level."""
    return ".".join((result.opponent, *result.difficulty[: result.opponent == CHRONOBOT]))


def _rows_of(result: Result, seat: SeatResult) -> dict[str, list[str]]:
    rivals = [rival.control for rival in result.seats if rival is not seat]
    opponents = [opponent_row(result) if control == AUTOMA else control for control in rivals]
    return {"path": [seat.path], "leader": [seat.leader], "opponent": opponents}


class Selection:
    """The games of one player or of everyone, with or without the marked ones. Each sum is worked out once."""

    def __init__(self, results: Iterable[Result], player: str | None, marked: bool) -> None:
        self._player = player
        self.results = [result for result in results if (marked or not result.marks) and self._own(result)]

    def _own(self, result: Result) -> list[SeatResult]:
        return [seat for seat in result.people if self._player in (None, seat.name)]

    @cached_property
    def totals(self) -> Tally:
        return _added([(result, self._own(result)) for result in self.results])

    @cached_property
    def tables(self) -> dict[str, dict[str, Tally]]:
        """By heading and row."""
        games: dict[tuple[str, str], list[Played]] = defaultdict(list)
        for result in self.results:
            seats: dict[tuple[str, str], list[SeatResult]] = defaultdict(list)
            for seat in self._own(result):
                for heading, own_rows in _rows_of(result, seat).items():
                    for row in own_rows:
                        seats[heading, row].append(seat)
            for cell, own in seats.items():
                games[cell].append((result, own))
        return {heading: {row: _added(games[heading, row]) for row in own} for heading, own in rows().items()}

    @cached_property
    def challenges(self) -> list[tuple[Challenge, Tally, Progress]]:
        return [(challenge, tally(own), progress(own)) for challenge, own in by_challenge(self.results).items()]


def new_bests(result: Result, results: Sequence[Result]) -> list[SeatResult]:
    """Those who beat their own best score in every other game. A marked game is no bar to an unmarked one."""
    others = [other for other in results if other.ids[0] != result.ids[0] and (result.marks or not other.marks)]

    def beaten(seat: SeatResult) -> bool:
        best = tally(others, lambda _, earlier: earlier.name == seat.name).best
        return best is not None and seat.score > best

    return [seat for seat in result.people if beaten(seat)]
