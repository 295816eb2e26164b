"""What the window remembers between runs."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from game.catalog.catalog import standard_catalog
from game.catalog.documents import read_document
from game.catalog.errors import BadInput
from game.catalog.schema import Among, Between, Domains, Length, read
from game.catalog.vocabulary import Module
from game.session.folders import config_folder
from game.session.setup import CONTROLS

FORMAT = 1
LONGEST_NAME = 24
SEED_DIGITS = 9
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
        default_factory=lambda: [SeatChoice(path=path) for path in standard_catalog().paths]
    )
    board_side: Annotated[str, Among("side")] = "A"
    first_player: Annotated[int, Between(0, 4)] = 0  # 0 is random.
    chronobot: Annotated[str, Among("level")] = "normal"
    seed: Annotated[int, Between(0, 10**SEED_DIGITS)] | None = None
    edition: Annotated[str, Among("edition")] = "original"
    modules: list[Module] = field(default_factory=list)
    house_rules: str = ""  # A file's name in the house rules folder.


@dataclass(kw_only=True)
class Settings:
    format: Annotated[int, Between(1, FORMAT)] = FORMAT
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
    last_setup: LastSetup = field(default_factory=LastSetup)


def settings_path() -> Path:
    return config_folder() / "settings.json"


def load_settings() -> tuple[Settings, BadInput | None]:
    """A damaged file is set aside, not overwritten, and the defaults are used."""
    path = settings_path()
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises in a folder that cannot be entered)
        return Settings(), None
    try:
        document = read_document(path)
        with document.blamed():
            return read(Settings, document.value, {**standard_catalog().domains, **DOMAINS}), None
    except BadInput as error:
        with suppress(OSError):
            path.replace(path.with_name(f"settings.{path.stat().st_mtime_ns}.damaged"))
        return Settings(), error
