"""Adds the records up: people's games, wins and best scores, by Path, leader and opponent."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from game.catalog.catalog import standard_catalog
from game.catalog.modules import OPPONENTS
from game.catalog.vocabulary import CHRONOBOT
from game.session.results.records import AUTOMA, Result, SeatResult
from game.session.setup import CONTROLS, HUMAN


@dataclass(frozen=True)
class Tally:
    games: int
    wins: int
    best: int | None
    marks: tuple[str, ...]  # Of the game that holds the best score.


def tally(results: Iterable[Result], counts: Callable[[Result, SeatResult], bool] = lambda *_: True) -> Tally:
    """A game counts once, however many of its people do. Of equal scores, an unmarked one is the best."""
    games = [(result, own) for result in results if (own := [seat for seat in result.people if counts(result, seat)])]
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


def tally_row(results: Sequence[Result], player: str | None, heading: str, row: str) -> Tally:
    """Of one player, or of everyone."""
    return tally(results, lambda result, seat: player in (None, seat.name) and row in _rows_of(result, seat)[heading])


def new_bests(result: Result, results: Sequence[Result]) -> list[SeatResult]:
    """Those who beat their own best score in every other game. A marked game is no bar to an unmarked one."""
    others = [other for other in results if other.ids[0] != result.ids[0] and (result.marks or not other.marks)]

    def beaten(seat: SeatResult) -> bool:
        best = tally(others, lambda _, earlier: earlier.name == seat.name).best
        return best is not None and seat.score > best

    return [seat for seat in result.people if beaten(seat)]
