"""The steps from each released format to the next. docs/files.md says how to add one.

A step gets plain data that nothing has checked. It leaves what it does not recognise, for the schema to report.
"""

from typing import Any

from game.core.migrations import Migration

_FORMAT_1_MODULE_KEYS = {"recruit_card", "modules", "doomsday", "timeline_tiles", "draft", "limits"}


def _module_state_under_keys(save: dict[str, Any]) -> dict[str, Any]:
    """Format 1 to 2: what the modules and the Chronobot kept among the base game's fields moves to `module_state`."""
    return {key: _state_2(value) if key in ("start", "state") else value for key, value in save.items()}


def _state_2(stored: Any) -> Any:
    if not isinstance(stored, dict):
        return stored
    state, own = dict(stored), dict[str, Any]()
    if not state.keys() & _FORMAT_1_MODULE_KEYS:  # The earliest saves are from before the modules.
        state |= {"recruit_card": [], "modules": []}
    modules = [str(name).lower() for name in _items(state.get("modules"))]
    completed, filled = _take_from_seats(state)

    # Pieces of a module that is off are carried over too, so that they are refused and not lost.
    doomsday, tiles, draft = (state.pop(key, None) for key in ("doomsday", "timeline_tiles", "draft"))
    if doomsday is not None or any(completed):
        own["doomsday"] = {**doomsday, "completed": completed, "marked": []} if isinstance(doomsday, dict) else doomsday
    if tiles or "alternate_timeline" in modules:
        own["alternate_timeline"] = {"tiles": tiles, "filled": filled}
    own |= {name: None for name in ("asset_draft", "goal_draft") if name in modules}
    if draft is not None:
        steps = [str(step.get("step")).lower() for step in _items(state.get("steps")) if isinstance(step, dict)]
        own["goal_draft" if "reveal_goals" in steps else "asset_draft"] = draft

    if isinstance(state.get("limits"), dict):
        limits = state["limits"] = dict(state["limits"])
        track_steps = limits.pop("doomsday_steps", None)
        limits["modules"] = {"doomsday": {"steps": track_steps}} if "doomsday" in modules else {}
    _move_chronobot(state, own)
    return {**state, "module_state": own}


def _move_chronobot(state: dict[str, Any], own: dict[str, Any]) -> None:
    """Its level, tokens, steps and limits take the form that every opponent's have."""
    level, tokens = state.pop("level"), state.pop("tokens")
    state |= {"opponent": "chronobot" if level else "", "difficulty": [level] if level else []}
    if level or tokens:
        own["chronobot"] = {"tokens": tokens, "owed": 0}
    if level and isinstance(state.get("modules"), list):
        state["modules"] = [*state["modules"], "chronobot"]
    if isinstance(limits := state.get("limits"), dict):
        counts, steps = limits.pop("chronobot"), limits.pop("chronobot_time_travel_steps")
        if level:
            limits["modules"]["chronobot"] = {**counts, "time_travel_steps": steps}
    if isinstance(state.get("steps"), list):
        state["steps"] = [_opponent_step(step) for step in state["steps"]]


def _opponent_step(step: Any) -> Any:
    if isinstance(step, dict) and (kind := str(step.get("step")).lower()).startswith("chronobot_"):
        return {**step, "step": kind.replace("chronobot_", "opponent_")}
    return step


def _take_from_seats(state: dict[str, Any]) -> tuple[list[Any], list[dict[str, Any]]]:
    """Remove and return each seat's Experiments, and the slot of each Warp tile."""
    completed, filled = [], []
    if isinstance(state.get("seats"), list):
        state["seats"] = [dict(seat) if isinstance(seat, dict) else seat for seat in state["seats"]]
    for who, seat in enumerate(_items(state.get("seats"))):
        if isinstance(seat, dict):
            completed.append(seat.pop("experiments", []))
            if isinstance(seat.get("warps"), list):
                seat["warps"] = [dict(warp) if isinstance(warp, dict) else warp for warp in seat["warps"]]
            for warp in _items(seat.get("warps")):
                if isinstance(warp, dict):
                    filled.append({"slot": warp.pop("slot", 0), "seat": who, **warp})
    if all(type(slot.get("era")) is type(slot["slot"]) is int for slot in filled):
        filled.sort(key=lambda slot: (slot["era"], slot["slot"]))
    return completed, filled


def _items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _settings_with_opponent(settings: dict[str, Any]) -> dict[str, Any]:
    """Format 1 to 2: the new keys of `last_setup` take their defaults. Only the number keeps older versions off."""
    return settings


def _record_with_opponent(record: dict[str, Any]) -> dict[str, Any]:
    """Format 1 to 2: a level means the 2017 Chronobot, as printed. Which modules were played is not known."""
    level = record.pop("level")
    return {**record, "opponent": "chronobot" if level else "", "difficulty": [level] if level else [], "modules": []}


# The first step of each takes plain data from format 1 to format 2, and so on. A released step never changes.
SAVES: tuple[Migration, ...] = (_module_state_under_keys,)
SETTINGS: tuple[Migration, ...] = (_settings_with_opponent,)
RECORDS: tuple[Migration, ...] = (_record_with_opponent,)
