"""The Neutronide buildings: four that grow with each Power Plant of their owner's."""

from game.catalog.modules import Module

MODULE = Module(
    name="neutronide",
    package=__name__,
    box="imperfect",
    opponents={"chronossus": ()},
    effects=("vp_per_plant", "cubes_per_plant", "water_per_plant", "actions_per_plant"),
    glyphs={
        "vp_per_plant": "$/{power_plant}",
        "cubes_per_plant": "#{cube}/{power_plant}",
        "water_per_plant": "#{water}/{power_plant}",
        "actions_per_plant": "#{council}/{power_plant}",
    },
    weights={"neutronide.vp": 57, "neutronide.cube": 51, "neutronide.water": 39},
)
