"""The rulebook's advice for a first game with Quantum Loops. effects.py deals the Timeline."""

from game.catalog.modules import Module

MODULE = Module(
    name="certain_hub",
    package=__name__,
    box="imperfect",
    needs={"quantum_loops": "bad.hub_needs_loops"},
    opponents={"chronossus": ()},
)
