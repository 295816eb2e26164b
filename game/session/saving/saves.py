"""The save format. docs/files.md describes it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.catalog.catalog import Catalog
from game.catalog.modules import OPPONENTS, domains_in_play, in_play
from game.core import save_data
from game.core.errors import BadInput
from game.core.schema import Domains, plain, read, require_whole
from game.core.stored_log import read_log
from game.rules import board
from game.rules.actions.placement import FATES
from game.rules.audit import audit
from game.rules.events import Event
from game.rules.state import State
from game.session.saving import migrations
from game.session.saving.limits import FIRST_BUILDINGS, Limits, limits_of, with_limits
from game.session.saving.pending import check_pending
from game.session.setup import Setup, read_setup
from game.session.wording import Wording, seat_names

FORMAT = len(migrations.SAVES) + 1
SaveData = save_data.SaveData[Setup, State, Event]


def encode(data: SaveData) -> dict[str, Any]:
    """A save as plain values, in the current format."""
    return {"format": FORMAT, **save_data.encode(data, data.setup.plain(), encode_state)}


def encode_state(state: State) -> dict[str, Any]:
    """A state as plain values, with the box's counts that it was played under."""
    stored: dict[str, Any] = plain(state)
    stored["steps"] = [{"step": step.kind, **fields} for step, fields in zip(state.steps, stored["steps"], strict=True)]
    return {**stored, "limits": plain(limits_of(state.catalog, state.modules))}


def decode(catalog: Catalog, value: Mapping[str, Any]) -> SaveData:
    """Check a save of this format or an older one, and build its data."""
    stored = save_data.read_stored(value, migrations.SAVES)
    setup = _decode_setup(catalog, stored.setup)
    catalog = setup.catalog()
    start = decode_state(catalog, setup, stored.start, "start")
    state = decode_state(catalog, setup, stored.state, "state")
    if limits_of(start.catalog, setup.packages) != limits_of(state.catalog, setup.packages):
        raise BadInput("bad.inconsistent", "start", "limits")
    wording = Wording(catalog, seat_names(setup))
    log = read_log(
        stored.log, Event, len(wording.names), lambda event: wording.event(event) or event.kind == "turn_ended"
    )
    return stored.decoded(setup, start, state, log)


def _decode_setup(catalog: Catalog, value: Any) -> Setup:
    """Nothing is drawn or assumed again: without its `edition`, it would be another game."""
    setup = read_setup(catalog, value)
    try:
        require_whole(setup, {"chronobot": None, "opponent": None, "difficulty": [], **value})
        read(int, value["seed"], {}, "seed")
    except BadInput as error:
        raise error.within("setup") from None
    return setup


def decode_state(catalog: Catalog, setup: Setup, value: object, key: str) -> State:
    """Check and build the state stored under `key`."""
    paths = [seat.path for seat in setup.seats] + [OPPONENTS[name].path for name in setup.packages if name in OPPONENTS]
    try:
        stored = read(dict[str, Any], value, {})
        if "limits" in stored:
            catalog = _decode_limits(catalog, setup, stored.pop("limits"))
        else:  # The earliest saves have none, and are held against today's counts.
            catalog = with_limits(catalog, replace(limits_of(catalog, setup.packages), buildings=FIRST_BUILDINGS))
        domains: Domains = {
            **catalog.domains,
            **domains_in_play(setup.packages),
            "seat": range(len(paths)),
            "fate": FATES,
        }
        state = read(State, stored, domains)
        require_whole(state, stored)
        state.catalog = catalog
        if [seat.path for seat in state.seats] != paths or state.opponent != setup.solo_opponent:
            raise BadInput("bad.inconsistent", "seats")
        if state.difficulty != setup.full_difficulty:
            raise BadInput("bad.inconsistent", "difficulty")
        if state.modules != setup.packages:
            raise BadInput("bad.inconsistent", "modules")
        schemas = {module.name: module.state for module in in_play(setup.packages) if module.state}
        state.module_state = _by_module(schemas, state.module_state, domains, "module_state")
        audit(state)
        check_pending(state)
    except BadInput as error:
        raise error.within(key) from None
    for seat in state.seats:
        board.refresh(state, seat)
    return state


def _decode_limits(catalog: Catalog, setup: Setup, value: object) -> Catalog:
    try:
        limits = read(Limits, value, catalog.domains)
        schemas = {module.name: module.limits.schema for module in in_play(setup.packages) if module.limits}
        own = _by_module(schemas, limits.modules, catalog.domains, "modules")
        return with_limits(catalog, replace(limits, modules=own))
    except BadInput as error:
        raise error.within("limits") from None


def _by_module(schemas: Mapping[str, Any], stored: Mapping[str, Any], domains: Domains, key: str) -> dict[str, Any]:
    """Read the mapping at `key`, which has exactly one whole entry for each module in `schemas`."""
    for name in stored:
        if name not in schemas:
            raise BadInput("bad.inconsistent", key, name)
    entries = {}
    for name, schema in schemas.items():
        if name not in stored:
            raise BadInput("bad.missing_key", key, name=name)
        try:
            entries[name] = read(schema, stored[name], domains)
            require_whole(entries[name], stored[name])
        except BadInput as error:
            raise error.within(key, name) from None
    return entries


def is_of_the_loop(value: object) -> bool:
    """Whether a file's content is meant for The LOOP. Only its files say which game they are for, or have agents."""
    if not isinstance(value, dict):
        return False
    return bool(value.keys() & {"game", "agents", "artifacts"}) or (
        isinstance(value.get("setup"), dict) and "agents" in value["setup"]
    )
