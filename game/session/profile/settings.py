"""What the window remembers between runs."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Annotated, Any

from game.catalog.catalog import standard_catalog
from game.catalog.selection import for_modules
from game.catalog.vocabulary import CHRONOBOT, ModuleName
from game.core.atomic_files import set_aside, sweep_drafts, write_json
from game.core.documents import read_document
from game.core.errors import BadInput, Unreadable, quote, require_unique
from game.core.folders import config_folder
from game.core.locks import try_lock
from game.core.migrations import NewerFormat, upgraded
from game.core.schema import Among, Between, Domains, Length, plain, read
from game.core.text import ENGLISH
from game.core.window_place import WindowPlace
from game.session.saving import migrations
from game.session.setup import CONTROLS

FORMAT = len(migrations.SETTINGS) + 1
USUAL_NAME = "settings.json"
LONGEST_NAME = 24
SEED_DIGITS = 9
LOCK_SECONDS = 2
TEXT_SIZES = {"normal": 1.0, "large": 1.15, "largest": 1.3}
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0}
VOLUMES = (0, 25, 50, 75, 100)
DOMAINS: Domains = {"control": CONTROLS, "text_size": TEXT_SIZES, "speed": SPEEDS, "volume": VOLUMES}


@dataclass(kw_only=True)
class SeatChoice:
    name: Annotated[str, Length(0, LONGEST_NAME)] = ""
    path: Annotated[str, Among("path")]
    evacuation: Annotated[int, Between(0, 2)] = 0  # 0 is random; otherwise which side of the Path board.
    control: Annotated[str, Among("control")] = "human"


@dataclass(kw_only=True)
class LastSetup:
    """The new-game screen as it was left. All four seats are kept, in play or not."""

    players: Annotated[int, Between(1, 4)] = 1
    seats: Annotated[list[SeatChoice], Length(4, 4)] = field(
        default_factory=lambda: [SeatChoice(path=path) for path in for_modules(standard_catalog(), ()).paths]
    )
    board_side: Annotated[str, Among("side")] = "A"
    first_player: Annotated[int, Between(0, 4)] = 0  # 0 is random.
    opponent: Annotated[str, Among("opponent")] = CHRONOBOT
    chronobot: Annotated[str, Among("level")] = "normal"
    difficulty: list[Annotated[str, Among("option")]] = field(default_factory=lambda: ["minimum_3"])  # Of any opponent.
    seed: Annotated[int, Between(0, 10**SEED_DIGITS)] | None = None
    edition: Annotated[str, Among("edition")] = "original"
    modules: list[ModuleName] = field(default_factory=list)
    house_rules: Annotated[str, Length(0, 255)] = ""  # A file's name in the house rules folder.


@dataclass(kw_only=True)
class Settings:
    format: Annotated[int, Between(1, FORMAT)] = FORMAT
    language: Annotated[str, Length(1, 255)] = ENGLISH  # A folder of data/text, which may since have gone.
    full_screen: bool = False
    text_size: Annotated[str, Among("text_size")] = "normal"
    mute: bool = False
    effects_volume: Annotated[int, Among("volume")] = 75
    ambient_volume: Annotated[int, Among("volume")] = 50
    speed: Annotated[str, Among("speed")] = "normal"
    reduced_motion: bool = False
    wait_for_end_turn: bool = True
    confirmations: bool = True
    running_scores: bool = True
    all_prices: bool = False
    last_setup: LastSetup = field(default_factory=LastSetup)
    loop_setup: dict[str, Any] = field(default_factory=dict)  # The same for The LOOP, which checks it itself.
    offer_lessons: bool = True  # On the menu, until the offer is taken or declined.
    finished_lessons: list[str] = field(default_factory=list)  # Any ids: another version may have other lessons.
    window: WindowPlace | None = None


def settings_path() -> Path:
    """Where this version keeps its settings: beside the usual file, if a newer version has taken that over."""
    usual = config_folder() / USUAL_NAME
    return usual.with_name(f"settings.format-{FORMAT}.json") if _newer(usual) else usual


def _newer(path: Path) -> NewerFormat | None:
    try:
        _read(path)
    except BadInput as error:
        return error if isinstance(error, NewerFormat) else None
    return None


def _read(path: Path) -> Settings:
    document = read_document(path)
    with document.locating_errors():
        stored = upgraded(read(dict[str, Any], document.value, {}), migrations.SETTINGS, "saves.newer_settings")
        settings = read(Settings, stored, {**standard_catalog().domains, **DOMAINS})
        form = settings.last_setup
        require_unique((seat.path for seat in form.seats), "last_setup", "seats")
        require_unique(form.modules, "last_setup", "modules")
        require_unique(form.difficulty, "last_setup", "difficulty")
        if PurePath(form.house_rules).name != form.house_rules or form.house_rules == "..":
            raise BadInput("saves.not_a_file_name", "last_setup", "house_rules", value=quote(form.house_rules))
        return settings


def chosen_language(otherwise: str = ENGLISH) -> str:
    """Damage is left for `load_settings` to deal with."""
    with suppress(BadInput):
        return _read(settings_path()).language
    return otherwise


def load_settings() -> tuple[Settings, BadInput | None]:
    """A damaged file is set aside and the defaults are used. One that is newer, or cannot be read, stays."""
    path = settings_path()
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises in a folder that cannot be entered)
        return Settings(), None if path.name == USUAL_NAME else _newer(path.with_name(USUAL_NAME))
    try:
        return _read(path), None
    except BadInput as error:
        if not isinstance(error, Unreadable):
            with suppress(OSError):
                set_aside(path)
        return Settings(), error


class SettingsStore:
    """Writes only what this window has changed, so that another window's changes hold too."""

    def __init__(self, settings: Settings) -> None:
        self._stored = plain(settings)

    def store(self, now: dict[str, Any]) -> None:
        """`now` is the settings as plain values. A file that cannot be read or written is an error."""
        lock = try_lock(config_folder() / USUAL_NAME, LOCK_SECONDS)
        if lock is None:
            raise TimeoutError
        try:
            found, trouble = load_settings()
            if isinstance(trouble, Unreadable):
                raise trouble
            path, merged = settings_path(), now
            if path.is_file():
                merged = plain(found) | {key: value for key, value in now.items() if value != self._stored[key]}
                merged["finished_lessons"] = list(dict.fromkeys(found.finished_lessons + now["finished_lessons"]))
            path.parent.mkdir(parents=True, exist_ok=True)
            sweep_drafts(path.parent)
            write_json(path, merged)
        finally:
            lock.release()
        self._stored = now
