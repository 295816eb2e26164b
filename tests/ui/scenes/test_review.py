import multiprocessing

import pygame

from game import Game
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.results import ResultsScene
from tests.ai.test_review import ended_with
from tests.support.desk import SMALL, Desk
from tests.support.inspection import assert_fits_every_size
from tests.ui.scenes.test_replay import replaying
from tests.ui.table.controller.test_computers import until


def at_results(game):
    game.unseen = 0
    desk = Desk(SMALL, game)
    desk.key(pygame.K_SPACE)
    assert isinstance(desk.scene, ResultsScene)
    return desk


def test_a_mistake_is_marked_shown_and_can_be_played_on_from():
    game = ended_with("place scientist purify")
    with at_results(game) as desk:
        desk.click("review")
        assert desk.reads("Going over your moves… 0%")
        assert_fits_every_size(desk)
        until(desk, lambda: desk.reads("You chose to place a Scientist"))
        assert desk.reads("Evacuating now scores 11 VP.") and not multiprocessing.active_children()
        assert_fits_every_size(desk)
        desk.click("mark.1")
        assert (
            isinstance(desk.scene, ReplayScene) and desk.reads("Move 0 of") and desk.reads("Better: place a Scientist")
        )
        assert_fits_every_size(desk)
        desk.click("close", "show.1", "play_on", "confirm", "follow")
        assert desk.moves == ["place scientist evacuate"] and (desk.game.rewinds, desk.game.hints) == (1, 1)
        assert str(game.history[0].command) == "place scientist purify"


def test_a_review_from_a_replay_can_be_cancelled():
    with replaying(ended_with("place scientist purify"), "review") as desk:
        until(desk, multiprocessing.active_children)
        desk.click("close")
        assert isinstance(desk.scene, ReplayScene) and not multiprocessing.active_children()


def test_each_person_has_a_review_and_a_computer_has_none():
    game = Game.new({"seed": 2, "seats": [{"name": "Ada"}, {"control": "easy"}, {"name": "Cy"}]}, {"era": 7})
    for _ in range(3):
        game.apply("pass")
    with replaying(game, "review") as desk:
        assert [t.name for t in desk.stage.targets() if t.name.startswith("person.")] == ["person.0", "person.2"]
        desk.click("person.2")
        assert desk.reads("Review of Cy")
    game = Game.new({"seed": 2, "seats": [{"control": "easy"}] * 2}, {"era": 7})
    game.apply("pass")
    with replaying(game) as desk:
        assert not desk.scene.replay.people and not desk.enabled("review")
