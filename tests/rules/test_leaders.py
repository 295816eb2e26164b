"""Each of the eight leaders."""

import pytest

from game import Game
from game.catalog.catalog import standard_catalog
from tests.support.rules import WORKERS, asked, changes, end_era, has, offered, play, refusal, results, table, untested


def test_every_leader_has_a_case():
    assert not untested(standard_catalog().leaders, globals())


def test_haulani_gives_one_extra_placement_on_the_player_board():
    game = play(table("#201 #204 2scientist exosuit"), "free leader")
    assert offered(game) == {"place scientist building.201", "place scientist building.204"}
    assert refusal(game, "place scientist purify") == "player_board_only"
    assert has(play(game, "place scientist building.201; place scientist purify"), "2T 4W")
    assert refusal(table("scientist exosuit"), "free leader").startswith("no_placement")


@pytest.mark.parametrize("era", [1, 7])
def test_zaida_may_buy_one_leftover_worker_without_its_bonus(era):
    game = play(table("4W", leader="zaida", era=era, recruit_pool=["genius", "scientist"]), "pass")
    assert results(game, "pass", only=["W", "E", "VP", *WORKERS]) == changes("| -2W +genius | -2W +scientist")
    assert asked(end_era(table("W", leader="zaida"))) == (0, "power_up")


@pytest.mark.parametrize(
    ("held", "move", "after"),
    [
        ("2E", "power_up 3 sell:2", "3exosuit 0E 7W"),
        ("2W", "power_up 3 buy:2", "3exosuit 2E 1W"),
        ("2W", "power_up 4 cores buy:1", "4exosuit 0E 2W"),
        ("6W", "power_up 6 cores:3 buy:3", "6exosuit 0E 0W"),
    ],
)
def test_wolfe_trades_cores_at_two_water(held, move, after):
    assert has(play(table(held, path="dominance", leader="wolfe", phase="power_up"), move), after)


def test_wolfe_cannot_overspend():
    assert offered(table("E", path="dominance", leader="wolfe", phase="power_up"), "power_up 5") == set()
    assert offered(table("E 2W", path="dominance", leader="wolfe", phase="power_up"), "power_up 5") == {"cores:2 buy:1"}


@pytest.mark.parametrize(("water", "expected"), [("W", "| +T | +G"), ("4W", "| +T | +G | +T +G -2W")])
def test_samira_takes_one_cube_free_and_a_second_for_two_water(water, expected):
    game = table(water, path="dominance", leader="samira", mine_pool=["neutronium", "titanium", "gold"])
    assert results(play(game, "pass"), "pass") == changes(expected, each="+focus")


def test_valerian_must_then_place_an_empty_exosuit_as_a_scientist():
    game = table("engineer 2exosuit 5W #201", path="progress")
    assert refusal(game, "place empty purify") == "needs_worker"
    play(game, "free leader")
    for move in ("pass", "place engineer purify", "place empty building.201", "free force"):
        assert refusal(game, move) == "must_place_empty"
    assert refusal(game, "place empty recruit.1") == "wrong_worker"
    assert results(game, "place empty purify") == changes("+4W")
    assert asked(play(game, "place empty purify")) == (1, "turn")
    assert has(end_era(game), "engineer 0scientist 0tired.scientist")
    assert refusal(table("engineer", path="progress"), "free leader").startswith("no_placement")


def test_valerian_adds_no_scientist_to_an_evacuation_set():
    held = "#401 #402 #403 exosuit tired.scientist circle.society circle.warfare"
    game = play(table(held, path="progress", evacuation="technological_superiority", era=5), "free leader")
    assert results(game, "place empty evacuate") == changes("+7VP")


@pytest.mark.parametrize("lab", ["", "#411"])
def test_cornella_sets_the_second_die_for_one_water(lab):
    game = play(table(f"scientist exosuit 2W {lab}", path="progress", leader="cornella"), "place scientist research.1")
    assert results(game, "set circle genetics") == changes("-W +circle.genetics")
    assert results(game, "set circle", only=["W"]) == changes("")


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        ("W paradox", "+2W +paradox"),
        ("2W paradox", "+2W +paradox | -2W -paradox"),
        ("paradox:2 @1.gold", "+2W -2paradox +anomaly | +2W -2paradox +anomaly -@1.gold"),
    ],
)
def test_caratacus_trades_paradoxes_and_water(held, expected):
    assert results(table(held, path="salvation"), "free leader") == changes(expected)


def test_amena_keeps_her_hexes_after_the_impact():
    game = table("3E", path="salvation", leader="amena", era=5, phase="power_up")
    assert results(game, "power_up 0") == changes("+6W")
    assert results(game, "power_up 6 cores:3") == changes("+6exosuit -3E")


def test_a_leader_can_be_chosen_at_the_dealt_table():
    game = Game.new({"seed": 1, "seats": [{"path": "salvation", "leader": "choose"}, {"leader": "zaida"}]})
    assert offered(game, "leader") == {"caratacus", "amena"}
    assert game.state.recruit_pool
    assert "leader" in offered(play(game, "leader caratacus; power_up 0; power_up 0; warp none; warp none"), "free")


@pytest.mark.parametrize(
    ("path", "leader"),
    [
        ("harmony", "zaida"),
        ("dominance", "wolfe"),
        ("dominance", "samira"),
        ("progress", "cornella"),
        ("salvation", "amena"),
    ],
)
def test_the_other_leaders_have_no_free_action(path, leader):
    assert refusal(table(path=path, leader=leader), "free leader") == "no_free_action"
