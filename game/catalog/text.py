"""The catalogue of everything that a player reads: whole sentences with named values."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from game.catalog.documents import read_document
from game.catalog.resources import resource

SLOT = re.compile(r"\{(\w+)\}")
ENGLISH = "en"
HEADING = "language"  # The key under which a folder describes itself.


@dataclass(frozen=True)
class Language:
    plurals: Mapping[str, str]  # Each form, with a pattern for the numbers that take it.
    own: Mapping[str, str]  # By key; the forms of a sentence are under `KEY.FORM`.

    @cached_property
    def sentences(self) -> Mapping[str, str]:
        return {**english().own, **self.own}

    def template(self, key: str, count: object) -> str:
        if key in self.own:
            return self.own[key]
        *forms, last = self.plurals
        counted = f"{key}.{next((form for form in forms if re.fullmatch(self.plurals[form], str(count))), last)}"
        return self.own[counted] if counted in self.own or self is english() else english().template(key, count)

    def say(self, key: str, /, **values: object) -> str:
        """Values are put in once, as they are: a name that looks like a slot stays text."""
        return SLOT.sub(lambda slot: str(values[slot[1]]), self.template(key, values.get("count")))


def text_folder() -> Path:
    return resource("data") / "text"


def text_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.yaml"))


@cache
def english() -> Language:
    files = [read_document(file).value for file in text_files(resource("data") / "text" / ENGLISH)]
    heading = next(file.pop(HEADING) for file in files if HEADING in file)
    return Language(heading["plurals"], {key: sentence for file in files for key, sentence in _flattened(file, "")})


def leaves(entries: Mapping[str, object], *place: str) -> Iterator[tuple[tuple[str, ...], object]]:
    """Each entry, with the keys that lead to it."""
    for key, entry in entries.items():
        if isinstance(entry, Mapping):
            yield from leaves(entry, *place, str(key))
        else:
            yield (*place, str(key)), entry


def _flattened(entries: Mapping[str, object], prefix: str) -> Iterator[tuple[str, str]]:
    return ((prefix + ".".join(place), str(entry)) for place, entry in leaves(entries))


_spoken: Language | None = None


def speak(language: Language) -> None:
    """Text that has been drawn or kept stays as it is, so the window chooses once, before it opens."""
    global _spoken
    _spoken = language


def sentences() -> Mapping[str, str]:
    return (_spoken or english()).sentences


def has(key: str) -> bool:
    return key in sentences() or f"{key}.other" in sentences()


def say(key: str, /, **values: object) -> str:
    return (_spoken or english()).say(key, **values)
