"""The one place that knows what a seat cannot know."""

from game.catalog.vocabulary import ERAS, ROWS
from game.core.chance import number, shuffled
from game.rules import board, hooks
from game.rules.deal import deal_collapsing
from game.rules.phases.warp import PickWarp, picked
from game.rules.state import State
from game.rules.steps import Act


def seen_by(state: State, who: int, seed: int) -> State:
    """A playable copy whose secrets come from `seed` alone. Hidden pieces are sorted first, so no order leaks."""
    state = state.copy()
    state.seed, state.rolled, state.loaded_dice = seed, {}, {}
    for row in ROWS:
        stack = state.primary[row]
        state.primary[row] = stack[:1] + shuffled(seed, row, sorted(stack[1:]))
    state.mine_deck = shuffled(seed, "mine", sorted(state.mine_deck))
    state.recruit_deck = shuffled(seed, "recruit", sorted(state.recruit_deck))
    shown = tuple(tile for era, tile in enumerate(state.timeline, 1) if state.face_up(era))
    known = {*shown, *(tile for seat in state.seats for tile in board.superprojects(seat))}
    unseen = shuffled(seed, "superprojects", (tile for tile in state.catalog.projects if tile not in known))
    state.timeline = (*shown, *unseen, *[""] * ERAS)[: state.last_era]
    if not state.impact:
        deal_collapsing(state, {})
    for other, seat in enumerate(state.seats):
        if other != who and seat.pick is not None:
            picks = PickWarp(act=Act(other)).choices(state)
            seat.pick = picked(picks[number(seed, "picks", other, len(picks))])
    hooks.HIDE.run(state, who)
    return state
