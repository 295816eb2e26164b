"""What the subcommands share in reading their arguments."""

import argparse
import re
from pathlib import Path
from typing import NoReturn

from game.core.errors import BadInput
from game.core.text import say

BAD_INPUT = 2  # The exit status.
SMALLEST, LARGEST = (640, 360), (7680, 4320)


class Parser(argparse.ArgumentParser):
    """Reports misuse in one line."""

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, say("cli.misuse", program=self.prog, cause=message) + "\n")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    if not all(low <= side <= high for low, side, high in zip(SMALLEST, size, LARGEST, strict=True)):
        limits = {"smallest": "x".join(map(str, SMALLEST)), "largest": "x".join(map(str, LARGEST))}
        raise argparse.ArgumentTypeError(say("cli.bad_size", value=text, **limits))
    return size


def positive(text: str) -> int:
    """Read a count of at least 1."""
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}", text):
        raise argparse.ArgumentTypeError(say("cli.bad_count", value=text))
    return int(text)


def add_size(parser: argparse.ArgumentParser) -> None:
    """Add `--size WxH`."""
    parser.add_argument("--size", type=_size, metavar="WxH", help=say("cli.size"))


def add_file(parser: argparse.ArgumentParser, nargs: str | None = None) -> None:
    """Add FILE, a save or a position file."""
    parser.add_argument("file", type=Path, metavar="FILE", help=say("cli.file"), nargs=nargs)


def _language(code: str) -> str:
    from game.session.languages import known_code  # Only a run that names a language waits for this.

    try:
        return known_code(code)
    except BadInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_language(parser: argparse.ArgumentParser) -> None:
    """Add `--language CODE`."""
    parser.add_argument("--language", type=_language, metavar="CODE", help=say("cli.language"))
