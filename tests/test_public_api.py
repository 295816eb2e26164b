"""What other people's programs may rely on. A release may add to these lists, and never take from them."""

import inspect
import re
from dataclasses import fields
from importlib.util import find_spec
from pkgutil import resolve_name

import pytest

import game
import game.ai
from game.cli import COMMANDS, _parser
from game.session.profile import settings
from game.session.results import records
from game.session.saving import saves
from tests.test_docs import text

CALLS = {
    "api.md": {
        "new": "(setup, position=None)", "load": "(path)", "legal_commands": "()", "apply": "(command)", "undo": "()",
        "redo": "()", "copy": "()", "seen_by": "(seat, seed)", "snapshot": "()", "log_lines": "()", "save": "(path)",
        "playout": "()",
    },
    "computer-players.md": {
        "computer_move": "(game, player)",
        "simulate": "(players, seeds, *, chronobot=None, jobs=1, **rules)",
    },
}  # fmt: skip
FLAGS = {
    "loop": {"--language", "--size", "--version"},
    "play": {"--language", "--size", "--version"},
    "screenshot": {"--language", "--out", "--size", "--json"},
    "replay": {"--language", "--json"},
    "check": set(),
    "simulate": {"--seats", "--chronobot", "--games", "--seed", "--jobs", "--json"}
    | {"--opponent", "--difficulty", "--modules", "--side", "--edition"},
}


def test_the_names():
    assert sorted(game.__all__) == ["BadInput", "Command", "Game", "IllegalCommand", "Playout"]
    assert sorted(game.ai.__all__) == ["PLAYERS", "Player", "Result", "computer_move", "simulate"]
    assert all(hasattr(package, name) for package in (game, game.ai) for name in package.__all__)
    assert issubclass(game.BadInput, ValueError) and issubclass(game.IllegalCommand, ValueError)
    assert game.Game.new({}).is_over is False
    assert set(game.ai.PLAYERS) == {"random", "easy", "normal", "hard"}
    assert [field.name for field in fields(game.ai.Result)] == ["seed", "scores", "winners", "decisions", "paths"]


@pytest.mark.parametrize("page", CALLS)
def test_the_calls_are_as_the_manual_gives_them(page):
    owner = game.Game.new({}) if page == "api.md" else game.ai
    first_cells = " ".join(re.findall(r"^\| (`.*?`) \|", text(page), re.MULTILINE))
    assert dict(re.findall(r"(\w+)(\(.*?\))`", first_cells)) == CALLS[page]
    for name, promised in CALLS[page].items():
        found = [
            own.replace(annotation=own.empty) for own in inspect.signature(getattr(owner, name)).parameters.values()
        ]
        while found and found[-1].default is not found[-1].empty and f"{found[-1].name}=" not in promised:
            found.pop()  # An option that the manual does not promise.
        assert str(inspect.Signature(found)) == promised


@pytest.mark.parametrize("command", ["play", *COMMANDS])
def test_the_flags_are_as_the_manual_gives_them(command):
    section = re.search(rf"^## {command}\n(.*?)^## ", text("command-line.md"), re.MULTILINE | re.DOTALL | re.IGNORECASE)
    assert set(re.findall(r"--\w+", _parser(command).format_usage())) == FLAGS[command]
    assert set(re.findall(r"--\w+", section[1])) == FLAGS[command]


def test_the_manual_gives_each_stored_format():
    listed = dict(re.findall(r"^\| (Save|Settings|Record) \| (\d+) \|", text("files.md"), re.MULTILINE))
    assert listed == {"Save": str(saves.FORMAT), "Settings": str(settings.FORMAT), "Record": str(records.FORMAT)}


@pytest.mark.parametrize(
    "name",
    [
        "game.ai:simulate",
        "game.catalog.editions:catalog_for",
        "game.catalog.text:say",
        "game.cli:main",
        "game.rules.goods:gain",
        "game.rules.hooks:PREPARATION.of",
        "game.rules.state:State.turn_order",
        "game.session.house_rules:house_rule_files",
        "game.session.house_rules:house_rules_folder",
        "game.session.house_rules:read_house_rules",
    ],
)
def test_what_a_released_manual_imported_is_still_there(name):
    assert callable(resolve_name(name))


def test_the_scripts_of_a_released_manual_keep_their_names():
    benchmarks = [f"{name}_benchmark" for name in ("core", "file", "thinking", "window")]
    scripts = ["kill_saves", "lesson_pictures", "random_games", "random_input", "save_corpus", "tuning", *benchmarks]
    assert [name for name in scripts if not find_spec(f"build_tools.{name}")] == []
