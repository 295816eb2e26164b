"""The open information of a state, as plain data."""

from typing import Any

from game.catalog.modules import goods_in_play
from game.rules import board, engine, hooks, scoring
from game.rules.state import State


def snapshot(state: State) -> dict[str, Any]:
    """The state as the plain values that docs/api.md describes."""
    decision = engine.decision(state)
    return {
        "era": state.era,
        "phase": state.phase,
        "impact": state.impact,
        "first_seat": state.first_seat,
        "decision": {"seat": decision.act.seat, "kind": decision.kind} if decision else None,
        "impact_after": state.impact_after,
        "goals": list(state.goals),
        **hooks.SNAPSHOT.collect(state),
        "winners": scoring.winners(state),
        "seats": [_seat(state, who) for who in range(len(state.seats))],
    }


def _seat(state: State, who: int) -> dict[str, Any]:
    seat = state.seats[who]
    return {
        **{good: seat.goods[good] for good in goods_in_play(state.modules)},
        "active": list(seat.active),
        "tired": list(seat.tired),
        "exosuits": seat.exosuits,
        "morale": seat.morale,
        "time_travel": seat.time_travel,
        "focus": seat.focus,
        "paradoxes": seat.paradoxes,
        "anomalies": len(seat.anomalies),
        "buildings": [int(tile.partition(".")[2]) for tile in board.buildings(seat)],
        "superprojects": [tile.partition(".")[2] for tile in board.superprojects(seat)],
        "breakthroughs": list(seat.breakthroughs),
        **hooks.SEAT_SNAPSHOT.collect(state, who),
        "warps": [f"{warp.era}.{warp.tile}" for warp in seat.warps],
        "score": scoring.score(state, who),
    }
