"""Picks a house-rule file from the player's folder."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.errors import BadInput
from game.core.house_rules import RuleFolder
from game.core.text import printable, say
from game.core.yaml_files import bare_name, yaml_files
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas, Target
from game.kit.dialogs import Dialog, Overlay
from game.kit.widgets import Button
from game.ui.shell import Shell

COLUMNS, ROWS = 2, 6
LOOK_EVERY = 1.0


class HouseRulesScene(Overlay):
    def __init__(self, shell: Shell, folder: RuleFolder, chosen: str, picked: Callable[[str], None]) -> None:
        """`chosen` is a file's name, as is what `picked` is given."""
        self._shell, self._picked = shell, picked
        self._folder, self._chosen, self._files, self._page = folder, chosen, yaml_files(folder.path), 0
        self._since_look = 0.0
        with suppress(OSError):  # So that the player finds the folder that the screen names.
            self._folder.path.mkdir(parents=True, exist_ok=True)

    def draw(self, canvas: Canvas) -> None:
        head, rest = self.panel(canvas, 1000, 620).cut_top(48, 8)
        canvas.text(say("new_game.label.house_rules"), head, 34, theme.GOLD, bold=True)
        about, rest = rest.cut_top(30)
        canvas.text(say("new_game.house_rules_about"), about, 21)
        folder, rest = rest.cut_top(34, 14)
        canvas.text(printable(str(self._folder.path)), folder, 21, theme.GLOW, elide=True)
        foot, body = rest.cut_bottom(52, 20)
        entries: list[Path | None] = [None, *self._files]
        for file, cell in zip(entries[self._page * COLUMNS * ROWS :], body.grid(COLUMNS, ROWS, 10), strict=False):
            name = file.name if file else ""
            label = printable(bare_name(file)) if file else say("new_game.no_house_rules")
            spec = Button(f"file.{name}", label, partial(self._pick, file))
            widgets.button(canvas, cell, spec, theme.HEADING, chosen=name == self._chosen)
        if not self._files:
            canvas.text(say("new_game.house_rules_empty"), body.inset(90, 110), 25, theme.MUTED, align=CENTRE)
        example, folder, more, close = foot.columns(4, 12)
        label, hint = say("new_game.house_rules_example"), say("new_game.house_rules_example_hint")
        widgets.button(canvas, example, Button("example", label, self._example, not self._files, hint), theme.HEADING)
        widgets.button(canvas, folder, self._shell.folder_button(self._folder.path), theme.HEADING)
        if len(entries) > COLUMNS * ROWS:
            spec = Button("more", say("button.more"), partial(self.scroll, None, -1))
            widgets.button(canvas, more, spec, theme.HEADING)
        widgets.button(canvas, close, Button("close", say("button.close"), self.cancel), theme.HEADING)

    def _example(self) -> None:
        try:
            file = self._folder.write_example()
        except BadInput as error:
            self.stage.push(Dialog(printable(str(error)), say("button.close")))
        else:
            self._files = yaml_files(self._folder.path)
            self._page = (self._files.index(file) + 1) // (COLUMNS * ROWS)

    def update(self, seconds: float) -> None:
        """The player may be adding files in another window."""
        self._since_look += seconds
        if self._since_look >= LOOK_EVERY:
            self._since_look, files = 0, yaml_files(self._folder.path)
            if files != self._files:
                self._files = files
                self.scroll(None, 0)

    def scroll(self, target: Target | None, steps: int) -> None:
        self._page = (self._page - steps) % (len(self._files) // (COLUMNS * ROWS) + 1)
        self.stage.redraw()

    def _pick(self, file: Path | None) -> None:
        try:
            if file:
                self._folder.read(file)
        except BadInput as error:
            self.stage.push(
                Dialog(say("new_game.house_rules_damaged", cause=printable(str(error))), say("button.close"))
            )
            return
        self._picked(file.name if file else "")
        self.stage.pop()
