"""Picks a house-rule file from the player's folder."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.errors import BadInput
from game.core.text import printable, say
from game.kit import theme, widgets
from game.kit.canvas import Canvas, Target
from game.kit.dialogs import Dialog, Overlay
from game.kit.widgets import Button
from game.session.house_rules import house_rule_files, house_rules_folder, read_house_rules
from game.session.profile.settings import LastSetup
from game.ui.shell import Shell

COLUMNS, ROWS = 2, 6


class HouseRulesScene(Overlay):
    def __init__(self, shell: Shell, form: LastSetup, picked: Callable[[], None]) -> None:
        self._picked = picked
        self._form, self._files, self._page = form, house_rule_files(), 0
        with suppress(OSError):  # So that the player finds the folder that the screen names.
            house_rules_folder().mkdir(parents=True, exist_ok=True)

    def draw(self, canvas: Canvas) -> None:
        head, rest = self.panel(canvas, 900, 620).cut_top(48, 8)
        canvas.text(say("new_game.label.house_rules"), head, 34, theme.GOLD, bold=True)
        about, rest = rest.cut_top(30)
        canvas.text(say("new_game.house_rules_about"), about, 21)
        folder, rest = rest.cut_top(34, 14)
        canvas.text(printable(str(house_rules_folder())), folder, 21, theme.GLOW, elide=True)
        foot, body = rest.cut_bottom(52, 20)
        entries: list[Path | None] = [None, *self._files]
        for file, cell in zip(entries[self._page * COLUMNS * ROWS :], body.grid(COLUMNS, ROWS, 10), strict=False):
            name = file.name if file else ""
            label = printable(file.stem) if file else say("new_game.no_house_rules")
            spec = Button(f"file.{name}", label, partial(self._pick, file))
            widgets.button(canvas, cell, spec, theme.HEADING, chosen=name == self._form.house_rules)
        widgets.button(canvas, foot.cut_right(200)[0], Button("close", say("button.close"), self.cancel), theme.HEADING)
        if len(entries) > COLUMNS * ROWS:
            widgets.button(
                canvas,
                foot.cut_left(200)[0],
                Button("more", say("button.more"), partial(self.scroll, None, -1)),
                theme.HEADING,
            )

    def scroll(self, target: Target | None, steps: int) -> None:
        self._page = (self._page - steps) % (len(self._files) // (COLUMNS * ROWS) + 1)
        self.stage.redraw()

    def _pick(self, file: Path | None) -> None:
        try:
            if file:
                read_house_rules(file, self._form.edition)
        except BadInput as error:
            self.stage.push(
                Dialog(say("new_game.house_rules_damaged", cause=printable(str(error))), say("button.close"))
            )
            return
        self._form.house_rules = file.name if file else ""
        self._picked()
        self.stage.pop()
