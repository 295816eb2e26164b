"""Planned Experiments in the rules reference."""

from game.rules.modules.doomsday.state import board
from game.rules.state import State
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension


def _page_for(state: State, target: str) -> str | None:
    deck = board(state).deck
    return f"experiment.{deck[0]}" if target == "experiments.next" and deck else None


EXTENSION = ReferenceExtension(
    contents={
        "module.planned_experiments": Entry("modules", "icons/experiment", "experiments module.doomsday"),
    },
    page_for=_page_for,
)
