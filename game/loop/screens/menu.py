"""The LOOP's title screen."""

import os
from functools import partial
from typing import Any

from game.core.folders import new_save_path
from game.core.text import say
from game.kit import widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box
from game.kit.scene import Scene
from game.kit.widgets import Button
from game.loop.catalog.catalog import catalog_for
from game.loop.screens import guide, style
from game.loop.screens.host import Host
from game.loop.session.game import LoopGame
from game.loop.session.saves import latest_save


class MenuScene(Scene):
    def __init__(self, host: Host) -> None:
        self._host, self._latest = host, latest_save()

    def draw(self, canvas: Canvas) -> None:
        host = self._host
        if self._latest and not os.path.lexists(self._latest):  # It has just been deleted.
            self._latest = latest_save()
        canvas.button_colours = style.BUTTONS
        canvas.picture("loop/title", canvas.box)
        logo, rest = Box(50, canvas.box.centre[1] - 490, 700, 980).cut_top(220)
        canvas.sprite("loop/logo", logo)
        motto, rest = rest.cut_top(40, 30)
        canvas.text(say("loop.menu.motto"), motto, 28, style.CREAM, align=CENTRE, shadow=True)
        resume = partial(host.open_file, self._latest) if self._latest else None
        novice = not resume and guide.LESSON not in host.settings.finished_lessons
        specs = [
            Button("continue", say("menu.continue"), resume, True, say("loop.menu.continue"), say("menu.no_saves")),
            Button("new_game", say("menu.new_game"), partial(host.push, "loop.new_game"), not (resume or novice)),
            Button("learn", say("loop.guide.title"), self._learn, novice),
            Button("load", say("load.title"), partial(host.push, "load")),
            Button("records", say("records.title"), partial(host.push, "loop.records")),
            Button("rules", say("rules.title"), partial(host.push, "loop.rules", catalog_for())),
            Button("settings", say("settings.title"), partial(host.push, "settings")),
            Button("anachrony", say("loop.menu.back"), self.escape),
        ]
        for spec, cell in zip(specs, Box(rest.centre[0] - 190, rest.y, 380, 548).rows(len(specs), 12), strict=True):
            canvas.shadow(cell)
            widgets.button(canvas, cell, spec, 30)
        canvas.text(say("loop.menu.credit"), rest.cut_bottom(100)[0], 19, style.MUTED, align=CENTRE, shadow=True)

    def _learn(self) -> None:
        self._host.open_table(LoopGame.new(guide.script().setup), new_save_path())
        table: Any = self.stage.scenes[0]
        if table is not self:  # Otherwise a game that could not be saved is being asked about.
            table.start_guide()

    def escape(self) -> None:
        self._host.switch_to("menu")
