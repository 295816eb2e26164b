"""Checks a lesson as only the window can: by drawing each of its steps, with no display."""

from collections.abc import Iterator
from contextlib import closing

from game.core.documents import Document, read_document
from game.core.errors import BadInput, Place, unknown
from game.core.text import english, set_language
from game.kit.stage import Stage
from game.session.languages import Translation
from game.session.lessons import Lesson, Step, lesson_files, lesson_id, read_lesson
from game.session.profile.settings import Settings
from game.ui.app import new_canvas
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
    with document.locating_errors():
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


def lesson_faults(translation: Translation) -> Iterator[BadInput]:
    """The first of each lesson."""
    own = translation.language.own
    for file in lesson_files():
        stem, document = f"lesson.{lesson_id(file)}.steps.", read_document(file)
        if any(key.startswith(stem) for key in own):
            set_language(translation.language)
            try:
                check_lesson(document)
            except BadInput as error:
                match error.place:
                    case ("lesson", "steps", int(index), part):
                        key = f"{stem}{document.value['lesson']['steps'][index]['id']}.{part}"
                        if key in own:
                            translation.locate(key, error)
                yield error
            finally:
                set_language(english())
