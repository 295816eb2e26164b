"""Hypersync in the rules reference."""

from game.rules.modules.hypersync import cards, components
from game.rules.modules.hypersync.components import HEXES
from game.session.wording import Wording
from game.ui import style
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension
from game.ui.reference.page import Block, Table


def _hexes(say: Wording) -> list[Block]:
    workers = components.of(say.catalog).hypersync.workers
    rows = [[say.name(tile), say.name(workers[tile]), cards.supercharge(say, tile)] for tile in HEXES]
    return [Table([say(f"reference.hypersync.{column}") for column in ("tile", "worker", "supercharge")], rows)]


def _figures(say: Wording) -> dict[str, object]:
    rules = components.of(say.catalog).hypersync
    return {"settled_vp": rules.settled_vp, "unsettled_vp": style.signed(rules.unsettled_vp)}


EXTENSION = ReferenceExtension(
    contents={
        "action.hypersync": Entry("actions", "icons/supercharge", "module.hypersync focus", before="action.supply"),
        "module.hypersync": Entry("modules", "icons/hypersync", "action.hypersync paradoxes"),
        "hypersync_solo": Entry("module.hypersync", "leaders/chronossus", "chronossus module.hypersync"),
    },
    links={"chronossus": "hypersync_solo"},
    figures=_figures,
    inserts={"hypersync_hexes": _hexes},
    page_for=lambda _, target: "module.hypersync" if target.startswith("future.") else None,
)
