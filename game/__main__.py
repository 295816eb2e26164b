"""Starts the program. In the app, which may have no terminal, a fatal message is also shown in a dialog."""

import locale
import multiprocessing
import os
import stat
import sys
import textwrap
import traceback
from contextlib import redirect_stderr, suppress
from io import StringIO
from pathlib import Path
from typing import TextIO

from game.cli import COMMANDS, main
from game.core.folders import config_folder
from game.core.text import say

PRINTING = {*COMMANDS, "--version", "--help", "-h"}
DIALOG_COLUMNS, DIALOG_LINES = 80, 14  # SDL neither wraps nor scrolls a message.


def _errors_are_read() -> bool:
    """A terminal or a script's pipe. A desktop gives a log, the null device or nothing."""
    try:
        return sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    except (AttributeError, OSError, ValueError):
        return False


def _show(message: str) -> None:
    lines = [line for paragraph in message.splitlines() for line in textwrap.wrap(paragraph, DIALOG_COLUMNS)]
    title = "Anachrony"
    with suppress(Exception):  # The catalogue may be the very thing that is damaged.
        title = say("fatal.title")
    with suppress(OSError, KeyError):
        log = config_folder() / "last-error.txt"
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(message, encoding="utf-8", errors="replace")
        lines += ["", *textwrap.wrap(say("fatal.logged", file=log), DIALOG_COLUMNS, break_on_hyphens=False)]
    import pygame

    # X11 cuts a line short at the first letter that the locale lacks.
    encoding = locale.getencoding() if sys.platform == "linux" else "utf-8"
    text = "\n".join(lines[-DIALOG_LINES:]).encode(encoding, errors="replace").decode(encoding)
    with suppress(pygame.error):  # There may be no display.
        pygame.display.message_box(title, text, message_type="error")


def _status() -> int:
    try:
        return main()
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else int(bool(stop.code))
    except Exception:
        traceback.print_exc()
        return 1


def _play_unwatched() -> int:
    with redirect_stderr(StringIO()) as errors:
        status = _status()
    message = errors.getvalue()
    print(message, end="", file=sys.stderr, flush=True)
    if status and message:
        _show(message)
    return status


def _console() -> TextIO | None:
    """The Windows app is given no console, but can borrow the one that it was started from."""
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(-1):
            with suppress(OSError):
                return Path("CONOUT$").open("w", encoding="utf-8", buffering=1)
    return None


def _command() -> int:
    """With nowhere else to go, the reason for a failure follows the output."""
    console, errors = None if sys.stdout and sys.stderr else _console(), StringIO()
    sys.stdout, sys.stderr = sys.stdout or console or StringIO(), sys.stderr or console or errors
    status = _status()
    if status:
        with suppress(OSError):
            print(errors.getvalue(), end="", flush=True)
    return status


def start() -> int:
    """Run the program, from source or as the packaged app, and return its exit status."""
    multiprocessing.freeze_support()  # In the app, a thinking or simulating process is this program again.
    if not getattr(sys, "frozen", False):
        return main()
    if not PRINTING.isdisjoint(sys.argv[1:2]):
        return _command()
    watched = _errors_are_read()
    sys.stdout, sys.stderr = sys.stdout or StringIO(), sys.stderr or StringIO()
    return main() if watched else _play_unwatched()


if __name__ == "__main__":
    sys.exit(start())
