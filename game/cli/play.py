"""`anachrony [FILE]`: opens the window."""

import argparse
import os
import sys

from game.cli.arguments import add_file, add_language, add_size
from game.core.text import say
from game.core.version import VERSION


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    add_file(parser, "?")
    add_size(parser)
    add_language(parser)
    parser.add_argument("--version", action="version", version=f"anachrony {VERSION}", help=say("cli.play.version"))


def run(args: argparse.Namespace, menu: str = "menu") -> int:
    """Open the window, at that menu or at the game in FILE."""
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"}:
        # No desktop can be found from here, and Wayland would print its own error before ours.
        os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm,offscreen")
    from game.ui.app import play

    play(args.file, args.size, menu, args.language)
    return 0
