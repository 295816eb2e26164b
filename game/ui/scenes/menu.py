"""The title screen."""

import os
from functools import partial

from game.catalog.catalog import standard_catalog
from game.core.folders import saves_by_age
from game.core.text import say
from game.core.version import VERSION
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, RIGHT, Canvas
from game.kit.geometry import Box
from game.kit.scene import Scene
from game.kit.widgets import Button
from game.session.lessons import lesson_files
from game.ui.shell import Shell


class MenuScene(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._latest = next(iter(saves_by_age()), None)

    def draw(self, canvas: Canvas) -> None:
        if self._latest and not os.path.lexists(self._latest):  # It has just been deleted.
            self._latest = next(iter(saves_by_age()), None)
        canvas.picture("scenery/title", canvas.box)
        column = Box(50, canvas.box.centre[1] - 460, 760, 780)
        logo, rest = column.cut_top(152)
        canvas.sprite("scenery/logo", logo)
        motto, rest = rest.cut_top(40, 50)
        canvas.text(say("menu.motto"), motto, 28, align=CENTRE, shadow=True)
        resume = partial(self._shell.open_file, self._latest) if self._latest else None
        offering = self._shell.settings.offer_lessons and not resume
        specs = [
            Button("continue", say("menu.continue"), resume, True, say("menu.continue_hint"), say("menu.no_saves")),
            Button("new_game", say("menu.new_game"), self._shell.open_new_game, not (resume or offering)),
            Button("learn", say("lessons.title"), self._shell.open_lessons),
            Button("load", say("load.title"), self._shell.open_library),
            Button("records", say("records.title"), partial(self._shell.push, "records")),
            Button("rules", say("rules.title"), lambda: self._shell.push("rules", standard_catalog())),
            Button("settings", say("settings.title"), self._shell.open_settings),
            Button("loop", say("menu.loop"), partial(self._shell.switch_to, "loop.menu"), hint=say("menu.loop_hint")),
            Button("quit", say("menu.quit"), self._shell.quit),
        ]
        cells = Box(rest.centre[0] - 190, rest.y, 380, 70 * len(specs) - 12).rows(len(specs), 12)
        for spec, cell in zip(specs, cells, strict=True):
            canvas.shadow(cell)
            widgets.button(canvas, cell, spec, 30)
        corner = Box(canvas.box.right - 324, canvas.box.bottom - 52, 300, 28)
        canvas.text(say("menu.version", version=VERSION), corner, 20, theme.TEXT, align=RIGHT, shadow=True)
        if offering:
            self._offer(canvas, cells[2])
        canvas.text(
            say("menu.credit"),
            Box(column.x, canvas.box.bottom - 80, column.w, 56),
            18,
            theme.MUTED,
            align=CENTRE,
            shadow=True,
        )

    def _offer(self, canvas: Canvas, learn: Box) -> None:
        """A speech bubble from Learn to play. It is in nobody's way, so it needs no answer."""
        x, y = learn.right + 14, learn.centre[1]
        box = Box(x + 22, y - 116, 560, 232)
        canvas.shadow(box)
        canvas.panel(box, theme.PANEL, theme.GOLD, 14)
        canvas.polygon([(x, y), (box.x + 1, y - 18), (box.x + 1, y + 18)], theme.GOLD)
        title, rest = box.inset(26, 20).cut_top(44, 4)
        canvas.text(say("lessons.offer.title"), title, 34, theme.GOLD, bold=True)
        buttons, words = rest.cut_bottom(54, 12)
        canvas.text(say("lessons.offer.text"), words, 24, down=0)
        learn_first = partial(self._shell.start_lesson, lesson_files()[0])
        decline, accept = buttons.cut_right(160, 12)
        widgets.button(canvas, accept, Button("offer.accept", say("lessons.offer.accept"), learn_first, True), 24)
        refuse = partial(self._shell.change, "offer_lessons", False)
        widgets.button(canvas, decline, Button("offer.decline", say("lessons.offer.decline"), refuse), 24)
