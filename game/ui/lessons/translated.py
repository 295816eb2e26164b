"""Checks that a language's lessons fit their cards, by drawing them."""

from collections.abc import Iterator

from game.catalog.documents import read_document
from game.catalog.errors import BadInput
from game.catalog.text import english, speak
from game.session.languages import Translation
from game.session.lessons import lesson_files, lesson_id
from game.ui.lessons.proof import check_lesson


def misfits(translation: Translation) -> Iterator[BadInput]:
    """The first of each lesson."""
    own = translation.language.own
    for file in lesson_files():
        stem, document = f"lesson.{lesson_id(file)}.steps.", read_document(file)
        if any(key.startswith(stem) for key in own):
            speak(translation.language)
            try:
                check_lesson(document)
            except BadInput as error:
                match error.place:
                    case ("lesson", "steps", int(index), part):
                        key = f"{stem}{document.value['lesson']['steps'][index]['id']}.{part}"
                        if key in own:
                            translation.blame(key, error)
                yield error
            finally:
                speak(english())
