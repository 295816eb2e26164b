"""Certain Hub in the rules reference."""

from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension

EXTENSION = ReferenceExtension(
    contents={"module.certain_hub": Entry("modules", "superprojects/multiverse_hub", "module.quantum_loops")}
)
