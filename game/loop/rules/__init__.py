"""The state of a game of The LOOP, and every rule that changes it."""

from game.loop.rules import actions, turn, words

__all__ = ["actions", "turn", "words"]  # Importing them declares their steps.
