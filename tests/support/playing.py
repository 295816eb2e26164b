"""Seeded games and damaged files for the tests of the public interface."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game import Game

SOLO = {"seed": 7, "chronobot": "normal", "seats": [{"name": "Ada", "path": "harmony", "leader": "zaida"}]}
DUEL = {
    "seed": 7,
    "seats": [{"name": "Ada", "leader": "zaida"}, {"name": "Bo", "leader": "cornella"}],
}
RICH = {
    "water": 15, "cores": 4, "titanium": 8, "gold": 5, "uranium": 5, "neutronium": 3, "exosuits": 4, "paradoxes": 2,
    "anomalies": 1, "active": ["genius", "genius", "genius", "scientist", "engineer"], "buildings": [113, 215, 414],
    "superprojects": ["exocrawler"], "warps": ["1.gold", "2.water"],
}  # fmt: skip


def walk(game: Game, seed: int = 0, most: int = 10_000) -> Iterator[Game]:
    """Play at random, stopping at each prompt before it is answered."""
    chooser = random.Random(seed)
    for _ in range(most):
        if game.is_over:
            return
        yield game
        game.apply(chooser.choice(game.legal_commands()))


def played(game: Game, seed: int = 0, most: int = 10_000) -> Game:
    for _ in walk(game, seed, most):
        pass
    return game


def holding(**held: object) -> Game:
    """A two-seat game at the first seat's turn."""
    return Game.new(DUEL, {"seats": [held]})


def notations(game: Game) -> list[str]:
    return [str(command) for command in game.legal_commands()]


def saved(game: Game, file: Path) -> dict[str, Any]:
    game.save(file)
    return json.loads(file.read_text(encoding="utf-8"))


def reopened(content: object, file: Path) -> Game:
    file.write_text(json.dumps(content), encoding="utf-8")
    return Game.load(file)


def at(value: Any, place: tuple[str | int, ...]) -> Any:
    for key in place:
        value = value[key]
    return value


def places(value: Any, place: tuple[str | int, ...] = ()) -> Iterator[tuple[str | int, ...]]:
    """Of every value inside this one."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield (*place, key)
        yield from places(value[key], (*place, key))
