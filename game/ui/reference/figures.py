"""The numbers that the written pages quote, taken from the game's own catalog."""

from dataclasses import fields

from game.catalog.editions import catalog_for
from game.catalog.modules import LOANS
from game.catalog.vocabulary import ERAS
from game.core.text import joined
from game.rules.hexes import FULL_TABLE
from game.session.wording import Wording
from game.ui import style
from game.ui.reference.extensions import extensions


def figures(say: Wording) -> dict[str, object]:
    """Every plain number under `numbers` by its own name, and the modules' and opponents' own figures."""
    catalog = say.catalog
    box, numbers = catalog.box, catalog.numbers
    markers, cap = box.free_action_markers, numbers.most_evacuation_vp
    return {
        **whole_numbers(numbers, ""),
        "eras": ERAS,
        "full_table": FULL_TABLE,
        "exosuits": box.exosuits,
        "each_breakthrough": box.each_breakthrough,
        "warp_tiles": len(box.warp_tiles.keys() - LOANS),
        "paradox_results": joined(map(str, sorted(set(box.paradox_die))), "or"),
        "starting_water": joined(map(str, numbers.starting_water)),
        "solo_water": numbers.starting_water[1],
        "markers": say(
            "reference.figure.endless_markers" if markers is None else "reference.figure.markers", count=markers
        ),
        "evacuation_cap": say(
            "reference.figure.no_evacuation_cap" if cap is None else "reference.figure.evacuation_cap", count=cap
        ),
        "revised_cap": catalog_for("revised").numbers.most_evacuation_vp,
        **{name: value for extension in extensions().values() for name, value in extension.figures(say).items()},
    }


def whole_numbers(section: object, prefix: str) -> dict[str, str]:
    """Each plain number of a record, by its key with a prefix."""
    values = {field.name: getattr(section, field.name) for field in fields(section)}  # type: ignore[arg-type]
    return {prefix + name: style.signed(value) for name, value in values.items() if isinstance(value, int)}
