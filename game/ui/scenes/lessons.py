"""Every lesson, to be taken in any order."""

import math
from functools import partial
from pathlib import Path

from game.core.documents import read_document
from game.core.errors import BadInput
from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, RIGHT, Canvas, Target
from game.kit.geometry import Box
from game.kit.scene import Scene
from game.kit.widgets import Button
from game.session.lessons import Script, lesson_files, lesson_id, read_lesson
from game.ui import style
from game.ui.lessons.card import marked
from game.ui.shell import Shell

WIDTH, HEIGHT, COLUMNS = 1780, 1030, 3
PICTURE = 170


def _script(file: Path) -> Script | None:
    """A damaged lesson keeps its place, and tells the cause when it is clicked."""
    try:
        return read_lesson(read_document(file)).script
    except BadInput:
        return None


class LessonsScene(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._scripts = {file: _script(file) for file in lesson_files()}

    def draw(self, canvas: Canvas) -> None:
        canvas.picture("scenery/title", canvas.box)
        box = canvas.box.middle(WIDTH, HEIGHT)
        canvas.shadow(box)
        canvas.panel(box, theme.faded(theme.PANEL, 236), radius=16)
        head, body = box.inset(32, 26).cut_top(54, 2)
        back, title = head.cut_right(190, 12)
        canvas.text(say("lessons.title"), title, 42, theme.GOLD, bold=True)
        left = [file for file in self._scripts if lesson_id(file) not in self._shell.settings.finished_lessons]
        line, body = body.cut_top(36, 16)
        tally = say("lessons.tally", done=len(self._scripts) - len(left), lessons=len(self._scripts))
        canvas.text(f"{say('lessons.about')} {tally}", line, 24, theme.MUTED)
        cells = body.grid(COLUMNS, max(3, math.ceil(len(self._scripts) / COLUMNS)), 16)
        for number, (file, cell) in enumerate(zip(self._scripts, cells, strict=False), 1):
            self._lesson(canvas, cell, number, file, file not in left, file in left[:1])
        widgets.button(canvas, back, Button("main_menu", say("menu.main"), self.cancel), theme.HEADING)

    def _lesson(self, canvas: Canvas, box: Box, number: int, file: Path, finished: bool, is_next: bool) -> None:
        script = self._scripts[file]
        canvas.panel(box, theme.RAISED, radius=12)
        if is_next:
            canvas.glow(box, theme.GOLD, 12)
        picture, words = box.inset(12).cut_left(PICTURE, 16)
        if script and script.picture in canvas.sprites.atlas:
            canvas.picture(script.picture, picture, 8)
        badge = Box(picture.x + 6, picture.y + 6, 40, 40)
        canvas.panel(badge, theme.NIGHT, theme.GOLD, 20)
        canvas.text(str(number), badge, 24, theme.GOLD, bold=True, align=CENTRE)
        title, rest = words.cut_top(38, 2)
        status, about = rest.cut_bottom(28, 2)
        if finished:
            canvas.text(
                f"{say('lessons.ticked')} {style.glyph('check')}", status, 21, theme.GAIN, bold=True, align=RIGHT
            )
        elif script:
            canvas.text(say("lessons.length", count=len(script.steps)), status, 21, theme.MUTED, align=RIGHT)
        canvas.text(marked(script.title) if script else lesson_id(file), title, 28, bold=True, elide=not script)
        canvas.text(marked(script.about) if script else say("lessons.damaged"), about, 22, theme.MUTED, down=0)
        start = partial(self._shell.start_lesson, file)
        canvas.target(Target(f"lesson.{lesson_id(file)}", box, start, radius=12, primary=is_next))

    def cancel(self) -> None:
        self._shell.open_menu()
