"""The Alternate Timeline on the table: each Era's slots, and the choice of which tile goes first."""

from functools import partial
from typing import Any, NamedTuple

from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box
from game.rules.modules.alternate_timeline import rules
from game.rules.modules.alternate_timeline.components import SLOTS
from game.rules.modules.alternate_timeline.state import timeline
from game.rules.phases import warp
from game.rules.state import State
from game.ui import descriptions, glyphs, style
from game.ui.table.board import pieces
from game.ui.table.board.extensions import TableExtension, WarpSlots
from game.ui.table.board.render_cache import show
from game.ui.table.board.timeline import piece_in_era
from game.ui.table.board.tray import card
from game.ui.table.board.view import Prompt, Tray, View
from game.ui.table.prompts.question import Question


class SlotView(NamedTuple):
    icons: str = ""
    is_penalty: bool = False

    def paint(self, canvas: Canvas, box: Box) -> None:
        face, colour = box.inset(2), theme.LOSS if self.is_penalty else theme.GAIN
        if self.icons:
            canvas.panel(face, theme.mix(style.DUSK, colour, 0.16), theme.mix(colour, style.DUSK, 0.4), 7)
            canvas.text(self.icons, face.inset(-1), 20, align=CENTRE, elide=True)
        else:
            canvas.fill(face.inset(3), theme.faded(style.DUSK, 120), radius=7)


def _slot(view: View, box: Box, era: int, slot: int) -> None:
    say, source, name = view.say, rules.slot_effect(view.state, era, slot), f"slot.{era}.{slot}"
    if source is None:
        show(view.canvas, box, SlotView(), 0)
        piece_in_era(view, box, name, era, lambda: Tip(say("tip.slot.title"), [say("tip.slot.text")]))
        return
    effect = view.state.catalog.abilities[source]
    icons = glyphs.passives(effect) or glyphs.outcome(effect)
    show(view.canvas, box, SlotView(icons, rules.is_penalty(view.state, source)), 0)

    def tip() -> Tip:
        return Tip(say.name(source), [say("tip.slot.effect", effect=" ".join(descriptions.ability(say, effect)))])

    piece_in_era(view, box, name, era, tip)


def _order_prompt(question: Question[rules.WarpOrder]) -> Prompt:
    state, tiles = question.state, question.step.tiles
    copies = [rules.copies(state, slot) for slot in rules.empty_slots(state, state.era, len(tiles))]

    def draw(view: View, body: Box) -> None:
        for tile, cell in zip(tiles, body.columns(len(tiles), 14), strict=True):
            order = sorted(tiles, key=tile.__ne__)
            arriving = warp.assets(state, [own for own, times in zip(order, copies, strict=True) for _ in range(times)])
            card(view, cell, f"first.{tile}")
            foot, top = cell.inset(8).cut_bottom(36, 4)
            pieces.warp_tile(view, top.middle(top.h / pieces.SHIELD, top.h), question.seat.path, tile)
            view.canvas.text(style.gain(arriving), foot, 26, bold=True, align=CENTRE)
            view.piece(
                f"first.{tile}",
                cell,
                partial(Tip, question.say("tip.warp.title"), [question.say("prompt.first_slot", goods=arriving)]),
            )

    return Prompt(
        question.sentence("warp_order"),
        question.picks(lambda tile: f"first.{tile}"),
        tray=Tray(question.say("tray.warp_order"), 240 * len(tiles), 150, draw),
    )


class AlternateTimelineTable(TableExtension):
    """Eight slots in each Era."""

    def warp_slots(self, state: State, era: int) -> WarpSlots:
        printed = tuple(rules.slot_effect(state, era, slot) for slot in range(SLOTS))
        return WarpSlots(printed, [(own.seat, own.tile, own.slot) for own in timeline(state).filled if own.era == era])

    def draw_empty_slot(self, view: View, box: Box, era: int, slot: int) -> None:
        _slot(view, box, era, slot)

    def prompt(self, question: Question[Any]) -> Prompt | None:
        return _order_prompt(question) if isinstance(question.step, rules.WarpOrder) else None


EXTENSION = AlternateTimelineTable()
