"""Refuses house rules that would make the Pioneers unplayable."""

from collections.abc import Iterator

from game.catalog.catalog import Catalog
from game.catalog.playability.abilities import Context, ability_faults, bonus_faults, unused_keys
from game.core.errors import BadInput
from game.rules.modules.pioneers import components


def _adventures(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for name, card in components.of(catalog).adventures.items():
        place = ("adventures", name)
        yield from unused_keys(card, ("worker", "once"), "not_here", place)
        yield from ability_faults(card, Context(place))
        for key, box in (("success", card.success), ("failure", card.failure)):
            for line in box:
                yield from bonus_faults(line, Context((*place, key), on_card=True, main=False))


def _upgrades(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for section in ("power_upgrades", "sensor_upgrades"):
        for path, upgrade in getattr(catalog, section).items():
            yield from unused_keys(upgrade, ("once",), "not_here", (section, path))
            yield from ability_faults(upgrade, Context((section, path)))


CHECKS = (_adventures, _upgrades)
