"""What a translation lacks, and which of its sentences were made from an English that has since changed."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple
from zlib import crc32

from game.core.documents import Document, read_document
from game.core.errors import BadInput, Place, unknown
from game.core.schema import read
from game.core.text import HEADING, english, english_files, leaves
from game.session.lessons import lesson_sentences
from game.session.translation import Translation

STAMPS = "english.json"  # In a language's folder: a checksum of the English that each sentence was translated from.


class Original(NamedTuple):
    text: str  # All its plural forms.
    document: Document
    place: Place

    @property
    def stamp(self) -> str:
        return f"{crc32(self.text.encode()):08x}"


@cache
def english_sentences() -> Mapping[str, Original]:
    """Everything that can be translated, by key, with where it is written."""
    found: dict[str, Original] = {}
    for document in map(read_document, english_files()):
        for place, text in leaves(document.value):
            key, stem = ".".join(place), ".".join(place[:-1])
            if f"{stem}.other" in english().own:
                found[stem] = Original(
                    found[stem].text + f"|{text}" if stem in found else str(text), document, place[:-1]
                )
            elif place[0] != HEADING:
                found[key] = Original(str(text), document, place)
    return found | {key: Original(*source) for key, source in lesson_sentences().items()}


def written_keys(translation: Translation) -> dict[str, str]:
    """For each English key that is translated, the key of its entry, or of its first plural form."""
    known, found = english_sentences(), dict[str, str]()
    for key in translation.sources:
        found.setdefault(key if key in known else key.rpartition(".")[0], key)
    return {key: own for key, own in found.items() if key in known}


def unknown_steps(translation: Translation) -> Iterator[BadInput]:
    """Entries for a lesson or a step that there is not. A launch passes over them, as it reads no lesson."""
    steps = lesson_sentences()
    for key in translation.language.own:
        if key.startswith("lesson.") and key not in steps:
            yield translation.locate(key, unknown(key, steps, is_key=True))


def missing(translation: Translation) -> Iterator[BadInput]:
    """Each with the file and line of its English."""
    written = written_keys(translation)
    for key, (_, document, place) in english_sentences().items():
        if key not in written:
            error = BadInput("bad.language.untranslated", *key.split("."), folder=translation.folder)
            error.file, error.line = document.file, document.lines.get(place)
            yield error


def stamps(translation: Translation) -> dict[str, str]:
    """By key. A folder need not have any."""
    file = translation.folder / STAMPS
    if not file.exists():
        return {}
    document = read_document(file)
    with document.locating_errors():
        return read(dict[str, str], document.value, {})


def outdated(translation: Translation) -> Iterator[BadInput]:
    """Each with the file and line of its translation."""
    known, stamped = english_sentences(), stamps(translation)
    for key, own in written_keys(translation).items():
        if stamped.get(key, known[key].stamp) != known[key].stamp:
            yield translation.locate(own, BadInput("bad.language.outdated", text=" ".join(known[key].text.split())))
