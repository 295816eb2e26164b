"""A computer player is one function: a game as its seat sees it, and a seed, give a command."""

from collections.abc import Callable

from game.rules.chance import number
from game.rules.commands import Command
from game.session.game import Game

Player = Callable[[Game, int], Command]


def play_randomly(game: Game, seed: int) -> Command:
    commands = game.legal_commands()
    return commands[number(seed, "random", 0, len(commands))]


PLAYERS: dict[str, Player] = {"random": play_randomly}


def computer_move(game: Game, seat: int) -> Command:
    """The same game and moves always give the same command, so undo cannot change a computer's mind."""
    seed = number(game.state.seed, "computer", len(game.history), 2**62)
    return PLAYERS[game.setup.seats[seat].control](game.seen_by(seat, seed), seed)
