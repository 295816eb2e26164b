"""Kills a saving game at random moments, and checks that no move that it had saved is lost.

Each victim opens the save that the last one left, and plays and autosaves as the window does, without a pause.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game import BadInput, Game
from game.core.atomic_files import DRAFT, previous_path
from game.core.locks import lock_save
from game.core.writer import Writer
from game.session.profile.library import open_game
from game.session.saving import saves

SETUP = {"seed": 7, "chronobot": "normal"}
MOST_MOVES = 12  # Then it takes them back, so that the save stays quick to open.
LONGEST_LIFE = 0.04  # Seconds after its first save, which is time for several more.


def _victim(path: Path) -> None:
    """`hints` counts the saves, and each count is printed once it is on the disk."""
    held, writer = lock_save(path), Writer()
    if held.path != path:
        raise SystemExit("The lock outlived its process.")
    game, _ = open_game(path)
    while True:
        if len(game.history) < MOST_MOVES:
            game.apply(random.Random(game.hints).choice(game.legal_commands()))
        else:
            while game.history:
                game.undo()
        game.hints += 1
        writer.write(path, saves.encode(game.save_data()).copy, keep_previous=True)
        writer.flush()
        if writer.failures:
            raise SystemExit(writer.failures[path])
        os.write(sys.stdout.fileno(), b"%d\n" % game.hints)


def _kill_one(path: Path, life: float, home: Path) -> int:
    """The last save that the victim said it had made."""
    command = [sys.executable, "-m", "build_tools.checks.kill_saves", "--victim", str(path)]
    environment = {**os.environ, "ANACHRONY_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, cwd=Path(__file__).parents[2]) as victim:
        assert victim.stdout is not None
        try:
            first = victim.stdout.readline()
            time.sleep(life)
            if not first or victim.poll() is not None:
                raise RuntimeError("The victim stopped by itself.")
        finally:
            victim.kill()
        return int((first + victim.stdout.read()).split()[-1])


def run(kills: int, seed: int, home: Path) -> Counter[str]:
    """Kill a saving process again and again, and count what each kill left."""
    path, rng, tally = home / "saves" / "game.json", random.Random(seed), Counter[str]()
    path.parent.mkdir(parents=True, exist_ok=True)
    Game.new(SETUP).save(path)
    for _ in range(kills):
        promised = _kill_one(path, rng.uniform(0, LONGEST_LIFE), home)
        drafts = [file for file in path.parent.iterdir() if DRAFT.fullmatch(file.name)]
        tally.update({"kills": 1, "inside a write": bool(drafts)})
        try:
            game, previous = Game.load(path), Game.load(previous_path(path))
            tally["lost"] += not (promised <= game.hints <= previous.hints + 1)
            tally["saves"] = game.hints
        except BadInput as error:
            print(error, file=sys.stderr)
            tally["lost"] += 1
            break
        for draft in drafts:
            draft.unlink()
    return tally


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the kills, and fail if a save was lost."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args(arguments)
    if args.victim:
        _victim(args.victim)
    with tempfile.TemporaryDirectory() as home:
        tally = run(args.kills, args.seed, Path(home))
    print(", ".join(f"{name}: {tally[name]}" for name in ("kills", "inside a write", "saves", "lost")))
    return int(tally["lost"] > 0)


if __name__ == "__main__":
    sys.exit(main())
