"""Variable Anomalies: sixteen different tiles, each with a harm or a use of its own."""

from game.catalog.modules import EventKind, Module
from game.rules.modules.variable_anomalies import checks, components, state

MODULE = Module(
    name=state.NAME,
    package=__name__,
    box="fractures",
    opponents={"chronossus": ()},
    actions=(state.REMOVER,),
    effects=("use_remover",),
    modifiers=("water_cap", "upkeep", "supply_leaves", "genius_vp", "covered_hex", "warp_overload"),
    domains={"rift_time": components.TIMES},
    components=components.Components,
    ids={"rift": "rifts"},
    abilities={"rift": "rifts"},
    checks=checks.CHECKS,
    state=state.RiftsState,
    position=state.Position,
    seat_position=state.SeatPosition,
    events={
        "rift_taken": EventKind(report="paradox", icon="anomaly"),
        "rift_revealed": EventKind(reveals=True, sound="flip"),
        "overloaded": EventKind(report="paradox", icon="paradox"),
    },
    icons={"rift": "anomaly", "use_remover": "remover"},
    glyphs={
        "use_remover": "{anomaly}{cross}",
        "water_cap": "{water}≤#",
        "upkeep": "−#{water}/{morale_down}",
        "supply_leaves": "{supply}#{tired}",
        "genius_vp": "{genius}{exosuit}−$",
        "covered_hex": "{exosuit}{lock}",
        "warp_overload": "#+{warp}{arrow}{paradox}",
    },
    weights={
        "rift.water_cap": -35, "rift.upkeep": -70, "rift.never_motivated": -60, "rift.genius_vp": -20,
        "rift.short_range": -35, "rift.covered_hex": -20, "rift.core_water": -40, "rift.warp_overload": -30,
        "rift.space": 60,
    },
)  # fmt: skip
