"""A Variable Anomaly in icons and in words, for the table and the reference."""

from game.kit.canvas import Tip
from game.rules.modules.variable_anomalies import components
from game.rules.modules.variable_anomalies.components import Rift
from game.session.wording import Wording
from game.ui import descriptions, glyphs, style


def rift_icons(tile: Rift) -> str:
    """Its space or its harm, if it has either."""
    return " ".join(glyphs.face(tile)) if tile.worker else glyphs.passives(tile)


def rift_effect(say: Wording, tile: Rift) -> list[str]:
    """The same in sentences."""
    return descriptions.ability(say, tile) or [say("tip.rift.harmless")]


def rift_tip(say: Wording, name: str, *more: str) -> Tip:
    """Its effect and its VP, followed by `more`."""
    tile = components.rifts(say.catalog)[name]
    lines = [*rift_effect(say, tile), say("tip.rift.vp", vp=style.signed(tile.vp)), *more]
    return Tip(say.name(f"rift.{name}"), lines, f"rifts/{name}", rift_icons(tile))
