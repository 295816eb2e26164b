"""Every seat's board at once, to be compared."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas, Target
from game.kit.widgets import Button
from game.session.setup import HUMAN
from game.ui import style
from game.ui.reference.book import book_for
from game.ui.reference.lookup import page_for_target
from game.ui.shell import Shell
from game.ui.table.board import chips, inspector, seats, tabletop
from game.ui.table.board.layout import ANNEX, HOME, SIDE, layout, whole
from game.ui.table.board.view import View
from game.ui.table.inspected_scene import InspectedScene

NAME, NAME_BESIDE_ANNEX = 30, 190


class BoardsScene(InspectedScene):
    def __init__(self, shell: Shell, view: View, controls: Sequence[str]) -> None:
        self._shell, self._view, self._controls = shell, view.inert(), controls

    def draw(self, canvas: Canvas) -> None:
        view = replace(self._view, canvas=canvas, all_prices=self.shows_all_prices(self._shell.settings))
        side, boards = whole(canvas.box).cut_right(SIDE)
        everyone = range(len(view.state.seats))
        canvas.surface.fill(style.DUSK)
        has_annex = layout(canvas.box, view.state).annex.h > 0
        head = ANNEX if has_annex else NAME
        height = min(len(everyone) * (HOME + head), boards.h)
        for who, box in enumerate(boards.middle(boards.w, height).rows(len(everyone))):
            name, board = box.cut_top(head)
            if has_annex:
                name, annex = name.cut_left(NAME_BESIDE_ANNEX)
                chips.draw_annex(view, annex, who)
            words = f"{style.glyph(view.state.seats[who].path)} {view.names[who]}"
            canvas.text(words, name.inset(10, 0), theme.HEADING, view.colour(who), bold=True, elide=True)
            tabletop.draw_board(view, board, who)
        tabletop.draw_column(canvas, side)
        close, rest = side.inset(8, 6).cut_top(38, 6)
        widgets.button(canvas, close, Button("close", view.say("button.close"), self.cancel, True))
        for who in everyone:
            cell, rest = rest.cut_top(seats.HEIGHT)
            seats.draw(view, cell, who, False, self._controls[who] if who in view.state.players else HUMAN, None)
        place = side.cut_left(2)[1].cut_top(rest.y + 6 - side.y)[1]
        canvas.text(view.say("table.point"), place.inset(30), 18, theme.MUTED, align=CENTRE)
        self.room = inspector.Room(place, place, place, place, place)

    def explain(self, target: Target) -> bool:
        state = self._view.state
        if page := page_for_target(book_for(state.catalog), state, target):
            self._shell.push("rules", state.catalog, page)
        return page is not None

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_b:
            self.cancel()

    def cancel(self) -> None:
        self.stage.pop()
