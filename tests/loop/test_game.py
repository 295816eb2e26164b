"""`LoopGame`: undo, copies, secrets, saves, house rules and the command line."""

import json
import subprocess
import sys

import pytest

from build_tools.checks import loop_games
from build_tools.checks.save_corpus import CORPUS
from game import BadInput, Game, IllegalCommand
from game.cli import main
from game.core.resources import resource
from game.loop import LoopGame
from game.loop.session.house_rules import read_house_rules
from game.loop.session.records import read_result
from game.session.profile import library
from tests.support.loop import play, table

SETUP = {"seed": 7, "agents": [{"agent": "ember", "name": "Żaneta"}, {"agent": "quill"}], "first": 0}


def midway():
    game = LoopGame.new(SETUP)
    while game.state.turn < 3 or len(game.state.steps) < 5:
        game.apply(game.legal_commands()[0])
    return game


def test_importing_it_does_not_import_pygame_and_anachrony_starts_without_it():
    checks = "import game.ui.app, game.ui.scenes.menu, game.ui.scenes.load, sys; assert 'game.loop' not in sys.modules"
    for code in (checks, "import game.loop, sys; assert 'pygame' not in sys.modules"):
        subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("seed", range(12))
def test_random_games_end_soundly_and_round_trip(seed):
    assert loop_games.play(seed).is_over


def test_undo_past_a_reveal_is_a_rewind_and_the_rifts_fall_the_same_way():
    game = play(table(foo_next="industrial"), "free_move end")
    game.undo()
    assert game.rewinds == 0
    first = play(game, "end").snapshot()["eras"]
    game.undo()
    assert game.rewinds == 1 and play(game, "free_move medieval", "end").snapshot()["eras"] == first


@pytest.mark.parametrize(("move", "words"), [("fly", "does not answer"), ("", "not a command"), (5, "not a command")])
def test_what_is_no_command_is_refused(move, words):
    with pytest.raises(IllegalCommand, match=words):
        LoopGame.new(SETUP).apply(move)


def test_what_nobody_has_seen_is_in_neither_the_snapshot_nor_a_redealt_game():
    game = midway()
    twin = game.redealt(5)
    assert twin.snapshot() == game.snapshot() and json.loads(json.dumps(game.snapshot())) == game.snapshot()
    assert twin.state.deck != game.state.deck and twin.redealt(6).state == game.redealt(6).state


def test_a_save_opens_whole_with_its_history(tmp_path):
    game = midway()
    game.save(tmp_path / "game.json")
    loaded = LoopGame.load(tmp_path / "game.json")
    assert (loaded.state, loaded.log_lines(), len(loaded.history)) == (game.state, game.log_lines(), len(game.history))
    assert any("Żaneta" in line for line in loaded.log_lines())


def test_a_save_of_either_game_opens_in_the_right_one(tmp_path):
    ours, theirs = tmp_path / "loop.json", tmp_path / "anachrony.json"
    midway().save(ours)
    Game.new({"seed": 1}).save(theirs)
    assert [type(library.open_game(path)[0]) for path in (ours, theirs)] == [LoopGame, Game]
    with pytest.raises(BadInput, match=r"loop\.json: This file is for The LOOP"):
        Game.load(ours)
    with pytest.raises(BadInput, match=r"anachrony\.json: This file is for Anachrony"):
        LoopGame.load(theirs)


def test_the_library_lists_renames_and_exports_a_save(tmp_path):
    midway().save(path := tmp_path / "game.json")
    library.rename(path, "Sunday")
    summary = library.summary(path)
    assert (summary.title, summary.seats, summary.loop) == (
        "Sunday",
        (("Żaneta", "ember"), ("Maestro Quill", "quill")),
        True,
    )
    assert LoopGame.load(library.export(path, tmp_path)).state == midway().state


@pytest.mark.parametrize(
    ("place", "value", "words"),
    [
        (("format",), 2, "from a newer version"),
        (("game",), "chess", "'chess' is unknown"),
        (("state", "rifts", 0), 4, r"state.rifts\[0\]: 4 is outside the range 0 to 3"),
        (("state", "deck"), [], "the box has 1"),
        (("state", "bag"), [], "state.clones"),
        (("state", "steps"), [], "state.steps"),
        (("state", "steps", -1, "effect"), None, "state.steps"),
        (("state", "active"), 2, "state.active"),
        (("state", "active"), 0, "state.steps"),
        (("state", "marks"), {}, "state.marks"),
        (("state", "agents", 0, "exhausted"), ["dynamo"], "state.agents"),
        (("setup", "seed"), None, "“seed” is missing"),
        (("log", 0, "era"), "atlantis", "log entry is damaged"),
    ],
)
def test_a_damaged_save_names_its_file_line_and_cause(tmp_path, place, value, words):
    game = midway()
    part = stored = game.encode(game.save_data())
    for key in place[:-1]:
        part = part[key]
    part[place[-1]] = value
    (path := tmp_path / "game.json").write_text(json.dumps(stored, indent=1))
    with pytest.raises(BadInput, match=words) as error:
        LoopGame.load(path)
    assert error.value.file == str(path) and error.value.line


def test_moves_that_no_longer_replay_cost_only_the_undo_history(tmp_path):
    game = midway()
    (path := tmp_path / "game.json").write_text(json.dumps({**game.encode(game.save_data()), "moves": ["fly"]}))
    loaded = LoopGame.load(path)
    assert loaded.state == game.state and "cannot be undone" in loaded.history_lost


def test_the_example_house_rules_remove_change_and_add_and_travel_with_the_save(tmp_path):
    LoopGame.new({**SETUP, "house_rules": read_house_rules(resource("data") / "loop" / "example.yaml")}).save(
        tmp_path / "g.json"
    )
    game = LoopGame.load(tmp_path / "g.json")
    catalog = game.state.catalog
    assert "logic_bomb" not in catalog.cards and catalog.cards["dynamo"].dimension == "star"
    assert (
        game.wording().card("lucky_horseshoe")
        == "Push 1 clone in an adjacent era. If you did, add 1 energy in your era."
    )
    assert catalog.agents["piston"].ability.free_move == 3 and len(catalog.agents["piston"].cards) == 6


CARD = "artifacts:\n  cup:\n    name: Cup\n    dimension: star\n    origin: dawn\n    does: "


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (CARD + "{do: add_enrgy}", 7, "Did you mean “add_energy”?"),
        (CARD + "{do: pull, at: foo}", 7, "“at” means nothing to “pull”"),
        (CARD + "{do: move, at: each_vortex}", 7, "works in one era"),
        (CARD + "{do: move, count: 4}", 7, "outside the range 1 to 3"),
        (CARD + "{do: move, count: 2, at: foo}", 7, "not both"),
        (CARD + "{do: either, of: [{do: pull}]}", 7, "needs two or three"),
        (CARD + "{do: play}", 7, "“who” is missing"),
        (CARD + "[]", 7, "at least one effect"),
        (CARD.replace("    name: Cup\n", "") + "{do: pull}", 3, "“name” is missing"),
        (CARD.replace("cup", "Holy Cup") + "{do: pull}", 3, "cannot be an id"),
        ("artifacts:\n  dynamoo: null", 3, "Did you mean “dynamo”?"),
        ("artefacts: {}", 2, "Did you mean “artifacts”?"),
        ("clones:\n  dawn: [dawn]", 3, "cannot die in the era where it appears"),
        (
            "agents:\n  ember:\n    cards:\n      dynamo: {dimension: star, origin: dawn, does: {do: pull}}",
            5,
            "appears twice",
        ),
        ("stand_ins: false", 2, "“agents” needs at least 2"),
        (CARD + "{do: add_energy, at: there}", 7, "needs an earlier “draw”"),
        (CARD + "{do: pull, when: done}", 7, "needs an effect before it"),
        (CARD.replace("cup", "flint_spark") + "{do: pull}", 3, "appears twice"),
        ("agents:\n  ember:\n    ability: {from_clone: 2}", 4, "without “after_clone”"),
    ],
)
def test_wrong_house_rules_name_their_line_and_cause(tmp_path, text, line, words):
    (path := tmp_path / "mine.yaml").write_text(f"game: loop\n{text}\n")
    with pytest.raises(BadInput) as error:
        read_house_rules(path)
    assert words in str(error.value) and (error.value.file, error.value.line) == (str(path), line)


def test_every_command_that_takes_a_file_takes_one_of_this_game(tmp_path, capsys):
    (moves := tmp_path / "moves.yaml").write_text("setup: {seed: 7, agents: [{}, {}]}\nmoves: [end]\n")
    midway().save(save := tmp_path / "game.json")
    assert main(["check", str(moves), str(save), str(resource("data") / "loop" / "example.yaml")]) == 0
    assert main(["replay", str(save)]) == 0 and "Turn 3: Żaneta" in capsys.readouterr().out
    assert main(["replay", str(save), "--json"]) == 0 and json.loads(capsys.readouterr().out) == midway().snapshot()
    assert main(["screenshot", str(save), "--out", str(tmp_path / "t.png"), "--json"]) == 0
    assert "era.dawn" in json.loads(capsys.readouterr().out)
    moves.write_text("game: loop\nsetup: {seed: 7}\nmoves:\n  - play dynamo\n")
    assert main(["check", str(moves)]) == 2 and "line 4, moves[0]" in capsys.readouterr().err


def test_anachrony_loop_opens_its_menu(monkeypatch):
    opened = []
    monkeypatch.setattr("game.ui.app.play", lambda *args: opened.append(args))
    assert main(["loop"]) == 0 and opened == [(None, None, "loop.menu", None)]


@pytest.mark.parametrize("listing", sorted(CORPUS.glob("loop-*/snapshots.json")), ids=lambda path: path.parent.name)
def test_every_stored_save_opens_as_it_was_left_and_plays_on(listing):
    for name, snapshot in json.loads(listing.read_bytes()).items():
        game = LoopGame.load(listing.with_name(name))
        assert snapshot.items() <= game.snapshot().items(), name
        assert play(game, *game.legal_commands()[:1]).log_lines()


def test_a_stored_record_opens():
    result = read_result(CORPUS / "loop-format-1" / "record.json")
    assert (result.outcome, result.turn, result.marks, result.team[1].control) == ("won", 17, ("hints",), "computer")
