"""Which of the two games a file is for."""

from pathlib import Path

from game.core.documents import read_document
from game.core.history import AnyGame
from game.session.game import Game
from game.session.saving.saves import is_of_the_loop


def game_class(value: object) -> type[AnyGame]:
    """The class that opens a file with this content."""
    if not is_of_the_loop(value):
        return Game
    from game.loop import LoopGame  # Anachrony starts without it.

    return LoopGame


def load_game(path: Path) -> AnyGame:
    """Open a save or a position file of either game."""
    document = read_document(path)
    return game_class(document.value).from_document(document)
