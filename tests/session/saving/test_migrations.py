"""Save format 1 to 2, and what is said when a save's moves no longer replay."""

import json

import pytest

from build_tools.checks.save_corpus import CORPUS
from game import BadInput, Game
from game.cli import main
from game.core.migrations import upgraded
from game.rules import engine
from game.session.profile.library import open_game
from game.session.saving import migrations, saves
from tests.support.playing import SOLO, at, played, reopened, saved

RELEASED = CORPUS / "format-1" / "saves"
WITH_HISTORY = sorted(file for file in RELEASED.iterdir() if not file.name.startswith("before-modules"))


def stored(name):
    return json.loads((RELEASED / f"{name}.json").read_bytes())


def migrated(content):
    return upgraded(content, migrations.SAVES, "bad.newer_format")


CORRECTED = "prompt-leader_offer"  # It used a Power Plant in Era 1 of the Essential Edition, which is now refused.


def test_a_released_save_with_a_move_since_corrected_keeps_its_table_and_log_and_says_why_it_cannot_undo():
    content, game = stored(CORRECTED), Game.load(next(file for file in WITH_HISTORY if file.stem == CORRECTED))
    written = json.loads(json.dumps(saves.encode(game.save_data())))
    for state in (written["state"], content["state"]):
        state["limits"].pop("buildings", None)
    assert (written["state"], written["log"]) == (migrated(content)["state"], content["log"])
    assert "Era 1 has no past" in game.history_lost


@pytest.mark.parametrize("file", [file for file in WITH_HISTORY if file.stem != CORRECTED], ids=lambda file: file.stem)
def test_a_released_save_becomes_what_the_game_now_writes_and_keeps_its_undo(file):
    content, game = stored(file.stem), Game.load(file)
    written = json.loads(json.dumps(saves.encode(game.save_data())))
    for key in ("start", "state"):
        written[key]["limits"].pop("buildings")
        content[key]["limits"].pop("buildings", None)
    assert migrated(content) == written
    assert (len(game.history), game.history_lost) == (len(content["moves"]), "")


def test_each_module_gets_its_own_state():
    content = stored("every-module")
    old = content["state"]
    old["seats"][1]["experiments"] = ["ai_research"]
    before = json.dumps(content)
    state = migrated(content)["state"]
    slots = [(0, 2, "neutronium"), (1, 2, "uranium"), (2, 0, "scientist"), (3, 0, "uranium")]
    assert state["module_state"] == {
        "doomsday": {**old["doomsday"], "completed": [[], ["ai_research"], []], "marked": []},
        "alternate_timeline": {
            "tiles": ["3", "7", "10", "4", "5", "8", "12"],
            "filled": [{"era": 1, "slot": slot, "seat": seat, "tile": tile} for slot, seat, tile in slots],
        },
        "asset_draft": None,
        "goal_draft": None,
    }
    assert state["limits"]["modules"] == {"doomsday": {"steps": {"save_earth": 5, "seal_fate": 4}}}
    assert json.dumps(content) == before


@pytest.mark.parametrize("key", ["start", "state"])
def test_a_draft_goes_to_the_module_that_runs_it(key):
    content = stored("goal-draft")
    assert migrated(content)[key]["module_state"] == {"goal_draft": content[key]["draft"]}


def test_a_game_without_modules_keeps_nothing_of_them():
    assert "doomsday" not in json.dumps(migrated(stored("solo-finished")))


@pytest.mark.parametrize(
    ("name", "place", "value", "message"),
    [
        ("solo-finished", ("seats", 0, "experiments"), ["hive_mind"], "module_state.doomsday: This does not fit"),
        ("solo-finished", ("timeline_tiles",), ["1"], "module_state.alternate_timeline: This does not fit"),
        ("every-module", ("doomsday",), None, "The key “doomsday” is missing"),
        ("every-module", ("doomsday", "deck"), 7, "doomsday.deck: A list"),
        ("every-module", ("seats",), 7, "state.seats: A list"),
        ("every-module", ("seats", 0, "warps", 0, "era"), "one", r"seats\[0\].warps\[0\].era: A whole number"),
        ("every-module", ("dooomsday",), {}, "line 1, state.dooomsday: The key 'dooomsday' is unknown"),
    ],
)
def test_damage_in_a_released_save_is_still_named(name, place, value, message, tmp_path):
    content = stored(name)
    at(content["state"], place[:-1])[place[-1]] = value
    with pytest.raises(BadInput, match=message):
        reopened(content, tmp_path / "a.json")


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["power_up 2", "pass"], "refuse move 2, “pass”: "),
        (["power_up 1", "warp none"], "they lead to a different table"),
    ],
)
def test_moves_that_no_longer_replay_are_reported(moves, cause, tmp_path, capsys):
    game, file = Game.new(SOLO), tmp_path / "a.json"
    for move in ("power_up 2", "warp none"):
        game.apply(move)
    loaded = reopened({**saved(game, file), "moves": moves}, file)
    assert (loaded.snapshot(), list(loaded.history)) == (game.snapshot(), [])
    assert cause in loaded.history_lost and open_game(file)[1] == loaded.history_lost
    assert main(["check", str(file)]) == 0 and cause in capsys.readouterr().out


def test_a_bug_in_replaying_is_reported_and_costs_only_the_undo(tmp_path, monkeypatch):
    game = played(Game.new(SOLO), most=2)
    game.save(tmp_path / "a.json")
    monkeypatch.setattr(engine, "play", lambda *_: 1 / 0)
    loaded = Game.load(tmp_path / "a.json")
    assert loaded.snapshot() == game.snapshot()
    assert "move 1" in loaded.history_lost and "ZeroDivisionError" in loaded.history_lost
