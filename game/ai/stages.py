"""How far on the game is. A thing's worth depends mostly on how many Eras are left to use it."""

from game.rules.state import State

STAGES = ("opening", "early", "middle", "eve_of_impact", "collapse", "closing", "last", "finished")
EVE, COLLAPSE, CLOSING, LAST, FINISHED = 3, 4, 5, 6, 7


def standing_hexes(state: State) -> int:
    """Capital hexes that will still stand after this Era, as things are."""
    taken = [placement.space for placement in state.placed if placement.space in state.collapsing]
    return len(state.collapsing) - len(state.collapsed) - len(taken)


def stage(state: State) -> int:
    """An index into STAGES, up to LAST."""
    if state.era == state.last_era or state.over:
        return LAST
    if not state.impact:
        return max(EVE - state.impact_after + state.era, LAST - state.last_era + state.era, 0)
    standing = standing_hexes(state)
    return (
        LAST
        if not standing
        else CLOSING
        if standing <= len(state.seats) or state.era == state.last_era - 1
        else COLLAPSE
    )


def is_acting(state: State, who: int) -> bool:
    """Whether the seat has turns to come in this Era."""
    return state.phase != "clean_up" and not state.seats[who].passed


def seat_stage(state: State, who: int, now: int) -> int:
    """The stage whose weights apply to a seat. In the last Era, one that has passed is finished."""
    return FINISHED if now == LAST and not is_acting(state, who) else now
