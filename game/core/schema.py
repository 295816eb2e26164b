"""Reads plain data into typed values. The type annotations are the schema."""

import dataclasses
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from game.core.errors import BadInput, quote, unknown

T = TypeVar("T")
Domains = Mapping[str, Collection[Any]]
Reader = Callable[[Any, Domains], Any]


@dataclass(frozen=True)
class Among:
    """The value is a member of the named domain, or one of `also`."""

    domain: str
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class Between:
    low: int
    high: int


@dataclass(frozen=True)
class Length:
    low: int
    high: int

    def check(self, value: Collection[Any]) -> None:
        """Raise BadInput if the value has too few or too many items."""
        if not self.low <= len(value) <= self.high:
            key = "bad.length_exact" if self.low == self.high else "bad.length"
            raise BadInput(key, found=len(value), low=self.low, high=self.high)


@dataclass(frozen=True)
class OneOrMany:
    """A list of one may be written without its brackets."""


@dataclass(frozen=True)
class InOrder:
    """A mapping's keys take their domain's order, so the order in a file means nothing."""

    domain: str


@dataclass(frozen=True)
class Whole:
    """An overlay replaces this value, where it would otherwise merge with it."""


@dataclass(frozen=True)
class ReadBy:
    reader: Reader


def read(kind: type[T], value: object, domains: Domains, *place: str | int) -> T:
    """Check a plain value against a type and build it. `place` says where it stands, for errors."""
    try:
        result: T = reader_for(kind)(value, domains)  # type: ignore[arg-type]
    except BadInput as error:
        raise error.within(*place) from None
    return result


def plain(value: Any) -> Any:
    """The JSON-ready form that `read` takes back."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return {name: plain(getattr(value, name)) for name in _stored(type(value))}  # type: ignore[arg-type]


def require_whole(result: Any, value: Any) -> None:
    """Refuse a `value` that left any part of the `result` that was read from it to a default."""
    parts: Iterable[tuple[Any, Any]] = ()
    if isinstance(result, tuple | list) and isinstance(value, tuple | list):
        parts = enumerate(result)
    elif dataclasses.is_dataclass(result):
        parts = [(name, getattr(result, name)) for name in _stored(type(result))]  # type: ignore[arg-type]
        for name, _ in parts:
            if name not in value:
                raise BadInput("bad.missing_key", name=name)
    for key, part in parts:
        if not isinstance(part, str | int):
            try:
                require_whole(part, value[key])
            except BadInput as error:
                raise error.within(key) from None


@cache
def _stored(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind) if field.init)


@cache
def reader_for(kind: Any) -> Reader:
    """The function that checks and builds values of a type."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        reader = next((note.reader for note in args[1:] if isinstance(note, ReadBy)), None) or reader_for(args[0])
        for note in args[1:]:
            reader = _narrowed(reader, note)
        return reader
    if origin in (Union, UnionType):
        return _union(args)
    if origin in (tuple, list):
        return _sequence(origin, reader_for(args[0]))
    if origin in (dict, Mapping):
        return _mapping(reader_for(args[0]), reader_for(args[1]))
    if dataclasses.is_dataclass(kind):
        return _record(kind)
    if kind is Any:
        return lambda value, _: value
    return _scalar(kind)


def _scalar(kind: type) -> Reader:
    key = {int: "bad.not_number", str: "bad.not_text", bool: "bad.not_flag"}[kind]

    def reader(value: Any, _: Domains) -> Any:
        if type(value) is kind:
            return value
        if kind is str and type(value) is int:  # Ids such as 104 look like numbers.
            return str(value)
        raise BadInput(key, value=quote(value))

    return reader


def _union(kinds: tuple[Any, ...]) -> Reader:
    """One real type, beside None or a flag."""
    literal = tuple(kind for kind in kinds if kind in (NoneType, bool))
    rest = reader_for(next((kind for kind in kinds if kind not in literal), bool))
    return lambda value, domains: value if type(value) in literal else rest(value, domains)


def _sequence(build: Any, item: Reader) -> Reader:
    def reader(value: Any, domains: Domains) -> Any:
        if not isinstance(value, list | tuple):
            raise BadInput("bad.not_list", value=quote(value))
        items: list[Any] = []
        try:
            for entry in value:
                items.append(item(entry, domains))
        except BadInput as error:
            raise error.within(len(items)) from None
        return build(items)

    return reader


def _mapping(key_reader: Reader, item: Reader) -> Reader:
    def reader(value: Any, domains: Domains) -> Any:
        if not isinstance(value, Mapping):
            raise BadInput("bad.not_mapping", value=quote(value))
        result = {}
        for key, entry in value.items():
            try:
                name = key_reader(key, domains)
                if name in result:
                    raise BadInput("bad.duplicate_key", value=quote(key))
                result[name] = item(entry, domains)
            except BadInput as error:
                raise error.within(str(key)) from None
        return result

    return reader


def _record(kind: Any) -> Reader:
    fields = [field for field in dataclasses.fields(kind) if field.init]
    required = [f.name for f in fields if f.default is dataclasses.MISSING and f.default_factory is dataclasses.MISSING]
    readers: dict[str, Reader] = {}  # Filled on first use, as a record may hold its own kind.

    def reader(value: Any, domains: Domains) -> Any:
        if not readers:
            hints = get_type_hints(kind, include_extras=True)
            readers.update({field.name: reader_for(hints[field.name]) for field in fields})
        if not isinstance(value, Mapping):
            raise BadInput("bad.not_mapping", value=quote(value))
        values = {}
        for key, entry in value.items():
            try:
                if key not in readers:
                    raise unknown(key, readers, is_key=True)
                values[key] = readers[key](entry, domains)
            except BadInput as error:
                raise error.within(str(key)) from None
        for name in required:
            if name not in values:
                raise BadInput("bad.missing_key", name=name)
        return kind(**values)

    return reader


def _narrowed(inner: Reader, note: object) -> Reader:
    def among(value: Any, domains: Domains) -> Any:
        assert isinstance(note, Among)
        value = inner(value, domains)
        if value in domains[note.domain] or value in note.also:
            return value
        known = (*domains[note.domain], *note.also)
        for name in known:
            if str(name).lower() == str(value).lower():
                return name
        raise unknown(value, map(str, known))

    def between(value: Any, domains: Domains) -> Any:
        assert isinstance(note, Between)
        value = inner(value, domains)
        if not note.low <= value <= note.high:
            raise BadInput("bad.out_of_range", value=quote(value), low=note.low, high=note.high)
        return value

    def length(value: Any, domains: Domains) -> Any:
        assert isinstance(note, Length)
        value = inner(value, domains)
        note.check(value)
        return value

    def one_or_many(value: Any, domains: Domains) -> Any:
        if isinstance(value, list | tuple):
            return inner(value, domains)
        try:
            return inner([value], domains)
        except BadInput as error:
            error.place = error.place[1:]
            raise

    def in_order(value: Any, domains: Domains) -> Any:
        assert isinstance(note, InOrder)
        value = inner(value, domains)
        return {key: value[key] for key in domains[note.domain] if key in value}

    checks: dict[type, Reader] = {
        Among: among, Between: between, Length: length, OneOrMany: one_or_many, InOrder: in_order,
    }  # fmt: skip
    return checks.get(type(note), inner)
