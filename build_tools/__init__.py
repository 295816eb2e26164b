"""Scripts that set up, build and measure the game. They are not installed with it."""

from pathlib import Path

# So that a script also runs without its folder's name, as in `python -m build_tools.random_games`.
__path__ += [str(Path(__file__).with_name(folder)) for folder in ("assets", "benchmarks", "checks", "pictures")]
