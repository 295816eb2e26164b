"""Reports of unexpected errors. A report is a save with one more key, so it replays the fault."""

import json
import platform
import secrets
import tempfile
import time
import traceback
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.core.atomic_files import write_file
from game.core.commands import IllegalCommand
from game.core.documents import Document
from game.core.errors import BadInput, clip
from game.core.folders import APP, reports_folder
from game.core.history import AnyGame
from game.core.schema import plain, read
from game.core.version import VERSION
from game.session.games import game_class

PACKAGES = ("pygame-ce", "PyYAML", "platformdirs", "filelock")
MOST_LINES = 400


@dataclass(frozen=True, kw_only=True)
class _Fault:
    command: str = ""
    traceback: tuple[str, ...] = ()
    versions: dict[str, str] = field(default_factory=dict)


def write_report(game: AnyGame | None, error: BaseException, command: str = "") -> Path | None:
    """`game` is as it was before `command`. None if nowhere is writable."""
    lines = "".join(traceback.format_exception(error)).splitlines()[-MOST_LINES:]
    content: dict[str, Any] = {"report": plain(_Fault(command=command, traceback=tuple(lines), versions=_versions()))}
    text = json.dumps(content, indent=1)
    if game is not None:
        with suppress(Exception):  # The fault may lie in saving itself, and the traceback is still worth having.
            text = json.dumps(content | game.encode(game.save_data()), indent=1)
    name = f"{APP}-report-{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.json"
    for folder in (reports_folder, lambda: Path(tempfile.gettempdir())):
        with suppress(OSError, ValueError):
            folder().mkdir(parents=True, exist_ok=True)
            write_file(folder() / name, text.encode())
            return folder() / name
    return None


def _versions() -> dict[str, str]:
    from importlib import metadata  # It is slow to import, and a launch has no use for it.

    versions = {APP: VERSION, "python": platform.python_version(), "system": platform.platform()}
    for package in PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    return versions


def is_report(value: object) -> bool:
    """Whether a file's content is an error report."""
    return isinstance(value, dict) and "report" in value


def replay_report(document: Document) -> AnyGame:
    """Play the moves and then the command. A fault that is still there is raised as it was."""
    with document.locating_errors():
        fault = read(_Fault, document.value["report"], {}, "report")
        game = game_class(document.value).from_document(document)
        data = game.decode(document.value)
        if len(game.history) != len(data.moves):  # Opening a save hides a fault in its moves.
            again = game.from_save_data(replace(data, state=data.start, moves=(), log=()))
            with suppress(IllegalCommand):
                for move in data.moves:
                    again.apply(move)
        if fault.command:
            try:
                game.apply(fault.command)
            except IllegalCommand as error:
                raise BadInput("bad.move", "report", "command", move=clip(fault.command), reason=error) from None
    return game
