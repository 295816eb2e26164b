"""Guardians of the Council: Exosuits that need no Worker, each with a hex of its own."""

from game.catalog.modules import EventKind, Module, Option
from game.rules.modules.guardians import checks, components, state
from game.rules.opponents.chronossus import flip_option

MODULE = Module(
    name=state.NAME,
    package=__name__,
    box="classic",
    opponents={"chronossus": (flip_option("c11"), Option("late_guardian_vp"), Option("starting_guardian"))},
    action_tiles="shared",
    rules_out={"c01_b": "bad.option.tile_not_in_play"},
    unmanned={state.GUARDIAN: "genius"},
    actions=(state.HALL,),
    effects=(state.HALL,),
    measures=("guardians",),
    domains={"action_2020": ("acquire_guardian",)},
    components=components.Components,
    checks=checks.CHECKS,
    stand_ins=True,
    covers_with_two=("council.2",),
    state=state.GuardiansState,
    seat_position=state.SeatPosition,
    events={"enlisted": EventKind(aim=True, sound="build")},
    icons=dict.fromkeys(("guardians", "acquire_guardian", state.HALL), state.GUARDIAN),
    glyphs={state.HALL: "{construct}/{recruit}/{research}"},
    weights={"guardians.first": 53, "guardians.next": 20, "guardians.ready": 40},
)
