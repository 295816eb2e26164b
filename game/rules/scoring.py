"""Victory points, goals and tie-breaks."""

from collections.abc import Mapping

from game.catalog.vocabulary import RESOURCES, SHAPES
from game.rules import board, hooks
from game.rules.measures import measure
from game.rules.solo import automa
from game.rules.state import State

SCORE_ROWS = (
    "buildings", "superprojects", "anomalies", "time_travel", "morale", "breakthroughs", "tokens", "warps", "goals",
)  # fmt: skip


def goal_leaders(state: State, goal: str) -> list[int]:
    """Everyone tied for the most scores a goal, even at zero."""
    counts = [measure(state, who, state.catalog.goals[goal].most) for who in range(len(state.seats))]
    return [who for who, count in enumerate(counts) if count == max(counts)]


def goals_met(state: State, who: int) -> Mapping[str, int]:
    """The Endgame Conditions, or what a solo opponent has in their place, that the seat would score now."""
    if state.opponent:
        goals = automa(state).player_goals(state, who) if who in state.players else {}
        return {goal: vp for goal, vp in goals.items() if vp}
    led = {goal: state.catalog.goals[goal].vp for goal in state.goals if who in goal_leaders(state, goal)}
    return led | hooks.GOALS_MET.collect(state, who)


def _track_vp(state: State, who: int) -> Mapping[str, int]:
    seat = state.seats[who]
    tracks, bonus = state.board(seat), seat.modifiers.get
    morale = tracks.morale_vp[seat.morale - 1]
    return {
        "time_travel": tracks.time_travel_vp[seat.time_travel] + seat.time_travel * bonus("time_travel_vp", 0),
        "morale": max(morale, 0) if bonus("no_morale_penalty") else morale,
    }


def score(state: State, who: int) -> dict[str, int]:
    """The table as it stands. Goals count only once the game is over."""
    rows = base_rows(state, who)
    for row, vp in hooks.SCORE_ROWS.collect(state, who).items():
        rows[row] = rows.get(row, 0) + vp
    return {**rows, "total": sum(rows.values())}


def base_rows(state: State, who: int) -> dict[str, int]:
    """The score before any module adds to it."""
    seat, catalog = state.seats[who], state.catalog
    numbers, is_player = catalog.numbers, who in state.players

    def bonus(name: str) -> int:
        return seat.modifiers.get(name, 0)

    sets = min(sum(tile.startswith(shape) for tile in seat.breakthroughs) for shape in SHAPES)
    return {
        "buildings": sum(catalog.tiles[tile].vp for tile in board.buildings(seat)),
        "superprojects": sum(catalog.tiles[tile].vp + bonus("superproject_vp") for tile in board.superprojects(seat)),
        "anomalies": len(seat.anomalies) * (numbers.anomaly_vp + bonus("anomaly_vp")),
        **(_track_vp if is_player else automa(state).track_vp)(state, who),
        "breakthroughs": len(seat.breakthroughs) * numbers.breakthrough_vp + sets * numbers.breakthrough_set_vp,
        "tokens": seat.goods["vp"],
        "warps": len(seat.warps) * numbers.warp_vp if is_player else 0,
        "goals": sum(goals_met(state, who).values()) if state.over else 0,
    }


def opponent_wins_ties(state: State) -> bool:
    """Whether the player needs more VP than a solo opponent."""
    return bool(state.opponent) and automa(state).wins_ties


def standing(state: State, who: int) -> tuple[int, int, int]:
    """Ties go to the most Water, then the most Resources, unless a solo opponent wins them outright."""
    if opponent_wins_ties(state):
        return score(state, who)["total"], who not in state.players, 0
    goods = state.seats[who].goods
    return score(state, who)["total"], goods["water"], sum(goods[resource] for resource in RESOURCES)


def winners(state: State) -> list[int]:
    """The seats that won, after tie-breaks; none until the game is over."""
    standings = [standing(state, who) for who in range(len(state.seats))] if state.over else []
    return [who for who, own in enumerate(standings) if own == max(standings)]
