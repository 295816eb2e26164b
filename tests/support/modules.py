"""The modules' own state and files, for tests that look past the snapshot."""

from dataclasses import replace

from game.catalog.catalog import standard_catalog
from game.catalog.modules import MODULES, OPPONENTS
from game.catalog.selection import for_modules
from game.core.resources import resource
from game.rules.drafting import current as draft
from game.rules.modules.alternate_timeline.state import timeline
from game.rules.modules.doomsday.state import board as doomsday

__all__ = ["DATA_FILES", "doomsday", "draft", "timeline", "without_expansions"]

DATA_FILES = [
    *sorted(resource("data").glob("*.yaml")),
    *(file for module in MODULES.values() for file in module.folder.glob("data.yaml")),
]


def without_expansions():
    """The catalog of the base game with Doomsday. What the other modules add has its cases in their own tests."""
    catalog = for_modules(standard_catalog(), ("doomsday", *OPPONENTS))
    own = {
        table: {name: entry for name, entry in getattr(catalog, table).items() if entry.module in (None, "doomsday")}
        for table in ("actions", "goals")
    }
    return replace(catalog, **own)
