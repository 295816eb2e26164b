"""Small Council in the rules reference."""

from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension

EXTENSION = ReferenceExtension(
    contents={"module.small_council": Entry("modules", "icons/council", "action.council")},
    links={"action.council": "module.small_council"},
    page_for=lambda _, target: "module.small_council" if target == "council.2" else None,
)
