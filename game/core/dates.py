"""Writes dates in a language's own pattern. The pattern never reaches the C library, which differs between systems."""

import re
from datetime import datetime

from game.core.errors import BadInput, quote
from game.core.text import say

DATE_FORMAT = "load.date"
FIELD = re.compile(r"%(-?)(.?)", re.DOTALL)  # A minus drops the leading zero.
PORTABLE = "aAbBcdHIjmMpSUwWxXyYzZ%"  # These mean the same in every C library.
SHORTHAND = {
    "F": "%Y-%m-%d",
    "D": "%m/%d/%y",
    "T": "%H:%M:%S",
    "R": "%H:%M",
    "e": "%-d",
    "k": "%-H",
    "l": "%-I",
    "h": "%b",
}
EARLIEST, LATEST = 86_400, 10**10  # Windows has no local time outside these.


def date_text(seconds: float) -> str:
    """A time, given in seconds since 1970, in local time and the current language."""
    return _filled(say(DATE_FORMAT), datetime.fromtimestamp(min(max(seconds, EARLIEST), LATEST)))


def _filled(pattern: str, when: datetime) -> str:
    def value(field: re.Match[str]) -> str:
        if field[2] in SHORTHAND:
            return _filled(SHORTHAND[field[2]], when)
        text = when.strftime(f"%{field[2]}") if _is_known(field) else field[0]
        return text.lstrip("0") or "0" if field[1] else text

    return FIELD.sub(value, pattern)


def _is_known(field: re.Match[str]) -> bool:
    return field[2] in (*PORTABLE, *SHORTHAND)


def check_date_format(pattern: str) -> None:
    """Raise BadInput if a pattern has a field that is not known."""
    for field in FIELD.finditer(pattern):
        if not _is_known(field):
            raise BadInput("bad.language.date_field", value=quote(field[0]))
