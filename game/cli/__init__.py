"""The `anachrony` command. Bad input exits with status 2 and one message on standard error."""

import argparse
import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from types import ModuleType

from game.cli.arguments import BAD_INPUT, Parser
from game.core.errors import BadInput, unknown
from game.core.text import say

COMMANDS = ("screenshot", "replay", "check", "simulate")  # With none named, it is `play`.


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
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")  # A name may hold letters that the terminal lacks.
    words = list(sys.argv[1:] if argv is None else argv)
    command = words.pop(0) if words and words[0] in COMMANDS else "play"
    try:
        if command == "play" and words and _is_mistyped_command(words[0]):
            raise unknown(words[0], COMMANDS)
        status: int = _code(command).run(_parser(command).parse_args(words))
        print(end="", flush=True)  # A closed pipe shows here, not as a traceback at exit.
        return status
    except BadInput as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
