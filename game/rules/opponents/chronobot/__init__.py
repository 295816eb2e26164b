"""The Chronobot of the 2017 rulebook: six tokens, a plain die, and three levels."""

from game.catalog.modules import Opponent, one_of
from game.rules.opponents.chronobot import checks, components, state
from game.rules.opponents.shared.limits import saved_limits

OPPONENT = Opponent(
    name=state.NAME,
    package=__name__,
    path="chronobot",
    options=one_of(*state.MINIMUMS),
    domains={"chronobot_action": components.ACTIONS},
    components=components.Components,
    ids={"level": "chronobot.levels", "difficulty": "chronobot.levels", "chronobot_space": "chronobot.spaces"},
    dice={"chronobot": lambda _: range(1, 7)},
    checks=checks.CHECKS,
    state=state.ChronobotState,
    limits=saved_limits(state.NAME),
    icons={"remove_anomaly": "anomaly"},
)
