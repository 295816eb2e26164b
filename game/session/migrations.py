"""Brings a file of an earlier format up to this one. docs/files.md says how to add a step."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.catalog.errors import BadInput, quote

Migration = Callable[[dict[str, Any]], dict[str, Any]]

# The first step takes plain data from format 1 to format 2, and so on. A released step never changes.
SAVES: tuple[Migration, ...] = ()
SETTINGS: tuple[Migration, ...] = ()
RECORDS: tuple[Migration, ...] = ()


class NewerFormat(BadInput):
    """The file is not damaged, so nothing may replace or move it."""


def upgraded(value: Mapping[str, Any], steps: Sequence[Migration], refusal: str) -> Mapping[str, Any]:
    """A `format` that is no format at all is left for the schema to refuse."""
    found, newest = value.get("format"), len(steps) + 1
    if type(found) is not int or found < 1:
        return value
    if found > newest:
        raise NewerFormat(refusal, "format", found=quote(found), most=newest)
    for number, step in enumerate(steps[found - 1 :], found + 1):
        try:
            value = {**step(dict(value)), "format": number}
        except (LookupError, TypeError, AttributeError):  # A step meets the data before the schema has.
            raise BadInput("saves.cannot_upgrade", found=found) from None
    return value


def with_module_keys(state: dict[str, Any]) -> dict[str, Any]:
    """Format 1 began without modules, and a state of that time lacks every one of their keys."""
    added: dict[str, Any] = {"recruit_card": [], "modules": [], "doomsday": None, "timeline_tiles": [], "draft": None}
    if state.keys() & {*added, "limits"}:
        return state
    try:
        seats = [
            {"experiments": [], **seat, "warps": [{"slot": 0, **warp} for warp in seat["warps"]]}
            for seat in state["seats"]
        ]
    except (LookupError, TypeError):  # The schema will say what is wrong.
        return state
    return {**state, **added, "seats": seats}
