"""Reads the log of a save. An entry is sound if it can be put into words."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.core.errors import BadInput
from game.core.events import BaseEvent, E

LONGEST_VALUE = 60


def read_log(
    entries: Sequence[Mapping[str, Any]], kind: type[E], seats: int, words: Callable[[E], object]
) -> tuple[E, ...]:
    """The events of a stored log, each checked by putting it into words."""
    log = []
    for index, entry in enumerate(entries):
        event = kind(_lowered(entry.get("event")), {key: _lowered(entry[key]) for key in entry if key != "event"})
        try:
            readable = _fits(event, seats) and words(event)
        except (LookupError, TypeError, AttributeError, ValueError):
            readable = False
        if not readable:
            raise BadInput("bad.log_entry", "log", index)
        log.append(event)
    return tuple(log)


def _lowered(value: Any) -> Any:
    """A log holds ids and numbers, never a name."""
    if isinstance(value, dict):
        return {key.lower(): item for key, item in value.items()}
    return value.lower() if isinstance(value, str) else value


def _fits(event: BaseEvent[Any], seats: int) -> bool:
    """The window also indexes, adds up and draws these values."""
    for name, value in event.values.items():
        if name == "seat":
            sound = type(value) is int and 0 <= value < seats
        elif isinstance(value, dict):
            sound = all(type(count) is int and 0 <= count < 10**9 for count in value.values())
        else:
            sound = isinstance(value, int | str) and len(str(value)) <= LONGEST_VALUE and str(value).isprintable()
        if not sound:
            return False
    return type(event.kind) is str
