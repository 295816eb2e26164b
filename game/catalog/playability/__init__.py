"""Refuses house rules that are well typed, but would make a game unplayable or a value meaningless."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from game.catalog.catalog import Catalog
from game.catalog.playability import abilities, chronobot, modules, pieces
from game.core.errors import BadInput

# Each takes the catalog and the same one as printed. It yields a fault at every place that could have caused it.
Check = Callable[[Catalog, Catalog], Iterator[BadInput]]
CHECKS: tuple[Check, ...] = (*abilities.CHECKS, *pieces.CHECKS, *chronobot.CHECKS, *modules.CHECKS)


def faults(catalog: Catalog, printed: Catalog) -> list[BadInput]:
    return [fault for check in CHECKS for fault in check(catalog, printed)]


def check_playable(catalog: Catalog, printed: Catalog, house_rules: Mapping[str, Any]) -> None:
    """Raises the fault that lies nearest to something that the player wrote, so that it has a line in their file."""
    if found := faults(catalog, printed):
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
