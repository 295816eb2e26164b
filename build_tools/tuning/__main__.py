"""Plays rounds of games, refits the evaluation after each, and writes it to data/ai/. Run it again to resume."""

import argparse
import json
import os
import pickle
from collections import deque
from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before numpy starts. Threads would add up in another order on each machine.

from build_tools.tuning.fitting import HINDSIGHT, Model, fit
from build_tools.tuning.samples import Samples, joined, of_courses
from build_tools.tuning.self_play import FIRST_SEED, play_all
from game.ai.stages import STAGES
from game.ai.weights import network_path, read_table, weights_path
from game.catalog.modules import OPPONENTS

STARTS = Path(__file__).with_name("start")  # For each file, the weights to start from and to keep near.
KEEP = Path(__file__).resolve().parents[2] / "build" / "tuning"
ROUNDS, SOLO_ROUNDS = 8, 3
CHUNK = 10  # Games.
HEADING = f"""\
# Written by `python -m build_tools.tuning`. Hundredths of a VP for each thing counted, by stage:
# {", ".join(STAGES)}.

weights:
"""


def write(model: Model, path: Path) -> None:
    """Write the weights as YAML, and the network beside them."""
    rows = "".join(f"  {name}: {list(row)}\n" for name, row in model.table.items() if name not in HINDSIGHT)
    path.write_text(HEADING + rows, encoding="utf-8")
    pulls = ",\n".join(f"{json.dumps(name)}: {list(row)}" for name, row in model.network.items())
    network_path(path).write_text(f"{{\n{pulls}\n}}\n", encoding="utf-8")


def _played(model: Model, solo: str, seeds: Sequence[int]) -> Samples:
    return of_courses(play_all(*model, solo, seeds))


def _arguments(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, help=f"the default is {ROUNDS}, or {SOLO_ROUNDS} with --solo")
    parser.add_argument("--games", type=int, default=500, help="in each round")
    parser.add_argument("--memory", type=int, default=9, help="how many rounds of games each fit uses")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int)
    files = sorted({opponent.weights_file for opponent in OPPONENTS.values()})
    parser.add_argument("--solo", choices=files, default="", help="tune this file, against its opponents")
    parser.add_argument("--start", type=Path, help="other weights to start from and to keep near")
    parser.add_argument("--out", type=Path)
    parser.add_argument("--keep", type=Path, default=KEEP, metavar="FOLDER", help="where finished rounds are kept")
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> None:
    """Alternate self-play and fitting, and write the result."""
    args = _arguments(arguments)
    name = args.solo or "tuned"
    start = args.start or STARTS / f"{name}.yaml"
    prior = read_table(start)
    model, rounds = Model(prior, {}), deque[Samples](maxlen=args.memory)
    folder = args.keep / f"{name}-{start.stem}-{args.seed}-{args.games}-{args.memory}"
    folder.mkdir(parents=True, exist_ok=True)
    with Pool(args.jobs) as pool:
        for number in range(args.rounds or (SOLO_ROUNDS if args.solo else ROUNDS)):
            kept, first = folder / f"{number + 1}.pickle", args.seed + number * args.games
            if kept.exists():
                games, model, error = pickle.loads(kept.read_bytes())
                rounds.append(games)
            else:
                chunks = [range(first, first + args.games)[at : at + CHUNK] for at in range(0, args.games, CHUNK)]
                rounds.append(games := joined(pool.map(partial(_played, model, args.solo), chunks, 1)))
                model, error = fit(joined(rounds, list(prior)), prior, model, not args.solo, first)
                kept.with_suffix(".part").write_bytes(pickle.dumps((games, model, error)))
                kept.with_suffix(".part").replace(kept)
            print(f"Round {number + 1}: mean points {games.finals.mean():.1f}, error {error:.2f} VP", flush=True)
    write(model, args.out or weights_path(name))


if __name__ == "__main__":
    main()
