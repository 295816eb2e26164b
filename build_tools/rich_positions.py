"""Seeded starts for random play. Random players build little, so half the starts are rich late positions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, TypeVar

from game.catalog.catalog import standard_catalog
from game.catalog.vocabulary import BREAKTHROUGHS, COLUMNS, EDITIONS, ERAS, MODULES, RESOURCES, ROWS, WORKERS
from game.rules.chance import number, shuffled
from game.rules.modules import obstacle

T = TypeVar("T")
Data = dict[str, Any]
TABLES = ((2, ""), (3, ""), (4, ""), (1, "beginner"), (1, "normal"), (1, "expert"))
MODULE_TABLES = (
    *TABLES[:3],
    *TABLES[:3],
    (1, "normal"),
    *TABLES[:3],
    *TABLES[:3],
    (1, "expert"),
)  # Solo allows only one.


class Luck:
    """A run of draws that is the same on every machine and Python version."""

    def __init__(self, seed: int, stream: str) -> None:
        self._seed, self._stream, self._draws = seed, stream, count()

    def between(self, low: int, high: int) -> int:
        return low + number(self._seed, self._stream, next(self._draws), high - low + 1)

    def one_in(self, odds: int) -> bool:
        return self.between(1, odds) == 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return list(shuffled(self._seed, f"{self._stream}.{next(self._draws)}", items))


def random_start(seed: int, modules: bool = False) -> tuple[Data, Data | None]:
    """The arguments of `Game.new`. Odd seeds get a position; any 24 seeds in a row cover every table and side."""
    luck = Luck(seed, "start")
    tables = MODULE_TABLES if modules else TABLES
    seats, level = tables[seed // 4 % len(tables)]
    setup: Data = {
        "seed": seed,
        "board_side": "AB"[seed // 2 % 2],
        "seats": [{"leader": "choose"} if luck.one_in(4) else {} for _ in range(seats)],
        **({"chronobot": level} if level else {}),
    }
    position = _Dealer(luck).position(seats, bool(level)) if seed % 2 else None
    if modules:
        setup |= {"edition": luck.pick(EDITIONS), "modules": random_modules(luck, bool(level))}
        if position and "doomsday" in setup["modules"]:
            _add_doomsday(position, luck)
    return setup, position


def random_modules(luck: Luck, solo: bool) -> list[str]:
    """Each is on two times in three, where the rules allow it."""
    wanted = [module for module in MODULES if not luck.one_in(3)]
    return [module for module in wanted if not obstacle(module, wanted, solo)]


def _add_doomsday(position: Data, luck: Luck) -> None:
    """Most markers start at or near their ends, and most games before the Impact."""
    catalog = standard_catalog()
    cards = luck.shuffled(catalog.experiments)
    position["experiments"] = [cards.pop() for _ in range(luck.between(0, position["era"]))]
    for seat in position["seats"]:
        seat["experiments"] = [cards.pop() for _ in range(luck.between(0, 3))]
    position["impact_after"] = luck.between(position["era"] - luck.one_in(2), ERAS)
    ends = {marker: len(track.symbols) for marker, track in catalog.doomsday.tracks.items()}
    position["markers"] = {marker: end - luck.pick((1, 1, 2, end)) for marker, end in ends.items()}
    if luck.one_in(8):
        marker = luck.pick(list(ends))
        position["markers"][marker] = ends[marker]


class _Dealer:
    """Hands out pieces from one box, so that a position is always possible."""

    def __init__(self, luck: Luck) -> None:
        self.luck, self.catalog = luck, standard_catalog()
        self.box = Counter(self.catalog.stock)
        self.stacks = {
            row: luck.shuffled(int(name) for name in self.catalog.buildings if int(name[0]) == digit)
            for digit, row in enumerate(ROWS, 1)
        }
        self.superprojects = luck.shuffled(self.catalog.superprojects)
        self.era = luck.between(3, ERAS)

    def position(self, players: int, solo: bool) -> Data:
        phase = self.luck.pick(("actions", "actions", "power_up", "warp"))
        seats = [self._player(phase) for _ in range(players)]
        if solo:
            seats.append(self._chronobot(phase))
        if self.luck.one_in(3):
            self._drain(seats)
        return {"era": self.era, "phase": phase, "seats": seats}

    def _take(self, piece: str, wanted: int) -> int:
        taken = min(wanted, self.box[piece])
        self.box[piece] -= taken
        return taken

    def _pieces(self, kinds: Sequence[str], low: int, high: int) -> list[str]:
        drawn = [self.luck.pick(kinds) for _ in range(self.luck.between(low, high))]
        return [piece for piece in drawn if self._take(piece, 1)]

    def _warp_era(self, phase: str) -> int:
        return self.luck.between(1, self.era - (phase != "actions"))

    def _player(self, phase: str) -> Data:
        luck, full = self.luck, self.luck.one_in(4)
        projects = [self.superprojects.pop() for _ in range(luck.between(0, 3))]
        # A Superproject takes two spots of its row.
        room = luck.shuffled([COLUMNS - 2] * len(projects) + [COLUMNS] * (len(ROWS) - len(projects)))
        sizes = [most if full else luck.between(0, most) for most in room]
        tiles = luck.shuffled(self.catalog.box.warp_tiles)[: luck.between(0, 7)]
        return {
            "water": self._take("water", luck.between(0, 15)),
            **{resource: self._take(resource, luck.between(0, 3)) for resource in RESOURCES[1:]},
            "titanium": self._take("titanium", luck.between(1, 6)),
            "cores": luck.between(0, 5),
            "vp": luck.between(0, 12),
            "active": self._pieces(WORKERS, 2, 8),
            "tired": self._pieces(WORKERS, 0, 3),
            "exosuits": 0 if phase == "power_up" else luck.between(1, 6),
            "morale": luck.between(1, 7),
            "time_travel": luck.between(0, 8),
            "paradoxes": luck.between(0, 2),
            "anomalies": luck.pick((0, 0, 1, 2, 3)),
            "buildings": [self.stacks[row].pop() for row, size in zip(ROWS, sizes, strict=True) for _ in range(size)],
            "superprojects": projects,
            "breakthroughs": self._pieces(BREAKTHROUGHS, 0, 7),
            "warps": [f"{self._warp_era(phase)}.{tile}" for tile in tiles],
        }

    def _chronobot(self, phase: str) -> Data:
        luck, rules = self.luck, self.catalog.chronobot
        return {
            "water": self._take("water", luck.between(0, 9)),
            # It would have cashed a full set.
            **{resource: self._take(resource, luck.between(0, 2)) for resource in luck.shuffled(RESOURCES)[1:]},
            "active": self._pieces(luck.shuffled(WORKERS)[1:], 0, 4),
            "exosuits": 0 if phase == "power_up" else luck.between(0, rules.exosuits_after_impact),
            "morale": luck.between(1, len(rules.morale_vp)),
            "time_travel": luck.between(0, len(rules.time_travel_vp) - 1),
            "paradoxes": luck.between(0, 2),
            "anomalies": luck.between(0, rules.most_anomalies),
            "buildings": [self.stacks[row].pop() for row in ROWS for _ in range(luck.between(0, rules.most_buildings))],
            "superprojects": [self.superprojects.pop() for _ in range(luck.between(0, rules.most_superprojects))],
            "breakthroughs": self._pieces(BREAKTHROUGHS, 0, 4),
            "warps": [f"{self._warp_era(phase)}.blank" for _ in range(luck.between(0, rules.warp_tiles))],
        }

    def _drain(self, seats: list[Data]) -> None:
        """Leave the supply with little or none of some kinds of piece."""
        for kinds in (("water",), RESOURCES, WORKERS, BREAKTHROUGHS):
            if self.luck.one_in(2):
                continue
            holders = [seat for seat in seats if "tired" in seat or kinds not in (RESOURCES, WORKERS)]
            for piece in kinds:
                seat = self.luck.pick(holders)
                taken = self._take(piece, max(0, self.box[piece] - self.luck.pick((0, 0, 0, 1, 2))))
                if piece in seat:
                    seat[piece] += taken
                else:
                    seat["tired" if piece in WORKERS else "breakthroughs"] += [piece] * taken
