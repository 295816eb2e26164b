"""Whole games through mouse or key events alone. Each command is picked at random, then has to be made that way."""

from collections import Counter
from random import Random

from build_tools.checks.rich_positions import random_start
from game import Game
from game.catalog.modules import MODULES
from game.ui.scenes.results import ResultsScene
from game.ui.table.prompts import PROMPTS
from tests.support.desk import LARGE, SMALL, Desk, Typist
from tests.support.inspection import flaws
from tests.support.scenarios import SCENARIOS


def play_out(desk, seed, hurry=False):
    """Returns how often each kind of decision was answered. Rare verbs are tried first, and passing last."""
    rng, kinds, tried = Random(seed), Counter(), Counter()

    def look():
        assert flaws(desk) == [], desk.moves[-3:]
        desk.stage.motion.update(0)
        desk.stage.motion.update(len(desk.moves) % 10 / 10)
        desk.stage.paint(desk.surface)  # One frame of whatever is moving.

    desk.watch = desk.watch if hurry else look
    desk.run_on()
    while not isinstance(desk.scene, ResultsScene):
        options = desk.game.legal_commands()
        command = min(options, key=lambda c: (c.verb == "pass", tried[c.verb, c.args[-1:]], rng.random()))
        if hurry and kinds and options[-1].verb == "pass":
            command = options[-1]
        tried[command.verb, command.args[-1:]] += 1
        kinds[desk.table.play.asked.kind] += 1
        before = len(desk.moves)
        desk.answer(command, by_clicks=rng.random() < 0.5)
        assert desk.moves[before] == str(command)
        desk.run_on()
    snapshot = desk.game.snapshot()
    assert snapshot["winners"]
    assert all(str(seat["score"]["total"]).replace("-", "−") in desk.texts() for seat in snapshot["seats"])
    return kinds


def type_seed(desk, seed):
    desk.click("seed")
    desk.type(str(seed))


def test_a_solo_game_from_the_menu_to_the_results():
    with Desk(SMALL) as desk:
        desk.click("new_game", "players.1", "path.0.salvation", "level.beginner")
        type_seed(desk, 11)
        desk.click("start")
        kinds = play_out(desk, 1)
        assert kinds["leader"] == 1
        assert kinds["warp"] == kinds["power_up"] == desk.game.snapshot()["era"] >= 5
        assert desk.reads("Chronobot")


def test_a_whole_game_against_the_chronossus_with_doomsday():
    with Desk(SMALL) as desk:
        desk.click("new_game", "players.1", "opponent.chronossus", "modules", "module.doomsday")
        desk.click("module.planned_experiments", "module.alternate_timeline", "close")
        desk.click("difficulty", "option.b_sides", "option.marked_1", "close")
        type_seed(desk, 21)
        desk.click("start")
        kinds = play_out(desk, 3)
        assert kinds["warp"] == kinds["power_up"] == desk.game.snapshot()["era"] >= 4
        assert desk.game.snapshot()["seats"][1]["experiments"]
        assert desk.reads("Chronossus") and desk.reads("Solo Objectives")


def test_a_whole_game_against_the_2020_chronobot_in_the_essential_edition():
    with Desk(SMALL) as desk:
        desk.click(
            "new_game", "players.1", "rung.overclocked", "modules", "module.small_council", "close", "edition.revised"
        )
        type_seed(desk, 22)
        desk.click("start")
        assert "leader" not in play_out(desk, 4) and desk.reads("Chronobot wins")


def test_a_hotseat_game_from_the_menu_to_the_results():
    with Desk(LARGE) as desk:
        desk.click("new_game", "players.3", "side.B", "control.2.random")
        type_seed(desk, 12)
        desk.click("start")
        kinds = play_out(desk, 2)
        assert kinds["leader"] == 2
        assert kinds["warp"] == 2 * desk.game.snapshot()["era"]


def test_a_whole_game_by_keyboard():
    with Typist(SMALL) as desk:
        desk.click("new_game", "players.2", "control.1.random", "modules", "module.doomsday", "close")
        type_seed(desk, 14)
        desk.click("start")
        assert desk.game.setup.seed == 14
        assert play_out(desk, 4)["power_up"] == desk.game.snapshot()["era"]


def test_a_game_with_every_module_on():
    with Desk(SMALL) as desk:
        desk.click("new_game", "players.2", "edition.revised", "modules")
        desk.click(*(f"module.{name}" for name in MODULES), "close")
        type_seed(desk, 13)
        desk.click("start")
        assert desk.game.setup.modules == tuple(MODULES)
        kinds = play_out(desk, 3)
        assert kinds["draft"] == 2 + 2 * 4
        assert all(kinds[kind] for kind in ("doomsday_marker", "adventure", "copy_or_enlist", "quantum_loop"))


def test_games_between_them_reach_every_kind_of_decision():
    kinds = Counter()
    for seed in (3, 23):
        with Desk(SMALL, Game.new(*random_start(seed))) as desk:
            kinds += play_out(desk, seed)
    # Random play seldom meets some kinds, so further games start just where those are asked.
    for kind in sorted(PROMPTS.keys() - kinds.keys()):
        with SCENARIOS[kind](SMALL) as desk:
            desk.shell.settings.confirmations = desk.shell.settings.wait_for_end_turn = False
            kinds += play_out(desk, 0, hurry=True)
    assert set(kinds) == set(PROMPTS)
