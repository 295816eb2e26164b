"""What the Starting asset draft's data.yaml declares, and the check of house rules that change it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.components import Assets
from game.catalog.playability.pieces import dealable
from game.core.errors import BadInput, Place
from game.core.schema import Length, Whole

SEATS = 4


@dataclass(frozen=True, kw_only=True, eq=False)
class Components:
    """The keys that it adds to the catalog."""

    draft_kit: Assets
    asset_cards: Annotated[Mapping[str, Annotated[Assets, Whole()]], Length(16, 16)]


def of(catalog: Catalog) -> Components:
    """The draft's part of a catalog."""
    assert isinstance(catalog, Components)
    return catalog


def faults(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    """What house rules have made unplayable. Four players take four kits and every card."""
    kit = of(catalog).draft_kit
    cards: list[tuple[Place, Assets]] = [
        (("asset_cards", name), card) for name, card in of(catalog).asset_cards.items()
    ]
    yield from dealable(catalog, [*cards, *[(("draft_kit",), kit)] * SEATS])
    if not kit.active + kit.tired:
        yield BadInput("bad.unplayable.no_workers", "draft_kit", "active")
    for place, card in cards:
        if not (Counter(card.goods).total() or card.active or card.tired or card.breakthroughs):
            yield BadInput("bad.needs_value", *place)
