"""Measures the window under Xvfb at 1920x1080, beside a bare pygame-ce window in the same run. Linux only.

Each measure runs in a process of its own: `python -m build_tools.window_benchmark [MEASURE...]`.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LATE = ROOT / "build_tools" / "showcase" / "late.yaml"
LAUNCHES = 9
IDLE_SECONDS = 20
# Both launches end at the first flip. Ours goes through the real command line.
STOP_AT_FLIP = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
"""
BARE = "pygame.display.init(); w = pygame.Window('bare', (1920, 1080)); w.get_surface().fill('navy'); w.flip()"
OURS = "from game.cli import main; main(['--size', '1920x1080'])"


@contextmanager
def virtual_screen() -> Iterator[None]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
    ):
        assert server.stdout is not None
        os.environ.update(
            DISPLAY=f":{server.stdout.readline().strip()}",
            SDL_VIDEODRIVER="x11",
            SDL_AUDIODRIVER="dummy",
            PYGAME_HIDE_SUPPORT_PROMPT="1",
            ANACHRONY_HOME=home,
        )
        try:
            yield
        finally:
            server.terminate()


def _child(name: str) -> dict[str, list[float]]:
    figures: dict[str, list[float]] = json.loads(
        subprocess.check_output([sys.executable, "-m", "build_tools.window_trials", name], cwd=ROOT)
    )
    return figures


def _percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def frames() -> None:
    """Against a bare window as pygame-ce opens it, and against a bare frame by the faster route that ours takes."""
    default, figures = statistics.median(_child("bare")["bare"]), _child("frames")
    direct = statistics.median(figures["bare"])
    print(f"Bare blit and flip, median: {default * 1000:.1f} ms in a default window, {direct * 1000:.1f} ms in ours")
    for name in ("dragging", "command"):
        for label, share in (("median", 0.5), ("99th percentile", 0.99)):
            taken = _percentile(figures[name], share)
            ratios = f"{taken / default:.1f}x the default, {taken / direct:.1f}x ours"
            print(f"Frame, {name}, {label} of {len(figures[name])}: {taken * 1000:.1f} ms, {ratios}")


def launch() -> None:
    times: dict[str, list[float]] = {BARE: [], OURS: []}
    for _ in range(LAUNCHES):
        for code, taken in times.items():
            start = time.perf_counter()
            subprocess.run([sys.executable, "-c", STOP_AT_FLIP + code], cwd=ROOT, check=True)
            taken.append(time.perf_counter() - start)
    bare, ours = (statistics.median(taken) for taken in times.values())
    print(f"Launch to the menu, median of {LAUNCHES}: {ours:.2f} s against {bare:.2f} s, {ours / bare:.1f}x")


def _cpu_seconds(pid: int) -> float:
    """Of all its threads, the sound mixer's included."""
    return sum(int((task / "schedstat").read_text().split()[0]) for task in Path(f"/proc/{pid}/task").iterdir()) / 1e9


def idle() -> None:
    with subprocess.Popen([sys.executable, "-m", "game", str(LATE), "--size", "1920x1080"], cwd=ROOT) as program:
        time.sleep(5)
        before = _cpu_seconds(program.pid)
        time.sleep(IDLE_SECONDS)
        used = _cpu_seconds(program.pid) - before
        program.terminate()
    print(f"Idle table over {IDLE_SECONDS} s, with the ambient loop playing: {used / IDLE_SECONDS:.2%} of a core")


def memory() -> None:
    figures = _child("memory")
    after = " ".join(f"{megabytes:.0f}" for megabytes in figures["after"])
    print(f"Memory after each of ten games: {after} MB; peak {figures['peak'][0]:.0f} MB")


MEASURES: dict[str, Callable[[], None]] = {"frames": frames, "launch": launch, "idle": idle, "memory": memory}


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in MEASURES]:
        print(f"No measure is called {unknown[0]}. The measures are {', '.join(MEASURES)}.", file=sys.stderr)
        return 2
    with virtual_screen():
        for name in names or MEASURES:
            MEASURES[name]()
            sys.stdout.flush()
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
