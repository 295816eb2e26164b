"""Whole games between computer players."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from typing import Any

from game.ai.players import Player, computer_move
from game.catalog.catalog import standard_catalog
from game.catalog.selection import for_modules
from game.core.children import follow_parent
from game.rules import engine, scoring
from game.session.game import Game

MOST_JOBS = 60  # Windows cannot wait on more.


@dataclass(frozen=True)
class Result:
    """Indexed as the players were given, with any solo opponent last."""

    seed: int
    scores: list[int]
    winners: list[int]
    decisions: list[int]
    paths: list[str]


def _turn_order(count: int, seed: int) -> list[int]:
    return [(seed + offset) % count for offset in range(count)]


def _paths(round_: int) -> list[str]:
    """By player. The first player's moves on each round; after all four, the others' shift against it."""
    paths = list(for_modules(standard_catalog(), ()).paths)
    shift, first = divmod(round_, len(paths))
    others = [paths[(first + 1 + (shift + index) % (len(paths) - 1)) % len(paths)] for index in range(len(paths) - 1)]
    return [paths[first], *others]


def seating(players: Sequence[Player | str], seed: int) -> tuple[list[int], list[dict[str, Any]]]:
    """Which player has each seat, and the seats. Turn order moves on with every seed, and the Paths with each round."""
    order, paths = _turn_order(len(players), seed), _paths(seed // len(players))
    seats = [
        {"path": paths[index], **({"control": players[index]} if isinstance(players[index], str) else {})}
        for index in order
    ]
    return order, seats


def play_game(players: Sequence[Player | str], seed: int, chronobot: str | None = None, **rules: Any) -> Game:
    """`rules` are more keys of the setup."""
    order, seats = seating(players, seed)
    game = Game.new({"seed": seed, "chronobot": chronobot, "seats": seats, **rules})
    while asked := engine.decision(game.state):
        game.apply(computer_move(game, players[order[asked.act.seat]]))
    return game


def play_one(players: Sequence[Player | str], chronobot: str | None, seed: int, **rules: Any) -> Result:
    """Play one game, and give its result in the players' order rather than the seats'."""
    game, order = play_game(players, seed, chronobot, **rules), _turn_order(len(players), seed)
    seat_of = [order.index(player) for player in range(len(players))] + [len(players)] * bool(game.state.opponent)
    return Result(
        seed=seed,
        scores=[scoring.score(game.state, seat)["total"] for seat in seat_of],
        winners=sorted(seat_of.index(seat) for seat in scoring.winners(game.state)),
        decisions=[sum(move.seat == seat for move in game.history) for seat in seat_of],
        paths=[game.state.seats[seat].path for seat in seat_of],
    )


def simulate(
    players: Sequence[Player | str],
    seeds: Iterable[int],
    *,
    chronobot: str | None = None,
    jobs: int = 1,
    **rules: Any,
) -> Iterator[Result]:
    """One game for each seed, in order. `rules` are more keys of the setup, such as `opponent` or `modules`."""
    play = partial(play_one, players, chronobot, **rules)
    if jobs <= 1:
        yield from map(play, seeds)
        return
    # Leaving the block ends the others, and `imap` takes seeds as it needs them.
    # A fork would inherit any SIGTERM handler, such as SDL's, and could then never be ended.
    with get_context("spawn").Pool(min(jobs, MOST_JOBS), follow_parent) as pool:
        yield from pool.imap(play, seeds)
