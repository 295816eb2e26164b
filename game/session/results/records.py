"""Anachrony's records of finished games."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from game.catalog.catalog import standard_catalog
from game.catalog.vocabulary import CHRONOBOT, ModuleName
from game.core.documents import read_document
from game.core.errors import BadInput
from game.core.folders import records_folder
from game.core.migrations import upgraded
from game.core.records import Record, RecordFiles
from game.core.schema import Among, Between, Length, read
from game.rules import scoring
from game.session.game import Game
from game.session.replay import from_position
from game.session.saving import migrations
from game.session.setup import CONTROLS, HUMAN
from game.session.wording import stored_names

FORMAT = len(migrations.RECORDS) + 1
AUTOMA = "chronobot"  # The `control` of any solo opponent's seat.
MARKS = ("rewinds", "hints", "house_rules", "position")


@dataclass(frozen=True, kw_only=True)
class SeatResult:
    name: Annotated[str, Length(1, 200)]
    control: Annotated[str, Among("control", (AUTOMA,))]
    path: Annotated[str, Among("seat_path")]
    leader: Annotated[str, Among("leader", ("",))]
    score: Annotated[int, Between(-(10**9), 10**9)]
    won: bool


@dataclass(frozen=True, kw_only=True)
class Result(Record):
    format: Annotated[int, Between(1, FORMAT)]
    opponent: Annotated[str, Among("opponent", ("",))]
    difficulty: tuple[Annotated[str, Among("difficulty")], ...]  # The 2017 Chronobot's level comes first.
    modules: tuple[ModuleName, ...]
    marks: tuple[Annotated[str, Among("mark")], ...]
    seats: Annotated[tuple[SeatResult, ...], Length(2, 4)]

    @property
    def people(self) -> list[SeatResult]:
        return [seat for seat in self.seats if seat.control == HUMAN]


def marks(game: Game) -> tuple[str, ...]:
    """What sets this game apart in the records: rewinds, hints, house rules or a set position."""
    found = (game.rewinds, game.hints, game.setup.house_rules, from_position(game))
    return tuple(mark for mark, applies in zip(MARKS, found, strict=True) if applies)


def seat_results(game: Game) -> tuple[SeatResult, ...]:
    """How each seat ended the game."""
    state, winners = game.state, scoring.winners(game.state)
    return tuple(
        SeatResult(
            name=name,
            control=game.setup.seats[who].control if who in state.players else AUTOMA,
            path=seat.path,
            leader=seat.leader,
            score=scoring.score(state, who)["total"],
            won=who in winners,
        )
        for who, (name, seat) in enumerate(zip(stored_names(game.setup), state.seats, strict=True))
    )


def read_result(path: Path) -> Result:
    """Read one finished game's record, of this format or an older one."""
    document = read_document(path)
    with document.locating_errors():
        stored = upgraded(read(dict[str, Any], document.value, {}), migrations.RECORDS, "records.newer")
        result = read(Result, stored, {**standard_catalog().domains, "control": CONTROLS, "mark": MARKS})
        if bool(result.opponent) != any(seat.control == AUTOMA for seat in result.seats):
            raise BadInput("bad.inconsistent", "opponent")
        levels_at = [at for at, name in enumerate(result.difficulty) if name in standard_catalog().domains["level"]]
        if levels_at != [0] * (result.opponent == CHRONOBOT):
            raise BadInput("bad.inconsistent", "difficulty")
        return result


class Records(RecordFiles[Result]):
    def __init__(self, *, tidy: bool = True) -> None:
        super().__init__(records_folder(), read_result, tidy)

    def _result(self, game: Game, ids: tuple[str, ...], finished: int) -> Result:
        return Result(
            format=FORMAT,
            ids=ids,
            finished=finished,
            opponent=game.state.opponent,
            difficulty=game.state.difficulty,
            modules=game.setup.modules,
            marks=marks(game),
            seats=seat_results(game),
        )
