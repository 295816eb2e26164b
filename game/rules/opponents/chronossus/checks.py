"""Refuses house rules that would make the Chronossus unplayable."""

from collections.abc import Iterator

from game.catalog.catalog import Catalog
from game.core.errors import BadInput, Place, quote, unknown
from game.rules.opponents.chronossus import components
from game.rules.opponents.chronossus.components import NAME, SLOTS
from game.rules.opponents.shared.checks import piece_faults, repeats
from game.rules.opponents.shared.components_2020 import ACTIONS, NO_EXOSUIT


def _loops(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    """It passes only on an action that needs an Exosuit, so each loop must have one whatever the tiles are."""
    for index, loop in enumerate(components.of(catalog).loops):
        place: Place = (NAME, "loops", index)
        yield from repeats(loop, place)
        yield from (unknown(space, (*ACTIONS, *SLOTS)).within(*place) for space in {*loop} - {*ACTIONS, *SLOTS})
        if all(space in (*NO_EXOSUIT, *SLOTS) for space in loop):
            yield BadInput("bad.unplayable.idle_loop", *place, spaces=", ".join(loop))


def _tiles(catalog: Catalog, printed: Catalog) -> Iterator[BadInput]:
    rules, original = components.of(catalog), components.of(printed)
    for name, layout in rules.layouts.items():
        yield from repeats(layout, (NAME, "layouts", name))
        usable = [*original.layouts["base"], *original.layouts[name]]  # Another module's tile may not be in the game.
        yield from (unknown(tile, usable).within(NAME, "layouts", name) for tile in layout if tile not in usable)
    for space, over in rules.covers.items():
        if over != original.covers.get(space):
            yield BadInput("bad.unplayable.fixed_space", NAME, "covers", space, key="covers")
    for name, tile in rules.tiles.items():
        for key in ("a", "b"):
            action, own = getattr(tile, key).action, getattr(original.tiles[name], key).action
            if action not in (None, own, *ACTIONS):
                yield unknown(action, ACTIONS).within(NAME, "tiles", name, key, "action")


def _objectives(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for name, objective in components.of(catalog).objectives.items():
        for lower, higher in zip(objective.levels, objective.levels[1:], strict=False):
            if higher[0] <= lower[0] or higher[1] <= lower[1]:
                place = (NAME, "objectives", name, "levels")
                yield BadInput("bad.unplayable.objective_levels", *place, value=quote(list(higher)))


CHECKS = (lambda catalog, _: piece_faults(catalog, NAME), _loops, _tiles, _objectives)
