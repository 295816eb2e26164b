"""The save format. docs/files.md describes it."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.core import save_data
from game.core.errors import BadInput
from game.core.folders import saves_by_age
from game.core.migrations import Migration
from game.core.schema import plain, read, require_whole
from game.core.stored_log import read_log
from game.loop.catalog.catalog import GAME, require_our_game
from game.loop.catalog.components import DOMAINS
from game.loop.rules.audit import audit
from game.loop.rules.engine import CHOICES, WORK
from game.loop.rules.state import LOSSES, WON, Event, State
from game.loop.session.setup import Setup, read_setup
from game.loop.session.wording import Wording

MIGRATIONS: tuple[Migration, ...] = ()
SaveData = save_data.SaveData[Setup, State, Event]


def encode(data: SaveData) -> dict[str, Any]:
    """A save as plain values, in the current format."""
    return {"game": GAME, "format": len(MIGRATIONS) + 1, **save_data.encode(data, data.setup.plain(), plain)}


def decode(value: Mapping[str, Any]) -> SaveData:
    """Check a save, and build its data."""
    require_our_game(value)
    stored = save_data.read_stored({key: value[key] for key in value if key != "game"}, MIGRATIONS)
    setup = read_setup(stored.setup)
    if None in (stored.setup.get("seed"), stored.setup.get("first")):  # Nothing is drawn again.
        raise BadInput("bad.missing_key", "setup", name="seed" if stored.setup.get("seed") is None else "first")
    start, state = _state(setup, stored.start, "start"), _state(setup, stored.state, "state")
    log = read_log(stored.log, Event, len(setup.agents), Wording(state.catalog, setup.names()).event)
    return stored.decoded(setup, start, state, log)


def _state(setup: Setup, value: object, key: str) -> State:
    catalog, names = setup.catalog(), [seat.agent for seat in setup.agents]
    domains = {
        **DOMAINS, "seat": range(len(names)), "card": catalog.cards, "agent": catalog.agents,
        "mission": catalog.missions, "step": (*WORK, *CHOICES), "outcome": (WON, *LOSSES),
    }  # fmt: skip
    try:
        state = read(State, value, domains)
        require_whole(state, value)
        state.catalog = catalog
        if [agent.name for agent in state.agents] != names:
            raise BadInput("bad.inconsistent", "agents")
        audit(state)
    except BadInput as error:
        raise error.within(key) from None
    return state


def latest_save() -> Path | None:
    """The game of The LOOP that was played last. A save names its game first, so little of each file is read."""
    for path in saves_by_age():
        with suppress(OSError), path.open("rb") as file:
            if b'"game"' in file.read(64):
                return path
    return None
