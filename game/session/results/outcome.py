"""How a finished game came out, as the results screen tells it."""

from game.rules import scoring, solo
from game.rules.state import State
from game.session.game import Game

TIE_BREAKS = ("water", "resources")  # In the order of `scoring.standing`.


def score_sheet(game: Game, who: int) -> dict[str, int | None]:
    """The rows that add up to a seat's total. Evacuation is taken out of the VP tokens, and is None if not made."""
    state, sheet = game.state, dict[str, int | None]()
    told = (event.values for event in game.log if event.kind == "evacuated")
    evacuation = next((values["count"] for values in told if values["seat"] == who), None)
    for row, vp in scoring.score(state, who).items():
        if row == "tokens":
            sheet |= {row: vp - (evacuation or 0), "evacuation": evacuation}
        elif row != "total" and (row != "goals" or _has_goals(state)):
            sheet[row] = vp
    return sheet


def _has_goals(state: State) -> bool:
    return not state.opponent or bool(solo.automa(state).player_goals(state, 0))


def rank(state: State, who: int) -> int:
    """Seats that no tie-break parts share a rank."""
    own = scoring.standing(state, who)
    return 1 + sum(scoring.standing(state, other) > own for other in range(len(state.seats)))


def tie_breaks(state: State, who: int) -> dict[str, int]:
    """What the seat holds of each thing that had to be compared to rank it."""
    if scoring.opponent_wins_ties(state):
        return {}
    own = scoring.standing(state, who)
    rivals = [scoring.standing(state, other) for other in range(len(state.seats)) if other != who]
    return {
        name: own[depth]
        for depth, name in enumerate(TIE_BREAKS, 1)
        if any(rival[:depth] == own[:depth] for rival in rivals)
    }
