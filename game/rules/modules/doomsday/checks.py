"""Refuses house rules that would make Doomsday unplayable."""

from collections.abc import Iterator

from game.catalog.catalog import Catalog
from game.catalog.playability.abilities import WORKER_KEYS, Context, operation_faults, unused_keys
from game.catalog.playability.pieces import MOST_TOKENS, at_most, most_of, reachable
from game.catalog.vocabulary import ERAS
from game.core.errors import BadInput, unknown
from game.rules.modules.doomsday import components

MOST_SYMBOLS = 9


def _experiments(catalog: Catalog, printed: Catalog) -> Iterator[BadInput]:
    cards = components.of(catalog).experiments
    # An Exosuit carries the Worker there, and the card being claimed is not yet held.
    most = {**most_of(catalog), "exosuits": catalog.box.exosuits - 1, "experiments": len(cards) - 1}
    first = sum(card.level == 1 for card in cards.values())
    for name, card in cards.items():
        place = ("experiments", name)
        yield from unused_keys(card, ("worker", "free", "once", "modifiers", "pay_x", *WORKER_KEYS), "not_here", place)
        yield from operation_faults(card, Context(place, main=False))
        yield from reachable(card.needs, most, (*place, "needs"))
        yield from at_most(card.vp, MOST_TOKENS, *place, "vp")
        if first < ERAS and card.level != components.of(printed).experiments[name].level:
            yield BadInput("bad.unplayable.few_experiments", *place, "level", found=first, needed=ERAS)


def _tracks(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for marker, track in components.tracks(catalog).items():
        place = ("doomsday", "tracks", marker)
        yield from at_most(max(track.symbols), MOST_SYMBOLS, *place, "symbols")
        for path, steps in track.vp.items():
            if path not in catalog.paths:
                yield unknown(path, catalog.paths).within(*place, "vp")
            if len(steps) != len(track.symbols):
                yield BadInput("bad.length_exact", *place, "vp", path, found=len(steps), low=len(track.symbols))
            yield from at_most(max(steps), MOST_TOKENS, *place, "vp", path)


def _counted_elsewhere(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    """Without Doomsday nobody has an Experiment, so nothing that is in every game may require one."""
    for name, goal in catalog.goals.items():
        if goal.most == "experiments" and goal.module not in ("doomsday", "planned_experiments"):
            for key in ("most", "module"):
                yield BadInput("bad.unplayable.needs_experiments", "goals", name, key)
    for name, card in catalog.evacuations.items():
        if "experiments" in card.needs:
            yield BadInput("bad.unplayable.needs_experiments", "evacuations", name, "needs", "experiments")


CHECKS = (_experiments, _tracks, _counted_elsewhere)
