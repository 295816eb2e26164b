"""What is said of a component besides its declaration: the rulings that concern it, and which printing it is."""

from collections.abc import Iterable, Iterator

from game.catalog.catalog import Catalog
from game.catalog.components import Ability, Leader, Operation
from game.catalog.editions import catalog_for
from game.catalog.vocabulary import EDITIONS, ORIGINAL, WORKERS, Bundle
from game.core.text import has
from game.session.wording import Wording
from game.ui import style
from game.ui.reference.page import Block, Paragraph, bullets, section

FLAGS = ("free", "dies", "once", "exchange", "pay_x", "clean_up", "clean_up_offer")


def operations(this: Operation) -> Iterator[Operation]:
    """Itself, and every deed within it."""
    yield this
    inner = [*this.either.values(), *([this.once] if isinstance(this, Ability) else [])]
    if isinstance(this, Leader):
        inner += [this.clean_up_gift, this.clean_up_offer]
    for operation in filter(None, inner):
        yield from operations(operation)


def takes_worker(cost: Bundle) -> bool:
    """Whether a cost includes a Worker."""
    return bool(cost.keys() & {"worker", *WORKERS})


def vocabulary(this: Ability) -> Iterator[str]:
    """Rulings hang on these words and not on a component's id, so that they follow editions and house rules."""
    for operation in operations(this):
        yield from (_exact(operation, flag) for flag in FLAGS if getattr(operation, flag, None))
        yield from (
            *operation.do,
            *operation.may,
            *["times"] * (operation.times > 1),
            *["focus"] * bool(operation.pay_x),
        )
        if any(map(takes_worker, operation.pay)):
            yield "costs_worker"
        for gain in operation.gain:
            yield from ("gains_worker" if item in WORKERS else f"gains_{item}" for item in gain)
    yield from this.modifiers


def _exact(operation: Operation, flag: str) -> str:
    return "exact_x" if flag == "pay_x" and operation.exact_x else flag


def edition_word(catalog: Catalog, word: str) -> str:
    """The word whose ruling applies in this edition."""
    return "focus_needs_past" if word == "focus" and catalog.rules.focus_needs_past else word


def fine_points(say: Wording, used: Iterable[str], counted: Iterable[str] = ()) -> list[Block]:
    """The section of rulings on the effect words and counts that a component uses."""
    used = [edition_word(say.catalog, word) for word in used]
    keys = [*(f"reference.counts.{measure}" for measure in counted), *(f"reference.note.{word}" for word in used)]
    return section(say("reference.fine_points"), bullets(list(dict.fromkeys(say(key) for key in keys if has(key)))))


def printing(say: Wording, family: str, name: str) -> list[Block]:
    """Nothing, if every edition prints it as it is being played."""
    own = getattr(say.catalog, family)[name]
    same = [edition for edition in EDITIONS if getattr(catalog_for(edition), family).get(name) == own]
    if len(same) == len(EDITIONS):
        return []
    key = "house" if not same else "original" if ORIGINAL in same else "revised"
    return [Paragraph(f"{style.glyph('warning')} {say(f'reference.printing.{key}')}")]
