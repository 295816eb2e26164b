"""`anachrony simulate`: plays games between computer players."""

import argparse
import json
import os
import sys
from typing import Any

from game.ai.players import PLAYERS
from game.ai.simulation import simulate
from game.ai.standings import standings
from game.catalog.vocabulary import ORIGINAL
from game.cli.arguments import positive
from game.core.errors import BadInput, unknown
from game.core.text import say
from game.session.game import Game
from game.session.setup import HUMAN

RESULT_KEYS = ("seed", "scores", "winners", "decisions")
RULE_KEYS = ("chronobot", "opponent", "difficulty", "modules", "edition")


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument("--seats", required=True, help=say("cli.simulate.seats"))
    parser.add_argument("--chronobot", metavar="LEVEL", help=say("cli.simulate.chronobot"))
    parser.add_argument("--opponent", metavar="NAME", help=say("cli.simulate.opponent"))
    parser.add_argument("--difficulty", type=_names, default=[], metavar="A,B", help=say("cli.simulate.difficulty"))
    parser.add_argument("--modules", type=_names, default=[], metavar="A,B", help=say("cli.simulate.modules"))
    parser.add_argument("--side", default="A", help=say("cli.simulate.side"))
    parser.add_argument("--edition", default=ORIGINAL, help=say("cli.simulate.edition"))
    parser.add_argument("--games", type=positive, default=100, metavar="N", help=say("cli.simulate.games"))
    parser.add_argument("--seed", type=int, default=1, metavar="S", help=say("cli.simulate.seed"))
    parser.add_argument("--jobs", type=positive, metavar="J", help=say("cli.simulate.jobs"))
    parser.add_argument("--json", action="store_true", help=say("cli.simulate.json"))


def _check_simulation(players: list[str], rules: dict[str, Any], seeds: range) -> Game:
    """Returns a sample game. Errors name the option that was typed, not the setup that it becomes."""
    for player in players:
        if player == HUMAN:
            raise BadInput("bad.human_in_simulation", "--seats")
        if player not in PLAYERS:
            raise unknown(player, PLAYERS).within("--seats")
    if len(players) == 1 and rules["chronobot"] is None and rules["opponent"] is None:
        raise BadInput("bad.lone_player", "--seats")
    try:
        for seed in (seeds[0], seeds[-1]):
            game = Game.new({"seed": seed, **rules, "seats": [{"control": player} for player in players]})
    except BadInput as error:
        error.place = ("--side" if error.place[1] == "board_side" else f"--{error.place[1]}",)
        raise
    return game


def run(args: argparse.Namespace) -> int:
    """Play the games, and print the standings or each result."""
    players = [player.strip().lower() for player in args.seats.split(",")]
    seeds = range(args.seed, args.seed + args.games)
    rules = {key: getattr(args, key) for key in RULE_KEYS} | {"board_side": args.side}
    sample = _check_simulation(players, rules, seeds)
    results, jobs = [], min(args.jobs or _cores(), args.games)
    for result in simulate(players, seeds, jobs=jobs, **rules):
        results.append(result)
        if args.json:
            print(json.dumps({key: getattr(result, key) for key in RESULT_KEYS}), flush=True)
        else:
            _show_progress(len(results), args.games)
    if not args.json:
        print(*standings([*players, *sample.wording().names[len(players) :]], results), sep="\n")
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
