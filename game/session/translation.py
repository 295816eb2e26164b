"""Reads a language's folder. Whatever is wrong in it is left out, and so stays English. See docs/languages.md."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from game.core.documents import Document, read_document
from game.core.errors import BadInput, Place, quote
from game.core.grammar import LETTER_CASES
from game.core.resources import resource
from game.core.schema import Domains, Length, ReadBy, read
from game.core.text import ADDITION, HEADING, Language, english, leaves, with_additions
from game.core.yaml_files import bare_name, yaml_files
from game.session.sentence_rules import SentenceRules, originals


def _pattern(value: Any, domains: Domains) -> str:
    pattern = read(str, value, domains)
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise BadInput("bad.language.pattern", value=quote(value), reason=error) from None
    return pattern


def _sentence(value: Any, domains: Domains) -> str:
    text = value if isinstance(value, str) else "" if value is None else read(str, value, domains)
    if not text:
        raise BadInput("bad.needs_value")
    for letter in () if text.replace("\n", "").isprintable() else text.replace("\n", ""):
        if unicodedata.category(letter) in ("Cc", "Co", "Cs"):  # The window cannot draw these.
            raise BadInput("bad.language.letter", value=quote(letter))
    return text


def _form_name(value: Any, domains: Domains) -> str:
    name = read(str, value, domains)
    if not name.isidentifier() or name in LETTER_CASES:
        raise BadInput("bad.language.form_name", value=quote(name))
    return name


@dataclass(frozen=True, kw_only=True)
class Heading:
    name: Annotated[str, ReadBy(_sentence), Length(1, 24)]
    plurals: Annotated[Mapping[str, Annotated[str, ReadBy(_pattern)]], Length(1, 6)]
    forms: Mapping[str, tuple[Annotated[str, ReadBy(_form_name)], ...]] = field(default_factory=dict)
    endings: tuple[Annotated[str, ReadBy(_sentence)], ...] = ()
    icons_first: bool = False
    complete: bool = False  # A sentence that it lacks is then a fault.


def is_heading(file: Path) -> bool:
    """Whether it is the file in which a folder describes itself."""
    return bare_name(file).lower() == HEADING


def read_heading(document: Document) -> Heading:
    """What that file says of its language."""
    heading = read(Heading, read(dict[str, Any], document.value, {}).get(HEADING, {}), {}, HEADING)
    if len({len(names) for names in heading.forms.values()}) < len(heading.forms):
        raise BadInput("bad.language.same_length", HEADING, "forms")
    return heading


@cache
def _earlier_keys() -> Any:
    return read_document(resource("data") / "text" / "retired.yaml").value


@cache
def retired() -> tuple[str, ...]:
    """How the keys that only an earlier release had begin."""
    return tuple(f"{key}." for key in _earlier_keys()["keys"])


class Translation:
    """`language` has the sound sentences of a folder, and `faults` tells of the others."""

    def __init__(self, folder: Path, only: Collection[str] = ()) -> None:
        """With `only`, it reads just the files of those names."""
        self.folder, self.faults = folder, list[BadInput]()
        self.heading = Heading(name=folder.name, plurals=english().plurals)
        self.sources: dict[str, tuple[Document, Place]] = {}  # Of every entry, sound or not.
        self._rules = SentenceRules(self.heading.plurals, ())
        self._sound: dict[str, str] = {}
        self._forms: dict[str, dict[str, str]] = {}
        for file in sorted(yaml_files(folder), key=lambda file: not is_heading(file)):
            if not only or is_heading(file) or bare_name(file) in only:
                with self._noted():
                    self._read_file(file)
        self._drop_incomplete()
        own = {key: with_additions(text, self._sound) for key, text in self._sound.items()}
        own |= {new: own[old] for new, old in _earlier_keys()["split"].items() if old in own and new not in own}
        self.language = Language(
            self.heading.plurals,
            {key: text for key, text in own.items() if not key.startswith(f"{ADDITION}.")},
            folder.name,
            self._forms,
            self.heading.endings,
            self.heading.icons_first,
        )

    @contextmanager
    def _noted(self, key: str | None = None) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self._note(error, key)

    def _note(self, error: BadInput, key: str | None) -> None:
        self.faults.append(error)
        if key is not None:
            self.locate(key, error)

    def locate(self, key: str, error: BadInput) -> BadInput:
        """Point the error at where this sentence is written."""
        document, error.place = self.sources[key]
        error.file, error.line = document.file, document.lines.get(error.place)
        return error

    def _read_file(self, file: Path) -> None:
        document = read_document(file)
        with document.locating_errors():
            sections = read(dict[str, Any], document.value, {})
        if is_heading(file):
            with self._noted(), document.locating_errors():
                self.heading = read_heading(document)
                names = [name for row in self.heading.forms.values() for name in row]
                self._rules = SentenceRules(self.heading.plurals, names)
            sections.pop(HEADING, None)
        passed_over = retired()
        for place, value in leaves(sections):
            key = ".".join(place)
            if f"{key}.".startswith(passed_over):
                continue
            again, self.sources[key] = key in self.sources, (document, place)
            try:
                if again:
                    raise BadInput("bad.duplicate_key", value=quote(key))
                self._read_entry(key, value)
            except BadInput as error:
                self._note(error, key)

    def _read_entry(self, key: str, value: Any) -> None:
        if not (isinstance(value, list) and self.heading.forms):
            self._sound[key] = self._rules.checked(key, _sentence(value, {}))
            return
        names = next((row for row in self.heading.forms.values() if len(row) == len(value)), None)
        if not names:
            lengths = ", ".join(str(len(row)) for row in self.heading.forms.values())
            raise BadInput("bad.language.form_count", found=len(value), known=lengths)
        forms = {name: self._rules.checked(key, _sentence(text, {})) for name, text in zip(names, value, strict=True)}
        self._sound[key], self._forms[key] = forms[names[0]], forms

    def _drop_incomplete(self) -> None:
        """A sentence that is English for some numbers and not for others would be easy to miss."""
        known = originals()
        stems = {key.rpartition(".")[0]: key for key in self._sound if key not in known}
        for stem in (stem for stem in stems if stem in known):
            forms = {f"{stem}.{form}": form for form in self.heading.plurals}
            if missing := [form for key, form in forms.items() if key not in self.sources]:
                self._note(BadInput("bad.language.form", form=missing[0]), stems[stem])
            if not forms.keys() <= self._sound.keys():
                for key in forms:
                    self._sound.pop(key, None)
                    self._forms.pop(key, None)
