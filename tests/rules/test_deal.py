"""Setting up a game."""

import pytest

from game import Game
from game.catalog.catalog import standard_catalog
from tests.support.rules import asked, has, holdings, pieces

STARTS = {
    "harmony": "6W 3E 3T U 2scientist 2engineer tired.genius",
    "dominance": "3W 4E 2T G 2U 2scientist 2engineer tired.engineer",
    "progress": "3W 4E 2T G U 2scientist 2administrator tired.engineer",
    "salvation": "4W 3E 2T 2G N 3scientist engineer tired.administrator",
}
CARDS = {
    "harmony": "haulani zaida welfare_and_prosperity natures_resurgence",
    "dominance": "wolfe samira industrial_revolution power_of_unity",
    "progress": "valerian cornella technological_superiority apex_of_humanity",
    "salvation": "caratacus amena overwhelming_power masters_of_time",
}


def test_every_path_has_a_case():
    assert set(STARTS) == set(CARDS) == set(standard_catalog().paths)


@pytest.mark.parametrize("first", range(4))
def test_starting_assets_and_water_for_turn_order(first):
    paths = [*STARTS][first:] + [*STARTS][:first]
    game = Game.new({"seed": first, "seats": [{"path": path} for path in paths]})
    for seat, (path, water) in enumerate(zip(paths, (0, 1, 1, 2), strict=True)):
        drawn = game.snapshot()["seats"][seat]["breakthroughs"]
        assert len(drawn) == (path == "progress")
        assert +holdings(game, seat) == pieces(f"{STARTS[path]} W:{water} morale:4 focus:1 {' '.join(drawn)}")
    assert asked(game) == (0, "power_up")


@pytest.mark.parametrize("path", CARDS)
def test_the_leader_and_evacuation_side_are_drawn_from_the_paths_own(path):
    seats = [Game.new({"seed": seed, "seats": [{"path": path}, {}]}).setup.seats[0] for seed in range(12)]
    assert {card for seat in seats for card in (seat.leader, seat.evacuation)} == set(CARDS[path].split())


def test_the_first_table():
    state = Game.new({"seed": 5, "seats": [{}, {}]}).state
    assert len(set(state.goals)) == 5
    assert len(set(state.timeline)) == 7
    assert [era for era in range(1, 8) if state.face_up(era)] == [1, 2]
    assert [(len(state.primary[row]), len(state.secondary[row])) for row in state.primary] == [(14, 1)] * 4


def test_the_solo_player_goes_second_and_there_are_no_goals():
    game = Game.new({"seed": 1, "chronobot": "normal", "seats": [{"path": "harmony"}]})
    assert game.snapshot()["first_seat"] == 1
    assert has(game, "7W")
    assert +holdings(game, 1) == pieces("6exosuit morale:1 focus:1")
    assert not game.state.goals
