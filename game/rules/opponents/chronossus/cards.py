"""Action tiles and Solo Objectives in icons and in words, for the table and the reference."""

from game.rules.opponents.chronossus import components
from game.rules.opponents.chronossus.components import Objective, TileSide
from game.rules.opponents.shared.cards import about_action
from game.session.wording import Wording
from game.ui import style


def tile_icons(side: TileSide) -> str:
    """What a side gives besides its action, and its Autoleap."""
    rewards = {item: count for item, count in (("vp", side.vp), ("cores", side.energy)) if count}
    return " ".join([style.gain(rewards)] * bool(rewards) + [style.glyph("autoleap")] * side.leap)


def about_side(say: Wording, side: TileSide) -> list[str]:
    """What a space or a side of a tile does."""
    lines = [about_action(say, components.of(say.catalog), side.action)] if side.action else []
    lines += [say("tip.tile.vp", count=side.vp)] * bool(side.vp)
    lines += [say("tip.tile.energy", count=side.energy)] * bool(side.energy)
    return lines + [say("tip.tile.leap", mark=style.glyph("autoleap"))] * side.leap


def about_levels(say: Wording, card: Objective) -> list[str]:
    """A line for each level of an Objective."""
    return [say("tip.objective.level", needed=needed, count=vp) for needed, vp in card.levels]
