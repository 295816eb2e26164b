"""The optional rules, one to a file. Each joins in through `game.rules.hooks`."""

from collections.abc import Collection

from game.rules.modules import alternate_timeline, asset_draft, doomsday, fixed_paradox, goal_draft, planned_experiments

__all__ = [
    "alternate_timeline",
    "asset_draft",
    "doomsday",
    "fixed_paradox",
    "goal_draft",
    "obstacle",
    "planned_experiments",
]


def module_refusal(module: str, others: Collection[str], solo: bool) -> str | None:
    """Why a module cannot be played with these: an entry under `bad` in the text catalogue."""
    if solo and module != "fixed_paradox":
        return "bad.module_with_chronobot"
    if module == "planned_experiments" and "doomsday" not in others:
        return "bad.needs_doomsday"
    return None
