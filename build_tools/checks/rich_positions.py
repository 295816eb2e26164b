"""Seeded starts for random play. Random players build little, so half the starts are rich late positions."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import Any

from game.catalog.catalog import standard_catalog
from game.catalog.difficulty import options_of, playable_options
from game.catalog.modules import MODULES, OPPONENTS, in_play, module_refusal
from game.catalog.selection import for_modules
from game.catalog.vocabulary import BREAKTHROUGHS, CHRONOBOT, COLUMNS, EDITIONS, ERAS, RESOURCES, ROWS, WORKERS
from game.core.chance import RandomStream
from game.rules.solo import AUTOMAS

Data = dict[str, Any]
TABLES = ((2, ""), (3, ""), (4, ""), (1, "beginner"), (1, "normal"), (1, "expert"))
MODULE_TABLES = (
    *TABLES[:3],
    *TABLES[:3],
    (1, "normal"),
    *TABLES[:3],
    *TABLES[:3],
    (1, "expert"),
)  # The Chronobot allows few.
SOLO_TABLES = tuple(
    (1, rival)
    for other in ("chronobot_2020", "normal", "chronobot_2020", "beginner", "chronobot_2020", "expert")
    for rival in ("chronossus", other)
)


def random_start(seed: int, modules: bool = False, solo: bool = False) -> tuple[Data, Data | None]:
    """The arguments of `Game.new`. Odd seeds get a position; any 24 seeds in a row cover every table and side."""
    rng = RandomStream(seed, "start")
    tables = SOLO_TABLES if solo else MODULE_TABLES if modules else TABLES
    seats, rival = tables[seed // 4 % len(tables)]
    opponent = rival if rival in OPPONENTS else CHRONOBOT * bool(rival)
    setup: Data = {
        "seed": seed,
        "board_side": "AB"[seed // 2 % 2],
        "seats": [{"leader": "choose"} if rng.one_in(4) else {} for _ in range(seats)],
        **({"opponent" if rival in OPPONENTS else "chronobot": rival} if rival else {}),
    }
    position = _Dealer(rng).position(seats, opponent) if seed % 2 else None
    if modules:
        setup |= {"edition": rng.pick(EDITIONS), "modules": random_modules(rng, seats, opponent)}
        for add_to_position in module_functions(setup["modules"], "add_to_position") if position else ():
            add_to_position(position, rng)
    if solo:
        wanted = [option for option in options_of(opponent) if rng.one_in(3)]
        setup["difficulty"] = playable_options(wanted, opponent, setup.get("modules", ()))
    return setup, position


def module_functions(modules: Collection[str], name: str) -> list[Callable[..., Any]]:
    """The function of this name in the `random_play.py` of each of these modules that has one."""
    parts = (module.part("random_play") for module in in_play(modules))
    return [getattr(part, name) for part in parts if hasattr(part, name)]


def random_modules(rng: RandomStream, seats: int, opponent: str = "") -> list[str]:
    """Where the rules allow it, each is on one time in three in half the games, and two times in three in the rest."""
    few = rng.one_in(2)
    wanted = [module for module in MODULES if rng.one_in(3) == few]
    return [module for module in wanted if not module_refusal(module, wanted, seats, opponent)]


class _Dealer:
    """Hands out pieces from one box, so that a position is always possible."""

    def __init__(self, rng: RandomStream) -> None:
        self.rng, self.catalog = rng, for_modules(standard_catalog(), tuple(OPPONENTS))
        self.box = Counter(self.catalog.stock)
        self.stacks = {
            row: rng.shuffled(int(name) for name in self.catalog.buildings if int(name[0]) == digit)
            for digit, row in enumerate(ROWS, 1)
        }
        self.superprojects = rng.shuffled(self.catalog.superprojects)
        self.era = rng.between(3, ERAS)

    def position(self, players: int, opponent: str) -> Data:
        phase = self.rng.pick(("actions", "actions", "power_up", "warp"))
        seats = [self._player(phase) for _ in range(players)]
        if opponent:
            seats.append(self._opponent(opponent, phase))
        if self.rng.one_in(3):
            self._drain(seats)
        return {"era": self.era, "phase": phase, "seats": seats}

    def _take(self, piece: str, wanted: int) -> int:
        taken = min(wanted, self.box[piece])
        self.box[piece] -= taken
        return taken

    def _pieces(self, kinds: Sequence[str], low: int, high: int) -> list[str]:
        drawn = [self.rng.pick(kinds) for _ in range(self.rng.between(low, high))]
        return [piece for piece in drawn if self._take(piece, 1)]

    def _warp_era(self, phase: str) -> int:
        return self.rng.between(1, self.era - (phase != "actions"))

    def _player(self, phase: str) -> Data:
        rng, full = self.rng, self.rng.one_in(4)
        projects = [self.superprojects.pop() for _ in range(rng.between(0, 3))]
        # A Superproject takes two spots of its row.
        room = rng.shuffled([COLUMNS - 2] * len(projects) + [COLUMNS] * (len(ROWS) - len(projects)))
        sizes = [most if full else rng.between(0, most) for most in room]
        tiles = rng.shuffled(self.catalog.box.warp_tiles)[: rng.between(0, 7)]
        return {
            "water": self._take("water", rng.between(0, 15)),
            **{resource: self._take(resource, rng.between(0, 3)) for resource in RESOURCES[1:]},
            "titanium": self._take("titanium", rng.between(1, 6)),
            "cores": rng.between(0, 5),
            "vp": rng.between(0, 12),
            "active": self._pieces(WORKERS, 2, 8),
            "tired": self._pieces(WORKERS, 0, 3),
            "exosuits": 0 if phase == "power_up" else rng.between(1, 6),
            "morale": rng.between(1, 7),
            "time_travel": rng.between(0, 8),
            "paradoxes": rng.between(0, 2),
            "anomalies": rng.pick((0, 0, 1, 2, 3)),
            "buildings": [self.stacks[row].pop() for row, size in zip(ROWS, sizes, strict=True) for _ in range(size)],
            "superprojects": projects,
            "breakthroughs": self._pieces(BREAKTHROUGHS, 0, 7),
            "warps": [f"{self._warp_era(phase)}.{tile}" for tile in tiles],
        }

    def _opponent(self, name: str, phase: str) -> Data:
        rng, rules = self.rng, AUTOMAS[name].rules(self.catalog)
        morale_steps = len(getattr(rules, "morale_vp", (0,)))  # The 2020 opponents have no Morale and no Water.
        return {
            "water": self._take("water", rng.between(0, 9 if morale_steps > 1 else 0)),
            # It would have cashed a full set.
            **{resource: self._take(resource, rng.between(0, 2)) for resource in rng.shuffled(RESOURCES)[1:]},
            "active": self._pieces(rng.shuffled(WORKERS)[1:], 0, 4),
            "exosuits": 0 if phase == "power_up" else rng.between(0, rules.exosuits_after_impact),
            "morale": rng.between(1, morale_steps),
            "time_travel": rng.between(0, len(rules.time_travel_vp) - 1),
            "paradoxes": rng.between(0, 2),
            "anomalies": rng.between(0, rules.most_anomalies),
            "buildings": [self.stacks[row].pop() for row in ROWS for _ in range(rng.between(0, rules.most_buildings))],
            "superprojects": [self.superprojects.pop() for _ in range(rng.between(0, rules.most_superprojects))],
            "breakthroughs": self._pieces(BREAKTHROUGHS, 0, 4),
            "warps": [f"{self._warp_era(phase)}.blank" for _ in range(rng.between(0, rules.warp_tiles))],
        }

    def _drain(self, seats: list[Data]) -> None:
        """Leave the supply with little or none of some kinds of piece."""
        for kinds in (("water",), RESOURCES, WORKERS, BREAKTHROUGHS):
            if self.rng.one_in(2):
                continue
            holders = [seat for seat in seats if "tired" in seat or kinds not in (RESOURCES, WORKERS)]
            for piece in kinds:
                seat = self.rng.pick(holders)
                taken = self._take(piece, max(0, self.box[piece] - self.rng.pick((0, 0, 0, 1, 2))))
                if piece in seat:
                    seat[piece] += taken
                else:
                    seat["tired" if piece in WORKERS else "breakthroughs"] += [piece] * taken
