"""The title screen."""

from functools import partial
from typing import TYPE_CHECKING

from game.catalog.catalog import standard_catalog
from game.catalog.text import say
from game.session.folders import saves_by_age
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.widgets import Button
from game.ui.scenes.rules import RulesScene

if TYPE_CHECKING:
    from game.ui.shell import Shell


class MenuScene(Scene):
    def __init__(self, shell: "Shell") -> None:
        self._shell = shell
        self._latest = next(iter(saves_by_age()), None)

    def draw(self, canvas: Canvas) -> None:
        if self._latest and not self._latest.exists():  # It has just been deleted.
            self._latest = next(iter(saves_by_age()), None)
        canvas.picture("scenery/title", canvas.box)
        column = Box(50, canvas.box.centre[1] - 390, 760, 780)
        logo, rest = column.cut_top(152)
        canvas.sprite("scenery/logo", logo)
        motto, rest = rest.cut_top(40, 50)
        canvas.text(say("menu.motto"), motto, 28, align=CENTRE, shadow=True)
        resume = partial(self._shell.open_file, self._latest) if self._latest else None
        specs = [
            Button("continue", say("menu.continue"), resume, True, say("menu.continue_hint"), say("menu.no_saves")),
            Button("new_game", say("menu.new_game"), self._shell.open_new_game, not resume),
            Button("load", say("load.title"), self._shell.open_library),
            Button("rules", say("rules.title"), lambda: self.stage.push(RulesScene(standard_catalog()))),
            Button("settings", say("settings.title"), self._shell.open_settings),
            Button("quit", say("menu.quit"), self.stage.quit),
        ]
        for spec, cell in zip(specs, Box(rest.centre[0] - 190, rest.y, 380, 470).rows(len(specs), 14), strict=True):
            canvas.shadow(cell)
            widgets.button(canvas, cell, spec, 30)
        canvas.text(
            say("menu.credit"),
            Box(column.x, canvas.box.bottom - 80, column.w, 56),
            18,
            theme.MUTED,
            align=CENTRE,
            shadow=True,
        )
