"""The modules' own state and files, for tests that look past the snapshot."""

from game.catalog.modules import MODULES
from game.core.resources import resource
from game.rules.drafting import current as draft
from game.rules.modules.alternate_timeline.state import timeline
from game.rules.modules.doomsday.state import board as doomsday

__all__ = ["DATA_FILES", "doomsday", "draft", "timeline"]

DATA_FILES = [
    *sorted(resource("data").glob("*.yaml")),
    *(file for module in MODULES.values() for file in module.folder.glob("data.yaml")),
]
