"""Anachrony's public Python API. Importing it does not import pygame."""

from game.core.commands import IllegalCommand
from game.core.errors import BadInput
from game.rules.commands import Command
from game.session.game import Game
from game.session.playout import Playout

__all__ = ["BadInput", "Command", "Game", "IllegalCommand", "Playout"]
