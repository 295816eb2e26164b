"""Anachrony's public Python API. Importing it does not import pygame."""

from game.catalog.errors import BadInput
from game.rules.commands import Command
from game.session.game import Game, IllegalCommand

__all__ = ["BadInput", "Command", "Game", "IllegalCommand"]
