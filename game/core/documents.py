"""The one reader of YAML and JSON files. It refuses what the libraries would silently misread."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from game.core import json_lines
from game.core.errors import BadInput, Place, Unreadable, quote

MOST_BYTES = 5_000_000
MOST_DEPTH = 32
MOST_ALIASED = 10_000  # Values that aliases may repeat, in all.
MOST_VALUES = 200_000  # In JSON, where plain values are cheap, only lists and mappings count.
LETTERS_PER_VALUE = 100  # A long text counts as several values, or aliases could repeat megabytes of it.
CONTROL = yaml.reader.Reader.NON_PRINTABLE
BLANK_LINE = re.compile(r"^[ \t]++$", re.MULTILINE)
WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,30}")
NO_BREAK_SPACE = re.compile(r" *(-|\w+:)?\xa0")  # Text pasted from a web page has them.
WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Document:
    file: str
    value: Any
    lines: dict[Place, int] = field(default_factory=dict)
    json_text: str = field(default="", repr=False)

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        """Add this file, and the line if it is known, to any error about its content."""
        try:
            yield
        except BadInput as error:
            if error.file is None:
                error.file = self.file
                places = (error.place[:length] for length in range(len(error.place), 0, -1))
                error.line = error.line or next((self.lines[p] for p in places if p in self.lines), None)
                error.line = error.line or json_lines.line_of(self.json_text, error.place)
            raise


def read_document(path: Path) -> Document:
    """Read a JSON or YAML file, or raise BadInput with its line and cause."""
    with Document(str(path), None).locating_errors():
        text = _text(path)
        is_json = path.suffix.lower() == ".json"
        if is_json or text.lstrip().startswith("{"):
            try:
                return Document(str(path), _shallow(json.loads(text, object_pairs_hook=_unique)), {}, text)
            except BadInput as error:
                if error.key == "bad.duplicate_key" and (repeat := json_lines.first_repeat(text)):
                    raise _at_line(BadInput("bad.duplicate_key", value=quote(repeat[0])), repeat[1]) from None
                raise
            except RecursionError:
                raise BadInput("bad.too_deep", most=MOST_DEPTH) from None
            except ValueError as error:  # It may yet be YAML in flow style.
                if is_json and (control := CONTROL.search(text)):
                    raise _control_character(text, control.start()) from None
                if is_json:
                    raise _syntax(getattr(error, "msg", str(error)), getattr(error, "lineno", None)) from None
        return _YamlBuilder(BLANK_LINE.sub("", text)).document(str(path))


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:  # A NUL in the name is a ValueError.
        raise Unreadable(error) from None
    if len(data) > MOST_BYTES:
        raise BadInput("bad.too_large", most=MOST_BYTES // 1_000_000)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, errors="replace")
        raise _at_line(BadInput("bad.encoding"), _with_plain_line_ends(before).count("\n") + 1) from None
    # A file that two editors have saved may start with two byte-order marks.
    text = _with_plain_line_ends(text.lstrip("\ufeff"))
    if not text.strip():
        raise BadInput("bad.empty")
    return text


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise BadInput("bad.duplicate_key", value=quote(key))
            seen.add(key)
    return mapping


def _shallow(value: Any) -> Any:
    """JSON keeps to the same limits as YAML."""
    level, size = [value], 0
    for _ in range(MOST_DEPTH + 1):
        nested = [item for item in level if isinstance(item, dict | list)]
        if (size := size + len(nested)) > MOST_VALUES:
            raise BadInput("saves.too_many_values", most=MOST_VALUES)
        level = [child for item in nested for child in (item.values() if isinstance(item, dict) else item)]
    if level:
        raise BadInput("bad.too_deep", most=MOST_DEPTH)
    return value


def _at_line(error: BadInput, line: int | None) -> BadInput:
    error.line = line
    return error


def _syntax(reason: str | None, line: int | None) -> BadInput:
    return _at_line(BadInput("bad.syntax", reason=reason), line)


def _control_character(text: str, offset: int) -> BadInput:
    column = offset - text.rfind("\n", 0, offset)
    cause = BadInput("bad.control_character", code=f"U+{ord(text[offset]):04X}", column=column)
    return _at_line(cause, text.count("\n", 0, offset) + 1)


class _YamlBuilder:
    """Builds values from parser events, so that `no` stays a word, `010` is ten and every value has a line."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.events: Iterator[Any] = yaml.parse(text, Loader=LOADER)
        self.lines: dict[Place, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = self.aliased = 0

    def document(self, file: str) -> Document:
        if control := CONTROL.search(self.text):
            raise _control_character(self.text, control.start())
        values: list[Any] = []
        try:
            for event in self.events:
                if isinstance(event, yaml.NodeEvent):
                    if values:
                        raise _at_line(BadInput("bad.two_documents"), _line(event))
                    values.append(self.value(event, ()))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else None
            if "nesting depth" in (error.problem or ""):  # The library looks ahead, and may meet its own limit first.
                raise _at_line(BadInput("bad.too_deep", most=MOST_DEPTH), line) from None
            for number, text in enumerate(self.text.split("\n")[:line], 1):
                if found := NO_BREAK_SPACE.match(text):
                    raise _at_line(BadInput("bad.no_break_space", column=found.end()), number) from None
                if number == line and text.startswith("```"):
                    raise _at_line(BadInput("bad.fence"), line) from None
                if number == line and re.match(r" *\t", text):
                    raise _at_line(BadInput("bad.tab"), line) from None
            raise _syntax(error.problem, line) from None
        if not values:
            raise BadInput("bad.empty")
        return Document(file, values[0], self.lines)

    def value(self, event: Any, place: Place) -> Any:
        if len(place) > MOST_DEPTH:
            raise _at_line(BadInput("bad.too_deep", most=MOST_DEPTH), _line(event))
        self.lines.setdefault(place, _line(event))
        if len(self.lines) > MOST_VALUES:
            raise _at_line(BadInput("saves.too_many_values", most=MOST_VALUES), _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        before = self.size
        self.size += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
            self.size += len(event.value) // LETTERS_PER_VALUE
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, (*place, index)) for index, item in enumerate(self.children())]
        else:
            value = self.mapping(place)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - before
        return value

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self.children():
            if not isinstance(key, yaml.ScalarEvent):
                raise _at_line(BadInput("bad.complex_key"), _line(key))
            if key.value in mapping:
                raise _at_line(BadInput("bad.duplicate_key", value=quote(key.value)), _line(key))
            self.size += len(key.value) // LETTERS_PER_VALUE
            self.lines[*place, key.value] = _line(key)
            mapping[key.value] = self.value(next(self.events), (*place, key.value))
        return mapping

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise _at_line(BadInput("bad.alias", value=quote(event.anchor)), _line(event))
        value, size = self.anchors[event.anchor]
        self.size += size
        self.aliased += size
        if self.aliased > MOST_ALIASED:
            raise _at_line(BadInput("bad.aliases", most=MOST_ALIASED), _line(event))
        return value


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _scalar(event: yaml.ScalarEvent) -> object:
    if event.style:
        return event.value
    if WHOLE_NUMBER.fullmatch(event.value):
        return int(event.value)
    return WORDS.get(event.value.lower(), event.value)
