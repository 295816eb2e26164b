"""`anachrony simulate`: plays games between computer players."""

import argparse
import json
import os
import sys

from game.ai.players import PLAYERS
from game.ai.simulation import simulate
from game.ai.standings import standings
from game.cli.arguments import positive
from game.core.errors import BadInput, unknown
from game.core.text import say
from game.session.game import Game
from game.session.setup import HUMAN

RESULT_KEYS = ("seed", "scores", "winners", "decisions")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument("--seats", required=True, help=say("cli.simulate.seats"))
    parser.add_argument("--chronobot", metavar="LEVEL", help=say("cli.simulate.chronobot"))
    parser.add_argument("--games", type=positive, default=100, metavar="N", help=say("cli.simulate.games"))
    parser.add_argument("--seed", type=int, default=1, metavar="S", help=say("cli.simulate.seed"))
    parser.add_argument("--jobs", type=positive, metavar="J", help=say("cli.simulate.jobs"))
    parser.add_argument("--json", action="store_true", help=say("cli.simulate.json"))


def _check_simulation(players: list[str], chronobot: str | None, seeds: range) -> None:
    """Errors name the option that was typed, not the setup that it becomes."""
    for player in players:
        if player == HUMAN:
            raise BadInput("bad.human_in_simulation", "--seats")
        if player not in PLAYERS:
            raise unknown(player, PLAYERS).within("--seats")
    if len(players) == 1 and chronobot is None:
        raise BadInput("bad.lone_player", "--seats")
    try:
        for seed in (seeds[0], seeds[-1]):
            Game.new({"seed": seed, "chronobot": chronobot, "seats": [{"control": player} for player in players]})
    except BadInput as error:
        error.place = (f"--{error.place[1]}",)
        raise


def run(args: argparse.Namespace) -> int:
    """Play the games, and print the standings or each result."""
    players = [player.strip().lower() for player in args.seats.split(",")]
    seeds = range(args.seed, args.seed + args.games)
    _check_simulation(players, args.chronobot, seeds)
    results, jobs = [], min(args.jobs or _cores(), args.games)
    for result in simulate(players, seeds, chronobot=args.chronobot, jobs=jobs):
        results.append(result)
        if args.json:
            print(json.dumps({key: getattr(result, key) for key in RESULT_KEYS}), flush=True)
        else:
            _show_progress(len(results), args.games)
    if not args.json:
        print(*standings(players + [say("name.chronobot")] * bool(args.chronobot), results), sep="\n")
    return 0


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _show_progress(done: int, games: int) -> None:
    """A terminal gets one line that counts up; a log gets a line for each tenth."""
    line = say("cli.simulate.progress", done=done, games=games)
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" * (done == games), file=sys.stderr, flush=True)
    elif done * 10 // games > (done - 1) * 10 // games:
        print(line, file=sys.stderr, flush=True)
