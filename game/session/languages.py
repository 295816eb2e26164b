"""Reads a language's folder. Whatever is wrong in it is left out, and so stays English. See docs/extending.md."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any

from game.core.dates import DATE_FORMAT, check_date_format
from game.core.documents import Document, read_document
from game.core.errors import BadInput, Place, quote, unknown
from game.core.resources import resource
from game.core.schema import Domains, Length, ReadBy, read
from game.core.text import ENGLISH, HEADING, KEY_NAME, Language, english, leaves, text_folder, with_additions
from game.core.yaml_files import bare_name, yaml_files
from game.session.lessons import translatable

# What code reads in a sentence: a slot, and in the rules reference an icon or a line that asks for a table.
MARK = re.compile(r"\{\w+\}|<[\w.]+>|^=.*(?:\n +.*)*", re.MULTILINE)
COUNT = "{count}"
TERMS = re.compile(r"(reference\.page\..*)\.terms")  # A language may need more of these than English has.


def _pattern(value: Any, domains: Domains) -> str:
    pattern = read(str, value, domains)
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise BadInput("bad.language.pattern", value=quote(value), reason=error) from None
    return pattern


def _sentence(value: Any, domains: Domains) -> str:
    text = "" if value is None else read(str, value, domains)
    if not text:
        raise BadInput("bad.needs_value")
    for letter in text.replace("\n", ""):
        if unicodedata.category(letter) in ("Cc", "Co", "Cs"):  # The window cannot draw these.
            raise BadInput("bad.language.letter", value=quote(letter))
    return text


@dataclass(frozen=True, kw_only=True)
class _Heading:
    name: Annotated[str, ReadBy(_sentence), Length(1, 24)]
    plurals: Annotated[Mapping[str, Annotated[str, ReadBy(_pattern)]], Length(1, 6)]


def language_names() -> dict[str, str]:
    """Each language's own name, by its folder's. English comes first."""
    folders = sorted(_folders().values(), key=lambda folder: (folder.name != ENGLISH, folder.name))
    return {folder.name: _name(folder) for folder in folders}


def _folders() -> dict[str, Path]:
    return {folder.name: folder for folder in text_folder().glob("[!.]*") if yaml_files(folder)}


def _name(folder: Path) -> str:
    with suppress(BadInput):
        for file in filter(_is_heading, yaml_files(folder)):
            return _heading(read_document(file)).name
    return folder.name


def _is_heading(file: Path) -> bool:
    return bare_name(file).lower() == HEADING


def _heading(document: Document) -> _Heading:
    return read(_Heading, read(dict[str, Any], document.value, {}).get(HEADING, {}), {}, HEADING)


def is_language(path: Path) -> bool:
    """A folder that is in its place, or that says what it is."""
    with suppress(OSError, ValueError, RuntimeError):
        return path.resolve() in map(Path.resolve, _folders().values()) or any(map(_is_heading, yaml_files(path)))
    return False


def language_for(code: str) -> Language:
    """English, if there is no such folder."""
    folder = None if code == ENGLISH else _folders().get(code)
    return Translation(folder).language if folder else english()


@cache
def _originals() -> Mapping[str, list[str]]:
    """Each English sentence, in all its forms."""
    own, found = english().own, dict[str, list[str]]()
    for key, sentence in own.items():
        stem = key.rpartition(".")[0]
        found.setdefault(stem if f"{stem}.other" in own else key, []).append(sentence)
    return found


@cache
def retired() -> tuple[str, ...]:
    """How the keys that only an earlier release had begin."""
    return tuple(f"{key}." for key in read_document(resource("data") / "text" / "retired.yaml").value["keys"])


class Translation:
    """`language` has the sound sentences of a folder, and `faults` tells of the others."""

    def __init__(self, folder: Path) -> None:
        self.faults: list[BadInput] = []
        self._plurals = english().plurals
        self._sources: dict[str, tuple[Document, Place]] = {}
        self._sound: dict[str, str] = {}
        for file in sorted(yaml_files(folder), key=lambda file: not _is_heading(file)):
            with self._noted():
                self._read_file(file)
        self._drop_incomplete()
        self.language = Language(self._plurals, self._sound)

    @contextmanager
    def _noted(self, key: str | None = None) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.faults.append(error)
            if key is not None:
                self.locate(key, error)

    def locate(self, key: str, error: BadInput) -> None:
        """Point the error at where this sentence is written."""
        document, error.place = self._sources[key]
        error.file, error.line = document.file, document.lines.get(error.place)

    def _read_file(self, file: Path) -> None:
        document = read_document(file)
        with document.locating_errors():
            sections = read(dict[str, Any], document.value, {})
        if _is_heading(file):
            with self._noted(), document.locating_errors():
                self._plurals = _heading(document).plurals
            sections.pop(HEADING, None)
        for place, value in leaves(sections):
            key = ".".join(place)
            if f"{key}.".startswith(retired()):
                continue
            again, self._sources[key] = key in self._sources, (document, place)
            with self._noted(key):
                if again:
                    raise BadInput("bad.duplicate_key", value=quote(key))
                self._sound[key] = self._checked(key, with_additions(_sentence(value, {})))

    @cached_property
    def _lesson_keys(self) -> Mapping[str, Any]:
        return translatable()

    def _checked(self, key: str, sentence: str) -> str:
        originals, (stem, _, form) = _originals(), key.rpartition(".")
        for mark in KEY_NAME.finditer(sentence):
            if f"key_names.{mark[1]}.pc" not in originals or key.startswith("key_names."):
                raise BadInput("bad.language.key_name", value=quote(mark[0]))
        if key == DATE_FORMAT:
            check_date_format(sentence)
        if key in originals:
            _check_marks(sentence, originals[key], is_form=False)
        elif stem in originals:
            if not _is_counted(originals[stem]):
                raise BadInput("bad.language.uncounted")
            if form not in self._plurals:
                raise unknown(form, self._plurals, is_key=True)
            _check_marks(sentence, originals[stem], is_form=True)
        elif (page := TERMS.fullmatch(key)) and f"{page[1]}.lead" in originals:
            _check_marks(sentence, [""], is_form=False)
        elif not key.startswith("lesson."):
            raise unknown(key, (known for known in originals if known[0] == key[:1]), is_key=True)
        elif key in self._lesson_keys:
            read(self._lesson_keys[key], sentence, {})
        else:
            raise unknown(key, self._lesson_keys, is_key=True)
        return sentence

    def _drop_incomplete(self) -> None:
        """A sentence that is English for some numbers and not for others would be easy to miss."""
        stems = {key.rpartition(".")[0]: key for key in self._sound if key not in _originals()}
        for stem in (stem for stem in stems if stem in _originals()):
            forms = {f"{stem}.{form}": form for form in self._plurals}
            if missing := [form for key, form in forms.items() if key not in self._sources]:
                with self._noted(stems[stem]):
                    raise BadInput("bad.language.form", form=missing[0])
            if not forms.keys() <= self._sound.keys():
                for key in forms:
                    self._sound.pop(key, None)


def _is_counted(forms: list[str]) -> bool:
    return len(forms) > 1 or COUNT in forms[0]


def _check_marks(sentence: str, forms: list[str], is_form: bool) -> None:
    """A form may leave its number out, as "a Genius" does."""
    found, marks = set(MARK.findall(sentence)), [set(MARK.findall(form)) for form in forms]
    allowed = set.union(*marks, {COUNT} if _is_counted(forms) else set())
    if extra := sorted(found - allowed):
        known = ", ".join(sorted(allowed))
        raise BadInput("bad.language.extra" if known else "bad.language.no_marks", value=quote(extra[0]), known=known)
    if missing := sorted(set.intersection(*marks) - found - ({COUNT} if is_form else set())):
        raise BadInput("bad.language.missing", value=quote(missing[0]))
