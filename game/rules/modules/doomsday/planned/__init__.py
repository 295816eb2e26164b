"""Planned Experiments: the top Level 2 card is in view, and replaces a taken Experiment at once."""

from game.catalog.modules import EventKind, Module

MODULE = Module(
    name="planned_experiments",
    package=__name__,
    box="classic",
    in_tuning=True,
    needs={"doomsday": "bad.needs_doomsday"},
    opponents={"chronossus": ()},
    events={"experiment_planned": EventKind(reveals=True)},
)
