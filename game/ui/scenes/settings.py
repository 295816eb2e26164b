"""The settings, which are kept between runs."""

import math
from functools import partial

from game.core.text import language, say, text_folder
from game.kit import theme, widgets
from game.kit.canvas import Canvas
from game.kit.dialogs import Overlay
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.session.languages import language_names
from game.session.profile.settings import SPEEDS, TEXT_SIZES, VOLUMES
from game.ui.shell import Shell

CHOICES_WIDTH, ROW, GAP, NOTE = 620, 54, 12, 72
LANGUAGES_ACROSS, TALLEST = 4, 1060
SWITCH = (False, True)
OPTIONS: dict[str, tuple[object, ...]] = {
    "full_screen": SWITCH,
    "text_size": tuple(TEXT_SIZES),
    "mute": SWITCH,
    "effects_volume": VOLUMES,
    "ambient_volume": VOLUMES,
    "speed": tuple(SPEEDS),
    "reduced_motion": SWITCH,
    "wait_for_end_turn": SWITCH,
    "confirmations": SWITCH,
    "running_scores": SWITCH,
    "all_prices": SWITCH,
}


class SettingsScene(Overlay):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._languages = shell, language_names()

    def draw(self, canvas: Canvas) -> None:
        lines = math.ceil(len(self._languages) / LANGUAGES_ACROSS) if len(self._languages) > 1 else 0
        height = lines * (ROW + GAP) + NOTE * bool(lines)
        body = self.page(canvas, say("settings.title"), 1100, min(780 + height, TALLEST))
        if lines:
            top, body = body.cut_top(height - GAP, GAP)
            self._language(canvas, top, lines)
        for (name, values), row in zip(OPTIONS.items(), body.rows(len(OPTIONS), GAP), strict=True):
            choices, label = row.cut_right(CHOICES_WIDTH, 20)
            canvas.text(say(f"settings.{name}.name"), label, 25)
            specs = [
                Button(
                    f"{name}.{value}".lower(),
                    _label(value),
                    partial(self._shell.change, name, value),
                    hint=say(f"settings.{name}.about"),
                )
                for value in values
            ]
            widgets.segments(canvas, choices, specs, values.index(getattr(self._shell.settings, name)), theme.HEADING)

    def _language(self, canvas: Canvas, box: Box, lines: int) -> None:
        note, box = box.cut_bottom(NOTE - 6, 6)
        choices, label = box.cut_right(CHOICES_WIDTH, 20)
        canvas.text(say("settings.language.name"), label.cut_top(ROW)[0], 25)
        cells = choices.grid(math.ceil(len(self._languages) / lines), lines, 6)
        for (code, own_name), cell in zip(self._languages.items(), cells, strict=False):
            spec = Button(f"language.{code}", own_name, partial(self._shell.change_language, code))
            widgets.button(canvas, cell, spec, theme.HEADING, chosen=code == language().code)
        opener, note = note.cut_right(CHOICES_WIDTH / 3, 20)
        canvas.text(say("settings.language.note"), note, 18, theme.MUTED)
        widgets.button(canvas, opener.middle(opener.w, 42), self._shell.folder_button(text_folder() / language().code))


def _label(value: object) -> str:
    return say("settings.percent", number=value) if type(value) is int else say(f"settings.value.{value}".lower())
