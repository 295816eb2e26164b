"""Refuses house rules that would make the Alternate Timeline unplayable."""

from collections.abc import Iterator

from game.catalog.catalog import Catalog
from game.catalog.playability.abilities import (
    WORKER_KEYS,
    Context,
    bonus_faults,
    does_something,
    modifier_owners,
    unused_keys,
)
from game.catalog.playability.pieces import at_most
from game.core.errors import BadInput, unknown
from game.rules.modules.alternate_timeline import components

MODIFIER, MOST_COPIES = "double_warp", 9


def _tiles(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    known = (components.PLAIN_SLOT, *components.of(catalog).slot_effects)
    for name, slots in components.of(catalog).timeline_tiles.items():
        yield from (unknown(slot, known).within("timeline_tiles", name) for slot in slots if slot not in known)


def _slots(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for name, slot in components.of(catalog).slot_effects.items():
        place = ("slot_effects", name)
        yield from unused_keys(slot, ("worker", "free", "once", *WORKER_KEYS), "not_here", place)
        yield from bonus_faults(slot, Context(place, main=False))
        if not (does_something(slot) or slot.modifiers):
            yield BadInput("bad.unplayable.nothing_to_do", *place)


def _modifiers(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    """A slot can have one modifier, which nothing else can have."""
    for place, modifiers in modifier_owners(catalog):
        if MODIFIER in modifiers:
            yield BadInput("bad.unplayable.not_here", *place, MODIFIER, key=MODIFIER)
    for name, slot in components.of(catalog).slot_effects.items():
        for modifier, amount in slot.modifiers.items():
            place = ("slot_effects", name, "modifiers", modifier)
            if modifier != MODIFIER:
                yield BadInput("bad.unplayable.not_here", *place, key=modifier)
            yield from at_most(amount, MOST_COPIES, *place)


CHECKS = (_tiles, _slots, _modifiers)
