import copy

import pytest

from game import BadInput, Game
from tests.support.playing import SOLO, notations, played

PATHS = {"harmony", "dominance", "progress", "salvation"}


def test_every_key_is_taken_and_the_mapping_is_left_alone():
    seat = {"name": "Ada", "path": "harmony", "leader": "zaida", "evacuation": "natures_resurgence", "control": "human"}
    setup = {"seed": 7, "edition": "original", "board_side": "B", "modules": [], "chronobot": "normal"}
    setup |= {"house_rules": {}, "seats": [seat]}
    before = copy.deepcopy(setup)
    assert Game.new(setup).setup.plain() == before == setup


def test_what_is_left_out_is_drawn_from_the_seed():
    setups = [Game.new({"seed": seed, "seats": [{}] * 4}).setup for seed in range(12)]
    assert all({seat.path for seat in setup.seats} == PATHS for setup in setups)
    assert len({seat.leader for setup in setups for seat in setup.seats}) == 8
    assert len({seat.evacuation for setup in setups for seat in setup.seats}) == 8
    assert Game.new({"seed": 0, "seats": [{}] * 4}).setup == setups[0]


def test_the_filled_in_setup_gives_the_same_game():
    game = Game.new({"seats": [{}, {}, {}]})
    assert Game.new(game.setup.plain()).state == game.state


def test_a_seed_that_is_left_out_is_random():
    assert len({Game.new({}).setup.seed for _ in range(4)}) > 1


def test_default_seats():
    assert [seat.name for seat in Game.new({}).setup.seats] == ["Player 1", "Player 2"]
    assert [seat.control for seat in Game.new({"chronobot": "beginner"}).setup.seats] == ["human"]


def test_a_leader_or_an_evacuation_implies_its_path():
    setup = Game.new({"seats": [{"leader": "amena"}, {"evacuation": "power_of_unity"}]}).setup
    assert [seat.path for seat in setup.seats] == ["salvation", "dominance"]


def test_ids_may_be_in_any_letter_case():
    setup = {**SOLO, "chronobot": "NORMAL", "board_side": "a"}
    assert Game.new(setup).setup == Game.new(SOLO).setup


def test_a_computer_seat_is_asked_like_any_other():
    game = Game.new({"seed": 1, "seats": [{"control": "random"}, {}]})
    assert game.snapshot()["decision"] == {"seat": 0, "kind": "power_up"}


def test_leader_choose_asks_at_the_dealt_table():
    game = Game.new({"seed": 1, "seats": [{"path": "harmony", "leader": "choose"}, {}]})
    assert notations(game) == ["leader haulani", "leader zaida"]
    assert game.state.mine_pool and game.state.recruit_pool
    game.apply("leader zaida")
    assert game.state == Game.new({"seed": 1, "seats": [{"leader": "zaida"}, {}]}).state


@pytest.mark.parametrize(("level", "able"), [("normal", True), ("expert", False)])
def test_the_expert_chronobot_takes_the_leaders_ability_away(level, able):
    game = Game.new({"seed": 1, "chronobot": level, "seats": [{"leader": "caratacus"}]}, {})
    assert ("free leader" in notations(game)) == able
    assert played(game).is_over


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        (None, "setup: Keys with values are needed, not null"),
        ({"sead": 1}, "setup.sead: The key 'sead' is unknown. Did you mean “seed”"),
        ({1: 2}, "The keys are seed, edition"),
        ({"seed": "7"}, "setup.seed: A whole number is needed, not '7'"),
        ({"seed": True}, "not true"),
        ({"seed": 1.5}, "not 1.5"),
        ({"seed": 10**5000}, "outside the range"),
        ({"board_side": "C"}, "It can be A, B"),
        ({"edition": "deluxe"}, "setup.edition: 'deluxe' is unknown"),
        ({"modules": ["chess"]}, "setup.modules[0]: 'chess' is unknown"),
        ({"chronobot": "hard"}, "It can be beginner, normal, expert"),
        ({"chronobot": "normal", "seats": [{}, {}]}, "exactly one seat, not 2"),
        ({"seats": [{}]}, "A single seat needs an opponent"),
        ({"seats": []}, "setup.seats: Its length is 0, but must be 1 to 4"),
        ({"seats": [{}] * 5}, "Its length is 5"),
        ({"seats": "Ada"}, "A list is needed"),
        ({"seats": ["Ada", "Bo"]}, "setup.seats[0]: Keys with values are needed"),
        ({"seats": [{}, {"name": ["x"]}]}, "setup.seats[1].name: A name is needed"),
        ({"seats": [{}, {"control": "robot"}]}, "setup.seats[1].control: 'robot' is unknown"),
        ({"seats": [{"path": "harmony"}] * 2}, "setup.seats[1].path: Two seats cannot share the Path “harmony”"),
        ({"seats": [{"leader": "zaida"}, {"leader": "haulani"}]}, "Two seats cannot share"),
        ({"seats": [{"path": "harmony", "leader": "wolfe"}, {}]}, "'wolfe' belongs to the Path “dominance”"),
        ({"seats": [{"leader": "wolfe", "evacuation": "masters_of_time"}, {}]}, "seats[0].evacuation"),
        ({"edition": "revized"}, "Did you mean “revised”"),
        ({"modules": ["domsday"]}, "Did you mean “doomsday”"),
        ({"modules": ["doomsday", "doomsday"]}, "'doomsday' appears twice"),
        ({"house_rules": {"number": {}}}, "setup.house_rules.number: The key 'number' is unknown"),
        ({"seats": [{"control": "expert"}, {}]}, "It can be human, easy, normal, hard, random"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_setup_names_the_place_and_the_cause(setup, message):
    with pytest.raises(BadInput) as caught:
        Game.new(setup)
    assert message in str(caught.value)
