"""The Starting asset draft in the rules reference."""

from collections.abc import Iterator

from game.core.text import joined
from game.rules.deal import holdings
from game.rules.modules.asset_draft import components, rules
from game.rules.state import State
from game.session.wording import Wording
from game.ui import style
from game.ui.reference.components import start_text
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension
from game.ui.reference.notes import printing
from game.ui.reference.page import Art, Page, Paragraph


def _asset_cards(say: Wording) -> Iterator[Page]:
    for name, card in components.of(say.catalog).asset_cards.items():
        text = say("reference.asset_card.text", number=name)
        yield Page(
            f"asset_card.{name}",
            "module.asset_draft",
            say("reference.asset_card.title", number=name),
            say("reference.asset_card.lead"),
            Art(f"cards/{name}", caption=style.goods(holdings(card))),
            [*printing(say, "asset_cards", name), Paragraph(start_text(say, card)), Paragraph(text)],
            ("module.asset_draft",),
        )


def _figures(say: Wording) -> dict[str, object]:
    kit = say.goods(holdings(components.of(say.catalog).draft_kit))
    return {"draft_kit": kit, "hands": joined(map(str, rules.HAND.values()), "or"), "kept": rules.KEPT}


def _page_for(_: State, target: str) -> str | None:
    return f"asset_card.{target.removeprefix('card.')}" if target.startswith("card.") else None


EXTENSION = ReferenceExtension(
    contents={
        "module.asset_draft": Entry("modules", "experiments/assets", "first_player paths"),
    },
    components=_asset_cards,
    figures=_figures,
    page_for=_page_for,
)
