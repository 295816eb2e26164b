"""Whole games between computer players."""

import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from multiprocessing import Pool

from game.ai.players import computer_move
from game.catalog.catalog import standard_catalog
from game.rules import engine, scoring
from game.session.game import Game

MOST_JOBS = 60  # Windows cannot wait on more.


@dataclass(frozen=True)
class Result:
    """Indexed as the players were given, with the Chronobot last."""

    seed: int
    scores: list[int]
    winners: list[int]
    decisions: list[int]


def play_one(players: Sequence[str], chronobot: str | None, seed: int) -> Result:
    """Turn order moves on with every seed, and the Paths after each full round of turn orders."""
    count, paths = len(players), list(standard_catalog().paths)
    order = [(seed + offset) % count for offset in range(count)]
    seats = [{"control": players[player], "path": paths[(player + seed // count) % len(paths)]} for player in order]
    game = Game.new({"seed": seed, "chronobot": chronobot, "seats": seats})
    while asked := engine.decision(game.state):
        game.apply(computer_move(game, asked.act.seat))
    seat_of = [order.index(player) for player in range(count)] + [count] * bool(chronobot)
    return Result(
        seed=seed,
        scores=[scoring.score(game.state, seat)["total"] for seat in seat_of],
        winners=sorted(seat_of.index(seat) for seat in scoring.winners(game.state)),
        decisions=[sum(move.seat == seat for move in game.history) for seat in seat_of],
    )


def simulate(players: Sequence[str], chronobot: str | None, seeds: range, jobs: int) -> Iterator[Result]:
    play = partial(play_one, players, chronobot)
    jobs = min(jobs, len(seeds), MOST_JOBS)
    if jobs <= 1:
        yield from map(play, seeds)
        return
    # Only this process hears Ctrl+C. Leaving the block ends the others, and `imap` takes seeds as it needs them.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, seeds)
