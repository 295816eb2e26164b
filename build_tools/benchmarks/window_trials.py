"""The parts of window_benchmark.py that run inside a real window. Each prints its raw figures as JSON."""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from build_tools.benchmarks.window_benchmark import LATE
from build_tools.checks.random_games import choose
from game import Game
from game.catalog.modules import MODULES
from game.core.chance import RandomStream
from game.core.folders import new_save_path
from game.kit.motion import between
from game.session.profile.settings import Settings
from game.ui.app import open_stage
from game.ui.scenes.table import TableScene
from game.ui.shell import Shell

FRAME = 1 / 60
Figures = dict[str, list[float]]


class Bench:
    def __init__(self, size: tuple[int, int] = (1920, 1080)) -> None:
        self.window, self.stage = open_stage(size)
        self.shell = Shell(self.stage, Settings())
        self.rng = RandomStream(1, "benchmark")
        self.shell.open_menu()

    def open(self, game: Game) -> TableScene:
        """Open a game at the table and draw it once."""
        self.shell.open_table(game, new_save_path())
        table = self.stage.scenes[0]
        assert isinstance(table, TableScene)
        self.frame()
        return table

    def frame(self, action: Callable[[], object] = lambda: None) -> float:
        """All that the window's loop does for one input."""
        start = time.perf_counter()
        pygame.event.pump()
        self.stage.update(FRAME)
        action()
        self.stage.paint(self.window.get_surface())
        self.window.flip()
        return time.perf_counter() - start

    def mouse(self, kind: int, at: tuple[float, float]) -> float:
        """Send a mouse event, and return the time that its frame took."""
        return self.frame(partial(self.stage.handle, pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT)))

    def play_out(self, table: TableScene, after_each: Callable[[], None] = lambda: None) -> list[float]:
        """The time of each frame that applies a command."""
        times = []
        while not table.game.is_over or table.play.moment:
            if len(self.stage.scenes) > 1:
                self.frame(self.stage.pop)
            elif table.play.asked:
                times.append(self.frame(partial(table.play.command, choose(table.game.legal_commands(), self.rng))))
            else:
                self.frame(table.play.go_on)
            for _ in range(2):  # No player is quicker than this.
                self.frame()
            after_each()
        return times


def _blit_and_flip(window: pygame.Window, picture: pygame.Surface) -> float:
    start = time.perf_counter()
    window.get_surface().blit(picture)
    window.flip()
    return time.perf_counter() - start


def frames() -> Figures:
    """Time bare frames, frames of a drag and frames with a command."""
    bench = Bench()
    picture, figures = pygame.Surface((1920, 1080)), Figures(bare=[], dragging=[], command=[])

    def bare() -> None:
        figures["bare"].append(_blit_and_flip(bench.window, picture))

    bench.open(Game.load(LATE))
    places = {target.name: target.box.centre for target in bench.stage.targets()}
    at = places["worker.genius"]
    figures["dragging"].append(bench.mouse(pygame.MOUSEBUTTONDOWN, at))
    # To every space in turn, resting on each until its tip has opened.
    for end in (places[name] for name in bench_spaces(places)):
        for step in range(1, 46):
            figures["dragging"].append(bench.mouse(pygame.MOUSEMOTION, between(at, end, min(step / 20, 1))))
            bare()
        at = end
    for _ in range(2):
        figures["command"] += bench.play_out(bench.open(Game.load(LATE)), bare)
    bench.shell.close()
    return figures


def bench_spaces(places: dict[str, tuple[float, float]]) -> list[str]:
    """The action spaces among the table's targets."""
    return [name for name in Game.load(LATE).state.catalog.domains["space"] if name in places]


def _megabytes(key: str) -> float:
    line = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith(key))
    return int(line.split()[1]) * 1024 / 1e6


def memory(size: tuple[int, int] = (1920, 1080)) -> Figures:
    """Play ten games at the table, noting the memory after each."""
    bench, after = Bench(size), []
    for seed in range(10):
        bench.frame(bench.shell.open_menu)
        bench.frame(bench.shell.open_new_game)
        table = bench.open(Game.new({"seed": seed, "seats": [{}] * 4, "modules": [*MODULES][: seed % 2]}))
        bench.play_out(table)
        bench.frame(table.begin)  # Shows the results.
        after.append(_megabytes("VmRSS"))
        print(f"Game {seed + 1}: {after[-1]:.0f} MB", file=sys.stderr)
    bench.shell.close()
    return {"after": after, "peak": [_megabytes("VmHWM")]}


if __name__ == "__main__":
    trials: dict[str, Callable[[], Figures]] = {
        "frames": frames,
        "memory": memory,
        "memory_4k": partial(memory, (3840, 2160)),
    }
    print(json.dumps(trials[sys.argv[1]]()))
