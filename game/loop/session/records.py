"""The LOOP's records of finished games."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from game.core.documents import read_document
from game.core.folders import records_folder
from game.core.migrations import Migration, upgraded
from game.core.recorder import BaseRecorder
from game.core.records import Record, RecordFiles
from game.core.schema import Among, Between, Length, read
from game.core.text import say
from game.loop.catalog.catalog import GAME
from game.loop.rules.state import LOSSES, TO_WIN, TURNS, WON
from game.loop.session.game import LoopGame
from game.loop.session.setup import CONTROLS, Control

MIGRATIONS: tuple[Migration, ...] = ()
FORMAT = len(MIGRATIONS) + 1
MARKS = ("rewinds", "hints", "house_rules")


@dataclass(frozen=True, kw_only=True)
class Member:
    agent: str  # Any id, as house rules may add agents.
    name: Annotated[str, Length(1, 200)]
    control: Control


@dataclass(frozen=True, kw_only=True)
class Result(Record):
    format: Annotated[int, Between(1, FORMAT)]
    outcome: Annotated[str, Among("outcome")]
    turn: Annotated[int, Between(1, TURNS)]
    archived: Annotated[int, Between(0, TO_WIN)]
    marks: tuple[Annotated[str, Among("mark")], ...]
    team: Annotated[tuple[Member, ...], Length(2, 4)]


def read_result(path: Path) -> Result:
    """Read one finished game's record."""
    document = read_document(path)
    with document.locating_errors():
        stored = upgraded(read(dict[str, Any], document.value, {}), MIGRATIONS, "records.newer")
        return read(Result, stored, {"control": CONTROLS, "mark": MARKS, "outcome": (WON, *LOSSES)})


class Records(RecordFiles[Result]):
    def __init__(self) -> None:
        super().__init__(records_folder() / GAME, read_result, tidy=True)

    def _result(self, game: LoopGame, ids: tuple[str, ...], finished: int) -> Result:
        state, setup = game.state, game.setup
        found = (game.rewinds, game.hints, setup.house_rules)
        return Result(
            format=FORMAT,
            ids=ids,
            finished=finished,
            outcome=state.outcome,
            turn=state.turn,
            archived=len(state.archived),
            marks=tuple(mark for mark, applies in zip(MARKS, found, strict=True) if applies),
            team=tuple(
                Member(agent=seat.agent, name=name, control=seat.control)
                for seat, name in zip(setup.agents, setup.names(), strict=True)
            ),
        )


class Recorder(BaseRecorder[Result]):
    def __init__(self, game: LoopGame) -> None:
        super().__init__(game, bool(game.setup.people), Records)

    def _news(self, result: Result, results: list[Result]) -> str:
        state = self._game.state
        if (result.outcome, result.turn) != (state.outcome, state.turn):
            return say("records.news.first_ending")
        wins = [other.turn for other in results if other.outcome == WON and other.ids != result.ids]
        return say(
            "loop.results.fastest"
            if result.outcome == WON and result.turn < min(wins, default=0)
            else "records.news.entered"
        )
