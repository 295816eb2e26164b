"""The Chronobot of the 2020 solo rules: four tokens, no Water or Morale, and a minimum of actions."""

from game.catalog.modules import Opponent, Option
from game.rules.opponents.chronobot_2020 import components, state
from game.rules.opponents.shared.components_2020 import ACTIONS
from game.rules.opponents.shared.limits import saved_limits

OPPONENT = Opponent(
    name=components.NAME,
    package=__name__,
    path="chronobot",
    options=tuple(map(Option, ("no_reboot", "no_leader", "extra_turn", "minimum_6"))),
    domains={"action_2020": ACTIONS},
    components=components.Components,
    checks=(components.faults,),
    state=state.ChronobotState,
    limits=saved_limits(components.NAME),
    icons={"genius_or_research": "genius"},
)
