"""`anachrony screenshot`: draws a game's table into a PNG."""

import argparse
import json
from pathlib import Path

from game.cli.arguments import add_file, add_language, add_size
from game.core.text import ENGLISH, say, set_language
from game.session.games import load_game
from game.session.languages import language_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    add_file(parser)
    add_size(parser)
    add_language(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="PNG", help=say("cli.screenshot.out"))
    parser.add_argument("--json", action="store_true", help=say("cli.screenshot.json"))


def run(args: argparse.Namespace) -> int:
    """Write the PNG, and print the targets if asked."""
    set_language(language_for(args.language or ENGLISH))
    game = load_game(args.file)
    from game.ui.app import screenshot

    targets = screenshot(game, args.size or (1920, 1080), args.out)
    if args.json:
        print(json.dumps(targets))
    return 0
