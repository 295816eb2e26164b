"""Times random four-player games and copies beside Catanatron's, turn and turn about in one process."""

import argparse
import gc
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import catanatron
from catanatron.game import TURNS_LIMIT

from game import Game, Playout

SECONDS = 0.25  # For each engine, in each round.
COPIES = 2000
MID_GAME_DECISION, MID_GAME_TURN = 140, 100


def our_game(seed: int, until: int | None = None, recorded: bool = False) -> tuple[Game | Playout, int]:
    """The game, and how many of its decisions had two or more options."""
    dealt, choose, decisions = Game.new({"seed": seed, "seats": [{}] * 4}), random.Random(seed).choice, 0
    game = dealt if recorded else dealt.playout()
    while not game.is_over and decisions != until:
        commands = game.legal_commands()
        decisions += len(commands) > 1
        game.apply(choose(commands))
    return game, decisions


def their_game(seed: int, until_turn: int = TURNS_LIMIT) -> tuple[Any, int]:
    """Play a random game of Catanatron, and return it with its number of decisions."""
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)
    choose, decisions = random.Random(seed).choice, 0
    while game.winning_color() is None and game.state.num_turns < until_turn:
        actions = game.state.playable_actions
        decisions += len(actions) > 1
        game.execute(choose(actions))
    return game, decisions


def decisions_a_second(play: Callable[[int], tuple[object, int]], seed: int) -> float:
    """Whole games, with their setup."""
    decisions, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        decisions += play(seed := seed + 1)[1]
    return decisions / spent


def copies_a_second(copy: Callable[[], object]) -> float:
    """How often `copy` runs in a second of processor time."""
    start = time.process_time()
    for _ in range(COPIES):
        copy()
    return COPIES / (time.process_time() - start)


def main() -> None:
    """Time both engines in alternating rounds, and print the ratios."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    rates: dict[str, list[tuple[float, float]]] = {"Playout": [], "Game": [], "Playout.copy": []}
    our_game(0), their_game(1)  # Both load their data on first use.
    gc.freeze()  # Otherwise whichever engine sets off a full collection pays for walking the other's imports.
    for seed in range(1000, 1000 * (parser.parse_args().rounds + 1), 1000):
        plain, rival = decisions_a_second(our_game, seed), decisions_a_second(their_game, seed)
        rates["Playout"].append((plain, rival))
        rates["Game"].append((decisions_a_second(partial(our_game, recorded=True), seed + 500), rival))
        ours, theirs = our_game(seed, MID_GAME_DECISION)[0], their_game(seed, MID_GAME_TURN)[0]
        rates["Playout.copy"].append((copies_a_second(ours.copy), copies_a_second(theirs.copy)))
    print(f"{'A second':<14}{'Ours':>12}{'Catanatron':>12}   Ratio: median (quartiles)")
    for name, pairs in rates.items():
        low, ratio, high = statistics.quantiles((own / other for own, other in pairs), n=4)
        own, other = (statistics.median(column) for column in zip(*pairs, strict=True))
        print(f"{name:<14}{own:>12,.0f}{other:>12,.0f}   {ratio:.2f} ({low:.2f} to {high:.2f})")


if __name__ == "__main__":
    main()
