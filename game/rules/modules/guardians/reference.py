"""The Guardians in the rules reference."""

from game.rules.modules.guardians import components
from game.rules.state import State
from game.session.wording import Wording
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension
from game.ui.reference.page import Block, Table


def _prices(say: Wording) -> list[Block]:
    rows = [[str(slot), say.goods(price)] for slot, price in enumerate(components.prices(say.catalog), 1)]
    return [Table([say("reference.guardians.slot"), say("reference.guardians.price")], rows)]


def _page_for(state: State, target: str) -> str | None:
    ours = target.startswith(("enlist.", "guardians", "guardian_slots", "worker.guardian"))
    return "module.guardians" if ours else None


EXTENSION = ReferenceExtension(
    contents={
        "action.guardian_hall": Entry("actions", "icons/guardian", "module.guardians", before="action.supply"),
        "module.guardians": Entry("modules", "exosuits/guardian", "action.guardian_hall action.council"),
        "guardians_solo": Entry("module.guardians", "leaders/chronossus", "chronossus module.guardians"),
    },
    links={"chronossus": "guardians_solo"},
    inserts={"guardian_prices": _prices},
    page_for=_page_for,
)
