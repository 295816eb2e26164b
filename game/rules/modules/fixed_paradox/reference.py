"""Fixed Paradox in the rules reference."""

from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension

EXTENSION = ReferenceExtension(
    contents={
        "module.fixed_paradox": Entry("modules", "icons/paradox", "phase.paradox"),
    },
    links={"phase.paradox": "module.fixed_paradox"},
)
