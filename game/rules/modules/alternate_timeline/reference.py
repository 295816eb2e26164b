"""The Alternate Timeline in the rules reference."""

from collections.abc import Iterator

from game.rules.modules.alternate_timeline import components
from game.rules.modules.alternate_timeline.components import PLAIN_SLOT, SLOTS
from game.rules.modules.alternate_timeline.rules import slot_effect
from game.rules.modules.alternate_timeline.solo import BONUS_VP
from game.rules.modules.alternate_timeline.state import timeline
from game.rules.state import State
from game.session.wording import Wording
from game.ui import descriptions, glyphs
from game.ui.reference.components import declared
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension
from game.ui.reference.notes import printing
from game.ui.reference.page import Art, Page, Paragraph, Table, gallery, section


def _slot_icons(say: Wording, name: str) -> str:
    effect = components.of(say.catalog).slot_effects[name]
    return glyphs.passives(effect) or glyphs.outcome(effect)


def _slots(say: Wording) -> Iterator[Page]:
    for name in components.of(say.catalog).slot_effects:
        tiles = [
            f"timeline_tile.{tile}"
            for tile, slots in components.of(say.catalog).timeline_tiles.items()
            if name in slots
        ]
        yield Page(
            f"slot.{name}",
            "module.alternate_timeline",
            say.name(f"slot.{name}"),
            say("reference.slot.lead"),
            Art("world/platform_socket", _slot_icons(say, name)),
            [
                Paragraph(say("reference.slot.text")),
                *declared(say, "slot_effects", name),
                *section(say("reference.slot.tiles"), gallery(tiles)),
            ],
            ("module.alternate_timeline", "phase.warp"),
        )


def _timeline_tiles(say: Wording) -> Iterator[Page]:
    for name, slots in components.of(say.catalog).timeline_tiles.items():
        icons, rows = [], []
        for number, slot in enumerate(slots, 1):
            if slot == PLAIN_SLOT:
                icons.append(say("reference.cell.none"))
                rows.append([str(number), say("reference.cell.none"), ""])
            else:
                icons.append(_slot_icons(say, slot))
                effect = " ".join(descriptions.ability(say, components.of(say.catalog).slot_effects[slot]))
                rows.append([str(number), f"{icons[-1]} {say.name(f'slot.{slot}')}", effect])
        half = len(icons) // 2
        yield Page(
            f"timeline_tile.{name}",
            "timeline_tiles",
            say("reference.timeline_tile.title", number=name),
            say("reference.timeline_tile.lead"),
            Art("pieces/rift", caption=f"{' '.join(icons[:half])}\n{' '.join(icons[half:])}"),
            [
                *printing(say, "timeline_tiles", name),
                Table([say("reference.column.slot"), say("reference.column.effect"), ""], rows),
            ],
            ("module.alternate_timeline",),
        )


def _page_for(state: State, target: str) -> str | None:
    match target.split("."):
        case ["slot", era, slot]:
            return slot_effect(state, int(era), int(slot)) or f"timeline_tile.{timeline(state).tiles[int(era) - 1]}"
    return None


EXTENSION = ReferenceExtension(
    contents={
        "module.alternate_timeline": Entry("modules", "pieces/rift", "phase.warp"),
        "timeline_tiles": Entry("module.alternate_timeline", "icons/warp"),
    },
    links={"phase.warp": "module.alternate_timeline"},
    components=lambda say: (*_slots(say), *_timeline_tiles(say)),
    figures=lambda _: {"slots": SLOTS, "slot_vp": BONUS_VP},
    page_for=_page_for,
)
