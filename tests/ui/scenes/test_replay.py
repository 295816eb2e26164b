"""Stepping through a saved game, and playing on from it."""

import pygame
import pytest

from build_tools.checks.rich_positions import random_start
from game import Game
from game.core.atomic_files import previous_path
from game.core.folders import new_save_path, saves_by_age, saves_folder
from game.session.replay import Replay
from game.ui.scenes.load import LoadScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.results import ResultsScene
from game.ui.study import narration
from tests.support.desk import SMALL, Desk, Typist
from tests.support.endings import LONG_NAMES, all_flaws, at_results, recorded, without_history
from tests.support.inspection import assert_fits_every_size, flaws, pixels, tips
from tests.support.playing import DUEL, SOLO, played
from tests.support.scenarios import perform

READY = {"seats": [{"active": ["scientist", "engineer"], "exosuits": 2}]}


def stored(game):
    saves_folder().mkdir(parents=True, exist_ok=True)
    game.save(path := new_save_path())
    return path


def replaying(game, *gestures, size=SMALL, player=Desk):
    stored(game)
    return perform(player(size), ("load", "replay.0", *gestures))


def files():
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in saves_folder().iterdir()}


def crowded():
    return played(Game.new({"seed": 2, "seats": LONG_NAMES, "modules": ["doomsday"]}), most=150)


SCENARIOS = {
    "replay_new_era": lambda size: replaying(crowded(), "next_era", "next_era", size=size),
    "replay_solo_end": lambda size: replaying(recorded("solo_normal"), "end", "seat.1", size=size),
    "replay_lost": lambda size: replaying(without_history(crowded()), size=size),
}


@pytest.mark.parametrize("name", SCENARIOS)
def test_it_fits(name):
    with SCENARIOS[name](SMALL) as desk:
        assert_fits_every_size(desk, all_flaws)


@pytest.mark.parametrize("player", [Desk, Typist])
def test_each_step_shows_the_table_then_and_says_what_the_move_did(player):
    game = Game.new(DUEL, READY)
    for move in ("place scientist purify", "pass", "pass"):
        game.apply(move)
    with replaying(game, player=player) as desk:
        assert desk.reads("Move 0 of 3") and not desk.enabled("previous") and not desk.reads("Ada placed")
        desk.click("next")
        assert desk.reads("on Purify Water. Ada gained 4") and not desk.reads("Bo passed")
        desk.click("next")
        assert desk.texts().count("Bo passed.") == 2  # In the prompt bar, and in the log.
        assert desk.reads("Librarian Cornella")
        desk.click("seat.0", "previous", "next")
        assert desk.reads("Matriarch Zaida") and not desk.reads("Librarian Cornella")
        desk.click("end")
        assert desk.reads("Move 3 of 3") and not desk.enabled("next")
        desk.click("start", "close")
        assert isinstance(desk.scene, LoadScene)


def test_keys_the_wheel_and_the_era_buttons():
    game = recorded("two_seats")
    eras = [move.before.era for move in game.history]
    second, third, end = eras.index(2), eras.index(3), len(eras)
    with replaying(game) as desk:
        for key, mod, point in (
            (pygame.K_BACKSPACE, 0, 0), (pygame.K_SPACE, 0, 1), (pygame.K_PAGEDOWN, 0, 2), (pygame.K_PAGEUP, 0, 1),
            (pygame.K_PAGEDOWN, pygame.KMOD_LSHIFT, second), (pygame.K_SPACE, pygame.KMOD_LSHIFT, third),
            (pygame.K_SPACE, 0, third + 1), (pygame.K_PAGEUP, pygame.KMOD_LSHIFT, third),
            (pygame.K_PAGEUP, pygame.KMOD_LSHIFT, second), (pygame.K_END, 0, end), (pygame.K_SPACE, 0, end),
            (pygame.K_HOME, 0, 0),
        ):  # fmt: skip
            desk.key(key, mod)
            assert desk.reads(f"Move {point} of {end}")
        desk.click("next_era", "next_era", "previous_era")
        desk.send(pygame.MOUSEWHEEL, y=-3)
        assert desk.reads(f"Move {second + 3} of")
        desk.move("log.entry")
        desk.send(pygame.MOUSEWHEEL, y=1)
        assert desk.reads(f"Move {second + 3} of") and desk.reads("2 more below")


def test_dragging_along_the_bar_scrubs():
    with replaying(recorded("two_seats")) as desk:
        desk.press("scrub.2")
        assert desk.reads("Era 2: ")
        desk.move("scrub.5")
        desk.rest(0.1)
        assert desk.reads("Era 5: ") and not desk.reads("Era 6: ")
        desk.release((SMALL[0] + 50, 400))
        desk.move("scrub.1")
        desk.rest(0.1)
        assert desk.reads("The end") and not desk.enabled("play_on")


def test_one_enter_too_many_does_nothing():
    with replaying(played(Game.new(SOLO), most=2), player=Typist) as desk:
        desk.go_to("next")
        for _ in range(4):
            desk.key(pygame.K_RETURN)
        assert desk.reads("Move 2 of 2")


@pytest.mark.parametrize("seed", range(6))
def test_every_move_of_a_random_game_has_a_sentence(seed):
    replay = Replay(played(Game.new(*random_start(seed, modules=True)), seed))
    assert replay.whole
    for point, move in enumerate(replay.game.history):
        events = replay.log(point + 1)[len(replay.log(point)) :]
        assert narration.sentences(replay.game.wording(), move, events)[0].endswith(".")


def test_playing_on_makes_a_new_marked_game_and_leaves_the_original_whole():
    game = recorded("two_seats")
    game.hints, game.title = 3, "Sunday"
    with replaying(game, "next_era", "next_era") as desk:
        before, point = files(), desk.scene.point
        desk.click("play_on", "cancel", "play_on", "confirm")
        assert desk.game.state == game.history[point].before
        assert desk.moves == [str(move.command) for move in game.history[:point]]
        assert (desk.game.rewinds, desk.game.hints, desk.game.title, desk.game.can_redo) == (1, 3, "", False)
        desk.answer(desk.game.legal_commands()[0])
    assert before.items() <= files().items()
    newest, original = saves_by_age()
    assert original in before
    assert len(Game.load(newest).history) == point + 1


def test_from_the_results_and_back():
    with at_results(recorded("solo_normal"), "replay", "next") as desk:
        desk.key(pygame.K_ESCAPE)
        assert isinstance(desk.scene, ResultsScene)


def test_from_the_game_menu_nothing_is_shown_that_the_table_still_holds_back():
    """Until End turn the Chronobot's roll is unseen, so that the move can be undone freely."""
    position = {"seats": [*READY["seats"], {"exosuits": 3}]}
    with Desk.at(position, seats=[{"leader": "zaida"}], chronobot="normal") as desk:
        desk.drag("worker.scientist", "purify")
        assert "rolled" in " ".join(desk.game.log_lines())
        before = desk.game.save_data()
        desk.click("menu", "replay", "end")
        assert desk.reads("Ada placed") and not desk.reads("rolled")
        desk.click("close")
        assert desk.game.save_data() == before
        desk.click("end_turn", "menu", "replay", "end")
        assert desk.reads("rolled")


@pytest.mark.parametrize(
    ("setup", "position"),
    [
        (DUEL, {"phase": "warp"}),
        ({**DUEL, "modules": ["asset_draft"]}, None),
        ({**DUEL, "modules": ["goal_draft"]}, None),
    ],
)
def test_a_secret_pick_is_neither_shown_nor_played_on_from(setup, position):
    sights = []
    for pick in (0, -1):
        game = Game.new(setup, position)
        game.apply(game.legal_commands()[pick])
        with replaying(game) as desk:
            assert desk.enabled("play_on")
            desk.click("next")
            assert desk.reads("Ada made a secret choice.")
            assert not desk.enabled("play_on") and "still secret" in desk.tip("play_on")
            sights.append((pixels(desk), tips(desk)))
    assert sights[0] == sights[1]


def test_a_pick_that_has_been_revealed_can_be_played_on_from():
    game = Game.new(DUEL, {"phase": "warp"})
    game.apply("warp gold")
    game.apply("warp none")
    with replaying(game, "next") as desk:
        assert desk.enabled("play_on")


def test_hidden_running_scores_stay_hidden_in_an_unfinished_game():
    with replaying(played(Game.new(DUEL), most=9)) as desk:
        assert "Total" in desk.tip("seat.0")
        desk.shell.change("running_scores", False)
        assert "Total" not in desk.tip("seat.0")


def test_a_game_with_no_moves():
    with replaying(Game.new(SOLO)) as desk:
        assert desk.reads("No move has been made") and flaws(desk) == []
        assert not any(map(desk.enabled, ("start", "previous", "next", "next_era", "end")))
        desk.click("scrub.1", "play_on", "confirm")
        assert desk.game.state == Game.new(SOLO).state


def test_a_game_whose_earlier_moves_were_lost_replays_from_there():
    game = without_history(played(Game.new(SOLO), most=30))
    then, lines = game.snapshot(), game.log_lines()
    with replaying(played(game, most=5)) as desk:
        assert desk.reads("A rule has been corrected") and desk.reads("Move 0 of 5")
        desk.click("play_on", "confirm")
        assert (desk.game.snapshot(), desk.game.log_lines()) == (then, lines)


def test_a_damaged_save_is_replayed_from_its_previous_copy_or_refused_and_never_changed():
    path = stored(game := played(Game.new(SOLO), most=2))
    played(game, most=1).save(path)
    path.write_text("{")
    before = files()
    with Desk() as desk:
        desk.click("load", "replay.0")
        assert desk.reads("previous copy")
        desk.click("confirm")
        assert desk.reads("Move 0 of 2") and files() == before
        previous_path(path).unlink()
        desk.click("close", "replay.0")
        assert desk.reads("cannot be opened")


def test_a_right_click_explains_a_piece_and_never_leaves_the_replay():
    with replaying(Game.new(SOLO)) as desk:
        for name in ("next", "scrub.1"):
            desk.press(name, pygame.BUTTON_RIGHT)
            assert isinstance(desk.scene, ReplayScene)
        desk.press("purify", pygame.BUTTON_RIGHT)
        assert isinstance(desk.stage.scenes[-2], ReplayScene)
