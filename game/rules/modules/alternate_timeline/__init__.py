"""Alternate Timeline: Warp tiles are revealed in turn order, onto slots that may hold a bonus or a penalty."""

from game.catalog.modules import EventKind, Module, Option
from game.rules.modules.alternate_timeline import checks, components, state

MODULE = Module(
    name=state.NAME,
    package=__name__,
    in_tuning=True,
    opponents={"chronossus": (Option("slot_vp_3"),)},
    modifiers=("double_warp",),
    components=components.Components,
    ids={"timeline_tile": "timeline_tiles"},
    abilities={"slot": "slot_effects"},
    checks=checks.CHECKS,
    stand_ins=True,
    state=state.TimelineState,
    position=state.Position,
    events=dict.fromkeys(("slot_reached", "blank_on_bonus", "blank_on_penalty"), EventKind(report="warp")),
    icons={"double_warp": "double"},
)
