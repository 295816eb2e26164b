"""Alternate Timeline: Warp tiles are revealed in turn order, onto slots that may hold a bonus or a penalty."""

from game.catalog.modules import EventKind, Module
from game.rules.modules.alternate_timeline import checks, components, state

MODULE = Module(
    name=state.NAME,
    package=__name__,
    modifiers=("double_warp",),
    components=components.Components,
    ids={"timeline_tile": "timeline_tiles"},
    abilities={"slot": "slot_effects"},
    checks=checks.CHECKS,
    stand_ins=True,
    state=state.TimelineState,
    position=state.Position,
    events={"slot_reached": EventKind(report="warp")},
    icons={"double_warp": "double"},
)
