"""The component counts that a game started with. A save keeps them, so it stays valid if a release changes a count."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from game.catalog.catalog import Catalog
from game.catalog.modules import in_play, resized
from game.catalog.vocabulary import ERAS, Count, Package
from game.core.errors import BadInput
from game.core.schema import Among, Between

Piece = Annotated[str, Among("stock")]
# The buildings of a save that lists none. Any that were added later are not on its table.
FIRST_BUILDINGS = tuple(f"{row}{number:02}" for row in range(1, 5) for number in range(1, 16))
DeckSize = Annotated[int, Between(ERAS, 99)]


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Every component value that `audit` holds a state against."""

    supply: Mapping[Piece, Count]
    unlimited: tuple[Piece, ...]
    each_breakthrough: Count
    exosuits: Count
    free_action_markers: Count | None
    mine_cards: DeckSize
    recruit_cards: DeckSize
    buildings: tuple[Annotated[str, Among("building_id")], ...] = FIRST_BUILDINGS
    modules: Mapping[Package, Any]  # Each in the schema of its `SavedLimits`.


BOX_KEYS = ("supply", "unlimited", "each_breakthrough", "exosuits", "free_action_markers")


def limits_of(catalog: Catalog, modules: Collection[str]) -> Limits:
    """The limits of a game with this catalog and these modules."""
    return Limits(
        **{key: getattr(catalog.box, key) for key in BOX_KEYS},
        mine_cards=len(catalog.pools.mine),
        recruit_cards=len(catalog.pools.recruit),
        buildings=tuple(sorted(catalog.buildings)),
        modules={module.name: module.limits.of(catalog) for module in in_play(modules) if module.limits},
    )


def with_limits(catalog: Catalog, limits: Limits) -> Catalog:
    """The catalog with its counts replaced by these. Costs, gains and points stay as they are now."""
    if limits == limits_of(catalog, limits.modules):
        return catalog
    for piece in catalog.box.supply:
        if piece not in limits.supply:
            raise BadInput("bad.missing_key", "supply", name=piece)
    pools = catalog.pools
    catalog = replace(
        catalog,
        buildings={name: tile for name, tile in catalog.buildings.items() if name in limits.buildings},
        box=replace(catalog.box, **{key: getattr(limits, key) for key in BOX_KEYS}),
        pools=replace(
            pools, mine=resized(pools.mine, limits.mine_cards), recruit=resized(pools.recruit, limits.recruit_cards)
        ),
    )
    for module in in_play(limits.modules):
        if module.limits:
            catalog = module.limits.applied(catalog, limits.modules[module.name])
    return catalog
