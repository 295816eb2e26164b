"""Saves and position files."""

import copy
import json
import os
import random

import pytest

from game import BadInput, Game, IllegalCommand
from tests.support.playing import DUEL, RICH, SOLO, at, holding, notations, places, played, reopened, saved, walk

POSITION = """\
setup:
  seed: 7
  seats: [{name: Zoë, leader: zaida}, {}]
position:
  seats:
    - {active: [scientist], exosuits: 1}
moves:
  - place scientist purify
lesson: {steps: [Purify some Water.]}
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "zapis gry ż.json"


def refusal(content, file):
    with pytest.raises(BadInput) as caught:
        reopened(content, file)
    assert str(caught.value).startswith(str(file))
    return str(caught.value)


def test_the_keys_of_a_save(file):
    game = Game.new({"chronobot": "normal"})
    game.apply("power_up 2")
    content = saved(game, file)
    assert list(content) == ["format", "setup", "start", "state", "moves", "log", "rewinds", "hints"]
    assert (content["format"], content["moves"], content["rewinds"], content["hints"]) == (2, ["power_up 2"], 0, 0)
    assert isinstance(content["setup"]["seed"], int)
    assert all(content["setup"]["seats"][0][key] for key in ("name", "path", "leader", "evacuation", "control"))
    assert [content[key]["steps"][-1]["step"] for key in ("start", "state")] == ["power_up", "warp"]


@pytest.mark.parametrize("setup", [SOLO, DUEL])
def test_every_prompt_is_saved_and_resumed(setup, file):
    game = Game.new(setup, {"era": 6, "seats": [RICH]})
    for _ in walk(game):
        content = saved(game, file)
        loaded = Game.load(str(file))
        assert (loaded.state, notations(loaded)) == (game.state, notations(game))
        assert saved(loaded, file) == content
    assert reopened(saved(game, file), file).is_over


def test_a_loaded_game_undoes_to_its_start_and_plays_on_alike(file):
    game = played(Game.new(SOLO), most=25)
    loaded = reopened(saved(game, file), file)
    assert played(loaded.copy()).snapshot() == played(game.copy()).snapshot()
    for _ in range(25):
        loaded.undo()
    assert (loaded.state, loaded.log_lines()) == (Game.new(SOLO).state, Game.new(SOLO).log_lines())


def test_only_moves_in_force_are_saved_and_the_tallies_are_kept(file):
    game = holding(active=["scientist"], exosuits=1)
    for move in ("place scientist research.1", "set circle"):
        game.apply(move)
    game.undo()
    game.hints, game.unseen = 2, 1
    content = saved(game, file)
    loaded = Game.load(file)
    assert content["moves"] == ["place scientist research.1"]
    assert (loaded.rewinds, loaded.hints, loaded.unseen) == (1, 2, 1)


@pytest.mark.parametrize("change", ["state", "illegal move", "missing move"])
def test_a_save_opens_from_its_state_when_its_moves_lead_elsewhere(change, file):
    game = played(Game.new(SOLO), most=12)
    content = saved(game, file)
    content["state"]["seats"][0]["goods"]["vp"] += change == "state"
    content["moves"][3:4] = {"illegal move": ["dance"], "missing move": []}.get(change, content["moves"][3:4])
    loaded = reopened(content, file)
    assert (notations(loaded), loaded.log_lines()) == (notations(game), game.log_lines())
    with pytest.raises(IllegalCommand):
        loaded.undo()
    again = saved(loaded, file)
    assert (again["start"], again["state"], again["moves"]) == (content["state"], content["state"], [])


def test_the_order_of_keys_makes_no_difference(file):
    game = played(Game.new(SOLO, {"era": 4, "seats": [RICH]}), most=9)
    file.write_text(json.dumps(saved(game, file), sort_keys=True, indent=2))
    for loaded in (Game.load(file), reopened(json.loads(file.read_text()) | {"moves": []}, file)):
        assert json.dumps(loaded.snapshot()) == json.dumps(game.snapshot())
        assert (loaded.log_lines(), notations(loaded)) == (game.log_lines(), notations(game))


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        (("format",), 3, "format 3, from a newer version"),
        (("format",), "1", "format: A whole number is needed"),
        (("colour",), 1, "The key 'colour' is unknown"),
        (("rewinds",), -1, "rewinds: -1 is outside"),
        (("setup", "seats", 0, "leader"), "nobody", "setup.seats[0].leader"),
        (("setup", "chronobot"), "expert", "difficulty: This does not fit"),
        (("state", "seats", 0, "goods", "gold"), 99, "of “gold”, but the box has 20"),
        (("state", "seats", 0, "morale"), 8, "state.seats[0].morale: 8 is outside"),
        (("state", "seats", 0, "leader"), "", "state.seats[0].leader"),
        (("state", "placed", 0, "seat"), 1, "state.placed[0]"),
        (("state", "steps"), [], "state.steps"),
        (("state", "steps", -1), {"step": "end_era"}, "state.steps"),
        (("state", "steps", -1, "step"), "dance", "'dance' is unknown"),
        (("state", "steps", -1, "act", "seat"), 1, "state.steps["),
        (("state", "steps", -1, "act", "source"), "", "state.steps["),
        (("state", "steps", 1), {"step": "chronobot_turn", "seat": 0}, "state.steps[1]"),
        (("state", "steps", 1), {"step": "gain", "act": {"seat": 0}, "gains": []}, "state.steps[1]"),
        (("log", 1, "seat"), 5, "log[1]: This log entry is damaged"),
        (("log", 1, "event"), "dance", "log[1]: This log entry is damaged"),
    ],
    ids=str,
)
def test_a_damaged_save_is_refused_and_left_untouched(place, value, message, file):
    game = Game.new(SOLO, {"era": 3, "seats": [RICH]})
    game.apply("place genius trade")
    content = saved(game, file)
    at(content, place[:-1])[place[-1]] = value
    assert message in refusal(content, file)
    assert json.loads(file.read_text()) == content


@pytest.mark.parametrize("key", ["format", "setup", "start", "state", "moves", "log", "rewinds", "hints"])
def test_a_missing_key_is_named(key, file):
    content = saved(holding(), file)
    del content[key]
    assert f"The key “{key}” is missing" in refusal(content, file)


@pytest.mark.parametrize("seed", range(4))
def test_a_save_with_any_damaged_value_is_refused_or_plays_on(seed, file):
    chooser = random.Random(seed)
    odd = [None, True, -1, 0, 1, 2, 7, 1.5, "", "x", "empty", "clean_up", [], {}]
    for game in walk(Game.new((SOLO, DUEL)[seed % 2], {"era": 5, "seats": [RICH]}), seed, most=10):
        content = saved(game, file)
        everywhere = list(places(content))
        pending = [place for place in everywhere if "steps" in place]
        for place in chooser.sample(everywhere, 5) + chooser.sample(pending, 5):
            damaged = copy.deepcopy(content)
            at(damaged, place[:-1])[place[-1]] = chooser.choice(odd)
            try:
                loaded = played(reopened(damaged, file), most=8)
            except BadInput as error:
                assert str(error).startswith(str(file)), place
            else:
                assert loaded.log_lines() and (loaded.is_over or loaded.legal_commands()), place


@pytest.mark.parametrize("name", ["missing/game.json", "folder", "file/game.json", "nul\0.json", "x" * 300])
def test_an_unwritable_path_is_named_and_nothing_is_left_behind(name, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match="The file cannot be written") as caught:
        holding().save(tmp_path / name)
    assert isinstance(caught.value, OSError) and str(tmp_path / name) in str(caught.value)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["file", "folder"]


def test_a_failed_write_keeps_the_previous_save(file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = saved(holding(), file)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match="No space left"):
        holding(water=1).save(file)
    assert json.loads(file.read_text()) == before
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege on Windows.")
def test_saving_to_a_link_writes_the_file_behind_it(file):
    link = file.with_name("link.json")
    link.symlink_to(file)
    holding(water=2).save(link)
    assert link.is_symlink() and Game.load(file).snapshot()["seats"][0]["water"] == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_position_file_plays_its_moves(encoding, newline, tmp_path):
    file = tmp_path / "lesson.yaml"
    file.write_text(POSITION, encoding=encoding, newline=newline)
    game = Game.load(file)
    assert "Zoë placed a Scientist on Purify Water." in game.log_lines()
    game.undo()
    assert game.snapshot()["seats"][0]["water"] == 0


def test_a_position_file_needs_only_a_setup_and_may_be_json(file):
    assert reopened({"setup": SOLO}, file).state == Game.new(SOLO).state


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("purify", "supply", "line 8, moves[0]: “place scientist supply” is not legal. You cannot pay 5 Water."),
        ("exosuits: 1", "exosuits: many", "line 6, position.seats[0].exosuits: A whole number is needed"),
        ("zaida", "zaidah", "line 3, setup.seats[0].leader: 'zaidah' is unknown. Did you mean “zaida”?"),
        ("moves:", "move:", "line 7, move: The key 'move' is unknown. Did you mean “moves”?"),
    ],
)
def test_a_bad_position_file_names_the_line(old, new, message, tmp_path):
    file = tmp_path / "lesson.yaml"
    file.write_text(POSITION.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput) as caught:
        Game.load(file)
    assert str(caught.value).startswith(f"{file}, {message}")
