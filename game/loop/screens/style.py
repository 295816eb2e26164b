"""The LOOP's own colours, icons and panels."""

from collections.abc import Sequence

from game.core.text import has, language
from game.kit import theme
from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.kit.text import BOUND, icon, tinted
from game.kit.theme import Colour
from game.loop.catalog.catalog import Catalog, catalog_for
from game.loop.catalog.components import ERAS, Effect, within
from game.loop.session.setup import Setup
from game.loop.session.wording import Wording

PLUM, PANEL, WELL, EDGE = (36, 18, 58), (44, 26, 78), (24, 13, 46), (112, 82, 170)
CREAM, MUTED = (255, 243, 214), (200, 184, 230)
RED, LIME, PINK, MAGENTA = (255, 110, 132), (156, 240, 74), (255, 140, 220), (150, 20, 96)
BUTTONS = (84, 52, 140), (150, 116, 214), WELL
DIM, SCENERY = (110, 100, 130, 255), (196, 188, 214, 255)  # Tints: an era in a vortex, and any other behind its pieces.
ERA_COLOURS: dict[str, Colour] = dict(zip(ERAS, (
    (245, 156, 84), (124, 204, 104), (240, 200, 80), (216, 160, 126), (104, 184, 246), (80, 225, 215), (200, 150, 250),
), strict=True))  # fmt: skip
DIMENSION_COLOURS: dict[str, Colour] = {
    "spiral": (96, 216, 240), "star": (255, 214, 84), "stripe": (255, 150, 200), "black_hole": (168, 160, 190),
}  # fmt: skip
# Our five have a figure each. An agent from house rules borrows one that is not in the game.
AGENT_COLOURS: dict[str, Colour] = {
    "ember": (255, 154, 74), "bramble": (127, 214, 106), "quill": (245, 212, 90), "piston": (108, 184, 255),
    "patch": (240, 140, 224),
}  # fmt: skip
KINDS = {
    "energy": "energy",
    "rift": "rift",
    "clone": "clone",
    "push": "clone",
    "pull": "clone",
    "move": "move",
    "agents": "move",
}


def looks(catalog: Catalog, team: Sequence[str] = ()) -> list[str]:
    """Whose portrait, figure and colour each agent of a team has, or of the catalog. No two in a team share one."""
    spare = [name for name in AGENT_COLOURS if name not in catalog.agents] or list(AGENT_COLOURS)
    strangers = [name for name in catalog.agents if name not in AGENT_COLOURS]
    usual = {name: spare[strangers.index(name) % len(spare)] if name in strangers else name for name in catalog.agents}
    chosen = [usual[name] for name in team or catalog.agents]
    for seat, name in enumerate(team):
        if name in strangers and chosen.count(chosen[seat]) > 1:
            chosen[seat] = next(look for look in AGENT_COLOURS if look not in chosen)
    return chosen


def sprite(name: str) -> str:
    """The sprite of an icon."""
    return f"loop_icons/{name}"


def glyph(name: str) -> str:
    """That icon, as a mark to put in a text."""
    return icon(sprite(name))


def picture(catalog: Catalog, card: str) -> str:
    """A card that a player has added shows a chest from its era."""
    if not has(f"loop.card.{card}"):
        return f"loop_artifacts/unknown.{catalog.cards[card].origin}"
    return f"loop_starters/{card}" if card in catalog_for().owners else f"loop_artifacts/{card}"


def kinds(effects: Sequence[Effect]) -> list[str]:
    """The icons that tell at a glance what a card deals in."""
    words = [effect.do for effect in within(effects) if not effect.of] + ["clone"] * any(
        e.carry for e in within(effects)
    )
    return list(dict.fromkeys(next((kind for part, kind in KINDS.items() if part in word), "card") for word in words))


def with_icon(name: str, words: str) -> str:
    """An era or a dimension has its icon in front, and a counted piece has it behind."""
    if name in ERAS or name in DIMENSION_COLOURS or language().icons_first:
        return f"{glyph(name)}{BOUND}{words}"
    return f"{words.replace(' ', BOUND)}{BOUND}{glyph(name)}"


def wording(setup: Setup) -> Wording:
    """With icons, and each name in its agent's colour."""
    colours = [AGENT_COLOURS[look] for look in looks(setup.catalog(), [seat.agent for seat in setup.agents])]
    return Wording(setup.catalog(), [*map(tinted, setup.names(), colours)], with_icon)


def panel(canvas: Canvas, box: Box, edge: Colour = EDGE) -> Box:
    """Returns the room inside it."""
    canvas.fill(box, PANEL, theme.mix(PANEL, WELL, 0.6), 14)
    canvas.outline(box, edge, 2, 14)
    return box.inset(12, 8)
