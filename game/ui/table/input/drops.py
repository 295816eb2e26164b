"""What a player meant by a drop or a click that missed."""

import math
from collections.abc import Mapping, Sequence

from game.kit.canvas import Target
from game.kit.geometry import Point
from game.rules.actions.placement import board_spaces
from game.rules.state import State
from game.ui.table.board.extensions import extensions
from game.ui.table.board.view import Pick

REACH = 30  # How far outside a space a drop still counts.
# Pieces that look as if they could be picked up or clicked.
LOOK_CLICKABLE = (
    "offer", "action", "pool", "worker", "tired", "supply", "force", "exosuits", "hex", "tile", "goods", "breakthrough",
    "building", "superproject", "anomaly", "construct", "recruit", "research", "council", "mine", "purify", "trade",
    "evacuate", "warp",
)  # fmt: skip


def intended(target: Target | None, at: Point, targets: Sequence[Target], picks: Mapping[str, Pick]) -> Target | None:
    """A district stands for its first usable hex, and a near miss for the space beside it."""
    spaces = [other for other in targets if other.name in picks and not other.name.startswith("worker.")]
    if target in spaces:
        return target
    kind, _, action = (target.name if target else "").partition(".")
    if kind in ("active", "worker"):
        return None
    near = [space for space in spaces if kind != "action" and space.box.inset(-REACH).holds(at)]
    if kind in ("action", "district") and not near:
        own = [space for space in spaces if space.name.partition(".")[0] == action]
        return next((space for space in own if space.action), own[0] if own else None)
    return min(near, key=lambda space: math.dist(space.box.centre, at), default=None)


def looks_clickable(target: Target, state: State) -> bool:
    """Whether a player might expect this piece to answer a click, though it does nothing now."""
    pieces = (*LOOK_CLICKABLE, *(name for extension in extensions(state) for name in extension.pieces))
    return not (target.action or target.refusal) and target.name.partition(".")[0] in pieces


def is_goal(name: str, state: State, who: int) -> bool:
    """Whether a target is something that placing a Worker could get or use."""
    kind, _, piece = name.partition(".")
    if kind == "pool":
        return piece in (*state.recruit_pool, *state.mine_pool)
    return kind in ("offer", "action", "anomaly") or name in (*state.catalog.main_spaces, *board_spaces(state, who))
