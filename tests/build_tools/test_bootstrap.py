"""The bootstrap script, with nothing downloaded."""

import ast
import importlib.util
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "build_tools" / "bootstrap.py"


class Checkout:
    """The script in a folder of its own. Commands that it starts are noted, and only environments are really made."""

    def __init__(self, root):
        self.root, self.started, self.failing = root, [], None

    def main(self, *words):
        spec = importlib.util.spec_from_file_location("bootstrap", self.root / "build_tools" / "bootstrap.py")
        script = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(script)
        script.run, self.started = self.run, []
        return script.main(list(words))

    def run(self, command, folder=None, *, progress=False):
        words = [str(word) for word in command[1:]]
        self.started.append((words, folder))
        if self.failing in words:
            return 3
        if "venv" in words:
            venv.create(command[-1], clear=True, symlinks=sys.platform != "win32")
        if "pip" in words:
            self.packages = next(Path(command[0]).parents[1].rglob("site-packages"))
            (self.packages / "pip.py").touch()
            (self.packages / "_editable_impl_anachrony.pth").write_text(str(self.root), encoding="utf-8")
        return 0

    @property
    def modules(self):
        return [words[words.index("-m") + 1] for words, _ in self.started if "-m" in words]


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path.resolve() / "moja gra ż"
    (root / "build_tools").mkdir(parents=True)
    shutil.copy(SCRIPT, root / "build_tools")
    (root / "pyproject.toml").write_text("# One\n")
    return Checkout(root)


@pytest.fixture
def ready(checkout):
    assert checkout.main("play") == 0
    return checkout


def test_it_parses_as_python_3_6_and_imports_only_the_standard_library():
    nodes = list(ast.walk(ast.parse(SCRIPT.read_text(encoding="utf-8"), feature_version=(3, 6))))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert {module.partition(".")[0] for module in modules} <= sys.stdlib_module_names - {"__future__"}


def test_an_old_python_is_told_so():
    code = "import runpy, pkgutil, sys; sys.version_info = (3, 10, 0); runpy.run_path(sys.argv[1])"
    done = subprocess.run([sys.executable, "-c", code, SCRIPT], capture_output=True, text=True)
    assert done.returncode == 1 and done.stderr.startswith("Anachrony needs Python 3.11 or later")


def test_the_first_play_installs_only_the_game_and_shows_progress(checkout, capsys):
    assert checkout.main("play", "my game.json", "--size", "1366x768") == 0
    assert checkout.modules == ["venv", "pip", "game"]
    assert checkout.started[1][0][-1] == "."
    assert checkout.started[2] == (["-P", "-m", "game", "my game.json", "--size", "1366x768"], None)
    out, err = capsys.readouterr()
    assert out == "" and "Making an environment" in err and "installing" in err


def test_it_installs_again_only_for_the_tools_or_a_changed_pyproject(ready):
    for command, modules in [("play", ["game"]), ("test", ["pip", "pytest"]), ("test", ["pytest"]), ("play", ["game"])]:
        ready.main(command)
        assert ready.modules == modules
    (ready.root / "pyproject.toml").write_text("# Two\n")
    ready.main("play")
    assert ready.modules == ["pip", "game"]


@pytest.mark.parametrize("damage", ["moved", "no stamp", "bad stamp", "no python", "no pip"])
def test_an_unusable_environment_is_made_again(damage, ready):
    environment = ready.root / ".venv"
    if damage == "moved":
        ready.root = ready.root.rename(ready.root.with_name("elsewhere"))
    elif damage == "bad stamp":
        (environment / "bootstrap.json").write_text("[")
    else:
        pattern = {"no stamp": "bootstrap.json", "no python": "*/python*", "no pip": "**/pip.py"}[damage]
        for file in [file for file in environment.glob(pattern) if not file.is_dir()]:
            file.unlink()
    assert ready.main("play") == 0
    assert ready.modules == ["venv", "pip", "game"]


def test_a_failed_download_says_so_and_is_tried_again(checkout, capsys):
    checkout.failing = "pip"
    assert checkout.main("play") == 1
    assert "game" not in checkout.modules and "Check your internet connection" in capsys.readouterr().err
    checkout.failing = None
    assert checkout.main("play") == 0
    assert checkout.modules[-2:] == ["pip", "game"]


def test_the_game_still_starts_after_the_tools_failed_to_download(ready):
    ready.failing = "pip"
    assert (ready.main("test"), ready.main("play")) == (1, 0)


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_it_says_what_to_install_when_venv_is_missing(module, checkout, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, module, None)
    assert (checkout.main("play"), checkout.started) == (1, [])
    assert f"apt install python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


def test_a_folder_that_cannot_be_written(checkout, capsys):
    checkout.failing = "venv"
    assert checkout.main("play") == 1
    assert f"Check that you can write to {checkout.root}" in capsys.readouterr().err


def test_test_passes_on_its_arguments_and_status(ready):
    ready.failing = "pytest"
    assert ready.main("test", "-k", "a or b") == 3
    assert ready.started[-1] == (["-m", "pytest", "-n", "auto", "--dist", "worksteal", "-k", "a or b"], ready.root)
    assert ready.started[0][0][-1] == ".[dev]"


def test_lint_runs_every_check_and_names_those_that_fail(ready, capsys):
    ready.failing = "format"
    assert ready.main("lint") == 1
    assert ready.modules == ["pip", "ruff", "ruff", "mypy"] and "importlinter" in ready.started[-1][0][-1]
    assert capsys.readouterr().err.endswith("These checks failed: ruff format.\n")


def test_only_bundle_installs_pyinstaller_and_it_keeps_the_other_tools(ready):
    for command, extras in [("test", [".[dev]"]), ("bundle", [".[bundle,dev]"]), ("test", []), ("bundle", [])]:
        assert ready.main(command) == 0
        assert [words[-1] for words, _ in ready.started if "pip" in words] == extras
    assert ready.started == [(["-m", "build_tools.bundle.build"], ready.root)]


def test_a_checkout_with_other_letters_in_its_path_is_found_in_any_locale(ready, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    (ready.root / "marker.py").touch()
    python = ready.root / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    assert subprocess.run([python, "-P", "-c", "import marker"]).returncode == 0


@pytest.fixture
def make_read_only(checkout, tmp_path, monkeypatch):
    """Pretended, since modes do not stop root."""
    touch = Path.touch

    def refuse(file):
        if file.parent == checkout.root:
            raise PermissionError
        touch(file)

    for name in ("XDG_CACHE_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "cache"))
    return lambda: monkeypatch.setattr(Path, "touch", refuse)


def test_a_read_only_checkout_keeps_its_environment_in_the_cache(checkout, make_read_only, tmp_path):
    make_read_only()
    for modules in (["venv", "pip", "game"], ["game"]):
        assert (checkout.main("play"), checkout.modules) == (0, modules)
    assert checkout.packages.is_relative_to(tmp_path / "cache" / "anachrony")
    assert not (checkout.root / ".venv").exists()


def test_a_checkout_that_was_set_up_before_it_became_read_only_downloads_nothing(ready, make_read_only):
    make_read_only()
    assert (ready.main("play"), ready.modules) == (0, ["game"])


def test_sprites(ready):
    assert ready.main("sprites", "icons") == 0
    assert ready.started[-1][0] == [str(ready.root / "build_tools" / "assets" / "build_sprites.py"), "icons"]


@pytest.mark.parametrize("words", [(), ("dance",), ("lint", "--fix"), ("bundle", "windows")])
def test_a_wrong_command_shows_the_usage_and_makes_nothing(words, checkout, capsys):
    assert (checkout.main(*words), checkout.started) == (2, [])
    assert "bootstrap.py play" in capsys.readouterr().err
