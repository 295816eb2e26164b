"""What a player board produces, read from the tiles' declarations, so that house rules are valued too."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from game.catalog.catalog import Catalog
from game.catalog.components import Tile
from game.catalog.vocabulary import RESOURCES, WORKERS, Bundle

# Rough prices in Water, only to rank one tile against another.
PRICES = {"water": 1, "cores": 3, "neutronium": 3, "exosuit": 5, "vp": 3, **dict.fromkeys((*WORKERS, "worker"), 4)}
CUBE_PRICE = 2
KINDS = {**dict.fromkeys((*RESOURCES, "cube"), "resources"), **dict.fromkeys((*WORKERS, "worker"), "workers")}
RANKS = ("tile.best", "tile.second", "tile.third")


def _price(bundle: Bundle) -> int:
    return sum(PRICES.get(item, CUBE_PRICE) * count for item, count in bundle.items())


def _profit(tile: Tile) -> int:
    lost = PRICES["worker"] if tile.dies else 0
    return _price(tile.gain[0]) - (_price(tile.pay[0]) if tile.pay else 0) - lost if tile.gain else 0


@lru_cache(maxsize=4096)
def tile_features(catalog: Catalog, working: tuple[str, ...]) -> Mapping[str, int]:
    """Count what a set of working tiles gains, costs and does."""
    counts: Counter[str] = Counter()
    tiles = [catalog.tiles[name] for name in working]
    for tile in tiles:
        use = "free" if tile.free else "tile"
        for item, count in tile.gain[0].items() if tile.gain else ():
            counts[f"{use}.gains.{KINDS.get(item, item)}"] += count
        counts[f"{use}.costs"] += _price(tile.pay[0]) if tile.pay else 0
        counts["tile.motivated"] += bool(tile.motivated)
        counts["tile.picky"] += bool(tile.worker and "any" not in tile.worker)
        counts["tile.dies"] += tile.dies
        for name in tile.do:
            counts[f"{use}.does.{name}"] = 1
    counts.update(f"row.{catalog.rows[name]}" for name in working if name in catalog.rows)
    counts.update(f"has.{name}" for name in working)  # For whatever its declaration does not tell.
    profits = sorted((_profit(tile) for tile in tiles if tile.worker), reverse=True)
    counts.update(dict(zip(RANKS, (max(profit, 0) for profit in profits), strict=False)))
    return counts


def reach(tile: Tile, bonus: int) -> int:
    """How many Eras back it can set the Focus; 0 if it cannot."""
    own = 3 if tile.pay_x else tile.do.get("focus", 0)
    return own + bonus if own else tile.do.get("fixed_focus", 0)
