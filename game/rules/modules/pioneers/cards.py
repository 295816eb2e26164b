"""An Adventure and an Upgrade board in icons and in words, for the table and the reference."""

from collections.abc import Sequence

from game.kit import theme
from game.kit.canvas import Tip
from game.kit.text import tinted
from game.rules.modules.pioneers import components
from game.rules.modules.pioneers.components import Adventure, Outcome, Slot
from game.session.wording import Wording
from game.ui import descriptions, glyphs, style

PURPLE = (190, 130, 250)
DECK_COLOURS = {"near": (240, 180, 80), "far": (240, 100, 100)}


def box_icons(box: Sequence[Outcome]) -> str:
    """A success or a failure, from the top."""
    parts = (part for line in box for part in (style.cost(line.lose) if line.lose else "", glyphs.outcome(line)))
    return " ".join(filter(None, parts))


def success_icons(card: Adventure) -> str:
    """What happens once, and what lasts."""
    return " ".join((box_icons(card.success), *glyphs.face(card) * card.lasts)).strip()


def _box_words(say: Wording, box: Sequence[Outcome]) -> str:
    lines = ([say("tip.adventure.lose", goods=line.lose)] * bool(line.lose) + _plain(say, line) for line in box)
    return " ".join(sentence for line in lines for sentence in line)


def _plain(say: Wording, line: Outcome) -> list[str]:
    """The base game's words for these suppose that one such action has just been taken."""
    firsts = {word: count for word, count in line.may.items() if word in ("research", "recruit", "trade")}
    rest = {word: count for word, count in line.may.items() if word not in firsts}
    others = descriptions.operation(say, Outcome(gain=line.gain, do=line.do, may=rest, times=line.times))
    return others + [say(f"tip.adventure.may.{word}", count=count) for word, count in firsts.items()]


def adventure_tip(say: Wording, name: str) -> Tip:
    """Its Power, its success and its failure."""
    card = components.of(say.catalog).adventures[name]
    lines = [say("tip.adventure.power", power=card.power)]
    lines += [say("tip.adventure.success", effect=_box_words(say, card.success))] * bool(card.success)
    lines += [say("tip.adventure.lasting", effect=" ".join(descriptions.ability(say, card)))] * card.lasts
    lines += [say("tip.adventure.failure", effect=_box_words(say, card.failure))] * bool(card.failure)
    return Tip(say.name(f"adventure.{name}"), lines, f"adventures/{name}")


def slot_icons(slots: Sequence[tuple[Slot, bool]]) -> str:
    """Each Resource slot with its Power, or with a tick once it is filled."""
    return "  ".join(
        style.glyph(slot.resource) + (style.glyph("check") if full else tinted(f"+{slot.power}", theme.GAIN))
        for slot, full in slots
    )
