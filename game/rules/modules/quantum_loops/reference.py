"""Quantum Loops in the rules reference."""

from collections.abc import Iterator

from game.rules.modules.quantum_loops import components
from game.rules.modules.quantum_loops.cards import loop_tip, repay_line, unpaid
from game.rules.modules.quantum_loops.effects import ChooseStack
from game.rules.modules.quantum_loops.solo import REMOVING_ROLL
from game.rules.state import State
from game.session.wording import Wording
from game.ui import style
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import BY_TITLE, ReferenceExtension
from game.ui.reference.notes import fine_points, printing, vocabulary
from game.ui.reference.page import Art, Page, bullets


def _loops(say: Wording) -> Iterator[Page]:
    for name, card in components.of(say.catalog).loops.items():
        tip = loop_tip(say, name, unpaid(say), *[say("reference.loop.late")] * card.late)
        yield Page(
            f"loop.{name}",
            "module.quantum_loops",
            tip.title,
            say("reference.loop.lead"),
            Art(tip.picture, caption=repay_line(say, card)),
            [*printing(say, "loops", name), *bullets(tip.lines), *fine_points(say, vocabulary(card))],
            ("module.quantum_loops", "phase.warp"),
        )


def _figures(say: Wording) -> dict[str, object]:
    rules = components.of(say.catalog).quantum
    return {"unpaid_vp": style.signed(rules.unpaid_vp), "loops_on_offer": rules.offer, "loop_roll": REMOVING_ROLL}


def _page_for(state: State, target: str) -> str | None:
    kind, _, name = target.partition(".")
    if kind in ("loops", "spied", "spy") or (kind == "construct" and name in state.catalog.tiles):
        return f"loop.{name}" if kind == "loops" else name
    if target.endswith(".quantum") or (kind == "stack" and any(isinstance(step, ChooseStack) for step in state.steps)):
        return BY_TITLE
    return "module.quantum_loops" if kind in ("quantum", "withdraw") else None


EXTENSION = ReferenceExtension(
    contents={
        "module.quantum_loops": Entry("modules", "loops/back", "warp_tile.quantum phase.warp time_travel"),
        "warp_tile.quantum": Entry("module.quantum_loops", "icons/quantum", "module.quantum_loops time_travel"),
    },
    components=_loops,
    figures=_figures,
    page_for=_page_for,
)
