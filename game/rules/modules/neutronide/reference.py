"""The Neutronide buildings in the rules reference. Each has a page as any building does."""

from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension

EXTENSION = ReferenceExtension(
    contents={"module.neutronide": Entry("modules", "icons/neutronide", "buildings power_plant")}
)
