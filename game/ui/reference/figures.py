"""The numbers that the written pages quote, taken from the game's own catalog."""

from dataclasses import fields

from game.catalog.editions import catalog_for
from game.catalog.vocabulary import ERAS
from game.core.text import joined
from game.rules.hexes import FULL_TABLE
from game.session.wording import Wording
from game.ui import style
from game.ui.reference.extensions import extensions


def figures(say: Wording) -> dict[str, object]:
    """Every plain number under `numbers` by its own name, and the Chronobot's with `bot_` before it."""
    catalog = say.catalog
    box, numbers, bot = catalog.box, catalog.numbers, catalog.chronobot
    markers, cap = box.free_action_markers, numbers.most_evacuation_vp
    return {
        **_whole_numbers(numbers, ""),
        **_whole_numbers(bot, "bot_"),
        "eras": ERAS,
        "full_table": FULL_TABLE,
        "exosuits": box.exosuits,
        "each_breakthrough": box.each_breakthrough,
        "warp_tiles": len(box.warp_tiles),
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
        "bot_water": say.goods(bot.water),
        "bot_early_superproject": say.goods(bot.early_superproject),
        "bot_worker_priority": say("list.comma").join(map(say.name, bot.worker_priority)),
        "bot_resource_priority": say("list.comma").join(map(say.name, bot.resource_priority)),
        **{name: value for extension in extensions().values() for name, value in extension.figures(say).items()},
    }


def _whole_numbers(section: object, prefix: str) -> dict[str, str]:
    values = {field.name: getattr(section, field.name) for field in fields(section)}  # type: ignore[arg-type]
    return {prefix + name: style.signed(value) for name, value in values.items() if isinstance(value, int)}
