"""A lesson: a position file with steps and text beside its moves. docs/lessons.md describes it."""

import json
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from game.catalog.modules import MODULES, sheet_folders
from game.core.documents import Document, read_document
from game.core.errors import BadInput, Place, quote, require_unique, unknown
from game.core.resources import resource
from game.core.schema import Domains, Length, OneOrMany, ReadBy, read
from game.core.text import printable, sentences
from game.rules.commands import Command
from game.session.game import Game
from game.session.setup import HUMAN

ICON = re.compile(r"\{([^{}]*)\}")
TERM = re.compile(r"\*([^*]+)\*")
ID = re.compile(r"[a-z0-9_]{1,40}")
NUMBERED = re.compile(r"(?:(\d+)-)?(.*)", re.DOTALL)


@cache
def _icons() -> Collection[str]:
    atlases = (file for folder in sheet_folders() for file in folder.glob("icons.json"))
    return tuple(name for file in atlases for name in json.loads(file.read_bytes()))


def _prose(value: Any, _: Domains) -> str:
    """One paragraph, with `{icon}` and `*term*` in it."""
    if isinstance(value, bool | list | dict):
        raise BadInput("lessons.bad.not_text", value=quote(value))
    text = printable(" ".join(str("" if value is None else value).split()))
    if not text:
        raise BadInput("lessons.bad.no_text")
    for name in ICON.findall(text):
        if name not in _icons():
            raise unknown(name, _icons())
    if stray := re.search(r"[{}*]", TERM.sub(r"\1", ICON.sub("icon", text))):
        raise BadInput("lessons.bad.unpaired", value=quote(stray[0]))
    return text


def _word(value: Any, domains: Domains) -> str:
    return read(str, value, domains).strip().lower()


Prose = Annotated[str, ReadBy(_prose)]
Word = Annotated[str, ReadBy(_word)]
Title = Annotated[Prose, Length(1, 32)]
About = Annotated[Prose, Length(1, 140)]
RecapLine = Annotated[Prose, Length(1, 200)]
KINDS = {"title": Title, "about": About, r"steps\.[^.]+\.(text|do)": Prose, r"recap\.\d": RecapLine}  # By their keys.


@dataclass(frozen=True, kw_only=True)
class Step:
    id: Word
    point: Annotated[tuple[Word, ...], OneOrMany(), Length(1, 12)]  # Targets that make up one thing.
    text: Prose
    do: Prose = ""  # Asks for the next of the moves.
    also: Annotated[tuple[Word, ...], OneOrMany()] = ()  # Lit as well.
    during: Word = ""  # The moment of the last move's playback at which the table waits.


@dataclass(frozen=True, kw_only=True)
class Script:
    title: Title
    about: About
    picture: Word
    steps: Annotated[tuple[Step, ...], Length(1, 60)]
    recap: Annotated[tuple[RecapLine, ...], Length(1, 5)]
    play_on: bool = False  # The game goes on afterwards, as an ordinary one.


@dataclass(frozen=True)
class Lesson:
    id: str
    script: Script
    start: Game
    moves: Sequence[Command]
    document: Document

    def game_after(self, count: int, unseen: int = 0) -> Game:
        """A game of its own, with that many of the moves made, and the end of the last one still to be shown."""
        game = Game.from_save_data(self.start.save_data())
        for move in self.moves[:count]:
            game.apply(move)
        game.unseen = unseen if count else 0
        return game


def lesson_files() -> list[Path]:
    """The game's and the modules', in the order of the numbers that their names start with."""
    folders = (resource("data"), *(module.folder for module in MODULES.values()))
    return sorted((file for folder in folders for file in folder.glob("lessons/[!.]*.yaml")), key=_number_and_id)


def lesson_id(file: Path) -> str:
    """The file's name without its number, so that a lesson stays ticked when another is put before it."""
    return _number_and_id(file)[1]


def _number_and_id(file: Path) -> tuple[int, str]:
    match = NUMBERED.fullmatch(file.stem)
    assert match is not None
    return int(match[1] or 0), match[2]


def read_lesson(document: Document) -> Lesson:
    """Check a lesson file and build its game and script."""
    game = Game.from_document(document)
    with document.locating_errors():
        if "lesson" not in document.value:
            raise BadInput("bad.missing_key", name="lesson")
        if document.value["setup"].get("seed") is None:
            raise BadInput("lessons.bad.no_seed", "setup")
        script = read(Script, document.value["lesson"], {}, "lesson")
        moves = [move.command for move in game.history]
        _check(script, game, len(moves))
    for _ in moves:
        game.undo(seen=False)
    name = lesson_id(Path(document.file))
    return Lesson(name, _translated(script, f"lesson.{name}"), game, moves, document)


def _check(script: Script, game: Game, moves: int) -> None:
    if not game.setup.solo_opponent or game.setup.seats[0].control != HUMAN:
        raise BadInput("lessons.bad.not_solo", "setup")
    for index, step in enumerate(script.steps):
        if not ID.fullmatch(step.id):
            raise BadInput("lessons.bad.id", "lesson", "steps", index, "id", value=quote(step.id))
        require_unique((other.id for other in script.steps[: index + 1]), "lesson", "steps", index, "id")
        if step.do and step.during:
            raise BadInput("lessons.bad.move_in_moment", "lesson", "steps", index, "during")
    if (asked := sum(bool(step.do) for step in script.steps)) != moves:
        raise BadInput("lessons.bad.moves", "lesson", "steps", asked=asked, found=moves)
    if script.play_on and game.is_over:
        raise BadInput("lessons.bad.over", "lesson", "play_on")


def kind_of_sentence(key: str) -> Any:
    """The type that a lesson's text under this key must have, or None if no lesson could have the key."""
    return next((kind for pattern, kind in KINDS.items() if re.fullmatch(rf"lesson\.[^.]+\.{pattern}", key)), None)


def lesson_sentences() -> dict[str, tuple[str, Document, Place]]:
    """Each key that `_translated` looks up, with its English and where that is written."""
    found: dict[str, tuple[str, Document, Place]] = {}
    for file in lesson_files():
        with suppress(BadInput):  # The lesson tells of its own damage.
            document = read_document(file)
            script = read(Script, read(dict[str, Any], document.value, {}).get("lesson"), {})
            parts: dict[str, tuple[str, Place]] = {"title": (script.title, ("title",))}
            parts["about"] = script.about, ("about",)
            for index, step in enumerate(script.steps):
                for part, text in (("text", step.text), ("do", step.do)):
                    parts[f"steps.{step.id}.{part}"] = text, ("steps", index, part)
            parts |= {f"recap.{index + 1}": (line, ("recap", index)) for index, line in enumerate(script.recap)}
            for part, (text, place) in parts.items():
                if text:
                    found[f"lesson.{lesson_id(file)}.{part}"] = text, document, ("lesson", *place)
    return found


def _catalogued(key: str) -> str:
    try:
        return _prose(sentences()[key], {})
    except BadInput as error:
        raise error.within(*key.split(".")) from None


def _translated(script: Script, key: str) -> Script:
    """A language's catalogue may hold any of a lesson's sentences. The rest stay as the file has them."""

    def own(part: str, text: str) -> str:
        entry = f"{key}.{part}"
        return _catalogued(entry) if text and entry in sentences() else text

    return replace(
        script,
        title=own("title", script.title),
        about=own("about", script.about),
        steps=tuple(
            replace(step, text=own(f"steps.{step.id}.text", step.text), do=own(f"steps.{step.id}.do", step.do))
            for step in script.steps
        ),
        recap=tuple(own(f"recap.{number}", line) for number, line in enumerate(script.recap, 1)),
    )
