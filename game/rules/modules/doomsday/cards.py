"""An Experiment in icons and in words, for the table and the reference."""

from game.kit import theme
from game.kit.canvas import Tip
from game.kit.text import tinted
from game.rules.modules.doomsday import components
from game.session.wording import Wording
from game.ui import descriptions, glyphs, style


def experiment_icons(card: components.Experiment) -> str:
    """Its condition, then its cost."""
    needs = "".join(
        style.counted(name, count) if count else f"{style.glyph(name)}≥0" for name, count in card.needs.items()
    )
    harm = tinted(glyphs.outcome(card), theme.LOSS) if card.do or card.gain else ""
    return " ".join(filter(None, (f"{needs}:", glyphs.price(card), harm)))


def experiment_tip(say: Wording, name: str, *more: str) -> Tip:
    """Its level, condition and cost in sentences, followed by `more`."""
    card, source = components.of(say.catalog).experiments[name], f"experiment.{name}"
    lines = [
        say("tip.experiment.level", level=card.level, count=card.vp),
        descriptions.condition(say, card.needs),
        *descriptions.operation(say, card),
        *more,
    ]
    return Tip(say.name(source), lines, descriptions.picture(source), experiment_icons(card))
