"""The list of modules. Each is a package that only adds, and nothing else in the game names it."""

from game.rules import opponents  # noqa: F401 (modules add to the opponents, which are installed first)
from game.rules.install import install
from game.rules.modules import alternate_timeline, asset_draft, doomsday, fixed_paradox, goal_draft, small_council
from game.rules.modules.doomsday import planned

# The new-game screen lists them in this order, and their hooks run in it.
for _package in (doomsday, planned, alternate_timeline, asset_draft, goal_draft, fixed_paradox, small_council):
    install(_package.MODULE)
