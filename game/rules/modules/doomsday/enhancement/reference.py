"""The Doomsday Enhancement Pack in the rules reference. Doomsday itself makes its cards' pages."""

from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension

EXTENSION = ReferenceExtension(
    contents={"module.doomsday_enhancement": Entry("modules", "experiments/back", "module.doomsday experiments")}
)
