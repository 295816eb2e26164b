"""The Chronossus: an Energy pool, Action tiles that modules replace, and Solo Objectives for the player."""

from game.catalog.modules import EventKind, Opponent, Option, one_of
from game.rules.opponents.chronossus import checks, components, state
from game.rules.opponents.shared.limits import saved_limits


def flip_option(tile: str) -> Option:
    """The option that turns one Action tile to its B side."""
    return Option(f"{tile}_b", excludes=("b_sides",))


OPPONENT = Opponent(
    name=components.NAME,
    package=__name__,
    path="chronossus",
    options=(
        Option("b_sides"),
        *map(flip_option, ("c01", "c02", "c03")),
        Option("swap_tiles"),
        Option("random_tiles"),
        *one_of("energy_1", "energy_2", "energy_3"),
        Option("free_exosuit"),
        Option("leftover_energy"),
        *one_of("objectives_2", "objectives_1", "objectives_0"),
        Option("better_failures"),
        Option("smart_research"),
    ),
    weights_file="chronossus",
    components=components.Components,
    ids={"action_tile": "chronossus.tiles", "objective": "chronossus.objectives"},
    dice={"energy": lambda _: ("live", "exhausted") * 3},
    checks=checks.CHECKS,
    state=state.ChronossusState,
    limits=saved_limits(components.NAME),
    position=state.Position,
    events={
        "energy_drawn": EventKind(reveals=True, sound="dice"),
        "objective_met": EventKind(report="game_over", icon="vp"),
        "leftover_energy": EventKind(report="game_over", icon="cores"),
    },
    named_values={"objective": "measure"},
    path_colours={"chronossus": (214, 112, 226)},
)
