"""No test may touch the player's own files, screen or speakers."""

import gc
import os
import tempfile
from pathlib import Path

import pytest

# Set before any test module imports pygame, and inherited by every process that a test starts.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.update(LANG="C.UTF-8", LANGUAGE="")  # A first launch follows the system's language.
# The many processes that tests start share their bytecode, even where Python is told to write none beside the source.
os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=str(Path(__file__).parents[1] / "build" / "bytecode"))


@pytest.fixture(scope="session")
def _homes(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Kept apart, as pytest lists all its folders to number each new one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(_homes: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="home", dir=_homes))
    monkeypatch.setenv("ANACHRONY_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _in_english(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("game.core.text._language", None)
    monkeypatch.setattr("game.core.text._whole", None)


@pytest.fixture(autouse=True, scope="module")
def _small_heap() -> None:
    """Each table that opens collects garbage, which need not look again at all that earlier tests have cached."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _keep_large_blocks(monkeypatch: pytest.MonkeyPatch) -> None:
    """One test that opens a window would change malloc for good, and slow all later drawing by a third."""
    monkeypatch.setattr("game.kit.memory.return_large_blocks", lambda: None)
