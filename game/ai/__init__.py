"""Computer players. docs/computer-players.md describes the names that are public here."""

from game.ai.players import PLAYERS, Player, computer_move
from game.ai.simulation import Result, simulate

__all__ = ["PLAYERS", "Player", "Result", "computer_move", "simulate"]
