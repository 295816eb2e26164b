import pytest

from game import Game
from game.ai import computer_move, search
from game.ai.advice import advise, suggestions
from game.ai.players import view_for_computer
from game.catalog.vocabulary import ROWS
from game.rules import market

SEATS = [{"path": "progress", "evacuation": "apex_of_humanity", "leader": "cornella"}, {}]


def advice_at(me, **table):
    game = Game.new({"seed": 2, "seats": SEATS}, {"era": 7, "goals": [], "seats": [me, {}], **table})
    advice = advise(view_for_computer(game))
    return str(advice.command), game.wording()(f"advice.because.{advice.reason.kind}", **advice.reason.values)


def test_it_names_what_an_evacuation_scores():
    # 3 VP, and 4 for the one Superproject.
    me = {"water": 8, "exosuits": 1, "active": ["scientist"], "superprojects": ["tectonic_drill"]}
    assert advice_at(me) == ("place scientist evacuate", "Evacuating now scores 7 VP.")


def test_it_looks_ahead_to_what_a_move_is_for():
    me = {"water": 4, "exosuits": 2, "active": ["scientist"] * 2, "superprojects": ["tectonic_drill", "cloning_vat"]}
    assert advice_at(me) == ("place scientist purify", "That meets your Evacuation condition.")


def test_it_says_why_to_pass():
    assert advice_at({}) == ("pass", "Nothing left is worth what it costs.")


@pytest.mark.parametrize("setup", [{"chronobot": "normal"}, {"modules": ["doomsday", "asset_draft"]}])
def test_it_is_what_hard_does_and_always_has_words(setup, monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 200)
    game = Game.new({"seed": 5, **setup})
    for _ in range(30):
        advice = advise(view_for_computer(game))
        assert advice.command == computer_move(game, "hard")
        assert game.wording()(f"advice.because.{advice.reason.kind}", **advice.reason.values).endswith(".")
        game.apply(advice.command)


def test_among_buildings_it_says_what_sets_one_apart():
    # In the last Era, Power Plant 101's 4 VP beat the 1 VP of each of the others.
    me = {"water": 1, "titanium": 1, "neutronium": 1, "gold": 1, "uranium": 1, "exosuits": 1, "active": ["engineer"]}
    game = Game.new({"seed": 2, "seats": SEATS}, {"era": 7, "goals": [], "offer": [101, 201, 311, 410], "seats": [me]})
    game.apply("place engineer construct.1")
    advice = advise(view_for_computer(game))
    assert (str(advice.command), advice.reason.kind) == ("construct building.101", "edge.points")


def test_in_solo_it_says_that_passing_costs_the_chronobot_its_turns():
    game = Game.new({"seed": 2, "chronobot": "normal"}, {"era": 7, "seats": [{}, {"exosuits": 4}]})
    advice = advise(view_for_computer(game))
    assert (str(advice.command), advice.reason.kind, advice.reason.values) == ("pass", "starve", {"count": 4})


def words(game, advice):
    told = (own for own in (advice.reason, advice.plan) if own)
    return " ".join(game.wording()(f"advice.because.{own.kind}", **own.values) for own in told)


def last_era(me, **table):
    return Game.new({"seed": 2, "seats": SEATS}, {"era": 7, "goals": [], "seats": [me, {}], **table})


def test_it_offers_three_different_moves_and_how_far_behind_each_is():
    # Evacuating scores 7 VP, and nothing else that one Scientist can do scores more than a Breakthrough's 1.
    me = {"water": 8, "exosuits": 1, "active": ["scientist"], "superprojects": ["tectonic_drill"], "morale": 7}
    game = last_era(me)
    offered = suggestions(view_for_computer(game))
    assert str(offered[0].command) == "place scientist evacuate" and offered[0].behind == 0
    assert len({str(advice.command).split(".")[0] for advice in offered}) == 3
    assert 0 < offered[1].behind <= offered[2].behind
    assert all(words(game, advice).endswith(".") for advice in offered)


def test_it_says_what_a_resource_is_mined_for():
    # Only Neutronium is lacking for a Power Plant, and 101 is worth 4 VP.
    me = {"water": 1, "titanium": 2, "exosuits": 2, "active": ["engineer"] * 2}
    no_discount = {"construct": ["spot_vp", "cube_discount"]}
    game = last_era(me, offer=[101, 201, 311, 410], mine_pool=["gold", "neutronium"], collapsing=no_discount)
    game.apply("place engineer mine.3")
    advice = advise(view_for_computer(game))
    assert str(advice.command) == "mine neutronium"
    assert words(game, advice).endswith("It goes toward building Power Plant 101 next turn.")


def test_a_plan_never_names_a_building_that_is_face_down(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 1200)
    game, named = Game.new({"seed": 6}), 0
    for _ in range(16):
        for advice in suggestions(view_for_computer(game)):
            for tile in (own.values.get("tile", "") for own in (advice.reason, advice.plan) if own):
                if tile.startswith("building."):
                    named += 1
                    assert any(tile in market.on_offer(game.state, row) for row in ROWS)
        game.apply(computer_move(game, "normal"))
    assert named > 5
