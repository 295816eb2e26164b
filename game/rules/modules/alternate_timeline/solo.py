"""The Alternate Timeline against the Chronossus, which ignores a penalty and takes VP in place of a bonus."""

from game.rules import goods, hooks
from game.rules.modules.alternate_timeline import rules
from game.rules.modules.alternate_timeline.state import NAME
from game.rules.state import State, Warp

BONUS_VP, HARDER_BONUS_VP = 2, 3


@hooks.BLANK_WARP_PLACED.of(NAME)
def _take_slot(state: State, who: int, tile: Warp) -> None:
    if source := rules.slot_effect(state, tile.era, rules.fill(state, who, tile)):
        if rules.is_penalty(state, source):
            state.tell("blank_on_penalty", seat=who, source=source)
        else:
            state.tell("blank_on_bonus", seat=who, source=source)
            goods.gain(state, who, {"vp": HARDER_BONUS_VP if "slot_vp_3" in state.difficulty else BONUS_VP})
