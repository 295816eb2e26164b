"""`anachrony check`: says what is wrong with a file or a language."""

import argparse
import sys
from pathlib import Path

from game.cli.arguments import BAD_INPUT
from game.core.documents import read_document
from game.core.errors import BadInput
from game.core.text import ENGLISH, say, text_folder
from game.session import translation_status as status
from game.session.games import game_class
from game.session.house_rules import is_house_rules, read_house_rules
from game.session.languages import Translation, is_language
from game.session.saving.saves import is_of_the_loop


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument("file", type=Path, metavar="FILE", help=say("cli.checked_file"), nargs="+")


def _check_file(file: Path) -> None:
    document = read_document(file)
    if is_of_the_loop(document.value) or file.parent.name == "loop":
        from game.loop.session import house_rules as of_the_loop  # Anachrony's files are checked without it.

        if isinstance(document.value, dict) and of_the_loop.is_house_rules(document.value):
            of_the_loop.read_house_rules(file)
            return
    if is_house_rules(document.value):
        read_house_rules(file)
    elif lost := game_class(document.value).from_document(document).history_lost:
        print(say("bad.at", where=file, cause=lost))
    if isinstance(document.value, dict) and document.value.get("lesson") is not None:
        from game.ui.lesson_check import check_lesson  # It draws every step.

        check_lesson(document)


def _language_faults(folder: Path) -> list[BadInput]:
    """What is merely missing or outdated is printed, unless the folder calls itself complete."""
    from game.ui.lesson_check import lesson_faults

    translation = Translation(folder)
    faults = [*translation.faults, *status.unknown_steps(translation), *lesson_faults(translation)]
    missing = [] if folder.resolve() == (text_folder() / ENGLISH).resolve() else [*status.missing(translation)]
    for note in (*([] if translation.heading.complete else missing), *status.outdated(translation)):
        print(note)
    return faults + missing * translation.heading.complete


def _faults(path: Path) -> list[BadInput]:
    """The first of a file; all of a language's folder."""
    try:
        if is_language(path):
            return _language_faults(path)
        _check_file(path)
    except BadInput as error:
        return [error]
    return []


def run(args: argparse.Namespace) -> int:
    """Check every file, and report each one."""
    exit_status = 0
    for path in args.file:
        if faults := _faults(path):
            print(*faults, sep="\n", file=sys.stderr)
            exit_status = BAD_INPUT
        else:
            print(say("cli.check.fine", file=path))
    return exit_status
