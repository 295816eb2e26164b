"""Refuses house rules that are well typed, but would make a game unplayable or a value meaningless."""

from collections.abc import Mapping
from typing import Any

from game.catalog.catalog import Catalog
from game.catalog.modules import Check, in_play
from game.catalog.playability import abilities, pieces
from game.catalog.selection import for_modules
from game.core.errors import BadInput

CHECKS: tuple[Check, ...] = (*abilities.CHECKS, *pieces.CHECKS)


def faults(catalog: Catalog, printed: Catalog, modules: tuple[str, ...]) -> list[BadInput]:
    """Everything that would be wrong with `catalog` in a game with these modules."""
    catalog, printed = for_modules(catalog, modules), for_modules(printed, modules)
    checks = (*CHECKS, *(check for module in in_play(modules) for check in module.checks))
    return [fault for check in checks for fault in check(catalog, printed)]


def check_playable(
    catalog: Catalog, printed: Catalog, house_rules: Mapping[str, Any], modules: tuple[str, ...]
) -> None:
    """Raises the fault that lies nearest to something that the player wrote, so that it has a line in their file."""
    if found := faults(catalog, printed, modules):
        raise min(found, key=lambda fault: _distance(fault, house_rules))


def _distance(fault: BadInput, written: Any) -> int:
    for depth, key in enumerate(fault.place):
        if not isinstance(written, Mapping):
            break
        entries = {name.lower(): entry for name, entry in written.items()}
        if str(key).lower() not in entries:
            return len(fault.place) - depth
        written = entries[str(key).lower()]
    return 0
