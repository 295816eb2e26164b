"""Plays the matches in docs/computer-players.md, and prints their table. Run it again to resume."""

import argparse
import json
import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import filterfalse
from multiprocessing import Pool
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple
from unittest.mock import patch

from build_tools.benchmarks import baseline
from build_tools.checks.rich_positions import module_functions
from game import Command, Game
from game.ai import computer_move
from game.ai.simulation import seating
from game.ai.standings import interval
from game.rules import board, engine, scoring
from game.rules.state import State
from game.rules.steps import Decision

BASELINE, BARRED = "baseline", "barred"
KEEP = baseline.ROOT / "build" / "strength"


class Match(NamedTuple):
    label: str
    players: tuple[str, ...]  # The first is the one that is measured.
    games: int
    rules: dict[str, Any]


MATCHES = {
    "two": Match("`hard` against the baseline", ("hard", BASELINE), 200, {}),
    "four": Match("`hard` against three baselines", ("hard", *[BASELINE] * 3), 60, {}),
    "solo": Match("`hard` against the Chronossus", ("hard",), 100, {"opponent": "chronossus"}),
    "hard": Match("`hard` against `normal`", ("hard", "normal"), 100, {}),
    "barred": Match("`hard` against a barred `hard`", ("hard", BARRED), 100, {}),
    "normal": Match("`normal` against `easy`", ("normal", "easy"), 200, {}),
}


@contextmanager
def barring(seat: int, modules: Collection[str]) -> Iterator[None]:
    """Take the modules' optional actions and tiles out of one seat's options, in the game and in every search.

    Refusing them only when they came up would let the seat plan for them, and waste its Workers.
    """
    tests, listed = module_functions(modules, "is_optional"), Decision.options

    def options(step: Decision, state: State) -> list[Command]:
        commands = listed(step, state)
        for test in tests if step.act.seat == seat else ():
            commands = [*filterfalse(test, commands)]
        return commands

    with patch.object(Decision, "options", options):
        yield


def play(match: Match, seed: int) -> dict[str, Any]:
    """One game. Its figures are in the order of the match's players, with any solo opponent last."""
    order, seats = seating(match.players, seed)
    setup = {"seed": seed, "seats": [{"path": seat["path"]} for seat in seats], **match.rules}
    seconds = []
    with ExitStack() as stack:
        old = stack.enter_context(baseline.player(setup)) if BASELINE in match.players else None
        if BARRED in match.players:
            stack.enter_context(barring(order.index(match.players.index(BARRED)), match.rules["modules"]))
        game = Game.new(setup)
        while asked := engine.decision(game.state):
            index, start = order[asked.act.seat], time.process_time()
            if old and match.players[index] == BASELINE:
                game.apply(old([str(move.command) for move in game.history], [*map(str, game.legal_commands())]))
            else:
                game.apply(computer_move(game, "hard" if match.players[index] == BARRED else match.players[index]))
            seconds += [time.process_time() - start] * (index == 0)
    state = game.state
    by_player = [*map(order.index, range(len(order))), *range(len(order), len(state.seats))]
    return {
        "seed": seed,
        "won": by_player[0] in scoring.winners(state),
        "scores": [scoring.score(state, who)["total"] for who in by_player],
        "superprojects": [len(board.superprojects(state.seats[who])) for who in by_player],
        "evacuated": [who in state.evacuated for who in by_player],
        "seconds": [mean(seconds), max(seconds)],
        "setup": setup,
        "moves": [str(move.command) for move in game.history],
    }


def row(match: Match, games: list[dict[str, Any]]) -> str:
    """A line of the table."""
    wins = sum(game["won"] for game in games)
    low, high = interval(wins, len(games))

    def both(key: str, form: str) -> str:
        own, others = mean(game[key][0] for game in games), mean(mean(game[key][1:]) for game in games)
        return f"{own:{form}} to {others:{form}}"

    seconds = f"{mean(game['seconds'][0] for game in games):.3f}; {max(game['seconds'][1] for game in games):.2f}"
    cells = match.label, len(games), f"{wins / len(games):.0%}", f"{low:.0%} to {high:.0%}"
    symptoms = both("scores", ".1f"), both("superprojects", ".2f"), both("evacuated", ".0%")
    return "| " + " | ".join(map(str, (*cells, *symptoms, seconds))) + " |"


def main() -> None:
    """Play whichever games have not been kept, and print a row for each match."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "matches", nargs="*", help=f"of {', '.join(MATCHES)}; the default is all but {BARRED}, which needs a --module"
    )
    parser.add_argument("--games", type=int, help="at most this many in each")
    parser.add_argument("--side", choices=("A", "B"), default="A")
    parser.add_argument("--module", action="append", default=[])
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--keep", type=Path, default=KEEP, metavar="FOLDER", help="empty it when a player has changed")
    args = parser.parse_args()
    if unknown := set(args.matches) - set(MATCHES):
        parser.error(f"No match is called {min(unknown)}.")
    baseline.install()
    args.keep.mkdir(parents=True, exist_ok=True)
    print("| Match | Games | Wins | 95% interval | Scores | Superprojects | Evacuated | Seconds: mean; longest |")
    print("|---" * 8 + "|", flush=True)
    with Pool(args.jobs) as pool:
        for name in args.matches or [name for name in MATCHES if name != BARRED]:
            match, extras = MATCHES[name], [*[args.side] * (args.side != "A"), *args.module]
            rules = {**match.rules, "board_side": args.side, "modules": args.module}
            match, stem = (
                match._replace(label=", ".join((match.label, *extras)), rules=rules),
                "-".join((name, *extras)),
            )
            files = {seed: args.keep / f"{stem}-{seed}.json" for seed in range(min(match.games, args.games or 10**9))}
            for game in pool.imap_unordered(partial(play, match), [seed for seed in files if not files[seed].exists()]):
                files[game["seed"]].write_text(json.dumps(game), encoding="utf-8")
            print(row(match, [json.loads(file.read_bytes()) for file in files.values()]), flush=True)


if __name__ == "__main__":
    main()
