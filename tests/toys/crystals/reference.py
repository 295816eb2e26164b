from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension

EXTENSION = ReferenceExtension(
    contents={"module.crystals": Entry("modules", "icons/crystals")},
    page_for=lambda _, target: "module.crystals" if target in ("dig", "depth", "goods.crystals") else None,
)
