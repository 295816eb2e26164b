"""The error for a setup, position or file that cannot be used."""

from collections.abc import Iterable
from difflib import get_close_matches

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
        self.place = (*place, *self.place)
        return self

    def __str__(self) -> str:
        from game.catalog.text import say  # The catalogue is itself read by code that raises this error.

        where = [self.file] if self.file else []
        if self.line:
            where.append(say("bad.line", line=self.line))
        if self.place:
            where.append("".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in self.place).lstrip("."))
        cause = say(self.key, **self.values)
        return say("bad.at", where=", ".join(where), cause=cause) if where else cause


def quote(value: object) -> str:
    text = repr(value)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"


def unknown(value: object, known: Iterable[str], *, is_key: bool = False) -> BadInput:
    """A name that is not among the known ones, with the nearest that is."""
    names = [name for name in known if name]
    family = "bad.unknown_key" if is_key else "bad.unknown_name"
    if nearest := get_close_matches(str(value)[:LONGEST_QUOTE], names, 1):
        return BadInput(f"{family}.near", value=quote(value), nearest=nearest[0])
    listed = ", ".join(names[:MOST_LISTED]) + ("…" if len(names) > MOST_LISTED else "")
    return BadInput(f"{family}.far", value=quote(value), known=listed)
