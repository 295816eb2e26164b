"""Has the computer play on."""

from game.loop.computer.planner import plan, view_for_computer
from game.loop.session.game import LoopGame


def play_to_the_end(game: LoopGame) -> None:
    """In every seat, as it plays at the table: it keeps to each plan until a card is turned up."""
    while not game.is_over:
        for command in plan(view_for_computer(game)):
            game.apply(command)
