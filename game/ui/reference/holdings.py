"""Starting assets as one bundle."""

from collections import Counter

from game.catalog.components import Assets
from game.rules.goods import TIRED
from game.rules.payment import total


def holdings(assets: Assets) -> dict[str, int]:
    workers = Counter((*assets.active, *(TIRED + worker for worker in assets.tired)))
    return total(assets.goods, workers, {"breakthrough": assets.breakthroughs})
