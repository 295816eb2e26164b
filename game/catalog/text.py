"""The released name of `say`, which is defined in `game.core.text`."""

from game.core.text import say

__all__ = ["say"]
