"""Pioneers of New Earth: upgrade your Exosuits, and send them on Adventures."""

from game.catalog.modules import EventKind, Module, Option
from game.rules.modules.pioneers import checks, components, state
from game.rules.opponents.chronossus import flip_option

MODULE = Module(
    name=state.NAME,
    package=__name__,
    box="classic",
    opponents={"chronossus": (flip_option("c09"), flip_option("c10"), Option("upgrades_b"), Option("upgrades_score"))},
    action_tiles="shared",
    rules_out={"c01_b": "bad.option.tile_not_in_play"},
    actions=("adventure",),
    effects=(
        "exact_research", *components.FREE_BUILDINGS, "ruins", "time_steps", "more_adventures", "adventure",
        "power_upgrade", "sensor_upgrade",
    ),
    modifiers=("power", "top_morale_bonus", "extra_goal", "purify_water"),
    measures=("adventures",),
    domains={"action_2020": ("adventure",), "adventure_deck": components.DECKS},
    components=components.Components,
    ids={"adventure": "adventures"},
    abilities={"adventure": "adventures", "power_upgrade": "power_upgrades", "sensor_upgrade": "sensor_upgrades"},
    dice={"adventure": lambda _: range(1, 7)},
    checks=checks.CHECKS,
    stand_ins=True,
    state=state.PioneersState,
    position=state.Position,
    seat_position=state.SeatPosition,
    events={
        "adventures_drawn": EventKind(reveals=True, sound="flip"),
        "adventure_rolled": EventKind(reveals=True, sound="dice"),
        "set_out": EventKind(aim=True),
        "upgraded": EventKind(aim=True, sound="build"),
        "sensor_installed": EventKind(aim=True, sound="build"),
    },
    icons={"adventures": "adventure", "power_upgrade": "power", "sensor_upgrade": "sensor"},
    glyphs={
        **{word: f"{{construct}}{{{row}}}" for word, row in components.FREE_BUILDINGS.items()},
        "exact_research": "{research}{set_die}",
        "ruins": "{superproject}/2{building}",
        "time_steps": "+#{time_travel}",
        "more_adventures": "#{adventure}",
        "power_upgrade": "+{power}",
        "sensor_upgrade": "+{sensor}",
        "power": "+#{power}",
        "top_morale_bonus": "{morale}+$",
        "extra_goal": "+#{goal}",
        "purify_water": "{purify}+#{water}",
    },
    # Power pays only once several upgrades are made. Self-play fits it at 9, which buys a few and does worse than none.
    weights={"adventure.expected": 1, "pioneers.power": 40, "pioneers.sensors": 80, "pioneers.lasting": 1},
)  # fmt: skip
