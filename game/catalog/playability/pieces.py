"""The box must hold enough for the deal, for every cost and for every Evacuation condition."""

import dataclasses
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from game.catalog.catalog import Catalog
from game.catalog.components import Assets, Hex, Operation
from game.catalog.modules import LOANS
from game.catalog.vocabulary import BREAKTHROUGHS, CAPITAL, COLUMNS, CUBES, ICONS, ROWS, SHAPES, SPOTS, WORKERS, Bundle
from game.core.errors import BadInput, Place, quote

MOST_ALTERNATIVES = 4  # Those of the six Exosuit hexes multiply.
MOST_CUBES_CHOSEN = 12  # Every mix of them is a command.
MOST_TOKENS = 50  # VP and Energy Cores at one time, which the supply does not limit.
MOST_PER_SET = 20
PLENTY = 999  # Of a piece that never runs out.
TOKENS = ("vp", "cores")
LIMITED_BY: dict[str, list[Place]] = {"exosuits": [("box", "exosuits")]}


def _records(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Every record in the catalog, so that a new section's costs and gains are checked like the rest."""
    parts: Iterable[tuple[Any, Any]] = ()
    if isinstance(value, tuple):
        parts = enumerate(value)
    elif isinstance(value, Mapping):
        parts = value.items()
    elif dataclasses.is_dataclass(value):
        yield place, value
        parts = [(field.name, getattr(value, field.name)) for field in dataclasses.fields(value)]
    for key, part in parts:
        if part and not isinstance(part, (str, int)):  # Nearly all are plain or empty, and hold no record.
            yield from _records(part, (*place, key))


def at_most(found: int, most: int, *place: str | int) -> Iterator[BadInput]:
    """A fault if a count is over its limit."""
    if found > most:
        yield BadInput("bad.too_many", *place, found=found, most=most)


def in_the_box(catalog: Catalog) -> dict[str, int]:
    """How many there are of each piece that can run out."""
    stock = catalog.stock
    return {
        **stock,
        **dict.fromkeys(SHAPES, catalog.box.each_breakthrough * len(ICONS)),
        "breakthrough": catalog.box.each_breakthrough * len(BREAKTHROUGHS),
        "cube": sum(stock.get(cube, PLENTY) for cube in CUBES),
        "worker": sum(stock.get(worker, PLENTY) for worker in WORKERS),
    }


def payable(in_box: Bundle, cost: Bundle, place: Place) -> Iterator[BadInput]:
    """Faults for each part of a cost that is more than the box has."""
    for piece, count in cost.items():
        if count > in_box.get(piece, count):
            for suspect in ((*place, piece), ("box", "supply", piece)):
                yield BadInput("bad.unplayable.unpayable", *suspect, piece=piece, needed=count, most=in_box[piece])


def _modest(gain: Bundle, place: Place) -> Iterator[BadInput]:
    for piece, count in gain.items():
        if piece in (*TOKENS, "cube"):
            yield from at_most(count, MOST_CUBES_CHOSEN if piece == "cube" else MOST_TOKENS, *place, piece)


def dealable(catalog: Catalog, hands: Sequence[tuple[Place, Assets]]) -> Iterator[BadInput]:
    """The box must cover all of these at once, and the extra Water."""
    needed = Counter(water=sum(catalog.numbers.starting_water))
    suspects: dict[str, list[Place]] = {"water": [("numbers", "starting_water")]}
    for place, hand in hands:
        for key, held in (("goods", hand.goods), ("active", Counter(hand.active)), ("tired", Counter(hand.tired))):
            needed.update(held)
            for piece in held:
                suspects.setdefault(piece, []).append((*place, key, *[piece] * (key == "goods")))
        yield from _modest(hand.goods, (*place, "goods"))
    for piece, count in needed.items():
        if count > (most := catalog.stock.get(piece, count)):
            for place in (("box", "supply", piece), *suspects[piece]):
                yield BadInput("bad.unplayable.starting_assets", *place, piece=piece, needed=count, most=most)
    drawn = sum(hand.breakthroughs for _, hand in hands)
    for place, _ in hands:
        yield from at_most(drawn, len(BREAKTHROUGHS), *place, "breakthroughs")


def _starting_assets(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    """Any table may be chosen, so all the Paths must fit."""
    yield from dealable(catalog, [(("paths", name), path) for name, path in catalog.paths.items()])
    for name, path in catalog.paths.items():
        if not path.active + path.tired:
            yield BadInput("bad.unplayable.no_workers", "paths", name, "active")


def _costs_and_gains(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    in_box = in_the_box(catalog)
    for place, record in _records(catalog):
        if isinstance(record, Operation | Hex):
            yield from at_most(len(record.pay), MOST_ALTERNATIVES, *place, "pay")
            for cost in record.pay:
                yield from payable(in_box, cost, (*place, "pay"))
        if isinstance(record, Operation):
            for gain in record.gain:
                yield from _modest(gain, (*place, "gain"))
    for name, board in catalog.boards.items():
        yield from at_most(board.top_morale_vp, MOST_TOKENS, "boards", name, "top_morale_vp")
        yield from payable(in_box, {"water": max(board.supply_water)}, ("boards", name, "supply_water"))
        for row, costs in board.spots.items():
            for column, cost in enumerate(costs):
                yield from payable(in_box, cost, ("boards", name, "spots", row, column))
    for name, action in catalog.actions.items():
        yield from payable(in_box, {"water": max(action.hexes, default=0)}, ("actions", name, "hexes"))
    for worker, gains in catalog.pools.recruit_bonus.items():
        if not gains:
            yield BadInput("bad.needs_value", "pools", "recruit_bonus", worker)
        for gain in gains:
            yield from _modest(gain, ("pools", "recruit_bonus", worker))


def _superprojects(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    """Goods, Workers and Breakthroughs are checked apart, so no piece may count for two of them."""
    in_box = in_the_box(catalog)
    for name, project in catalog.superprojects.items():
        place = ("superprojects", name, "cost")
        yield from payable(in_box, project.cost, place)
        for piece in project.cost:
            if piece in (*SHAPES, *BREAKTHROUGHS):
                yield BadInput("bad.unplayable.project_breakthrough", *place, piece)
        if "worker" in project.cost and project.cost.keys() & WORKERS:
            yield BadInput("bad.unplayable.project_workers", *place, "worker")


def _box(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    box, numbers = catalog.box, catalog.numbers
    for key in ("each_breakthrough", "exosuits", "free_action_markers"):
        if getattr(box, key) == 0:
            yield BadInput("bad.unplayable.none", "box", key)
    for name, face in box.warp_tiles.items():
        place = ("box", "warp_tiles", name)
        if (name in LOANS or not LOANS.isdisjoint(face)) and face != {name: 1}:
            yield BadInput("bad.unplayable.loan", *place)
        if "cube" in face:
            yield BadInput("bad.unplayable.no_choice", *place, piece="cube")
        yield from payable({**catalog.stock, "exosuit": box.exosuits}, face, place)
        yield from _modest(face, place)
    yield from at_most(numbers.warps_per_era, len(box.warp_tiles), "numbers", "warps_per_era")
    for key, pieces in (("supply", tuple(box.supply)), ("unlimited", box.unlimited)):
        for piece, count in Counter(pieces).items():
            if piece in BREAKTHROUGHS:
                yield BadInput("bad.unplayable.breakthrough_stock", "box", key)
            elif count > 1:
                yield BadInput("bad.twice", "box", key, value=quote(piece))


def _collapsing(catalog: Catalog, printed: Catalog) -> Iterator[BadInput]:
    for action in CAPITAL:
        found = sum(tile.action == action for tile in catalog.collapsing.values())
        if found < (needed := len(printed.actions[action].hexes)):
            for name in (name for name, tile in printed.collapsing.items() if tile.action == action):
                place = ("collapsing", name, "action")
                yield BadInput("bad.unplayable.collapsing", *place, action=action, found=found, needed=needed)


def _path_cards(catalog: Catalog, printed: Catalog) -> Iterator[BadInput]:
    """A leader or an Evacuation condition names its Path in a setup."""
    for key in ("leaders", "evacuations"):
        dealt = Counter(card for path in catalog.paths.values() for card in getattr(path, key))
        for name, path in catalog.paths.items():
            for card in (*getattr(path, key), *getattr(printed.paths[name], key)):
                if dealt[card] != 1:
                    yield BadInput("bad.unplayable.one_path", "paths", name, key, value=quote(card))


def most_of(catalog: Catalog) -> dict[str, int]:
    """How high each measure can go, where it has a limit."""
    in_box, board = in_the_box(catalog), catalog.boards["A"]
    return {
        **in_box,
        **dict.fromkeys(ROWS, COLUMNS),
        **dict.fromkeys(("buildings", "occupied_spots"), len(SPOTS)),
        **{f"{icon}_icons": catalog.box.each_breakthrough * len(SHAPES) for icon in ICONS},
        "superprojects": len(ROWS),
        "workers": in_box["worker"],
        "breakthroughs": in_box["breakthrough"],
        "morale": len(board.morale_vp),
        "morale_vp": max(vp for side in catalog.boards.values() for vp in side.morale_vp),
        "time_travels": len(board.time_travel_vp) - 1,
        "unused_warps": len(catalog.box.warp_tiles),
        "exosuits": catalog.box.exosuits,
    }


def reachable(counts: Bundle, most: Bundle, place: Place) -> Iterator[BadInput]:
    """Faults for each count that needs more pieces than the box has."""
    for measure, count in counts.items():
        if count > most.get(measure, count):
            for suspect in ((*place, measure), *LIMITED_BY.get(measure, [("box", "supply", measure)])):
                yield BadInput("bad.unplayable.unreachable", *suspect, piece=measure, needed=count, most=most[measure])


def _evacuations(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    most = most_of(catalog)
    for name, card in catalog.evacuations.items():
        place = ("evacuations", name)
        yield from at_most(card.vp, MOST_TOKENS, *place, "vp")
        yield from at_most(card.each, MOST_PER_SET, *place, "each")
        yield from reachable(card.needs, most, (*place, "needs"))
        yield from reachable(card.per, most, (*place, "per"))


def _goals(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    """Any modules may be chosen, so only the goals that need none can be counted on."""
    found = sum(goal.module is None for goal in catalog.goals.values())
    yield from at_most(catalog.numbers.goals_in_play, found, "numbers", "goals_in_play")


CHECKS = (_box, _starting_assets, _costs_and_gains, _superprojects, _collapsing, _path_cards, _evacuations, _goals)
