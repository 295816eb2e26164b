"""The end of a lesson."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.folders import new_save_path
from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.dialogs import Overlay
from game.kit.widgets import Button
from game.session.game import Game
from game.session.lessons import Lesson, lesson_files
from game.ui.lessons.card import marked
from game.ui.shell import Shell

WIDTH, BULLET, SIZE, GAP = 900, 44, 26, 16


class LessonEndScene(Overlay):
    """What to remember, and where to go from here."""

    def __init__(self, shell: Shell, lesson: Lesson, game: Game, back: Callable[[], None]) -> None:
        self._shell, self._script, self._back = shell, lesson.script, back
        files, own = lesson_files(), Path(lesson.document.file)
        later = files[files.index(own) + 1 :] if own in files else []
        if lesson.script.play_on:
            play_on = partial(shell.open_table, game, new_save_path())
            self._onward = Button("play_on", say("lessons.play_on"), play_on, True, say("menu.saved"))
        elif later:
            self._onward = Button("next", say("lessons.next_lesson"), partial(shell.start_lesson, later[0]), True)
        else:
            self._onward = Button("new_game", say("menu.new_game"), shell.open_new_game, True)

    def draw(self, canvas: Canvas) -> None:
        lines = [marked(line) for line in self._script.recap]
        heights = [canvas.measure(line, SIZE, WIDTH - BULLET)[1] for line in lines]
        caption, rest = self.panel(canvas, WIDTH, sum(heights) + GAP * len(lines) + 166).cut_top(24)
        widgets.caption(canvas, caption, say("lessons.finished"), CENTRE)
        title, rest = rest.cut_top(52, 18)
        canvas.text(marked(self._script.title), title, 40, theme.GOLD, bold=True, align=CENTRE)
        for line, height in zip(lines, heights, strict=True):
            row, rest = rest.cut_top(height, GAP)
            bullet, words = row.cut_left(BULLET)
            canvas.sprite("icons/check", bullet.cut_left(30)[0].cut_top(32)[0])
            canvas.text(line, words, SIZE)
        specs = [
            Button("back", say("lessons.back"), self._back),
            Button("lessons", say("lessons.all"), self._shell.open_lessons),
            self._onward,
        ]
        widgets.button_row(canvas, rest.cut_bottom(56)[0], specs, 250, 20, 24)

    def cancel(self) -> None:
        self._back()
