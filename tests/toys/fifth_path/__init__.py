"""A toy module that adds to the base game's tables: a Path, a type of Worker and a building, on a shorter Timeline."""

from game.catalog.modules import Module

MODULE = Module(
    name="fifth_path",
    package=__name__,
    excludes={"crystals": "bad.no_crystals"},
    workers=("pilot",),
    eras=5,
    path_colours={"nomads": (220, 160, 240)},
)
