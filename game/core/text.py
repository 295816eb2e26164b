"""The catalogue of everything that a player reads: whole sentences with named values."""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

import yaml

from game.core.grammar import combined, filled, phrase, plural_index
from game.core.resources import resource
from game.core.yaml_files import yaml_files

ENGLISH = "en"
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Every value stays text.
HEADING = "language"  # The key under which a folder describes itself.
ADDITION = "addition"  # The key under which a file adds to another file's sentences.
NOT_SENTENCES = (f"{HEADING}.", f"{ADDITION}.")
KEY_NAME = re.compile(r"\[\[key\.(\w+)\]\]")
KEYBOARD = "mac" if sys.platform == "darwin" else "pc"
INSERTION_POINT = re.compile(r"^\[\[(\w+)\]\]\n|\[\[(\w+)\]\]", re.MULTILINE)


@dataclass(frozen=True, eq=False)
class Language:
    plurals: Mapping[str, str]  # Each form, with a pattern for the numbers that take it.
    own: Mapping[str, str]  # By key; the plural forms of a sentence are under `KEY.FORM`.
    code: str = ""
    forms: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # Of the entries that have cases or the like.
    endings: tuple[str, ...] = ()  # What may follow the stem of a word.
    icons_first: bool = False

    @cached_property
    def sentences(self) -> Mapping[str, str]:
        return {key: self._with_key_names(text) for key, text in {**english().own, **self.own}.items()}

    def _with_key_names(self, sentence: str) -> str:
        if "[[" not in sentence:
            return sentence
        return KEY_NAME.sub(lambda mark: self.template(f"key_names.{mark[1]}.{KEYBOARD}", None), sentence)

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(text for key, text in self.own.items() if key.startswith("name."))

    def template(self, key: str, count: object, form: str = "") -> str:
        """The sentence for a key, in the plural form for `count`, or the English one if there is none."""
        own = key if key in self.own else f"{key}.{[*self.plurals][plural_index(self.plurals, count)]}"
        if form and form in self.forms.get(own, ()):
            return self.forms[own][form]
        return self.own[own] if own in self.own or self is english() else english().template(key, count)

    def say(self, key: str, /, **values: object) -> str:
        """Values are put in once, as they are: a name that looks like a slot stays text."""

        def in_form(form: str) -> str:
            sentence = self._with_key_names(self.template(key, values.get("count"), form))
            return filled(sentence, values, form, self.plurals, lambda: self._names) if "{" in sentence else sentence

        return in_form("") if self is english() else phrase(in_form)


def text_folder() -> Path:
    """The folder that holds one folder for each language."""
    return resource("data") / "text"


_added_files: list[Path] = []


def add_text_file(file: Path) -> None:
    """Add an English file from outside `data/text/`, such as a module's."""
    _added_files.append(file)
    _english_entries.cache_clear()
    additions.cache_clear()
    english.cache_clear()


def english_files() -> list[Path]:
    """Every file of English text."""
    return [*yaml_files(resource("data") / "text" / ENGLISH), *_added_files]


@cache
def _english_entries() -> Mapping[str, str]:
    """Not read by the strict reader, which needs this text for its own errors. The tests read the files strictly."""
    entries: dict[str, str] = {}
    for file in english_files():
        root = yaml.compose(file.read_bytes(), LOADER)
        if not isinstance(root, yaml.MappingNode):
            raise ValueError(f"{file} has no keys with sentences.")
        for key, sentence in _keyed(root):
            if key in entries:
                raise ValueError(f"{file} defines {key} a second time.")
            entries[key] = sentence
    return entries


@cache
def additions() -> dict[str, str]:
    """The English remarks that files add to other files' sentences, by key."""
    return {key: text for key, text in _english_entries().items() if key.startswith(f"{ADDITION}.")}


def with_additions(sentence: str, translated: Mapping[str, str] | None = None) -> str:
    """Replace each `[[NAME]]` with the entries under `addition.NAME`. One on its own line replaces the line."""

    def added(point: re.Match[str]) -> str:
        prefix = f"{ADDITION}.{point[1] or point[2]}."
        return "".join((translated or {}).get(key, text) for key, text in remarks.items() if key.startswith(prefix))

    if "[[" not in sentence or not INSERTION_POINT.search(sentence):
        return sentence
    remarks = additions()
    return INSERTION_POINT.sub(added, sentence)


@cache
def english() -> Language:
    """The shipped text, which every other language falls back on."""
    entries, forms = _english_entries(), f"{HEADING}.plurals."
    plurals = {key.removeprefix(forms): pattern for key, pattern in entries.items() if key.startswith(forms)}
    own = {key: with_additions(text) for key, text in entries.items() if not key.startswith(NOT_SENTENCES)}
    return Language(plurals, own, ENGLISH)


def leaves(entries: Mapping[str, object], *place: str) -> Iterator[tuple[tuple[str, ...], object]]:
    """Each entry, with the keys that lead to it."""
    for key, entry in entries.items():
        if isinstance(entry, dict):
            yield from leaves(entry, *place, str(key))
        else:
            yield (*place, str(key)), entry


def _keyed(mapping: yaml.MappingNode, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Straight from the parser's nodes, as building dictionaries first would slow every launch."""
    for key, entry in mapping.value:
        if isinstance(entry, yaml.MappingNode):
            yield from _keyed(entry, f"{prefix}{key.value}.")
        else:
            yield prefix + key.value, entry.value


_language: Language | None = None
_whole: Callable[[], Language] | None = None


def set_language(language: Language, whole: Callable[[], Language] | None = None) -> None:
    """Text that has been drawn or kept stays as it is, until whatever holds it asks again.

    With `whole`, the language is only a first part, and that reads all of it once more is needed.
    """
    global _language, _whole
    _language, _whole = language, whole


def language() -> Language:
    """The current one."""
    if _whole:
        set_language(_whole())
    return _language or english()


def sentences() -> Mapping[str, str]:
    """Every sentence of the current language, by key."""
    return language().sentences


def has(key: str) -> bool:
    """Whether there is a sentence for the key."""
    return key in sentences() or f"{key}.other" in sentences()


def say(key: str, /, **values: object) -> str:
    """The sentence for a key in the current language, with the values filled in."""
    return (_language if _language and key in _language.own else language()).say(key, **values)


def printable(text: str) -> str:
    """A typed name without control, format or private-use characters."""
    if text.isprintable():
        return text
    return "".join(c for c in text if unicodedata.category(c)[0] != "C" and unicodedata.category(c) not in ("Zl", "Zp"))


def separated(parts: Iterable[str], key: str) -> str:
    """The parts, with that entry between them."""
    return combined(lambda *words: say(key).join(words), *parts)


def joined(parts: Iterable[str], word: str = "and") -> str:
    """The parts as a list in words: 'a, b and c'. Clauses are joined by `and_then` and `or_else`."""
    *rest, last = [*parts] or [say("list.nothing")]
    word = "and_many" if word == "and" and rest[1:] else word
    return say(f"list.{word}", first=separated(rest, "list.comma"), last=last) if rest else last
