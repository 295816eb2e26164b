"""`anachrony loop`: opens the window at The LOOP's menu."""

import argparse

from game.cli import play


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The same as for Anachrony."""
    play.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    """Open the window, at that menu or at the game in FILE."""
    return play.run(args, "loop.menu")
