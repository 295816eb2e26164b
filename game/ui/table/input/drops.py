"""What a player meant by a drop or a click that missed."""

import math
from collections.abc import Mapping, Sequence

from game.kit.canvas import Target
from game.kit.geometry import Point
from game.rules.state import State
from game.ui.table.board.extensions import extensions
from game.ui.table.board.view import Pick

REACH = 30  # How far outside a space a drop still counts.
# Pieces that look as if they could be picked up or clicked.
LOOK_CLICKABLE = (
    "offer", "action", "pool", "worker", "tired", "supply", "force", "hex", "tile", "goods", "breakthrough", "building",
    "superproject", "anomaly", "construct", "recruit", "research", "council", "mine", "purify", "trade", "evacuate",
    "warp",
)  # fmt: skip


def intended(target: Target | None, at: Point, targets: Sequence[Target], picks: Mapping[str, Pick]) -> Target | None:
    """An action's name stands for its first usable hex, and a near miss for the space beside it."""
    spaces = [other for other in targets if other.name in picks and not other.name.startswith("worker.")]
    if target in spaces:
        return target
    if target and target.name.startswith("action."):
        own = [space for space in spaces if space.name.partition(".")[0] == target.name.removeprefix("action.")]
        return next((space for space in own if space.action), own[0] if own else None)
    if target and (target.name == "active" or target.name.startswith("worker.")):
        return None
    near = (space for space in spaces if space.box.inset(-REACH).holds(at))
    return min(near, key=lambda space: math.dist(space.box.centre, at), default=None)


def looks_clickable(target: Target, state: State) -> bool:
    """Whether a player might expect this piece to answer a click, though it does nothing now."""
    pieces = (*LOOK_CLICKABLE, *(name for extension in extensions(state) for name in extension.pieces))
    return not (target.action or target.refusal) and target.name.partition(".")[0] in pieces
