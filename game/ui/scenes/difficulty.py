"""Every option of the solo opponents. Those that cannot be played are greyed out, and say why."""

from functools import partial

from game.catalog.difficulty import every_option, option_refusal, options_of
from game.core.text import say
from game.kit import theme
from game.kit.canvas import Canvas, Target, Tip
from game.kit.dialogs import Overlay
from game.kit.geometry import Box
from game.session.profile import setup_form
from game.session.profile.settings import LastSetup
from game.ui.shell import Shell

COLUMNS, CELL, GAP = 4, 104, 8


class DifficultyScene(Overlay):
    def __init__(self, shell: Shell, form: LastSetup) -> None:
        self._form = form
        self._names = list(dict.fromkeys((*options_of(form.opponent), *every_option())))

    def draw(self, canvas: Canvas) -> None:
        rows = -(-len(self._names) // COLUMNS)
        title = say("solo.options_of", name=say(f"opponent.{self._form.opponent}.name"))
        body = self.page(canvas, title, 1700, min(70 + rows * (CELL + GAP), 960))
        for name, cell in zip(self._names, body.grid(COLUMNS, rows, GAP), strict=False):
            self._option(canvas, cell, name)

    def _refusal(self, name: str) -> str:
        form = self._form
        others = [other for other in setup_form.options_in_play(form) if other != name]
        if not (refusal := option_refusal(name, others, form.opponent, setup_form.modules_in_play(form))):
            return ""
        if refusal.option or refusal.module:
            other = say(f"option.{refusal.option}.name" if refusal.option else f"module.{refusal.module}.name")
        else:
            other = say("solo.this_opponent")
        return say(refusal.key, name=say("solo.this_option"), other=other)

    def _option(self, canvas: Canvas, box: Box, name: str) -> None:
        label, about, refusal = say(f"option.{name}.name"), say(f"option.{name}.about"), self._refusal(name)
        chosen = name in setup_form.options_in_play(self._form)
        if refusal:
            canvas.panel(box, theme.WELL, theme.RAISED, 8)
        elif chosen:
            canvas.panel(box, theme.mix(theme.PANEL, theme.GLOW, 0.3), theme.GLOW, 8)
            canvas.outline(box, theme.GLOW, 3.4)
        else:
            canvas.panel(box, theme.RAISED, theme.mix(theme.EDGE, theme.TEXT, 0.12), 8)
        head, words = box.inset(12, 6).cut_top(30)
        tick, title = head.cut_right(26, 6)
        if not refusal:
            canvas.panel(tick.middle(24), theme.NIGHT, theme.GLOW if chosen else theme.MUTED, 5)
        if chosen:
            canvas.sprite("icons/check", tick.middle(18))
        faint = theme.mix(theme.MUTED, theme.WELL, 0.25)
        canvas.text(label, title, theme.HEADING, faint if refusal else theme.TEXT, bold=True)
        canvas.text(refusal or about, words, 18, faint if refusal else theme.TEXT, down=0)
        toggle = None if refusal else partial(self._toggle, name)
        tip = partial(Tip, label, [about], warning=refusal) if refusal else None
        canvas.target(Target(f"option.{name}", box, toggle, tip, refusal))

    def _toggle(self, name: str) -> None:
        setup_form.choose_options(self._form, set(setup_form.options_in_play(self._form)) ^ {name})
