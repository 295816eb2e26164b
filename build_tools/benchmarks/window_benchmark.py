"""Measures the window under Xvfb, beside a bare pygame-ce window in the same run. Linux only.

Each measure runs in a process of its own: `python -m build_tools.benchmarks.window_benchmark [MEASURE...]`. It
prints the table in docs/testing.md.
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

ROOT = Path(__file__).resolve().parents[2]
LATE = ROOT / "build_tools" / "pictures" / "showcase" / "late.yaml"
LAUNCHES = 21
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
OURS = "from game.cli import main; main(['--size', '1920x1080', '--language', '{}'])"
LANGUAGES = {"English": "en", "Polish": "pl", "Russian": "ru", "Korean": "ko"}


@contextmanager
def virtual_screen(size: str = "1920x1080") -> Iterator[None]:
    """Run the block on an Xvfb screen of its own, with an empty user folder."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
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
            PYTHONPYCACHEPREFIX=f"{home}/bytecode",  # An installed game does not compile itself at every launch.
            PYTHONDONTWRITEBYTECODE="",
        )
        try:
            yield
        finally:
            server.terminate()


def _child(name: str) -> dict[str, list[float]]:
    figures: dict[str, list[float]] = json.loads(
        subprocess.check_output([sys.executable, "-m", "build_tools.benchmarks.window_trials", name], cwd=ROOT)
    )
    return figures


def _percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def _row(measure: str, ours: str, bare: str, ratio: str, bar: str, met: bool) -> None:
    print(f"| {measure} | {ours} | {bare} | {ratio} | {bar} | {'Yes' if met else 'No'} |", flush=True)


def frames() -> None:
    """Against a bare frame by the route that ours takes, which is faster than pygame-ce's default."""
    figures = _child("frames")
    bare = statistics.median(figures["bare"])
    for name, label, bar in (("dragging", "Frame while dragging", 4), ("command", "Frame that applies a command", 15)):
        for statistic, share in (("median", 0.5), ("99th percentile", 0.99)):
            taken, measure = _percentile(figures[name], share), f"{label}, {statistic} of {len(figures[name]):,}"
            _row(
                measure,
                f"{taken * 1000:.1f} ms",
                f"{bare * 1000:.1f} ms",
                f"{taken / bare:.1f}",
                str(bar),
                taken <= bar * bare,
            )


def launch() -> None:
    """Print the time to the first frame in each language, beside a bare window's."""
    times: dict[str, list[float]] = {code: [] for code in (BARE, *map(OURS.format, LANGUAGES.values()))}
    for _ in range(LAUNCHES):
        for code, taken in times.items():
            start = time.perf_counter()
            subprocess.run([sys.executable, "-c", STOP_AT_FLIP + code], cwd=ROOT, check=True)
            taken.append(time.perf_counter() - start)
    bare, *medians = (statistics.median(taken) for taken in times.values())
    for name, ours in zip(LANGUAGES, medians, strict=True):
        measure = f"Launch to the menu in {name}, median of {LAUNCHES}"
        _row(measure, f"{ours:.2f} s", f"{bare:.2f} s", f"{ours / bare:.1f}", "3", ours <= 3 * bare)


def _cpu_seconds(pid: int) -> float:
    """Of all its threads, the sound mixer's included."""
    return sum(int((task / "schedstat").read_text().split()[0]) for task in Path(f"/proc/{pid}/task").iterdir()) / 1e9


def idle() -> None:
    """Print the share of a core that an untouched table uses."""
    with subprocess.Popen([sys.executable, "-m", "game", str(LATE), "--size", "1920x1080"], cwd=ROOT) as program:
        time.sleep(5)
        before = _cpu_seconds(program.pid)
        time.sleep(IDLE_SECONDS)
        used = _cpu_seconds(program.pid) - before
        program.terminate()
    share = used / IDLE_SECONDS
    _row(f"Idle table over {IDLE_SECONDS} s", f"{share:.1%} of a core", "", "", "2%", share < 0.02)


def memory() -> None:
    """Print the peak memory over ten games, and whether it grows."""
    figures = _child("memory")
    peak, (_, *rest) = figures["peak"][0], figures["after"]
    _row("Peak memory over ten four-player games", f"{peak:.0f} MB", "", "", "250 MB", peak < 250)
    span = f"{min(rest):.0f} to {max(rest):.0f} MB"
    _row("Memory after games 2 to 10", span, "", "", "Flat within 10%", max(rest) <= 1.1 * min(rest))


def memory_4k() -> None:
    """Print the peak memory over the same games at 3840x2160."""
    peak = _child("memory_4k")["peak"][0]
    _row("Peak memory over ten games at 4K", f"{peak:.0f} MB", "", "", "400 MB", peak < 400)


MEASURES: dict[str, Callable[[], None]] = {own.__name__: own for own in (frames, launch, idle, memory, memory_4k)}


def main(names: list[str]) -> int:
    """Run the named measures, or all of them."""
    if unknown := [name for name in names if name not in MEASURES]:
        print(f"No measure is called {unknown[0]}. The measures are {', '.join(MEASURES)}.", file=sys.stderr)
        return 2
    print("| Measure | Ours | Bare window | Ratio | Aim | Met |\n|---|---|---|---|---|---|", flush=True)
    for name in names or MEASURES:
        with virtual_screen("3840x2160" if name == "memory_4k" else "1920x1080"):
            MEASURES[name]()
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
