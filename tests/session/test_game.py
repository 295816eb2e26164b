"""The Python API and the notation."""

import json
import os
import subprocess
import sys

import pytest

from game import BadInput, Command, Game, IllegalCommand
from tests.support.playing import DUEL, RICH, SOLO, holding, notations, played, saved, walk


def python(code, **env):
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_importing_the_api_does_not_import_pygame():
    assert python("import sys, game, game.cli; game.Game.new({}); print('pygame' in sys.modules)") == "False\n"


def test_the_same_game_in_any_process():
    code = f"""
from game import Game
from game.session.saving.saves import encode
from game.rules.dice import number
for setup in ({SOLO}, {{"seed": 3, "board_side": "B", "seats": [{{}}] * 4}}):
    game = Game.new(setup, {{"era": 3, "seats": [{RICH}]}})
    while not game.is_over:
        commands = game.legal_commands()
        print(*commands)
        game.apply(commands[number(1, "test", len(game.history), len(commands))])
    print(encode(game.save_data()))
"""
    first, second = (python(code, PYTHONHASHSEED=seed) for seed in ("1", "2"))
    assert "final_score" in first
    assert first == second


@pytest.mark.parametrize("setup", [SOLO, DUEL, {"seed": 2, "board_side": "B", "seats": [{}] * 4}])
def test_there_is_a_legal_command_until_the_game_is_over(setup):
    game = Game.new(setup)
    for _ in walk(game):
        commands = game.legal_commands()
        assert commands and len(set(commands)) == len(commands)
        assert [Command.parse(str(command)) for command in commands] == list(commands)
        assert game.snapshot()["decision"]["seat"] < len(setup["seats"])  # Never the Chronobot.
    assert game.is_over and not game.legal_commands()
    with pytest.raises(IllegalCommand, match="The game is over"):
        game.apply("pass")


@pytest.mark.parametrize("text", ["place engineer mine.2", "  PLACE Engineer\tmine.2\n"])
def test_a_command_and_its_notation_do_the_same(text):
    one, other = (holding(active=["engineer"], exosuits=1) for _ in range(2))
    one.apply(text)
    other.apply(next(c for c in other.legal_commands() if str(c) == "place engineer mine.2"))
    assert one.state == other.state
    assert one.snapshot()["decision"] == {"seat": 0, "kind": "mine"}


def test_a_turn_is_asked_even_when_only_pass_is_left():
    game = holding()
    game.apply("free force")
    assert notations(game) == ["pass"]
    assert game.snapshot()["decision"] == {"seat": 0, "kind": "turn"}


def test_spaces_and_sources_are_written_as_documented():
    held = RICH | {"buildings": [104, 303], "superprojects": ["cloning_vat", "exocrawler"]}
    game = Game.new({"seed": 1, "seats": [{"leader": "valerian"}, {}, {}, {}]}, {"era": 3, "seats": [held]})
    hexes = [f"{action}.{n}" for action in ("construct", "recruit", "research", "mine") for n in (1, 2, 3)]
    spaces = [*hexes, "council.1", "purify", "trade", "supply", "anomaly", "building.104", "superproject.cloning_vat"]
    sources = ["force", "leader", "building.303", "superproject.exocrawler"]
    assert set(notations(game)) >= {*(f"place genius {s}" for s in spaces), *(f"free {s}" for s in sources), "pass"}
    game.apply("free leader")
    assert "place empty purify" in notations(game)
    assert all(command.startswith("place empty ") for command in notations(game))


def test_supply_is_a_source_for_dominance_b():
    setup = {"seed": 1, "board_side": "B", "seats": [{"path": "dominance"}, {}]}
    assert "free supply" in notations(Game.new(setup, {"seats": [{"water": 9}]}))


def test_warp_picks_are_listed_alphabetically_and_taken_in_any_order():
    game = Game.new(DUEL, {"phase": "warp"})
    assert {"warp none", "warp gold", "warp gold water"} <= set(notations(game))
    assert all(list(command.args) == sorted(command.args) for command in game.legal_commands())
    game.apply("warp water gold")
    assert str(game.history[-1].command) == "warp gold water"


def test_apply_runs_through_the_chronobots_turn():
    game = Game.new(SOLO, {"seats": [{"active": ["scientist"], "exosuits": 1}, {"exosuits": 2}]})
    game.apply("place scientist purify")
    assert game.snapshot()["decision"] == {"seat": 0, "kind": "turn"}
    assert any(line.startswith("Chronobot rolled") for line in game.log_lines())


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("place scientist purify", "needs a powered Exosuit"),
        ("place genius supply", "You need a Genius"),
        ("free building.303", "Life Support 303 is not on your board"),
        ("warp gold", "“warp gold” does not answer this decision. Try .*pass"),
        ("place", "does not answer"),
        ("pass now", "does not answer"),
        ("place scientist purify please", "does not answer"),
        ("{command} \x1b" * 500, r"^“\{command\} \\x1b.{1,200}$"),
        (Command("place", ["scientist", "purify"]), "needs a powered Exosuit"),
        *((odd, "is not a command") for odd in ("", " ", None, 3, b"pass", ["pass"], ("pass", ()), Command(None, 3))),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_an_illegal_command_gives_the_reason_and_changes_nothing(command, reason, tmp_path):
    game = holding(active=["scientist"])
    game.apply("pass")
    game.undo()
    before = saved(game, tmp_path / "a.json")
    with pytest.raises(IllegalCommand, match=reason):
        game.apply(command)
    assert saved(game, tmp_path / "a.json") == before
    assert game.can_redo


@pytest.mark.parametrize("step", ["undo", "redo"])
def test_nothing_to_undo_or_redo(step):
    game = Game.new(SOLO)
    with pytest.raises(IllegalCommand, match=f"nothing to {step}"):
        getattr(game, step)()
    assert game.state == Game.new(SOLO).state


@pytest.mark.parametrize("setup", [SOLO, DUEL])
def test_a_whole_game_is_undone_and_redone_with_the_same_rolls(setup):
    def moment():
        return game.snapshot(), notations(game), list(game.log)

    game = Game.new(setup)
    moments = [*(moment() for _ in walk(game)), moment()]
    for expected in reversed(moments[:-1]):
        game.undo()
        assert moment() == expected
    for expected in moments[1:]:
        game.redo()
        assert moment() == expected


def test_a_new_command_ends_redo():
    game = holding()
    game.apply("pass")
    game.undo()
    game.apply("free force")
    with pytest.raises(IllegalCommand):
        game.redo()


def test_only_undoing_past_a_reveal_that_was_seen_is_a_rewind():
    game = holding(active=["scientist"], exosuits=1)
    game.apply("place scientist research.1")
    game.undo()
    game.redo()
    game.apply("set circle")
    game.undo(seen=False)
    assert game.rewinds == 0
    game.redo()
    game.undo()
    assert game.rewinds == 1


def test_a_recap_repeats_the_last_events_with_views():
    game = Game.new(SOLO)
    game.apply("power_up 1")
    before, recap = game.snapshot(), game.recap()
    assert recap == list(game.log[-len(recap) :])
    assert any(event.view for event in recap)
    assert game.snapshot() == before


def test_a_copy_is_independent_and_has_no_history():
    game = played(Game.new(SOLO), most=20)
    before, copy = game.snapshot(), game.copy()
    assert copy.snapshot() == before
    with pytest.raises(IllegalCommand):
        copy.undo()
    played(copy, seed=1)
    assert game.snapshot() == before
    assert played(game, seed=1).snapshot() == copy.snapshot()


def test_seen_by_keeps_what_is_open_and_can_be_played():
    game = played(Game.new(DUEL), most=30)
    before, seen = game.state.copy(), game.seen_by(1, 99)
    assert (seen.snapshot(), notations(seen)) == (game.snapshot(), notations(game))
    assert seen.state == game.seen_by(1, 99).state != game.seen_by(1, 100).state
    assert played(seen).is_over
    assert game.state == before


def test_seen_by_leaks_neither_picks_nor_rolls_nor_face_down_tiles(tmp_path):
    def seen(pick, hidden, roll):
        timeline = ["exocrawler", "cloning_vat", hidden]
        game = Game.new(DUEL, {"phase": "warp", "timeline": timeline, "rolls": {"paradox": [roll]}})
        game.apply(pick)
        return saved(game.seen_by(1, 5), tmp_path / "seen.json")

    assert seen("warp gold", "rescue_pods", 0) == seen("warp none", "tectonic_drill", 2)


def test_a_seat_remembers_its_own_pick():
    game = Game.new(DUEL, {"phase": "warp"})
    game.apply("warp gold")
    seen = game.seen_by(0, 5)
    seen.apply("warp none")
    assert seen.snapshot()["seats"][0]["warps"] == ["1.gold"]


@pytest.mark.parametrize(("seat", "seed"), [(2, 1), (-1, 1), ("Ada", 1), (1.0, 1), (0, None), (0, "x")])
def test_seen_by_refuses_an_odd_seat_or_seed(seat, seed):
    with pytest.raises(BadInput, match=r"^(seat|seed): "):
        Game.new(DUEL).seen_by(seat, seed)


def test_a_name_stays_text():
    game = Game.new({"seed": 1, "seats": [{"name": "{seat} %s\x00\n\ud800"}, {}]})
    game.apply("power_up 1")
    assert "{seat} %s powered 1 Exosuit." in game.log_lines()
    assert json.dumps(game.log_lines(), ensure_ascii=False).encode()


def test_a_fault_in_a_command_leaves_the_game_as_it_was(monkeypatch):
    game = Game.new({"seed": 1}, {"seats": [{"exosuits": 2, "active": ["scientist"] * 2}, {}]})
    game.apply("free force")
    before = game.snapshot(), game.legal_commands()
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr("game.rules.goods.gain", lambda *_: 1 / 0)
        game.apply("place scientist purify")
    assert (game.snapshot(), game.legal_commands()) == before
    assert [str(move.command) for move in game.history] == ["free force"]
