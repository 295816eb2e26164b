"""The six phases of an Era, in order."""

from collections.abc import Callable
from typing import Annotated

from game.catalog.vocabulary import PHASES
from game.core.schema import Among
from game.rules.phases import action_rounds, clean_up, paradox, power_up, preparation, warp
from game.rules.state import State
from game.rules.steps import Step, step

BEGIN: dict[str, Callable[[State], None]] = {
    "preparation": preparation.begin,
    "paradox": paradox.begin,
    "power_up": power_up.begin,
    "warp": warp.begin,
    "actions": action_rounds.begin,
    "clean_up": clean_up.begin,
}


@step("phase")
class Phase(Step):
    ends_move = True
    name: Annotated[str, Among("phase")]

    def run(self, state: State) -> None:
        state.push(Phase(name=PHASES[(PHASES.index(self.name) + 1) % len(PHASES)]))
        if self.name == "paradox" and state.era == 1:
            return
        state.phase = self.name
        state.tell("phase", era=state.era, phase=self.name)
        BEGIN[self.name](state)
        state.pause()
