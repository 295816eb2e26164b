"""The rules core. Importing it registers every step and effect."""

from game.rules import phases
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
    "anomalies", "construct", "copying", "evacuation", "mine", "morale", "phases", "recruit", "research", "time_travel",
]  # fmt: skip
