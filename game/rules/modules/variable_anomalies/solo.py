"""Variable Anomalies against the Chronossus, which ignores what they do."""

from game.rules.modules.variable_anomalies import components, rules
from game.rules.modules.variable_anomalies.state import NAME, on_offer
from game.rules.opponents.shared.actions import take_back_warp
from game.rules.state import State


@rules.OPPONENT_CHOOSES.of(NAME)
def _choose(state: State, who: int) -> None:
    """One that returns a Warp tile now; then the smaller penalty; then the secondary stack's."""
    tiles = components.rifts(state.catalog)
    name = max(on_offer(state)[::-1], key=lambda name: (tiles[name].returns_warp(state.impact), tiles[name].vp))
    if rules.take(state, who, name):
        take_back_warp(state, who)
