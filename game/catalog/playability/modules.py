"""The modules' cards and tracks: enough of each to deal, and conditions that can be met."""

from collections import Counter
from collections.abc import Iterator

from game.catalog.catalog import Catalog
from game.catalog.components import Assets
from game.catalog.playability.pieces import MOST_TOKENS, at_most, dealable, most_of, reachable
from game.catalog.vocabulary import ERAS
from game.core.errors import BadInput, Place

MOST_SYMBOLS = 9
GOALS_DEALT = 8  # In the goal draft.
SEATS = 4


def _experiments(catalog: Catalog, printed: Catalog) -> Iterator[BadInput]:
    # An Exosuit carries the Worker there, and the card being claimed is not yet held.
    most = {**most_of(catalog), "exosuits": catalog.box.exosuits - 1, "experiments": len(catalog.experiments) - 1}
    first = sum(card.level == 1 for card in catalog.experiments.values())
    for name, card in catalog.experiments.items():
        place = ("experiments", name)
        yield from reachable(card.needs, most, (*place, "needs"))
        yield from at_most(card.vp, MOST_TOKENS, *place, "vp")
        if first < ERAS and card.level != printed.experiments[name].level:
            yield BadInput("bad.unplayable.few_experiments", *place, "level", found=first, needed=ERAS)


def _tracks(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for marker, track in catalog.doomsday.tracks.items():
        place = ("doomsday", "tracks", marker)
        yield from at_most(max(track.symbols), MOST_SYMBOLS, *place, "symbols")
        for path, steps in track.vp.items():
            yield from at_most(max(steps), MOST_TOKENS, *place, "vp", path)


def _goals(catalog: Catalog, printed: Catalog) -> Iterator[BadInput]:
    """Any modules may be chosen, so only the goals that need none can be counted on."""
    found = sum(goal.module is None for goal in catalog.goals.values())
    if found < GOALS_DEALT:
        for name, goal in catalog.goals.items():
            if goal.module and goal.module != printed.goals[name].module:
                yield BadInput("bad.unplayable.few_goals", "goals", name, "module", found=found, needed=GOALS_DEALT)
    else:
        yield from at_most(catalog.numbers.goals_in_play, found, "numbers", "goals_in_play")
    for name, goal in catalog.goals.items():
        if goal.most == "experiments" and goal.module not in ("doomsday", "planned_experiments"):
            for key in ("most", "module"):
                yield BadInput("bad.unplayable.needs_experiments", "goals", name, key)


def _draft(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    """Four players take four kits and every card."""
    kit = catalog.draft_kit
    cards: list[tuple[Place, Assets]] = [(("asset_cards", name), card) for name, card in catalog.asset_cards.items()]
    yield from dealable(catalog, [*cards, *[(("draft_kit",), kit)] * SEATS])
    if not kit.active + kit.tired:
        yield BadInput("bad.unplayable.no_workers", "draft_kit", "active")
    for place, card in cards:
        if not (Counter(card.goods).total() or card.active or card.tired or card.breakthroughs):
            yield BadInput("bad.needs_value", *place)


CHECKS = (_experiments, _tracks, _goals, _draft)
