"""The modules, by the box that each came in, and a few mixes that go well together."""

from collections.abc import Callable
from functools import partial

from game.catalog.catalog import standard_catalog
from game.catalog.modules import BOXES, MIXES, MODULES
from game.core.text import joined, say
from game.kit import theme, widgets
from game.kit.canvas import Canvas, Target
from game.kit.dialogs import Overlay
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.session.profile.settings import LastSetup
from game.session.profile.setup_form import mix_refusal, module_refusal_for, modules_in_play
from game.ui.forms.controls import tick_card
from game.ui.reference.lookup import page_for_choice
from game.ui.shell import Shell

COLUMNS, CELL, CAPTION, GAP = 5, 142, 34, 8


class ModulesScene(Overlay):
    def __init__(self, shell: Shell, form: LastSetup, changed: Callable[[], None]) -> None:
        self._shell, self._form, self._changed = shell, form, changed
        self._boxes = {box: [name for name, module in MODULES.items() if module.box == box] for box in BOXES}

    def draw(self, canvas: Canvas) -> None:
        body = self.page(canvas, say("new_game.label.modules"), 1800, 940)
        foot, body = body.cut_bottom(28, GAP)
        canvas.text(say("new_game.stand_ins"), foot, theme.BODY, theme.MUTED)
        mixes, body = body.cut_top(CAPTION + 54, GAP)
        self._mixes(canvas, mixes)
        rows = {box: -(-len(names) // COLUMNS) for box, names in self._boxes.items()}
        height = min(CELL + GAP, (body.h - CAPTION * len(rows)) / sum(rows.values()))
        for box, names in self._boxes.items():
            caption, body = body.cut_top(CAPTION)
            widgets.caption(canvas, caption, say(f"new_game.box.{box}"))
            grid, body = body.cut_top(height * rows[box] - GAP, GAP)
            for name, cell in zip(names, grid.grid(COLUMNS, rows[box], GAP), strict=False):
                self._module(canvas, cell, name)

    def _mixes(self, canvas: Canvas, box: Box) -> None:
        caption, row = box.cut_top(CAPTION)
        widgets.caption(canvas, caption, say("new_game.label.mixes"))
        mixes, playing = {"none": (), **MIXES}, set(modules_in_play(self._form))
        for (mix, names), cell in zip(mixes.items(), row.columns(len(mixes), GAP), strict=True):
            refused = mix_refusal(self._form, names)
            titles = joined(say(f"module.{name}.name") for name in names)
            spec = Button(
                f"mix.{mix}",
                say(f"new_game.mix.{mix}.name"),
                None if refused else partial(self._choose, set(names)),
                hint=say(f"new_game.mix.{mix}.about", modules=titles),
                refusal=_reason(*refused) if refused else "",
            )
            widgets.button(canvas, cell, spec, 22, chosen=playing == set(names))

    def _module(self, canvas: Canvas, box: Box, name: str) -> None:
        label, reason = say(f"module.{name}.name"), module_refusal_for(self._form, name)
        marked = say("new_game.stand_in_mark", name=label) if MODULES[name].stand_ins else label
        toggle = partial(self._choose, set(self._form.modules) ^ {name})
        spec = Button(f"module.{name}", marked, toggle, refusal=_reason(name, reason) if reason else "")
        tick_card(canvas, box, spec, name in modules_in_play(self._form), say(f"module.{name}.about"))

    def _choose(self, names: set[str]) -> None:
        self._form.modules = sorted(names)
        self._changed()

    def explain(self, target: Target) -> bool:
        if page := page_for_choice(standard_catalog(), self._form, target.name):
            self._shell.push("rules", standard_catalog(), page)
        return page is not None


def _reason(name: str, key: str) -> str:
    return say(key, name=say(f"module.{name}.name"), most=MODULES[name].most_seats)
