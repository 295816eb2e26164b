"""The LOOP, a second game. docs/loop.md describes it. Importing this does not import pygame."""

from game.loop.session.game import LoopGame

__all__ = ["LoopGame"]
