"""Victory points, goals and tie-breaks."""

from game.catalog.vocabulary import RESOURCES, SHAPES
from game.rules import board, hooks
from game.rules.measures import measure
from game.rules.state import State

SCORE_ROWS = (
    "buildings", "superprojects", "anomalies", "time_travel", "morale", "breakthroughs", "tokens", "warps", "goals",
)  # fmt: skip


def goal_leaders(state: State, goal: str) -> list[int]:
    """Everyone tied for the most scores a goal, even at zero."""
    counts = [measure(state, who, state.catalog.goals[goal].most) for who in range(len(state.seats))]
    return [who for who, count in enumerate(counts) if count == max(counts)]


def score(state: State, who: int) -> dict[str, int]:
    """The table as it stands. Goals count only once the game is over."""
    seat, catalog = state.seats[who], state.catalog
    numbers, tracks = catalog.numbers, catalog.chronobot if seat.is_chronobot else state.board(seat)

    def bonus(name: str) -> int:
        return seat.modifiers.get(name, 0)

    sets = min(sum(tile.startswith(shape) for tile in seat.breakthroughs) for shape in SHAPES)
    morale = tracks.morale_vp[seat.morale - 1]
    rows = {
        "buildings": sum(catalog.tiles[tile].vp for tile in board.buildings(seat)),
        "superprojects": sum(catalog.tiles[tile].vp + bonus("superproject_vp") for tile in board.superprojects(seat)),
        "anomalies": len(seat.anomalies) * (numbers.anomaly_vp + bonus("anomaly_vp")),
        "time_travel": tracks.time_travel_vp[seat.time_travel] + seat.time_travel * bonus("time_travel_vp"),
        "morale": max(morale, 0) if bonus("no_morale_penalty") else morale,
        "breakthroughs": len(seat.breakthroughs) * numbers.breakthrough_vp + sets * numbers.breakthrough_set_vp,
        "tokens": seat.goods["vp"],
        "warps": 0 if seat.is_chronobot else len(seat.warps) * numbers.warp_vp,
        "goals": sum(catalog.goals[goal].vp for goal in state.goals if state.over and who in goal_leaders(state, goal)),
        **hooks.SCORE_ROWS.collect(state, who),
    }
    return {**rows, "total": sum(rows.values())}


def standing(state: State, who: int) -> tuple[int, int, int]:
    """Ties go to the most Water, then the most Resources."""
    goods = state.seats[who].goods
    return score(state, who)["total"], goods["water"], sum(goods[resource] for resource in RESOURCES)


def winners(state: State) -> list[int]:
    """The seats that won, after tie-breaks; none until the game is over."""
    standings = [standing(state, who) for who in range(len(state.seats))] if state.over else []
    return [who for who, own in enumerate(standings) if own == max(standings)]
