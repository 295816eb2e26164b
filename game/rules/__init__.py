"""The rules core. Importing it registers every step, effect and module."""

from game.rules import drafting, modules, paradoxes, phases
from game.rules.actions import (
    anomalies,
    construct,
    copying,
    evacuation,
    mine,
    morale,
    recruit,
    research,
    time_travel,
)

__all__ = [
    "anomalies", "construct", "copying", "drafting", "evacuation", "mine", "modules", "morale", "paradoxes",
    "phases", "recruit", "research", "time_travel",
]  # fmt: skip
