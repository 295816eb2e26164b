"""The Goal draft in the rules reference."""

from game.rules.state import State
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension


def _page_for(_: State, target: str) -> str | None:
    return f"goal.{target.removeprefix('card.')}" if target.startswith("card.") else None


EXTENSION = ReferenceExtension(
    contents={
        "module.goal_draft": Entry("modules", "icons/card", "goals"),
    },
    links={"goals": "module.goal_draft"},
    page_for=_page_for,
)
