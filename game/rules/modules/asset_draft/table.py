"""The Starting Asset cards in the draft's tray."""

from functools import partial
from typing import Any

from game.kit import theme
from game.kit.canvas import RIGHT, Tip
from game.kit.geometry import Box
from game.rules import drafting
from game.rules.deal import holdings
from game.rules.modules.asset_draft import MODULE, components
from game.rules.payment import total
from game.ui import style
from game.ui.table.board.extensions import TableExtension
from game.ui.table.board.view import Prompt, View
from game.ui.table.prompts.draft import keep_cards
from game.ui.table.prompts.question import Question


def _asset_card(view: View, box: Box, name: str) -> None:
    say, goods = view.say, holdings(components.of(view.state.catalog).asset_cards[name])
    foot, picture = box.inset(4).cut_bottom(40)
    view.canvas.picture(f"cards/{name}", picture, 6)
    title, holds = foot.inset(6, 2).cut_left(68, 2)
    view.canvas.text(say("tray.card", number=name), title, theme.BODY, theme.GOLD, bold=True)
    view.canvas.text(style.goods(goods), holds, 28, bold=True, align=RIGHT)
    lines = [say("tip.card.text", goods=goods), say("tip.card.number")]
    view.piece(f"card.{name}", box, partial(Tip, say("tray.card", number=name), lines))


class AssetDraftTable(TableExtension):
    """The prompt for keeping a card."""

    def prompt(self, question: Question[Any]) -> Prompt | None:
        draft = question.state.module_state[MODULE.name]
        if not (draft and isinstance(question.step, drafting.Keep)):
            return None
        cards = components.of(question.state.catalog).asset_cards
        kept = total(*(holdings(cards[name]) for name in draft.kept[question.who]))
        note = " ".join([question.say("tray.lowest"), *[question.brief("tray.kept", goods=kept)] * bool(kept)])
        return keep_cards(question, "draft.assets", _asset_card, 158, note)


EXTENSION = AssetDraftTable()
