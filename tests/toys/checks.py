"""The toy modules, played, saved, loaded and drawn. test_toys.py runs these with both installed."""

import json

import pygame
import pytest

from build_tools.checks.random_games import choose
from game import BadInput, Game, IllegalCommand
from game.ai import computer_move
from game.catalog.editions import catalog_for
from game.core.chance import RandomStream
from game.core.text import say
from game.rules.audit import audit
from game.session.profile.settings import Settings
from game.ui.scenes.rules import RulesScene
from tests.support.desk import LARGE, Desk
from tests.support.scenarios import all_pass, until

DIGGER = {"active": ["engineer", "scientist", "genius"], "exosuits": 3}
NOMADS = {"seed": 3, "modules": ["fifth_path"], "seats": [{"path": "nomads"}, {"path": "harmony"}]}
VIOLET = (190, 120, 255)


def digging(*modules, era=1, **held):
    setup = {"seed": 1, "modules": ["crystals", *modules], "seats": [{"leader": "haulani"}, {"leader": "amena"}]}
    return Game.new(setup, {"era": era, "seats": [{**DIGGER, **held}]})


def mine(game):
    seat = game.snapshot()["seats"][0]
    return seat["crystals"], seat["depth"], seat["score"]["crystals"]


def test_the_good_the_space_and_the_score_row():
    game = digging(crystals=2)
    total = game.snapshot()["seats"][0]["score"]["total"]
    game.apply("place engineer dig")
    assert mine(game) == (4, 1, 4)
    game.apply("deepen")
    assert mine(game) == (3, 2, 6) and game.snapshot()["seats"][0]["score"]["total"] == total + 4
    assert "Player 1 dug down to level 2." in game.log_lines()
    game.undo()
    assert mine(game) == (4, 1, 4)


def test_the_good_runs_out():
    game = digging(crystals=4)
    game.apply("place engineer dig")
    assert mine(game)[0] == 5
    with pytest.raises(BadInput, match="crystals"):
        digging(crystals=6)


def test_a_save_keeps_the_state_under_its_key_and_opens_at_its_prompt(tmp_path):
    game = digging("doomsday")
    for move in ("place engineer dig", "deepen", "pass", "place genius dig"):
        game.apply(move)
    game.save(tmp_path / "game.json")
    stored = json.loads((tmp_path / "game.json").read_bytes())
    assert (stored["format"], stored["state"]["module_state"]["crystals"]) == (2, {"depths": [2, 1]})
    loaded = Game.load(tmp_path / "game.json")
    assert loaded.snapshot() == game.snapshot() and loaded.snapshot()["decision"]["kind"] == "deepen"
    assert (loaded.log_lines(), len(loaded.history)) == (game.log_lines(), 4)


def test_a_game_without_the_toys_has_no_trace_of_them(tmp_path):
    game = Game.new({"seed": 1, "modules": ["doomsday"]}, {"seats": [DIGGER]})
    game.save(tmp_path / "game.json")
    everything = (tmp_path / "game.json").read_text() + json.dumps(game.snapshot())
    assert [word for word in ("crystals", "depth", "pilot", "nomads", "299") if word in everything] == []
    with pytest.raises(IllegalCommand, match="Dig is not part of this game"):
        game.apply("place engineer dig")
    assert [seat.path for seat in Settings().last_setup.seats] == ["harmony", "dominance", "progress", "salvation"]


@pytest.mark.parametrize(
    ("setup", "position", "message"),
    [
        ({}, {"seats": [{"crystals": 1}]}, r"seats\[0\].crystals: This needs the module “crystals”"),
        ({"house_rules": {"buildings": {"201": {"gain": {"Crystals": 1}}}}}, None, "needs the module “crystals”"),
        ({"seats": [{"path": "nomads"}, {}]}, None, "path: This needs the module “fifth_path”"),
        ({"modules": ["crystals", "fifth_path"]}, None, "cannot be played with Crystals"),
        (NOMADS, {"era": 6}, "era"),
    ],
)
def test_what_needs_a_module_is_refused_without_it(setup, position, message):
    with pytest.raises(BadInput, match=message):
        Game.new(setup, position)


def test_house_rules_reach_the_toy():
    rules = {"actions": {"dig": {"gain": {"crystals": 3}}}, "buildings": {"201": {"gain": {"crystals": 1}}}}
    game = Game.new({"modules": ["crystals"], "house_rules": rules}, {"seats": [DIGGER]})
    game.apply("place engineer dig")
    assert mine(game)[0] == 3
    assert Game.new({"house_rules": {"actions": rules["actions"]}}).legal_commands()


def test_house_rules_that_fit_four_paths_are_not_refused_for_a_fifth():
    needed = sum((path.active + path.tired).count("scientist") for path in Game.new({}).state.catalog.paths.values())
    rules = {"box": {"supply": {"scientist": needed}}}
    assert catalog_for("original", rules) and Game.new({"house_rules": rules}).legal_commands()
    with pytest.raises(BadInput, match="scientist"):
        Game.new({**NOMADS, "house_rules": rules})


def test_the_computer_weighs_the_toy():
    assert str(computer_move(digging(), "normal")).endswith(" dig")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "setup",
    [
        {"modules": ["crystals"], "chronobot": "normal"},
        {**NOMADS, "modules": ["fifth_path", "doomsday", "alternate_timeline"]},
    ],
    ids=["crystals", "fifth_path"],
)
def test_a_random_game_ends_and_its_save_opens(setup, seed, tmp_path):
    game, rng = Game.new({**setup, "seed": seed}), RandomStream(seed, "toy")
    while not game.is_over:
        audit(game.state)
        game.apply(choose(game.legal_commands(), rng) if len(game.history) % 9 else computer_move(game, "easy"))
    assert game.snapshot()["era"] <= (5 if "fifth_path" in setup["modules"] else 7)
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    assert (loaded.snapshot(), loaded.log_lines(), loaded.history_lost) == (game.snapshot(), game.log_lines(), "")


def test_the_new_worker_acts_pays_and_counts():
    held = {"active": ["pilot", "pilot"], "buildings": [299], "morale": 1}
    game = Game.new(NOMADS, {"seats": [held]})
    game.apply("place pilot building.299")
    assert game.snapshot()["seats"][0]["active"] == ["pilot", "pilot"]
    game.apply("pass")
    game.apply("free force")  # At the lowest Morale it costs any Worker.
    assert game.snapshot()["seats"][0]["active"] == ["pilot"]


def shows(desk, target, colour):
    desk.stage.motion.finish()
    desk.stage.paint(desk.surface)
    box = next(own.box for own in desk.stage.targets() if own.name == target)
    return pygame.mask.from_threshold(desk.surface.subsurface(desk.stage.canvas.rect(box)), colour, (9, 9, 9)).count()


def test_the_toy_is_drawn_and_played_by_mouse():
    with Desk(LARGE, digging("doomsday", era=7)) as desk:
        assert desk.reads("Dig")
        assert "2 Crystals" in desk.tip("dig")
        desk.drag("worker.engineer", "dig")
        desk.click("deepen")
        assert mine(desk.game) == (1, 2, 2) and "Crystals: 2" in desk.tip("seat.0")
        assert shows(desk, "goods.crystals", VIOLET) > 100
        desk.press("depth", pygame.BUTTON_RIGHT)
        assert isinstance(desk.scene, RulesScene) and desk.scene.shown.title == "Crystals"
        desk.click("close")
        all_pass(desk)
        until("game_over")(desk)
        desk.run_on()
        assert "each level of your shaft" in desk.tip("score.crystals")


def test_the_toys_are_offered_for_a_new_game():
    with Desk() as desk:
        toggle = "modules", "module.fifth_path", "close"
        desk.click("new_game", "players.2", *toggle, "path.0.nomads", *toggle)
        assert not desk.enabled("path.0.nomads") and desk.shell.settings.last_setup.seats[0].path == "harmony"
        desk.click(*toggle, "path.0.nomads", "start")
        names = {target.name for target in desk.stage.targets()}
        assert "nomads" in {seat.path for seat in desk.game.state.seats}
        assert "era.5" in names and "era.6" not in names


def test_the_fifth_path_is_drawn_and_played_by_mouse():
    with Desk(LARGE, Game.new(NOMADS, {"seats": [{"active": ["pilot"], "exosuits": 1, "buildings": [299]}]})) as desk:
        desk.drag("worker.pilot", "purify")
        assert desk.moves == ["place pilot purify"]
        desk.press("building.299", pygame.BUTTON_RIGHT)
        assert desk.reads("Factory 299")


def test_the_toy_adds_to_a_page_of_the_base_game():
    assert "can move.\nCrystals survive the Impact." in say(
        "reference.page.impact.text", eras=7, impact_after=4, doomsday_impact_after=5
    )
