"""Pioneers in the rules reference."""

from collections.abc import Iterator

from game.core.text import joined
from game.rules.modules.pioneers import components, solo
from game.rules.modules.pioneers.cards import DECK_COLOURS, PURPLE, adventure_tip, slot_icons
from game.rules.state import State
from game.session.wording import Wording
from game.ui import glyphs, style
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension
from game.ui.reference.notes import fine_points, printing
from game.ui.reference.page import Art, Block, Page, Table, bullets

COLUMNS = ("path", "power", "slots", "power_upgrade", "sensor_upgrade")
TARGETS = {
    "power": "upgrade_boards", "power_upgrade": "upgrade_boards", "sensor_upgrade": "upgrade_boards",
    "install": "upgrade_boards", "power_slots": "action.adventure", "deck": "adventures",
}  # fmt: skip


def _adventures(say: Wording) -> Iterator[Page]:
    for name, card in components.of(say.catalog).adventures.items():
        tip = adventure_tip(say, name)
        yield Page(
            f"adventure.{name}",
            "adventures",
            tip.title,
            say("reference.adventure.lead", power=card.power, source=card.deck),
            Art(
                tip.picture,
                caption=f"{style.glyph('power')}{card.power}",
                colour=PURPLE if card.lasts else DECK_COLOURS[card.deck],
            ),
            [*printing(say, "adventures", name), *bullets(tip.lines[1:]), *fine_points(say, card.modifiers)],
            ("action.adventure", "upgrade_boards"),
        )


def _boards(say: Wording) -> list[Block]:
    own, rows = components.of(say.catalog), []
    for path, upgrade in own.power_upgrades.items():
        printed = own.upgrade_boards[path]
        more = f" +{printed.sensor_power}{style.glyph('power')}" * bool(printed.sensor_power)
        actions = " ".join(glyphs.face(upgrade)), " ".join(glyphs.face(own.sensor_upgrades[path])) + more
        rows.append(
            [say.name(path), str(printed.power), slot_icons([(slot, False) for slot in printed.slots]), *actions]
        )
    return [Table([say(f"reference.upgrades.{column}") for column in COLUMNS], rows)]


def _figures(say: Wording) -> dict[str, object]:
    rules = components.of(say.catalog).pioneers
    prices = {f"{deck}_price": water for deck, water in rules.prices.items()}
    bonuses = joined(map(style.margin, rules.power_slots), "or")
    decks = {f"{deck}_deck": say.name(deck) for deck in components.DECKS}
    its = {"far_from": solo.FAR_FROM, "consolation_vp": solo.CONSOLATION_VP}
    its |= {"vp_for_morale": solo.MORALE_VP, "lasting_vp": solo.LASTING_VP}
    return {**decks, **its, "power_slots": bonuses, "no_power_slot": style.signed(rules.no_slot), **prices}


def _page_for(state: State, target: str) -> str | None:
    kind, _, name = target.partition(".")
    return {"attempt": f"adventure.{name}", "upgrade": name}.get(kind) or TARGETS.get(kind)


EXTENSION = ReferenceExtension(
    contents={
        "action.adventure": Entry("actions", "icons/adventure", "adventures upgrade_boards", before="action.supply"),
        "die.adventure": Entry("dice", "icons/die", "action.adventure", before="die.cube"),
        "module.pioneers": Entry("modules", "adventures/giant_sandworm", "action.adventure upgrade_boards"),
        "upgrade_boards": Entry("module.pioneers", "icons/power", "action.adventure adventures"),
        "adventures": Entry("module.pioneers", "adventures/back_near", "action.adventure upgrade_boards"),
        "pioneers_solo": Entry("module.pioneers", "leaders/chronossus", "chronossus action.adventure"),
    },
    links={"chronossus": "pioneers_solo"},
    components=_adventures,
    figures=_figures,
    inserts={"upgrade_boards": _boards},
    page_for=_page_for,
)
