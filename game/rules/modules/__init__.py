"""The list of modules. Each is a package that only adds, and nothing else in the game names it."""

from game.catalog.modules import MIXES
from game.rules import opponents  # noqa: F401 (modules add to the opponents, which are installed first)
from game.rules.install import install
from game.rules.modules import (
    alternate_timeline,
    asset_draft,
    doomsday,
    fixed_paradox,
    goal_draft,
    guardians,
    hypersync,
    neutronide,
    pioneers,
    quantum_loops,
    small_council,
    variable_anomalies,
)
from game.rules.modules.doomsday import enhancement, planned
from game.rules.modules.quantum_loops import certain_hub

# The new-game screen lists them in this order, and their hooks run in it.
for _package in (
    doomsday, planned, alternate_timeline, asset_draft, goal_draft, fixed_paradox, small_council, enhancement, pioneers,
    guardians, neutronide, hypersync, quantum_loops, certain_hub, variable_anomalies,
):  # fmt: skip
    install(_package.MODULE)

MIXES.update(
    explorers=("pioneers", "guardians"),
    borrowed_time=("neutronide", "hypersync", "quantum_loops"),
    last_days=("doomsday", "doomsday_enhancement", "variable_anomalies"),
    veterans=("alternate_timeline", "asset_draft", "goal_draft"),
)
