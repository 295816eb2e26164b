from dataclasses import replace

from game import Game
from game.ai.review import Review
from game.session.replay import Replay
from tests.ai.test_players import RICH, with_other_secrets

SEATS = [{"path": "progress", "evacuation": "apex_of_humanity", "leader": "cornella"}, {"control": "easy"}]
# Evacuating would score 3 VP, and 4 for each of two Superprojects.
ME = {"water": 8, "exosuits": 1, "active": ["scientist"], "superprojects": ["tectonic_drill", "grand_reservoir"]}


def ended_with(*moves):
    game = Game.new({"seed": 2, "seats": SEATS}, {"era": 7, "goals": [], "seats": [ME, {}]})
    for move in moves:
        game.apply(move)
    while not game.is_over:
        game.apply("pass")
    return game


def reviewed(game, who=0):
    review = Review(Replay(game), who)
    while review.task:
        assert review.done < review.total
        review.record(review.task[0](review.task[1]))
    assert review.done == review.total
    return review.mistakes


def test_a_missed_evacuation_costs_what_it_would_have_scored():
    mistake = reviewed(ended_with("place scientist purify"))[0]
    assert (mistake.point, str(mistake.better.command)) == (0, "place scientist evacuate")
    assert 1000 <= mistake.cost <= 1200


def test_the_best_move_is_no_mistake():
    assert reviewed(ended_with("place scientist evacuate")) == []


def test_it_judges_by_what_the_player_could_know():
    game = Game.new({"seed": 4}, {"era": 3, "seats": [RICH, RICH]})
    other = with_other_secrets(game)
    views = []
    for own in (game, other):
        own.apply("pass")
        views.append(Review(Replay(own), 0).task[1])
    assert game.state != other.state and views[0].state == views[1].state
    assert views[0].setup == replace(game.setup, seed=views[0].state.seed) and not views[0].log


def test_a_pick_that_is_still_secret_is_not_reviewed():
    game = Game.new({"seed": 4}, {"era": 2, "phase": "warp", "seats": [RICH, RICH]})
    game.apply("warp none")
    assert Review(Replay(game), 0).task is None
