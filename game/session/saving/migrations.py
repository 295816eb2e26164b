"""Brings a file of an earlier format up to this one. docs/files.md says how to add a step."""

from typing import Any

from game.core.migrations import Migration

# The first step takes plain data from format 1 to format 2, and so on. A released step never changes.
SAVES: tuple[Migration, ...] = ()
SETTINGS: tuple[Migration, ...] = ()
RECORDS: tuple[Migration, ...] = ()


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
