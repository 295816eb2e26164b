"""The dice. Each has its own counted stream, so undoing or reordering moves never changes a roll."""

from collections.abc import Mapping, Sequence

from game.catalog.catalog import Catalog
from game.catalog.modules import INSTALLED
from game.catalog.vocabulary import CUBES, ICONS, SHAPES
from game.core.chance import number
from game.rules.state import State

ANY = "any"
SIDES = 6


def faces(catalog: Catalog, die: str) -> Sequence[int | str]:
    """The six faces of a die. A die with no faces of its own shows 1 to 6."""
    if die == "paradox":
        return catalog.box.paradox_die
    if die == "ai":
        return catalog.box.ai_die
    for module in INSTALLED.values():
        if die in module.dice:
            return module.dice[die](catalog)
    return {"shape": SHAPES * 2, "cube": CUBES * 2, "icon": (*ICONS, ANY)}.get(die) or range(1, 7)


def roll(state: State, die: str) -> str:
    """Roll a die. The result depends only on the seed and how often that die has been rolled."""
    index = state.rolled.get(die, 0)
    state.rolled[die] = index + 1
    loaded = state.loaded_dice.get(die, ())
    side = loaded[index] if index < len(loaded) else number(state.seed, die, index, SIDES)
    return str(faces(state.catalog, die)[side])


def draw(state: State, bag: str, pieces: Mapping[str, int]) -> str:
    """Pick from a bag that holds these pieces. It is counted and loaded like a die whose faces are their names."""
    index = state.rolled.get(bag, 0)
    state.rolled[bag] = index + 1
    loaded, inside = state.loaded_dice.get(bag, ()), [name for name, count in pieces.items() for _ in range(count)]
    if index < len(loaded) and (wanted := str(faces(state.catalog, bag)[loaded[index]])) in inside:
        return wanted
    return inside[number(state.seed, bag, index, len(inside))]
