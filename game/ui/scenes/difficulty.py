"""Every option of the solo opponents. Those that cannot be played are greyed out, and say why."""

from functools import partial

from game.catalog.difficulty import every_option, option_refusal, options_of
from game.core.text import say
from game.kit.canvas import Canvas
from game.kit.dialogs import Overlay
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.session.profile import setup_form
from game.session.profile.settings import LastSetup
from game.ui.forms.controls import tick_card
from game.ui.shell import Shell

COLUMNS, CELL, GAP = 5, 104, 8


class DifficultyScene(Overlay):
    def __init__(self, shell: Shell, form: LastSetup) -> None:
        self._form = form
        self._names = list(dict.fromkeys((*options_of(form.opponent), *every_option())))

    def draw(self, canvas: Canvas) -> None:
        rows = -(-len(self._names) // COLUMNS)
        title = say("solo.options_of", name=say(f"opponent.{self._form.opponent}.name"))
        body = self.page(canvas, title, 1800, min(70 + rows * (CELL + GAP), 960))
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
        label, refusal = say(f"option.{name}.name"), self._refusal(name)
        spec = Button(f"option.{name}", label, partial(self._toggle, name), refusal=refusal)
        tick_card(canvas, box, spec, name in setup_form.options_in_play(self._form), say(f"option.{name}.about"))

    def _toggle(self, name: str) -> None:
        setup_form.choose_options(self._form, set(setup_form.options_in_play(self._form)) ^ {name})
