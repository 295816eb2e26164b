"""Lays plain data over typed values. The type annotations say what merges and what is replaced whole."""

import dataclasses
from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from game.core.errors import BadInput, quote, unknown
from game.core.schema import Between, Domains, Length, ReadBy, Whole, read

T = TypeVar("T")


def overlaid(base: T, patch: object, domains: Domains) -> T:
    """A record with some values changed. It shares all the rest with `base`."""
    result: T = _merged(type(base), base, patch, domains)
    return result


def _merged(kind: Any, base: Any, patch: object, domains: Domains) -> Any:
    core, notes = _unwrapped(kind)
    if base and not any(isinstance(note, ReadBy | Whole) for note in notes):
        if dataclasses.is_dataclass(core) and isinstance(base, core):  # type: ignore[arg-type]
            return _record(base, _entries(patch), domains)
        if get_origin(core) in (dict, Mapping) and not _is_amount(get_args(core)[1]):
            table = _table(core, base, _entries(patch), domains)
            for note in notes:
                if isinstance(note, Length):
                    note.check(table)
            return table
    return read(kind, patch, domains)


def _unwrapped(kind: Any) -> tuple[Any, tuple[object, ...]]:
    """The type inside `Annotated` and `| None`, and the notes on it."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        core, notes = _unwrapped(args[0])
        return core, (*notes, *args[1:])
    if origin in (Union, UnionType):
        return _unwrapped(next((arg for arg in args if arg not in (NoneType, bool)), bool))
    return kind, ()


def _is_amount(kind: Any) -> bool:
    """A bundle cannot say "none of these" but by leaving an item out, so it has to be replaced whole."""
    return any(isinstance(note, Between) and note.low > 0 for note in _unwrapped(kind)[1])


def _entries(patch: object) -> Mapping[Any, Any]:
    if patch is None:
        raise BadInput("bad.needs_value")
    if not isinstance(patch, Mapping):
        raise BadInput("bad.not_mapping", value=quote(patch))
    return patch


@cache
def _fields(kind: Any) -> dict[str, tuple[Any, Any]]:
    """Each key's type and default."""
    hints = get_type_hints(kind, include_extras=True)
    return {
        f.name: (hints[f.name], f.default if f.default_factory is dataclasses.MISSING else f.default_factory())
        for f in dataclasses.fields(kind)
        if f.init
    }


def _record(base: Any, patch: Mapping[Any, Any], domains: Domains) -> Any:
    fields, changes = _fields(base.__class__), {}
    for key, entry in patch.items():
        try:
            if key not in fields:
                raise unknown(key, fields, is_key=True)
            kind, default = fields[key]
            if entry is None and default is dataclasses.MISSING:
                raise BadInput("bad.needs_value")
            # `pay: {}` means no cost, not one alternative that is empty.
            cleared = entry is None or (entry == {} and default == ())
            changes[key] = default if cleared else _merged(kind, getattr(base, key), entry, domains)
        except BadInput as error:
            raise error.within(str(key)) from None
    return dataclasses.replace(base, **changes)


def _table(kind: Any, base: Mapping[Any, Any], patch: Mapping[Any, Any], domains: Domains) -> dict[Any, Any]:
    key_kind, item_kind = get_args(kind)
    changes = {}
    for key, entry in patch.items():
        try:
            name = read(key_kind, key, domains)
            if key_kind is str:  # An id, not a word of the vocabulary: a new one would have no name or picture.
                name = _known_id(name, base)
            if name in changes:
                raise BadInput("bad.duplicate_key", value=quote(key))
            changes[name] = _merged(item_kind, base.get(name), entry, domains)
        except BadInput as error:
            raise error.within(str(key)) from None
    return {**base, **changes}


def _known_id(name: str, known: Mapping[str, Any]) -> str:
    for other in known:
        if other.lower() == name.lower():
            return other
    raise unknown(name, known)
