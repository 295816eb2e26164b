import copy

import pytest

from game import BadInput, Game
from tests.support.playing import DUEL, RICH, SOLO, at, holding, notations, places, played

FULL = {
    "era": 5,
    "phase": "actions",
    "seats": [RICH | {"morale": 2, "time_travel": 3, "focus": 4, "tired": ["genius"]}],
    "offer": [102, 202, 305, 413],
    "timeline": ["rescue_pods", "cloning_vat"],
    "recruit_pool": ["genius", "scientist"],
    "mine_pool": ["gold", "neutronium"],
    "collapsing": {"construct": ["spot_vp", "cube_discount"]},
    "goals": ["water", "morale"],
    "rolls": {"paradox": [2], "shape": ["circle"], "icon": ["any"], "chronobot": [3]},
}


def test_a_seat_starts_with_nothing_on_its_starting_morale():
    snapshot = Game.new({**DUEL, "board_side": "B"}, {"era": 3}).snapshot()
    held = [{key: value for key, value in seat.items() if value and key != "score"} for seat in snapshot["seats"]]
    assert held == [{"morale": 3, "focus": 3}, {"morale": 4, "focus": 3}]


@pytest.mark.parametrize(("phase", "kind"), [("actions", "turn"), ("power_up", "power_up"), ("warp", "warp")])
@pytest.mark.parametrize("setup", [SOLO, DUEL])
def test_seat_0_is_first_player_and_decides_first(setup, phase, kind):
    snapshot = Game.new(setup, {"phase": phase}).snapshot()
    assert (snapshot["era"], snapshot["first_seat"], snapshot["decision"]) == (1, 0, {"seat": 0, "kind": kind})


def test_the_impact_has_happened_if_its_tile_lies_before_the_era():
    assert [Game.new(DUEL, {"era": era}).snapshot()["impact"] for era in (4, 5)] == [False, True]


def test_a_snapshots_seats_are_a_positions_seats():
    seats = played(Game.new(SOLO, {"era": 6, "seats": [RICH]})).snapshot()["seats"]
    held = [{key: value for key, value in seat.items() if key != "score"} for seat in seats]
    again = Game.new(SOLO, {"era": 7, "seats": held}).snapshot()["seats"]
    assert again == seats


def test_the_table_is_set_out_as_listed():
    before = copy.deepcopy(FULL)
    state = Game.new(DUEL, FULL).state
    assert before == FULL
    assert [stack[0] for stack in state.primary.values()] == [f"building.{n}" for n in FULL["offer"]]
    assert not any(state.secondary.values())
    assert state.timeline[:2] == ("superproject.rescue_pods", "superproject.cloning_vat")
    assert (state.recruit_pool, state.mine_pool) == (("genius", "scientist"), ("gold", "neutronium"))
    assert (state.collapsing["construct.1"], state.collapsing["construct.2"]) == ("spot_vp", "cube_discount")
    assert state.goals == ("water", "morale")


def test_what_is_left_out_is_dealt_from_the_seed():
    one, same, other = (Game.new({**DUEL, "seed": seed}, {}).state for seed in (1, 1, 2))
    assert one == same and one.timeline != other.timeline
    assert (len(one.goals), len(one.mine_pool), len(one.recruit_pool)) == (5, 5, 4)


def test_rolls_come_next():
    position = {"seats": [{"active": ["scientist"], "exosuits": 1}], "rolls": {"icon": ["any"]}}
    game = Game.new(DUEL, position)
    game.apply("place scientist research.1")
    game.apply("set square")
    assert len(notations(game)) == 5 and "take square.society" in notations(game)


def test_buildings_then_superprojects_then_anomalies_fill_from_the_left():
    seat = holding(anomalies=1, superprojects=["exocrawler"], buildings=[104, 101, 201]).state.seats[0]
    assert [built.spot for built in seat.tiles] == ["power_plant.1", "power_plant.2", "factory.1", "life_support.1"]
    assert seat.anomalies == ("lab.1",)


def test_one_time_effects_do_not_fire():
    assert holding(buildings=[315]).snapshot()["seats"][0]["water"] == 0


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ([], "position: Keys with values are needed"),
        ({"era": 8}, "position.era: 8 is outside the range 1 to 7"),
        ({"phase": "clean_up"}, "position.phase"),
        ({"seats": [{}] * 3}, "position.seats: 3 is too many; the most is 2"),
        ({"seats": [{"score": {}}]}, "The key 'score' is unknown"),
        ({"seats": [{"water": -1}]}, "position.seats[0].water: -1 is outside"),
        ({"seats": [{"gold": 15}, {"gold": 15}]}, "seats[1].gold: That takes more “gold” than the 20 in the box"),
        ({"seats": [{"active": ["genius"] * 16}]}, "more “genius”"),
        ({"seats": [{"breakthroughs": ["circle.society"] * 4}]}, "than the 3 in the box"),
        ({"seats": [{"exosuits": 7}]}, "position.seats[0].exosuits: 7 is too many"),
        ({"seats": [{"paradoxes": 3}]}, "position.seats[0].paradoxes"),
        ({"seats": [{"focus": 2}]}, "position.seats[0].focus"),
        ({"seats": [{"buildings": [116]}]}, "position.seats[0].buildings[0]: '116' is unknown"),
        ({"seats": [{"buildings": [101, 102, 103, 104]}]}, "no room for '104'"),
        ({"seats": [{"buildings": [101]}, {"buildings": [101]}]}, "appears twice"),
        ({"seats": [{"buildings": [101]}], "offer": [101]}, "position.offer"),
        ({"seats": [{"warps": ["2.gold"]}]}, "cannot lie in Era 2"),
        ({"seats": [{"warps": ["1.gold", "1.gold"]}]}, "appears twice"),
        ({"seats": [{"warps": ["1.blank"]}]}, "“blank”"),
        ({"offer": [101, 102]}, "cannot both be on top"),
        ({"timeline": ["exocrawler"] * 2}, "position.timeline"),
        ({"collapsing": {"recruit": ["spot_vp"]}}, "position.collapsing.recruit"),
        ({"goals": ["water", "water"]}, "position.goals"),
        ({"rolls": {"paradox": [3]}}, "position.rolls.paradox"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_position_is_refused(position, message):
    with pytest.raises(BadInput) as caught:
        Game.new(DUEL, position)
    assert message in str(caught.value)


@pytest.mark.parametrize("odd", [None, True, -1, 0, 99, 1.5, "", "x", [], [[]], {}, {"x": 1}], ids=repr)
def test_any_odd_value_is_refused_or_playable(odd):
    for place in places(FULL):
        position = copy.deepcopy(FULL)
        at(position, place[:-1])[place[-1]] = odd
        try:
            game = Game.new(DUEL, position)
        except BadInput as error:
            assert str(error).startswith("position."), place
        else:
            assert game.legal_commands(), place
