"""The words that the base game's data files may use. The rules give each its meaning, and modules add their own."""

from collections.abc import Mapping
from typing import Annotated

from game.core.schema import Among, Between, InOrder, OneOrMany

WORKERS = ("scientist", "engineer", "administrator", "genius")
EMPTY = "empty"  # An Exosuit without a Worker.
CUBES = ("titanium", "gold", "uranium")
RESOURCES = (*CUBES, "neutronium")
GOODS = ("water", "cores", *RESOURCES, "vp")
SHAPES = ("circle", "triangle", "square")
ICONS = ("time_travel", "warfare", "genetics", "technology", "society")
BREAKTHROUGHS = tuple(f"{shape}.{icon}" for shape in SHAPES for icon in ICONS)
ROWS = ("power_plant", "factory", "life_support", "lab")
COLUMNS = 3
SPOTS = tuple(f"{row}.{column}" for row in ROWS for column in range(1, COLUMNS + 1))
CAPITAL = ("construct", "recruit", "research")
ACTIONS = (*CAPITAL, "council", "mine", "purify", "trade", "evacuate", "supply", "force", "anomaly")
PHASES = ("preparation", "paradox", "power_up", "warp", "actions", "clean_up")
ERAS = 7
CHRONOBOT = "chronobot"  # The opponent that a setup's `chronobot` key asks for.
ORIGINAL = "original"
EDITIONS = (ORIGINAL, "revised")  # Each but the first has a file in data/editions/.

# `cube` is any one of Titanium, Gold and Uranium; `worker` is any Worker; a shape is any Breakthrough of that shape.
COSTS = (*GOODS, "cube", *WORKERS, "worker", "breakthrough", *SHAPES, *BREAKTHROUGHS)
GAINS = (*GOODS, "cube", *WORKERS, "exosuit")
EFFECTS = (
    *CAPITAL, "council", "mine", "trade", "evacuate", "supply", "force", "remove_anomaly",
    "construct_superproject", "capital_action", "copy_action", "clone", "wake", "morale", "paradox", "return_paradox",
    "focus", "fixed_focus", "return_warp", "place_on_main_board", "place_on_player_board", "place_empty_exosuit",
    "lose_morale", "random_cube", "hire",
)  # fmt: skip
MODIFIERS = (
    "titanium_discount", "cube_discount", "neutronium_discount", "spot_vp", "built_superproject_vp",
    "recruit_genius", "extra_bonus", "second_die_price", "set_both_dice", "mine_cube", "water_rebate",
    "range", "paradox_limit", "supply_halved", "free_supply", "supply_tires", "painless_force", "scientists_motivated",
    "keep_hexes", "core_price", "superproject_anywhere", "anomaly_anywhere", "building_for_anomaly",
    "evacuation_ready", "anomaly_vp", "time_travel_vp", "superproject_vp", "no_morale_penalty",
    "lost_building_tires", "scientists_as_geniuses", "never_motivated", "short_range", "core_water",
)  # fmt: skip
MEASURES = (
    "water", "cores", *RESOURCES, *WORKERS, *ROWS, "workers", "buildings", "superprojects", "anomalies",
    "occupied_spots", "breakthroughs", "morale", "range", "time_travels", "unused_warps", "exosuits", "morale_vp",
    *(f"{icon}_icons" for icon in ICONS),
)  # fmt: skip
DOMAINS: dict[str, tuple[str, ...]] = {
    "worker": WORKERS,
    "figure": (*WORKERS, EMPTY),
    "resource": RESOURCES,
    "good": GOODS,
    "stock": ("water", *RESOURCES, *WORKERS, *BREAKTHROUGHS),
    "pooled": (*RESOURCES, *WORKERS),
    "shape": SHAPES,
    "icon": ICONS,
    "breakthrough": BREAKTHROUGHS,
    "row": ROWS,
    "spot": SPOTS,
    "capital": CAPITAL,
    "action": ACTIONS,
    "phase": PHASES,
    "cost": COSTS,
    "gain": GAINS,
    "warp_face": GAINS,
    "effect": EFFECTS,
    "modifier": MODIFIERS,
    "measure": MEASURES,
    "edition": EDITIONS,
    "side": ("A", "B"),
    "module": (),
    "opponent": (),
    "package": (),  # A module or an opponent.
    "die": ("paradox", "shape", "icon", "ai", "cube"),
    "provenance": ("rulebook", "transcribed", "stand-in"),
}

# The rules keep within these two, so that every save can be read back.
MOST_AMOUNT = 99  # In one cost, gain or effect.
MOST_HELD = 9999  # Of one good, by one seat.

Count = Annotated[int, Between(0, 999)]
Held = Annotated[int, Between(0, MOST_HELD)]
Amount = Annotated[int, Between(1, MOST_AMOUNT)]
Points = Annotated[int, Between(-99, 99)]
Era = Annotated[int, Between(1, ERAS)]
Worker = Annotated[str, Among("worker")]
Resource = Annotated[str, Among("resource")]
Shape = Annotated[str, Among("shape")]
Breakthrough = Annotated[str, Among("breakthrough")]
Row = Annotated[str, Among("row")]
Capital = Annotated[str, Among("capital")]
Measure = Annotated[str, Among("measure")]
ModuleName = Annotated[str, Among("module")]
Package = Annotated[str, Among("package")]
Bundle = Mapping[str, int]
Cost = Mapping[Annotated[str, Among("cost")], Amount]
Gain = Mapping[Annotated[str, Among("gain")], Amount]
Costs = Annotated[tuple[Cost, ...], OneOrMany()]  # The player pays one of these.
Gains = Annotated[tuple[Gain, ...], OneOrMany()]
Effects = Annotated[Mapping[Annotated[str, Among("effect")], Amount], InOrder("effect")]
Modifiers = Mapping[Annotated[str, Among("modifier")], Amount]
