"""Doomsday: Experiments move two markers, which push the Impact later or sooner."""

from game.catalog.modules import EventKind, Module, one_of
from game.rules.modules.doomsday import checks, components, state
from game.rules.opponents.chronossus import flip_option

MODULE = Module(
    name=state.NAME,
    package=__name__,
    box="classic",
    action_tiles="alone",
    in_tuning=True,
    opponents={"chronossus": (flip_option("c07"), flip_option("c08"), *one_of(*state.MARKED_AT_START))},
    rules_out=dict.fromkeys(("c01_b", "c02_b"), "bad.option.tile_not_in_play"),
    actions=("experiment",),
    effects=("experiment",),
    measures=("experiments",),
    domains={"marker": components.MARKERS, "action_2020": ("experiment_1", "experiment_2")},
    components=components.Components,
    ids={"experiment": "experiments"},
    abilities={"experiment": "experiments"},
    dice={"trajectory": lambda catalog: components.of(catalog).doomsday.trajectory_die},
    checks=checks.CHECKS,
    stand_ins=True,
    state=state.DoomsdayState,
    limits=state.LIMITS,
    position=state.Position,
    seat_position=state.SeatPosition,
    events={
        "experiment_revealed": EventKind(reveals=True, sound="flip"),
        "experimented": EventKind(scores=True, sound="gain"),
        "trajectory_rolled": EventKind(reveals=True, report="trajectory", icon="later", sound="dice"),
        "fate_sealed": EventKind(report="trajectory", icon="seal_fate"),
        "impact_moved": EventKind(report="trajectory", opens_report=True, icon="impact"),
        "impact_stays": EventKind(report="trajectory", opens_report=True, icon="impact"),
        "earth_saved": EventKind(report="game_over", icon="save_earth"),
    },
    named_values={"marker": "name"},
    icons=dict.fromkeys(("experiments", "experiment_1", "experiment_2"), "experiment"),
    uses_focus=True,
)
