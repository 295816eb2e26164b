"""Starting asset draft: a small fixed kit, and four cards each. The lowest numbers go first."""

from game.catalog.modules import EventKind, Module
from game.rules.drafting import Draft
from game.rules.modules.asset_draft import components

MODULE = Module(
    name="asset_draft",
    package=__name__,
    in_tuning=True,
    components=components.Components,
    ids={"card": "asset_cards"},
    checks=(components.faults,),
    stand_ins=True,
    state=Draft | None,
    events={
        "cards_passed": EventKind(reveals=True, sound="flip"),
        "assets_drafted": EventKind(reveals=True, report="draft", opens_report=True),
    },
)
