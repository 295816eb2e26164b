"""The `anachrony` command. Bad input exits with status 2 and one message on standard error."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from types import ModuleType

from game.cli.arguments import BAD_INPUT, Parser
from game.core.errors import BadInput, unknown
from game.core.text import english, say, set_language

COMMANDS = ("screenshot", "replay", "check", "simulate", "loop")  # With none named, it is `play`.


def _code(command: str) -> ModuleType:
    """A command's file, with `add_arguments` and `run`. Only the one in use is imported, for a quick launch."""
    return import_module(f"game.cli.{command}")


def _parser(command: str) -> Parser:
    parser = Parser(
        prog="anachrony" if command == "play" else f"anachrony {command}",
        description=say(f"cli.{command}.about"),
        epilog=say("cli.commands") if command == "play" else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    _code(command).add_arguments(parser)
    return parser


def _is_mistyped_command(word: str) -> bool:
    return word.isalpha() and bool(get_close_matches(word.lower(), COMMANDS)) and not Path(word).exists()


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # A terminal may lack a name's letters. Pipes and files get UTF-8.
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        for stream in (sys.stdout, sys.stderr):
            with suppress(AttributeError, OSError):  # The app may not have both.
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return 0


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


def _run(words: list[str]) -> int:
    command = words.pop(0) if words and words[0] in COMMANDS else "play"
    try:
        if command == "play" and words and _is_mistyped_command(words[0]):
            raise unknown(words[0], COMMANDS)
        status: int = _code(command).run(_parser(command).parse_args(words))
        return status
    except BadInput as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    finally:
        set_language(english())  # A program may run another command.
        print(end="", flush=True)  # A closed pipe shows here, not as a traceback at exit.
