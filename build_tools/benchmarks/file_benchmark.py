"""Measures opening long saves, listing many, and refusing the worst files under a 1 GB memory cap (on Linux)."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from build_tools.checks.random_games import choose
from game import Game
from game.core import folders
from game.core.atomic_files import dump
from game.core.chance import RandomStream
from game.core.documents import MOST_BYTES
from game.kit.stage import Stage
from game.rules.commands import SKIP
from game.session.profile import library
from game.session.profile.settings import Settings
from game.session.results.records import Records
from game.session.saving import saves
from game.ui.app import new_canvas
from game.ui.shell import Shell

MEMORY_CAP = 2**30
ROOM = MOST_BYTES - 1000
# Checks the files in argv under the cap, and prints its peak memory in kB.
CAPPED = f"""
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, ({MEMORY_CAP}, {MEMORY_CAP}))
from game.cli import main
status = main(["check", *sys.argv[1:]])
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
sys.exit(status)
"""


def worst_files() -> Iterator[tuple[str, str]]:
    """The names and texts of the files that cost most to read."""
    yield "too-large.json", " " * (MOST_BYTES + 1)
    yield "deep.json", "[" * ROOM
    yield "deep.yaml", "[" * ROOM
    yield "alias-bomb.yaml", "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    yield "long-alias.yaml", f"lesson: &a {'x' * (ROOM // 2)}\nsetup: {{house_rules: {{box: [{'*a,' * 9000}]}}}}"
    yield "many-values.yaml", "[" * 30 + "1," * (ROOM // 2) + "]" * 30
    yield "many-values.json", '{"setup": {"house_rules": {"box": [' + "{}," * (ROOM // 3) + "{}]}}}"
    yield "many-keys.json", json.dumps({f"key{n}": 0 for n in range(ROOM // 16)})
    yield "last-key-twice.json", '{"a": [' + "1," * (ROOM // 2) + '1], "a": 1}'
    yield "long-key.yaml", f"? {'setup' * (ROOM // 5)}\n: 1"


def check_capped(files: Sequence[Path]) -> subprocess.CompletedProcess[str]:
    """Run `check` on the files, in a process with capped memory."""
    command = [sys.executable, "-c", CAPPED, *map(str, files)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=Path(__file__).parents[2], check=False)


def game_of(moves: int | None) -> Game:
    """A four-seat game to its end. To reach `moves`, a house rule adds 81 exchanges to Purify Water."""
    rules = {"actions": {"purify": {"do": {"trade": 9}, "times": 9}}} if moves else {}
    game, rng = Game.new({"seed": 7, "seats": [{}] * 4, "house_rules": rules}), RandomStream(7, "benchmark")
    while not game.is_over and len(game.history) != moves:
        options = game.legal_commands()
        if moves:
            for wanted in ("water_for_core", "core_for_water", " purify", "power_up 3"):
                if found := [option for option in options if str(option).endswith(wanted)]:
                    options = found
                    break
        game.apply(choose([option for option in options if option != SKIP] or options, rng))
    return game


def _fastest(work: Callable[[], object]) -> float:
    """Milliseconds of CPU, which other programs disturb less than the clock."""
    times = []
    for _ in range(5):
        start = time.process_time()
        work()
        times.append(1000 * (time.process_time() - start))
    return min(times)


def _opening(folder: Path) -> None:
    usual, times = len(game_of(None).history), []
    for name, moves in (("A whole game", None), ("Trading", usual), ("Trading", 10 * usual)):
        game, file = game_of(moves), folder / "game.json"
        game.save(file)
        assert len(Game.load(file).history) == (moves or usual)
        times.append(_fastest(partial(Game.load, file)))
        print(f"{name}, {len(game.history)} moves, {file.stat().st_size // 1000} kB: opens in {times[-1]:.0f} ms")
    print(f"Ten times the moves: {times[2] / times[1]:.1f} times as long, {times[2] / times[0]:.1f} times a whole game")


def _listing() -> None:
    content = dump(saves.encode(game_of(None).save_data()))
    folders.saves_folder().mkdir()
    for number in range(1000):
        (folders.saves_folder() / f"{number}.json").write_bytes(content)
    row = _fastest(partial(library.summary, folders.saves_by_age()[0]))
    print(f"1,000 saves: listed in {_fastest(folders.saves_by_age):.0f} ms; one summary takes {row:.0f} ms")


def _records() -> None:
    sample = json.loads((Path(__file__).parents[2] / "tests/corpus/records/format-2-chronossus.json").read_bytes())
    folders.records_folder().mkdir()
    for number in range(10_000):
        (folders.records_folder() / f"{number}.json").write_bytes(dump({**sample, "ids": [str(number)]}))
    start, size = time.process_time(), (1366, 768)
    Records()
    first, stage = time.process_time() - start, Stage(new_canvas(), size)
    shell = Shell(stage, Settings())
    shell.push("records")

    def redraw() -> None:
        stage.redraw()
        stage.targets()

    again, drawn = _fastest(Records), _fastest(redraw)
    print(f"10,000 records: read in {first:.1f} s, and again in {again:.0f} ms; a redraw takes {drawn:.0f} ms")
    shell.close()


def _refusing(folder: Path) -> bool:
    refused = True
    for name, text in worst_files():
        (folder / name).write_text(text, encoding="utf-8")
        before = os.times()
        result = check_capped([folder / name])
        seconds = sum(os.times()[2:4]) - sum(before[2:4])
        refused &= result.returncode == 2
        message = result.stderr.strip().removeprefix(f"{folder}{os.sep}")
        print(f"{seconds:.1f} s, {int(result.stdout or 0) // 1000} MB: {message[:150]}")
    return refused


def main(arguments: Sequence[str] | None = None) -> int:
    """Measure opening, saving and refusing files, and print the figures."""
    argparse.ArgumentParser(description=__doc__).parse_args(arguments)
    with tempfile.TemporaryDirectory() as home:
        os.environ["ANACHRONY_HOME"] = home
        _opening(Path(home))
        _listing()
        _records()
        return int(sys.platform == "linux" and not _refusing(Path(home)))


if __name__ == "__main__":
    sys.exit(main())
