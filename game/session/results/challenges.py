"""A solo challenge is an opponent with its options and modules. The ladder names some, from easiest to hardest."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, NamedTuple

from game.catalog.catalog import standard_catalog
from game.catalog.modules import MODULES
from game.catalog.vocabulary import CHRONOBOT, ModuleName
from game.core.documents import read_document
from game.core.resources import resource
from game.core.schema import Among, read
from game.core.text import say
from game.session.results.records import Result


class Challenge(NamedTuple):
    opponent: str
    difficulty: frozenset[str]  # With the 2017 Chronobot's level.
    modules: frozenset[str]

    @classmethod
    def of(cls, opponent: str, difficulty: Iterable[str], modules: Iterable[str]) -> "Challenge":
        """The order of the options and modules means nothing."""
        return cls(opponent, frozenset(difficulty), frozenset(modules))

    @property
    def level(self) -> str:
        """The 2017 Chronobot's, or ''."""
        return next((name for name in standard_catalog().domains["level"] if name in self.difficulty), "")

    @property
    def options(self) -> list[str]:
        return [name for name in standard_catalog().domains["option"] if name in self.difficulty]

    def setup(self) -> dict[str, Any]:
        """The keys of a setup that ask for it."""
        rival = {"chronobot": self.level} if self.opponent == CHRONOBOT else {"opponent": self.opponent}
        return {**rival, "difficulty": self.options, "modules": [name for name in MODULES if name in self.modules]}

    def title(self) -> str:
        """The opponent's name, with any level."""
        return say(f"records.opponent.{CHRONOBOT}.{self.level}" if self.level else f"opponent.{self.opponent}.name")

    def details(self) -> str:
        """Its options and modules, as a list in words."""
        names = [say(f"option.{name}.name") for name in self.options]
        names += [say(f"module.{name}.name") for name in MODULES if name in self.modules]
        return say("list.comma").join(names) or say("solo.no_options")


@dataclass(frozen=True, kw_only=True)
class Rung:
    opponent: Annotated[str, Among("opponent")]
    difficulty: tuple[Annotated[str, Among("difficulty")], ...] = ()
    modules: tuple[ModuleName, ...] = ()
    mean_score: int  # The opponent's against `hard`, in tenths of a VP.

    @property
    def challenge(self) -> Challenge:
        return Challenge.of(self.opponent, self.difficulty, self.modules)


@dataclass(frozen=True)
class _File:
    rungs: Mapping[str, Rung]


@cache
def ladder() -> Mapping[str, Rung]:
    """The rungs by name, in the order of the opponent's mean score. A module's `ladder.yaml` adds its own."""
    rungs: dict[str, Rung] = {}
    for folder in (resource("data") / "solo", *(module.folder for module in MODULES.values())):
        for document in map(read_document, folder.glob("ladder.yaml")):
            with document.locating_errors():
                rungs |= read(_File, document.value, standard_catalog().domains).rungs
    return dict(sorted(rungs.items(), key=lambda entry: entry[1].mean_score))


def challenge_of(result: Result) -> Challenge:
    """What a solo game was played against."""
    return Challenge.of(result.opponent, result.difficulty, result.modules)


def by_challenge(results: Iterable[Result]) -> dict[Challenge, list[Result]]:
    """The solo games that a person played, in the order given."""
    games: dict[Challenge, list[Result]] = {}
    for result in results:
        if result.opponent and result.people:
            games.setdefault(challenge_of(result), []).append(result)
    return games


class Progress(NamedTuple):
    """How a challenge has gone, counting only games with no hints, rewinds, house rules or set position."""

    beaten: bool
    best_margin: int | None  # Below zero until it has been beaten.


def progress(games: Iterable[Result]) -> Progress:
    """Of the games of one challenge."""
    fair = [result.seats for result in games if not result.marks]
    margins = [seats[0].score - seats[-1].score for seats in fair]
    return Progress(any(seats[0].won and not seats[-1].won for seats in fair), max(margins, default=None))


def ladder_progress(results: Iterable[Result]) -> dict[str, Progress]:
    """How each rung has gone, by its name."""
    games = by_challenge(results)
    return {name: progress(games.get(rung.challenge, ())) for name, rung in ladder().items()}
