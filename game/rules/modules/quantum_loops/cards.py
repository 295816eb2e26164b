"""A Quantum Loop card in icons and in words, for the table and the reference."""

from game.catalog.vocabulary import SHAPES
from game.kit.canvas import Tip
from game.rules.modules.quantum_loops import components
from game.rules.modules.quantum_loops.components import Loop
from game.session.wording import Wording
from game.ui import descriptions, style


def repay_line(say: Wording, card: Loop) -> str:
    """The Breakthrough that repays it, as an icon."""
    return say("table.loop.repay", price=style.glyph(card.repay if card.repay in SHAPES else f"symbol.{card.repay}"))


def loop_effect(say: Wording, card: Loop) -> list[str]:
    """A choice of any different Workers is too long to list."""
    if len(card.gain) == 4 and all(len(gain) == sum(gain.values()) == 3 for gain in card.gain):
        rest = descriptions.operation(say, components.Loop(repay=card.repay, pay=card.pay, do=card.do, may=card.may))
        return [*rest, say("tip.loop.three_workers")]
    return descriptions.operation(say, card) + [say("tip.loop.optional")] * card.optional


def unpaid(say: Wording) -> str:
    """What a Quantum tile costs at the end."""
    return say("tip.loop.unpaid", vp=style.signed(components.of(say.catalog).quantum.unpaid_vp))


def loop_tip(say: Wording, name: str, *more: str) -> Tip:
    """What it does and what repays it, followed by `more`."""
    card = components.of(say.catalog).loops[name]
    repay = say(f"tip.loop.repay_{'shape' if card.repay in SHAPES else 'icon'}", face=card.repay)
    return Tip(say.name(f"loop.{name}"), [" ".join(loop_effect(say, card)), repay, *more], f"loops/{name}")
