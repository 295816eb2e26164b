"""Quantum Loops: a Warp tile that borrows a favour from another timeline, and is repaid with a Breakthrough."""

from game.catalog.modules import EventKind, Module, Option
from game.catalog.vocabulary import ICONS, SHAPES
from game.rules.modules.quantum_loops import checks, components, state

MODULE = Module(
    name=state.NAME,
    package=__name__,
    box="imperfect",
    opponents={"chronossus": (Option("loops_on_5"), Option("loop_vp"))},
    loans=(state.QUANTUM,),
    effects=("different_workers", "espionage", "blueprints", "genius_action", "refocus", "data_leak"),
    modifiers=("second_loop",),
    domains={"loop_price": (*SHAPES, *ICONS)},
    components=components.Components,
    ids={"loop": "loops"},
    abilities={"loop": "loops"},
    checks=checks.CHECKS,
    stand_ins=True,
    state=state.LoopsState,
    position=state.Position,
    seat_position=state.SeatPosition,
    events={
        "loop_revealed": EventKind(reveals=True, sound="flip"),
        "loop_taken": EventKind(report="warp", icon=state.QUANTUM, sound="warp"),
        "loop_repaid": EventKind(aim=True, sound="warp"),
        "loop_untangled": EventKind(report="game_over", icon=state.QUANTUM),
        "loop_looked": EventKind(reveals=True, sound="flip"),
        "goal_leaked": EventKind(reveals=True, sound="flip"),
        "objective_leaked": EventKind(reveals=True, sound="flip"),
        "loop_die_rolled": EventKind(reveals=True, sound="dice"),
    },
    glyphs={
        "different_workers": "#{worker}",
        "espionage": "{question}{superproject}",
        "blueprints": "{question}{building}",
        "genius_action": "{genius}{construct}/{recruit}/{research}",
        "refocus": "{redo}",
        "data_leak": "#{goal}",
        "second_loop": "{quantum}×2",
    },
    weights={
        "loop.payable": 65, "loop.hope": 92, "loop.spied": 28, "loop.goals": 27,
        "loop.goals_led": 27, "modifier.second_loop": 75,
    },
)  # fmt: skip
