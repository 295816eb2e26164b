"""Plays rounds of games, refits the weights after each, and writes them to data/ai/."""

import argparse
import pickle
import statistics
from collections import deque
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from build_tools.tuning.fitting import fit
from build_tools.tuning.self_play import Course, play
from game.ai.evaluation import Table, by_stage, read_table, weights_path
from game.ai.stages import STAGES
from game.catalog.modules import OPPONENTS

FIRST_SEED = 1_000_000  # Matches are measured on seeds below this.
HEADING = f"""\
# Written by `python -m build_tools.tuning`. Hundredths of a VP for each thing counted, by stage:
# {", ".join(STAGES)}.

weights:
"""


def write(table: Table, path: Path) -> None:
    """Write a table of weights as YAML."""
    path.write_text(HEADING + "".join(f"  {name}: {list(row)}\n" for name, row in table.items()), encoding="utf-8")


def main() -> None:
    """Alternate self-play and fitting, and write the weights."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--games", type=int, default=150, help="in each round")
    parser.add_argument("--memory", type=int, default=8, help="how many rounds of games each fit uses")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int)
    files = sorted({opponent.weights_file for opponent in OPPONENTS.values()})
    parser.add_argument("--solo", choices=files, default="", help="tune this file, keeping near the tuned weights")
    parser.add_argument("--start", type=Path, help="the weights for the first round")
    parser.add_argument("--out", type=Path)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep each round's games here, and reuse them")
    args = parser.parse_args()
    prior = read_table(weights_path("tuned" if args.solo else "easy"))
    table, out = (
        read_table(args.start) if args.start else prior,
        args.out or weights_path(args.solo or "tuned"),
    )
    rounds: deque[list[Course]] = deque(maxlen=args.memory)
    with Pool(args.jobs) as pool:
        for number in range(args.rounds):
            seeds = range(args.seed + number * args.games, args.seed + (number + 1) * args.games)
            kept = args.keep / f"{seeds.start}-{seeds.stop}.pickle" if args.keep else None
            if kept and kept.exists():
                games = pickle.loads(kept.read_bytes())
            else:
                games = pool.map(partial(play, by_stage(table), args.solo), seeds, chunksize=2)
                if kept:
                    kept.parent.mkdir(parents=True, exist_ok=True)
                    kept.write_bytes(pickle.dumps(games))
            rounds.append([course for game in games for course in game])
            table = fit([course for courses in rounds for course in courses], prior, hindsight=not args.solo)
            write(table, out)
            print(f"Round {number + 1}: mean points {statistics.mean(game[0].final for game in games):.1f}", flush=True)


if __name__ == "__main__":
    main()
