"""`anachrony replay`: prints a game's log and scores."""

import argparse
import json
from unicodedata import combining, east_asian_width

from game.cli.arguments import add_file, add_language
from game.core.documents import read_document
from game.core.text import ENGLISH, joined, say, set_language
from game.session.game import Game
from game.session.games import game_class
from game.session.languages import language_for
from game.session.profile.reports import is_report, replay_report
from game.session.wording import seat_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    add_file(parser)
    add_language(parser)
    parser.add_argument("--json", action="store_true", help=say("cli.replay.json"))


def _columns(text: str) -> int:
    """In a terminal, where a Korean or Chinese letter takes two."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text if not combining(letter))


def _gap(text: str, width: int) -> str:
    return " " * (width - _columns(text))


def run(args: argparse.Namespace) -> int:
    """Print the log and the scores, or the snapshot."""
    set_language(language_for(args.language or ENGLISH))
    document = read_document(args.file)
    game = replay_report(document) if is_report(document.value) else game_class(document.value).from_document(document)
    snapshot = game.snapshot()
    if args.json:
        print(json.dumps(snapshot))
        return 0
    print(*game.log_lines(), sep="\n")
    if not isinstance(game, Game):  # The LOOP has no scores.
        return 0
    print()
    names = seat_names(game.setup)
    widths = [max(_columns(name), 4) + 2 for name in names]
    labels = {row: say(f"score.{row}") for row in snapshot["seats"][0]["score"]}
    margin = max(map(_columns, labels.values()))
    print(" " * margin + "".join(_gap(name, width) + name for name, width in zip(names, widths, strict=True)))
    for row, label in labels.items():
        cells = (str(seat["score"][row]).rjust(width) for seat, width in zip(snapshot["seats"], widths, strict=True))
        print(label + _gap(label, margin) + "".join(cells))
    if winners := [names[who] for who in snapshot["winners"]]:
        print("\n" + say("results.winners", count=len(winners), names=joined(winners)))
    return 0
