"""The title screen."""

from functools import partial
from typing import TYPE_CHECKING

from game.catalog.errors import BadInput
from game.catalog.text import say
from game.session.folders import saves_by_age
from game.session.game import Game
from game.session.wording import printable
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import Dialog
from game.ui.scenes.rules import RulesScene

if TYPE_CHECKING:
    from game.ui.shell import Shell


class MenuScene(Scene):
    def __init__(self, shell: "Shell") -> None:
        self._shell = shell
        self._saves = saves_by_age()

    def draw(self, canvas: Canvas) -> None:
        canvas.picture("scenery/title", canvas.box)
        column = Box(50, canvas.box.centre[1] - 390, 760, 780)
        logo, rest = column.cut_top(152)
        canvas.sprite("scenery/logo", logo)
        motto, rest = rest.cut_top(40, 70)
        canvas.text(say("menu.motto"), motto, 28, align=CENTRE, shadow=True)
        resume = self._continue if self._saves else None
        specs = [
            Button("continue", say("menu.continue"), resume, True, say("menu.continue_hint"), say("menu.no_saves")),
            Button("new_game", say("menu.new_game"), self._shell.open_new_game, not resume),
            Button("rules", say("rules.title"), lambda: self.stage.push(RulesScene())),
            Button("settings", say("settings.title"), self._shell.open_settings),
            Button("quit", say("menu.quit"), self.stage.quit),
        ]
        for spec, cell in zip(specs, Box(rest.centre[0] - 190, rest.y, 380, 410).rows(len(specs), 16), strict=True):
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

    def _continue(self) -> None:
        """The newest save that opens. A damaged one is left as it is, and the player is told."""
        damage = ""
        for path in self._saves:
            try:
                game = Game.load(path)
            except BadInput as error:
                damage = damage or printable(str(error))
                continue
            if damage:
                older = partial(self._shell.open_table, game, path)
                self.stage.push(Dialog(say("menu.damaged_older", cause=damage), say("menu.open_older"), older))
            else:
                self._shell.open_table(game, path)
            return
        self.stage.push(Dialog(say("menu.damaged", cause=damage), say("button.close")))
