"""Has the computer play The LOOP in every seat, and prints how often it wins: in all, and with each agent and card."""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import combinations
from multiprocessing import Pool
from statistics import mean
from typing import NamedTuple

from game.ai.standings import interval
from game.loop import LoopGame
from game.loop.catalog.catalog import catalog_for
from game.loop.computer.self_play import play_to_the_end
from game.loop.rules.state import WON

EARLY = 7  # A card that is taken late is taken only by teams that have lasted.


class Played(NamedTuple):
    agents: tuple[str, ...]
    outcome: str
    turns: int
    early: frozenset[str]  # The artifacts that were taken in the first cycle.


def play(at_random: bool, size: int, seed: int) -> Played:
    """Every team of this size is played in rotation."""
    teams, rng = list(combinations(catalog_for().agents, size)), random.Random(seed)
    team = tuple(rng.sample(teams[seed % len(teams)], size))
    game = LoopGame.new({"seed": seed, "agents": [{"agent": name} for name in team]})
    while at_random and not game.is_over:
        game.apply(rng.choice(game.legal_commands()))
    play_to_the_end(game)
    turn, early = 0, set()
    for event in game.log:
        turn += event.kind == "turn"
        if event.kind in ("acquired", "took") and turn <= EARLY:
            early.add(event.values["card"])
    return Played(team, game.state.outcome, game.state.turn, frozenset(early))


def _rate(games: Sequence[Played]) -> float:
    return mean(game.outcome == WON for game in games)


def _row(label: str, games: Sequence[Played]) -> str:
    low, high = interval(sum(game.outcome == WON for game in games), len(games))
    return f"| {label} | {len(games)} | {_rate(games):.1%} | {low:.0%} to {high:.0%} |"


def main() -> None:
    """Play the games, and print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="at each number of agents")
    parser.add_argument("--seed", type=int, default=3000)
    parser.add_argument("--random", action="store_true", help="play any legal move instead")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    print("| Team | Games | Wins | 95% interval |\n|---|---|---|---|")
    games: list[Played] = []
    with Pool(args.jobs) as pool:
        for size in (2, 3, 4):
            first = args.seed + (size - 2) * args.games
            games += (own := pool.map(partial(play, args.random, size), range(first, first + args.games), 5))
            print(_row(f"{size} agents", own), flush=True)
    catalog = catalog_for()
    for name in catalog.agents:
        print(_row(f"With {catalog.agent_name(name)}", [game for game in games if name in game.agents]))
    taken = {card: own for card in catalog.box.artifacts if (own := [game for game in games if card in game.early])}
    for card in sorted(taken, key=lambda card: -_rate(taken[card])):
        print(_row(f"With {catalog.card_name(card)} early", taken[card]))
    print(dict(Counter(game.outcome for game in games)), f"in {mean(game.turns for game in games):.1f} turns")


if __name__ == "__main__":
    main()
