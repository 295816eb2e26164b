"""The error for a setup, position or file that cannot be used."""

import json
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches

from game.core.text import say

Place = tuple[str | int, ...]
LONGEST_QUOTE = 60
MOST_LISTED = 12


class BadInput(ValueError):
    """Names the file, the place and the cause. `key` is the cause's entry in the text catalogue."""

    def __init__(self, key: str, /, *place: str | int, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
        self.place: Place = place
        self.file: str | None = None
        self.line: int | None = None

    def within(self, *place: str | int) -> "BadInput":
        """Put these keys in front of the error's place, and return the error."""
        self.place = (*place, *self.place)
        return self

    def __str__(self) -> str:
        where = [self.file] if self.file else []
        if self.line:
            where.append(say("bad.line", line=self.line))
        if self.place:
            where.append("".join(f"[{p}]" if isinstance(p, int) else f".{clip(p)}" for p in self.place).lstrip("."))
        cause = say(self.key, **self.values)
        return say("bad.at", where=", ".join(where), cause=cause) if where else cause


class Unreadable(BadInput):
    """A file that cannot be read at all. Its content may well be sound, so it must be left alone."""

    def __init__(self, reason: object) -> None:
        super().__init__("bad.unreadable", reason=getattr(reason, "strerror", None) or reason)


class Unwritable(BadInput, OSError):
    """A file that cannot be written. Callers may catch it as either kind of error."""

    def __init__(self, file: object, reason: object = None) -> None:
        super().__init__("bad.unwritable", reason=getattr(reason, "strerror", None) or reason)
        self.file = str(file)


def clip(text: str) -> str:
    """Short, and on one line, whatever was typed."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[:LONGEST_QUOTE])
    return shown + "…" * (len(text) > LONGEST_QUOTE)


def quote(value: object) -> str:
    """Flags and empty values are spelt as files spell them."""
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    try:
        return clip(repr(value))
    except (RecursionError, ValueError):  # Too deep, or too many digits, to print.
        return "…"


def unknown(value: object, known: Iterable[str], *, is_key: bool = False) -> BadInput:
    """A name that is not among the known ones, with the nearest that is."""
    names = [name for name in known if name]
    family = "bad.unknown_key" if is_key else "bad.unknown_name"
    if nearest := get_close_matches(quote(value).strip("'").lower(), names, 1):
        return BadInput(f"{family}.near", value=quote(value), nearest=nearest[0])
    listed = ", ".join(names[:MOST_LISTED]) + (", …" if len(names) > MOST_LISTED else "")
    return BadInput(f"{family}.far", value=quote(value), known=listed)


def require_unique(items: Iterable[object], *place: str | int) -> None:
    """Raise BadInput if an item appears twice."""
    for item, count in Counter(items).items():
        if count > 1:
            raise BadInput("bad.twice", *place, value=quote(item))
