"""Finds the line of a fault in well-formed JSON. The library gives none, and only a refused file needs one."""

import json
import re
from collections.abc import Iterator

from game.core.errors import Place

TOKEN = re.compile(r'("[^"\\]*+(?:\\.[^"\\]*+)*+")(\s*+:)?|[\[\]{},]')


def _entries(text: str) -> Iterator[tuple[list[str | int], int, bool]]:
    """Each key and list item: its place, where it starts, and whether its mapping already had that key."""
    place: list[str | int] = []
    keys: list[set[str] | None] = []
    for token in TOKEN.finditer(text):
        mark = token[0]
        if token[2] and keys and (seen := keys[-1]) is not None:
            place[-1] = key = json.loads(token[1]) if "\\" in token[1] else token[1][1:-1]
            yield place, token.start(), key in seen
            seen.add(key)
        elif mark in ("{", "["):
            place.append(-1)
            keys.append(set() if mark == "{" else None)
        elif mark in ("}", "]"):
            del place[-1:], keys[-1:]
        if mark in ("[", ",") and keys[-1:] == [None]:
            place[-1] = int(place[-1]) + 1
            yield place, token.end(), False


def _line(text: str, offset: int) -> int:
    return text.count("\n", 0, len(text) - len(text[offset:].lstrip())) + 1


def line_of(text: str, wanted: Place) -> int | None:
    """Of this place, or of the nearest one around it."""
    depth, found = 0, None
    for place, offset, _ in _entries(text) if wanted else ():
        if len(place) <= depth:
            break
        if len(place) == depth + 1 and place[-1] == wanted[depth]:
            depth, found = depth + 1, offset
            if depth == len(wanted):
                break
    return None if found is None else _line(text, found)


def first_repeat(text: str) -> tuple[str, int] | None:
    """The first key that its mapping already has, and its line."""
    return next(((str(place[-1]), _line(text, offset)) for place, offset, again in _entries(text) if again), None)
