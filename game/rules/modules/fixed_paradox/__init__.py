"""Fixed Paradox: one Paradox in place of each roll."""

from game.catalog.modules import EventKind, Module

MODULE = Module(
    name="fixed_paradox",
    package=__name__,
    in_tuning=True,
    solo=True,
    events={"paradox_taken": EventKind(report="paradox", opens_report=True)},
)
