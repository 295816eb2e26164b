"""The game's own colours, and its one icon language."""

from collections.abc import Sequence

from game.catalog.modules import INSTALLED, MODULE_ICONS
from game.catalog.vocabulary import ICONS, Bundle
from game.core.text import language
from game.kit import theme
from game.kit.text import BOUND, icon, tinted
from game.kit.theme import Colour
from game.rules.goods import TIRED
from game.rules.state import State
from game.session.wording import Wording, in_order

PATH_COLOURS: dict[str, Colour] = {
    "harmony": (138, 210, 102),
    "dominance": (116, 172, 250),
    "progress": (247, 190, 76),
    "salvation": (245, 128, 116),
    "chronobot": (190, 198, 211),
}
ROW_COLOURS: dict[str, Colour] = {
    "power_plant": (168, 128, 245),
    "factory": (238, 150, 68),
    "life_support": (78, 184, 232),
    "lab": (92, 204, 132),
}
DUSK = (15, 11, 27)  # The table's own dark.
GLASS = (15, 11, 27, 205)  # Behind words that lie on scenery.
DIM = (120, 126, 140, 255)
GHOST = (255, 255, 255, 70)
ENGRAVED = (255, 255, 255, 130)
MEASURE_ICONS = {
    "workers": "worker", "buildings": "building", "superprojects": "superproject", "anomalies": "anomaly",
    "occupied_spots": "spot", "breakthroughs": "breakthrough", "time_travels": "time_travel", "unused_warps": "warp",
    "exosuits": "exosuit", "morale_vp": "morale",
    **{f"{name}_icons": f"symbol.{name}" for name in ICONS},
}  # fmt: skip


def path_colour(path: str) -> Colour:
    """The colour of a Path, a module's included, or of a solo opponent."""
    return PATH_COLOURS.get(path) or next(
        own.path_colours[path] for own in INSTALLED.values() if path in own.path_colours
    )


def icon_sprite(name: str) -> str:
    """The sprite of the icon for a word of the data files."""
    return f"icons/{MEASURE_ICONS.get(name) or MODULE_ICONS.get(name, name)}"


def glyph(name: str) -> str:
    """That icon, as a mark to put in a text."""
    return icon(icon_sprite(name))


def points(vp: int | str) -> str:
    """A number of VP as a badge within text."""
    lost = isinstance(vp, int) and vp < 0
    return icon("icons/vp_loss" if lost else "icons/vp", vp, light=lost)


def counted(item: str, count: int | str = 1) -> str:
    """An item's icon with its count. Only Water shows a count of one."""
    if item == "vp":
        return points(count)
    picture = glyph(item.removeprefix(TIRED)) + (glyph("tired") if item.startswith(TIRED) else "")
    return picture if count == 1 and item != "water" else f"{count}{picture}"


def goods(bundle: Bundle, sign: str = "") -> str:
    """A bundle in icons, each with a sign in front."""
    return BOUND.join(sign + counted(item, count) for item, count in in_order(bundle))


def cost(*alternatives: Bundle) -> str:
    """Each part of a cost is red and has its own minus, so that none looks like a gain."""
    return tinted("/".join(goods(bundle, "−") for bundle in alternatives), theme.LOSS)


def gain(*alternatives: Bundle) -> str:
    """A gain, or a choice of gains, in icons and the colour of gains."""
    return tinted("/".join(goods(bundle, "+") for bundle in alternatives), theme.GAIN)


def with_icon(item: str, count: int, words: str) -> str:
    """For a sentence: the words, then the icon, unless the language has a particle to put there."""
    both = words.replace(" ", BOUND, 1), points("") if item == "vp" else glyph(item.removeprefix(TIRED))
    return BOUND.join(reversed(both) if language().icons_first else both)


def icon_only(item: str, count: int, words: str) -> str:
    """A Wording decorator that shows an item's icon in place of its name."""
    return counted(item, count)


def wordings(state: State, names: Sequence[str]) -> tuple[Wording, Wording]:
    """With each name in its Path's colour: goods as icon and words, and as icons alone."""
    coloured = [tinted(name, path_colour(seat.path)) for name, seat in zip(names, state.seats, strict=True)]
    return Wording(state.catalog, coloured, with_icon), Wording(state.catalog, coloured, icon_only)


def signed(number: int) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", "−")


def margin(lead: int) -> str:
    """A lead in VP, with its sign."""
    return f"+{lead}" if lead > 0 else signed(lead)
