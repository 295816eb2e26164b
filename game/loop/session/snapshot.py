"""The open information of a game, as plain values."""

from typing import Any

from game.loop.catalog.components import ERAS
from game.loop.rules.ring import kill_era
from game.loop.rules.state import NOWHERE, WON, Agent, State


def snapshot(state: State) -> dict[str, Any]:
    """docs/loop.md lists the keys."""
    step = state.steps[-1] if state.steps else None
    return {
        "turn": state.turn,
        "cycle": state.cycle + 1,
        "active": state.active,
        "decision": step and {"seat": step.seat, "kind": step.kind, "card": step.card},
        "archived": len(state.archived),
        "won": state.outcome == WON,
        "outcome": state.outcome,
        "foo": None if state.foo == NOWHERE else ERAS[state.foo],
        "foo_cards": [ERAS[era] for era in sorted(state.foo_deck)],
        "loops": state.loops,
        "eras": {name: _era(state, era) for era, name in enumerate(ERAS)},
        "agents": [_agent(agent) for agent in state.agents],
        "reward": list(state.reward),
        "deck": len(state.deck),
        "destroyed": list(state.destroyed),
        "bag": len(state.bag),
    }


def _era(state: State, era: int) -> dict[str, Any]:
    tile = state.tiles[era]
    return {
        "rifts": state.rifts[era],
        "falling": state.falling.count(era),
        "energy": state.energy[era],
        "clones": sorted(ERAS[kill_era(clone)] for clone in state.clones[era]),
        "offers": list(state.offers[era]),
        "vortex": era in state.vortexes,
        "mission": tile if tile in state.marks else "hidden" if tile else None,
        "marks": [ERAS[mark] for mark in state.marks.get(tile, ())],
    }


def _agent(agent: Agent) -> dict[str, Any]:
    return {
        "agent": agent.name,
        "era": ERAS[agent.era],
        "free_move": agent.free_move,
        "hand": list(agent.hand),
        "exhausted": list(agent.exhausted),
        "discard": list(agent.discard),
        "deck": len(agent.deck),
    }
