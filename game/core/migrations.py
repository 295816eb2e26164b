"""Brings a stored file of an earlier format up to the current one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.core.errors import BadInput, quote

Migration = Callable[[dict[str, Any]], dict[str, Any]]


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
