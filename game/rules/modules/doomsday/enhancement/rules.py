"""What the new Experiments count."""

from game.catalog.vocabulary import ROWS, SHAPES
from game.rules import hooks
from game.rules.measures import measure
from game.rules.modules.doomsday.enhancement import MODULE
from game.rules.state import State


@hooks.MEASURES.of(MODULE.name)
def _measures(state: State, who: int) -> dict[str, int]:
    held = state.seats[who].breakthroughs
    shapes = {f"{shape}s": sum(tile.startswith(shape) for tile in held) for shape in SHAPES}
    return {**shapes, "fullest_row": max(measure(state, who, row) for row in ROWS)}
