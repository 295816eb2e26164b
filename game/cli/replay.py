"""`anachrony replay`: prints a game's log and scores."""

import argparse
import json

from game.cli.arguments import add_file
from game.core.documents import read_document
from game.core.text import joined, say
from game.session.game import Game
from game.session.games import game_class
from game.session.profile.reports import is_report, replay_report
from game.session.wording import seat_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    add_file(parser)
    parser.add_argument("--json", action="store_true", help=say("cli.replay.json"))


def run(args: argparse.Namespace) -> int:
    """Print the log and the scores, or the snapshot."""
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
    widths = [max(len(name), 4) + 2 for name in names]
    labels = {row: say(f"score.{row}") for row in snapshot["seats"][0]["score"]}
    margin = max(map(len, labels.values()))
    print(" " * margin + "".join(name.rjust(width) for name, width in zip(names, widths, strict=True)))
    for row in labels:
        cells = (str(seat["score"][row]).rjust(width) for seat, width in zip(snapshot["seats"], widths, strict=True))
        print(labels[row].ljust(margin) + "".join(cells))
    if winners := [names[who] for who in snapshot["winners"]]:
        print("\n" + say("results.winners", count=len(winners), names=joined(winners)))
    return 0
