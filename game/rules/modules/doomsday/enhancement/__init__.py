"""The Doomsday Enhancement Pack: ten more Level 2 Experiments."""

from game.catalog.modules import Module

MODULE = Module(
    name="doomsday_enhancement",
    package=__name__,
    box="classic",
    needs={"doomsday": "bad.enhancement_needs_doomsday"},
    opponents={"chronossus": ()},
    measures=("circles", "triangles", "squares", "fullest_row"),
    icons={"circles": "circle", "triangles": "triangle", "squares": "square", "fullest_row": "building"},
)
