"""Hypersync Future Actions: take a Capital action now, and send the Worker for it in a later Era."""

from game.catalog.modules import EventKind, Module, Option
from game.rules.modules.hypersync import checks, components, state
from game.rules.opponents.chronossus import flip_option

MODULE = Module(
    name=state.NAME,
    package=__name__,
    box="imperfect",
    opponents={"chronossus": (flip_option("c12"), flip_option("c13"), Option("matching_hex"))},
    action_tiles="shared",
    rules_out={"c01_b": "bad.option.tile_not_in_play"},
    actions=(state.NAME,),
    effects=(state.NAME,),
    domains={"action_2020": (state.NAME,)},
    components=components.Components,
    abilities={"supercharge": "supercharges"},
    checks=checks.CHECKS,
    covers_with_two=("council.2",),
    state=state.HypersyncState,
    seat_position=state.SeatPosition,
    events={
        "future_action": EventKind(turn=True, sound="warp"),
        "synced": EventKind(scores=True, sound="warp"),
        "most_unsynced": EventKind(report="paradox", icon=state.NAME),
    },
    uses_focus=True,
    weights={
        "unsynced.in_focus": 428, "unsynced.in_range": 269, "unsynced.last_chance": 237,
        "unsynced.no_plant": 145, "unsynced.more": -75,
    },
)  # fmt: skip
