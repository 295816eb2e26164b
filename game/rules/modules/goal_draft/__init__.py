"""Goal draft: the players choose most of the goals."""

from collections.abc import Iterator

from game.catalog.catalog import Catalog
from game.catalog.modules import EventKind, Module
from game.core.errors import BadInput
from game.rules.drafting import Draft

GOALS_DEALT = 8


def _enough_goals(catalog: Catalog, printed: Catalog) -> Iterator[BadInput]:
    """Any modules may be chosen, so only the goals that need none can be counted on."""
    found = sum(goal.module is None for goal in catalog.goals.values())
    for name, goal in catalog.goals.items():
        if found < GOALS_DEALT and goal.module and goal.module != printed.goals[name].module:
            yield BadInput("bad.unplayable.few_goals", "goals", name, "module", found=found, needed=GOALS_DEALT)


MODULE = Module(
    name="goal_draft",
    package=__name__,
    in_tuning=True,
    checks=(_enough_goals,),
    state=Draft | None,
    events={
        "goal_drafted": EventKind(reveals=True, report="draft", opens_report=True),
        "goal_drawn": EventKind(report="draft"),
    },
)
