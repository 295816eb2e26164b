"""The catalogue of everything that a player reads: whole sentences with named values."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from game.catalog.documents import read_document
from game.catalog.resources import resource

SLOT = re.compile(r"\{(\w+)\}")


@cache
def sentences() -> Mapping[str, str]:
    files = sorted((resource("data") / "text" / "en").glob("*.yaml"))
    return {key: sentence for file in files for key, sentence in _flattened(read_document(file).value, "")}


def _flattened(entries: Mapping[str, object], prefix: str) -> Iterator[tuple[str, str]]:
    for key, entry in entries.items():
        if isinstance(entry, Mapping):
            yield from _flattened(entry, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", str(entry)


def template(key: str, count: object = None) -> str:
    """An entry with `one` and `other` under it has a form for each number."""
    known = sentences()
    return known[key] if key in known else known[f"{key}.{'one' if count == 1 else 'other'}"]


def has(key: str) -> bool:
    return key in sentences() or f"{key}.other" in sentences()


def say(key: str, /, **values: object) -> str:
    """Values are put in once, as they are: a name that looks like a slot stays text."""
    return SLOT.sub(lambda slot: str(values[slot[1]]), template(key, values.get("count")))
