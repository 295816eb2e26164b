"""Checks a lesson as only the window can: by drawing each of its steps, with no display."""

from collections.abc import Iterator
from contextlib import closing

from game.catalog.documents import Document
from game.catalog.errors import BadInput, unknown
from game.session.lessons import Lesson, Step, read_lesson
from game.session.settings import Settings
from game.ui.app import new_canvas
from game.ui.kit.stage import Stage
from game.ui.lessons.card import marked
from game.ui.shell import Shell

SMALLEST_WINDOW = (1280, 720)


def staged(lesson: Lesson, size: tuple[int, int]) -> Iterator[tuple[Step, Stage]]:
    """Each step, with a stage that shows it."""
    stage = Stage(new_canvas(), size)
    with closing(Shell(stage, Settings())) as shell:
        for index, step in enumerate(lesson.script.steps):
            shell.open_lesson(lesson, index)
            yield step, stage


def check_lesson(document: Document) -> None:
    """Raises `BadInput`, with the file, the place and the cause, unless the document holds a playable lesson."""
    lesson = read_lesson(document)
    with document.blamed():
        for index, (step, stage) in enumerate(staged(lesson, SMALLEST_WINDOW)):
            if lesson.script.picture not in stage.canvas.sprites.atlas:
                raise unknown(lesson.script.picture, stage.canvas.sprites.atlas).within("lesson", "picture")
            try:
                _check_step(step, stage)
            except BadInput as error:
                raise error.within("lesson", "steps", index) from None


def _check_step(step: Step, stage: Stage) -> None:
    shown = dict.fromkeys(target.name for target in stage.targets())
    for key, names in (("point", step.point), ("also", step.also)):
        for name in names:
            if name not in shown:
                raise unknown(name, shown).within(key)
    cut = [written.text for written in stage.canvas.written if written.cut]
    for key, text in (("text", step.text), ("do", step.do)):
        if marked(text) in cut:
            raise BadInput("lessons.bad.too_long", key)
