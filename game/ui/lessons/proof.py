"""Checks a lesson as only the window can: by drawing each of its steps, with no display."""

from collections.abc import Iterator
from contextlib import closing

from game.catalog.documents import Document
from game.catalog.errors import BadInput, Place, unknown
from game.session.lessons import Lesson, Step, read_lesson
from game.session.settings import Settings
from game.ui.app import new_canvas
from game.ui.kit.stage import Stage
from game.ui.lessons.card import marked
from game.ui.shell import Shell

SMALLEST_WINDOW = (1280, 720)


def staged(lesson: Lesson, size: tuple[int, int]) -> Iterator[tuple[Step | None, Stage]]:
    """Each step and then the end, with a stage that shows it."""
    stage = Stage(new_canvas(), size)
    ticked = Settings(finished_lessons=[lesson.id])  # So the end does not write over the player's settings.
    with closing(Shell(stage, ticked)) as shell:
        for index, step in enumerate((*lesson.script.steps, None)):
            shell.open_lesson(lesson, index)
            yield step, stage


def check_lesson(document: Document) -> None:
    """Raises `BadInput`, with the file, the place and the cause, unless the document holds a playable lesson."""
    lesson = read_lesson(document)
    with document.blamed():
        for index, (step, stage) in enumerate(staged(lesson, SMALLEST_WINDOW)):
            if step:
                _check_step(step, stage, ("lesson", "steps", index))
            elif lesson.script.picture not in stage.canvas.sprites.atlas:
                raise unknown(lesson.script.picture, stage.canvas.sprites.atlas).within("lesson", "picture")


def _check_step(step: Step, stage: Stage, place: Place) -> None:
    shown = dict.fromkeys(target.name for target in stage.targets())
    for key, names in (("point", step.point), ("also", step.also)):
        for name in names:
            if name not in shown:
                raise unknown(name, shown).within(*place, key)
    cut = [written.text for written in stage.canvas.written if written.cut]
    for key, text in (("text", step.text), ("do", step.do)):
        if marked(text) in cut:
            raise BadInput("lessons.bad.too_long", *place, key)
