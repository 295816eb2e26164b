"""The command line, apart from what the window draws."""

import json
import os
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from game import Game, cli
from game.cli import main
from game.core.version import VERSION
from tests.support.playing import RICH, SOLO, played

COMMAND = [sys.executable, "-m", "game"]
SCREEN_VARIABLES = ("PYGAME_", "SDL_", "DISPLAY", "WAYLAND_", "XDG_RUNTIME_DIR")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.yaml").write_text("setup: {seed: 1, seats: [{name: Żaneta}, {}]}\nmoves: [power_up 1]\n", "utf-8")
    (tmp_path / "bad.yaml").write_text("setup: {seed: 1}\nposition:\n  era: 9\n")
    Game.load("good.yaml").save("good.json")


@pytest.fixture
def run(capsys):
    def run(line):
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def process(*words, **env):
    """As on a machine with no display, and without the variables that the tests set for pygame."""
    bare = {key: value for key, value in os.environ.items() if not key.startswith(SCREEN_VARIABLES)}
    return subprocess.run([*COMMAND, *words], env=bare | env, capture_output=True, text=True, timeout=120)


def test_replay_prints_the_log_and_scores(run):
    game = played(Game.new(SOLO))
    game.save("over.json")
    status, out, err = run("replay over.json")
    totals = [str(seat["score"]["total"]) for seat in game.snapshot()["seats"]]
    assert (status, err) == (0, "")
    assert out.startswith("\n".join(game.log_lines()))
    assert ["Total", *totals] in [line.split() for line in out.splitlines()]
    assert out.endswith(f"{['Ada', 'Chronobot'][game.snapshot()['winners'][0]]} wins.\n")


@pytest.mark.parametrize("file", ["good.yaml", "good.json"])
def test_replay_json_prints_the_snapshot_alone_and_writes_nothing(file, run, home):
    status, out, err = run(f"replay {file} --json")
    assert (status, json.loads(out), err) == (0, Game.load(file).snapshot(), "")
    assert not list(home.iterdir())


def test_check_goes_through_every_file(run):
    assert run("check good.yaml good.json") == (0, "good.yaml is fine.\ngood.json is fine.\n", "")
    status, out, err = run("check bad.yaml good.json")
    assert (status, out) == (2, "good.json is fine.\n")
    assert err == "bad.yaml, line 3, position.era: 9 is outside the range 1 to 7.\n"


def test_simulate_json_prints_a_line_a_game(run):
    status, out, _ = run("simulate --seats Random --chronobot normal --games 2 --seed 5 --jobs 1 --json")
    games = [json.loads(line) for line in out.splitlines()]
    assert (status, [game["seed"] for game in games]) == (0, [5, 6])
    assert all(list(game) == ["seed", "scores", "winners", "decisions"] and len(game["scores"]) == 2 for game in games)


def test_simulate_sums_up_the_same_games(run):
    line = "simulate --seats random,random --games 2 --jobs 1"
    games = [json.loads(text) for text in run(f"{line} --json")[1].splitlines()]
    wins, mean = sum(1 in game["winners"] for game in games), sum(game["scores"][1] for game in games) / 2
    _, out, err = run(line)
    rows = [text.split() for text in out.splitlines()]
    assert rows[0][:3] == ["Player", "Games", "Wins"]
    second = next(row for row in rows if row[0] == "2.")
    assert (second[:5], second[6], second[-1]) == (
        ["2.", "random", "2", str(wins), f"{wins / 2:.1%}"],
        "to",
        f"{mean:.1f}",
    )
    assert sum(int(row[1]) for row in rows[rows.index(second) + 1 :]) == 2  # By Path.
    assert err.splitlines() == ["Played 1 of 2 games.", "Played 2 of 2 games."]


@pytest.mark.parametrize("command", ["", "screenshot", "replay", "check", "simulate"])
def test_help(command, run):
    status, out, _ = run(f"{command} --help")
    assert status == 0 and out.startswith(f"usage: anachrony {command}")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("bad.yaml", "bad.yaml, line 3, position.era: 9 is outside"),
        ("replay bad.yaml --json", "bad.yaml, line 3, position.era: 9 is outside"),
        ("screenshot bad.yaml --size 1366x768 --out a.png --json", "bad.yaml, line 3, position.era: 9 is outside"),
        ("replay missing.json", "missing.json: The file cannot be read"),
        ("check .", ".: The file cannot be read"),
        ("chek good.yaml", "Did you mean “check”?"),
        ("replay", "required: FILE"),
        ("replay good.yaml --yaml", "--yaml"),
        ("screenshot good.yaml --out missing/a.png --json", "a.png: The file cannot be written"),
        ("screenshot good.yaml", "required: --out"),
        ("--size big", "--size: “big” is not a size"),
        ("--size 10x10", "is not a size from 640x360"),
        ("screenshot good.yaml --out a.png --size 99999x99999", "is not a size"),
        ("simulate", "required: --seats"),
        ("simulate --seats random", "--seats: A single player needs an opponent"),
        ("simulate --seats random,randon", "--seats: 'randon' is unknown. Did you mean “random”?"),
        ("simulate --seats random,", "--seats: '' is unknown"),
        ("simulate --seats random,human", "--seats: A simulation takes only computer players"),
        ("simulate --seats random,expert", "--seats: 'expert' is unknown"),
        ("simulate --seats random,random,random,random,random", "--seats: Its length is 5"),
        ("simulate --seats random,random --chronobot normal", "--seats: A solo opponent plays against exactly one"),
        ("simulate --seats easy --opponent chronossus --difficulty no_reboot", "--difficulty: 'no_reboot' is not an"),
        ("simulate --seats easy --opponent chronossus --difficulty energy_1,energy_2", "together with 'energy_1'"),
        ("simulate --seats easy --opponent chronobot_2020 --modules doomsday", "--modules: 'doomsday' cannot be"),
        ("simulate --seats easy --opponent chronosus", "--opponent: 'chronosus' is unknown"),
        ("simulate --seats easy --opponent chronossus --chronobot normal", "--opponent: A game has one opponent"),
        ("simulate --seats easy,easy --side C", "--side: 'C' is unknown"),
        ("simulate --seats easy,easy --edition first", "--edition: 'first' is unknown"),
        ("simulate --seats random --chronobot brutal", "--chronobot: 'brutal' is unknown"),
        ("simulate --seats random,random --games 0", "--games: “0” is not a whole number of 1 or more"),
        ("simulate --seats random,random --jobs -1", "--jobs"),
        ("simulate --seats random,random --seed x", "--seed"),
        (f"simulate --seats random,random --seed {10**30}", "--seed: "),
    ],
)
def test_bad_input_exits_with_2_and_one_message(line, message, run, home):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert not list(home.iterdir())


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
def test_screenshot_needs_no_display_and_prints_only_the_targets(size, home):
    held = RICH | {"buildings": [104], "superprojects": ["cloning_vat"]}
    Game.new({"seed": 1, "seats": [{}] * 4}, {"era": 3, "seats": [held]}).save("rich.json")
    done = process("screenshot", "rich.json", "--size", "{}x{}".format(*size), "--out", "table.png", "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert struct.unpack(">II", Path("table.png").read_bytes()[16:24]) == size
    targets = json.loads(done.stdout)
    names = [f"{action}.{n}" for action in ("construct", "recruit", "research", "mine") for n in (1, 2, 3)]
    names += ["council.1", "council.2", "purify", "trade", "evacuate", "supply", "anomaly", "building.104"]
    names += ["superproject.cloning_vat", "worker.genius", "worker.scientist", "worker.engineer", "pass", "undo"]
    assert [name for name in names if name not in targets] == []
    for name, (x, y, width, height) in targets.items():
        assert 0 <= x < x + width <= size[0] and 0 <= y < y + height <= size[1], name
    assert not list(home.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_with_no_display_the_window_says_so(home):
    done = process("good.yaml")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    assert done.stderr.startswith("No display was found")
    assert not list(home.iterdir())


def test_the_process_exits_with_2():
    done = process("replay", "bad.yaml")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_a_terminal_that_lacks_a_names_letters():
    done = process("replay", "good.yaml", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "?aneta powered 1 Exosuit." in done.stdout


def test_a_pipe_gets_utf_8_whatever_the_locale():
    env = {**os.environ, "LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    env.pop("PYTHONIOENCODING", None)
    Path("bad.yaml").write_text("setup: {жук: 1}", encoding="utf-8")
    assert (
        "Żaneta powered".encode()
        in subprocess.run([*COMMAND, "replay", "good.yaml"], capture_output=True, env=env).stdout
    )
    assert "жук".encode() in subprocess.run([*COMMAND, "check", "bad.yaml"], capture_output=True, env=env).stderr


def test_the_version():
    assert process("--version").stdout == f"anachrony {VERSION}\n"


@pytest.mark.parametrize(
    ("system", "filename", "quiet"), [("win32", None, True), ("win32", "a?", False), ("linux", None, False)]
)
def test_on_windows_a_closed_pipe_is_an_invalid_argument(system, filename, quiet, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    assert cli._is_closed_pipe(OSError(22, "Invalid argument", filename)) == quiet


@pytest.mark.parametrize("line", ["replay good.yaml", "simulate --seats random,random --games 99999 --jobs 2 --json"])
def test_a_closed_pipe_ends_the_command_quietly(line):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, *line.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
