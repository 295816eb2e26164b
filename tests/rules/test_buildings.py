"""Each of the 60 buildings."""

import pytest

from tests.support.modules import without_expansions
from tests.support.rules import (
    WORKERS,
    changes,
    comes_back,
    has,
    minus,
    offered,
    one_short,
    play,
    refusal,
    results,
    score,
    settle,
    table,
    untested,
)

VP = {
    1: (4, 3, 3, 4, 2, 2, 3, 2, 2, 2, 1, 1, 1, 1, 3),
    2: (1, 1, 2, 3, 2, 3, 2, 2, 2, 1, 3, 2, 2, 1, 1),
    3: (1, 1, 1, 1, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 2),
    4: (4, 3, 2, 3, 3, 2, 2, 2, 2, 1, 2, 2, 2, 1, 2),
}
THREE_CUBES = "+3T | +3G | +3U | +2T +G | +2T +U | +2G +T | +2G +U | +2U +T | +2U +G | +T +G +U"
# Who may work there, where they come back, the cost, and the gain in Era 1, when there is no past to focus on.
WORKER_ACTIONS = {
    101: ("any", "tired", "", ""),
    102: ("any", "tired", "", ""),
    103: ("any", "tired", "", ""),
    104: ("scientist", "tired", "", ""),
    105: ("any", "tired", "", ""),
    106: ("any", "tired", "", ""),
    107: ("any", "tired", "U", "+VP"),
    108: ("scientist", "active", "", ""),
    109: ("scientist", "tired", "N", "+2VP"),
    110: ("any", "tired", "W", ""),
    111: ("any", "tired", "", ""),
    112: ("any", "tired", "W", "+VP"),
    113: ("any", "tired", "G", "+VP"),
    114: ("scientist", "tired", "W", ""),
    115: ("any", "tired", "G", "+VP"),
    201: ("any", "active", "", "+2T"),
    202: ("any", "tired", "W", "+3T"),
    203: ("any", "active", "W", "+T | +G | +U"),
    204: ("any", "active", "", "+G"),
    205: ("any", "tired", "W", "+2G"),
    206: ("any", "active", "", "+U"),
    207: ("any", "tired", "W", "+2U"),
    208: ("any", "tired", "G W", "+N +VP"),
    209: ("any", "tired", "U W", "+N +VP"),
    210: ("engineer", "tired", "3W", f"+N | {THREE_CUBES}"),
    211: ("engineer", "active", "T", "+E"),
    212: ("engineer", "tired", "", "+E"),
    213: ("engineer", "tired", "T U", "+2E"),
    214: ("engineer", "tired", "3W", "+2E"),
    305: ("any", "active", "", "+3W"),
    306: ("any", "active", "", "+3W"),
    307: ("administrator", "tired", "", "+5W"),
    308: ("administrator", "tired", "", "+5W"),
    309: ("any", "tired", "N", "+8W"),
    310: ("any", "nowhere", "", "+7W"),
    313: ("any", "active", "U", "+6W +VP"),
    314: ("any", "active", "G", "+6W +VP"),
    403: ("any", "active", "E", "+exosuit"),
    404: ("scientist", "tired", "", ""),
    407: ("scientist", "tired", "", ""),
    409: ("administrator", "active", "2W", "+scientist | +engineer"),
    410: ("administrator", "active", "2W", "+genius"),
    412: ("any", "tired", "U", "+2VP"),
    413: ("any", "tired", "", "+W +VP"),
    415: ("scientist", "nowhere", "", "+2W +2VP"),
}
FREE_ACTIONS = {
    215: ("W", "+T | +G | +U"),
    301: ("", "+W"),
    302: ("", "+W"),
    303: ("", "+2W"),
    304: ("", "+2W"),
    414: ("", "+2VP +paradox"),
}
RANGES = {101: 1, 102: 2, 103: 2, 104: 2, 105: 3, 106: 3, 107: 3, 108: 2, 109: 3, 110: 4, 111: 3, 114: 3, 115: 3}
WATER_WHEN_BUILT = {301: 3, 302: 3, 315: 8}


def test_every_building_has_a_case():
    buildings = without_expansions().buildings
    assert sorted(buildings) == [f"{row}{index:02}" for row in VP for index in range(1, 16)]
    assert not untested(buildings, globals(), WORKER_ACTIONS, FREE_ACTIONS, WATER_WHEN_BUILT)


@pytest.mark.parametrize(("number", "vp"), [(100 * row + i, vp) for row in VP for i, vp in enumerate(VP[row], 1)])
def test_vp_and_one_time_water(number, vp):
    game = table("scientist exosuit N 2T G U W", offer=[number])
    play(game, f"place scientist construct.1; construct building.{number}")
    assert score(game, "buildings") == vp
    assert has(game, f"W:{WATER_WHEN_BUILT.get(number, 0) + (number // 100 in (2, 3))} 0VP 0E")


@pytest.mark.parametrize("number", WORKER_ACTIONS)
def test_worker_action(number):
    needed, fate, cost, gain = WORKER_ACTIONS[number]
    for worker in WORKERS:
        game, move = table(f"#{number} {worker} {cost}"), f"place {worker} building.{number}"
        if needed in ("any", worker) or worker == "genius":
            assert results(game, move) == changes(gain, each=minus(cost))
            assert comes_back(game, move) == fate
        else:
            assert refusal(game, move) == "wrong_worker"
    for short in one_short(cost):
        assert refusal(table(f"#{number} genius {short}"), f"place genius building.{number}") == "cannot_pay"
    assert refusal(game, f"free building.{number}") == "no_free_action"


@pytest.mark.parametrize("number", FREE_ACTIONS)
def test_free_action(number):
    cost, gain = FREE_ACTIONS[number]
    game, move = table(f"#{number} genius {cost}"), f"free building.{number}"
    assert results(game, move) == changes(gain, each=minus(cost))
    assert refusal(game, f"place genius building.{number}") == "is_free_action"
    assert refusal(settle(play(game, move)), move) == "already_used"
    for short in one_short(cost):
        assert refusal(table(f"#{number} {short}"), move) == "cannot_pay"


@pytest.mark.parametrize("number", [311, 312, 315, 401, 402, 405, 406, 411])
def test_passive_buildings_take_no_action(number):
    assert not [move for move in offered(table(f"#{number} genius 9W")) if "building" in move]


@pytest.mark.parametrize(("number", "reach"), RANGES.items())
def test_power_plant_range(number, reach):
    game = table(f"#{number} scientist W U G N", era=7)
    expected = changes("|".join(f"-focus:{back}" for back in range(1, reach + 1)))
    assert results(game, f"place scientist building.{number}", only=["focus"]) == expected


def test_111_may_return_any_warp_tile_when_built():
    game = table("scientist exosuit N 2T W @1.gold @6.water", era=6, offer=[111], collapsing={"construct": ["spot_vp"]})
    play(game, "place scientist construct.1")
    assert results(game, "construct building.111") == changes("| -@1.gold | -@6.water", each="-N -2T -W +#111 +VP")


def test_112_buys_range_with_water_and_gives_one_vp():
    expected = "-W -focus | -2W -focus | -2W -2focus | -3W -focus | -3W -2focus"
    assert results(table("#112 genius 3W", era=3), "place genius building.112") == changes(expected, each="+VP")


def test_113_takes_mixed_cubes_beyond_the_past_and_gives_a_vp_for_each():
    game = table("#113 genius T U N", era=2)
    assert results(game, "place genius building.113") == changes("-T +VP | -U +VP | -T -U +2VP", each="-focus")


def test_114_travels_twice_for_one_water():
    game = table("#114 scientist 2W G T @1.gold @3.titanium", era=4)
    play(game, "place scientist building.114; focus 1; repay gold; focus 3; repay titanium")
    assert has(game, "1W 0G 0T travel:2 focus:3")


@pytest.mark.parametrize(
    ("number", "expected"), [(213, "-2T +2E | -T -G +2E | -T -U +2E | -G -U +2E"), (412, "-T +2VP | -G +2VP | -U +2VP")]
)
def test_any_cubes_pay_but_neutronium_does_not(number, expected):
    assert results(table(f"#{number} engineer 2T G U N"), f"place engineer building.{number}") == changes(expected)


@pytest.mark.parametrize(
    ("tiles", "morale", "water"), [("#311", 1, 2), ("#312", 4, 3), ("#311", 6, 4), ("#311 #312", 6, 0)]
)
def test_311_and_312_halve_supply(tiles, morale, water):
    game = table(f"{tiles} scientist morale:{morale} W:{water}")
    assert results(game, "place scientist supply") == changes(f"-W:{water} +morale")


@pytest.mark.parametrize(("labs", "eras"), [("#401", "56"), ("#402", "456"), ("#401 #402", "3456")])
def test_401_and_402_add_range_but_no_vp(labs, eras):
    assert offered(play(table(f"#101 {labs} genius", era=7), "place genius building.101"), "focus") == set(eras)
    game = play(table(f"#113 {labs} genius T", era=7), "place genius building.113")
    assert offered(game, "focus") == set(eras)
    assert has(game, "1VP")


def test_404_returns_one_paradox():
    assert results(table("#404 scientist paradox:2"), "place scientist building.404") == changes("-paradox")


@pytest.mark.parametrize(("held", "expected"), [(2, "+paradox"), (3, "-3paradox +anomaly")])
def test_405_allows_a_third_paradox(held, expected):
    assert results(table(f"#405 #414 paradox:{held}"), "free building.414") == changes(expected, each="+2VP")


def test_406_makes_each_anomaly_cost_one_vp():
    assert score(table("#406 anomaly:2"), "anomalies") == -2


def test_407_returns_a_warp_tile_of_any_era_without_a_track_step():
    game = table("#407 scientist @1.gold @6.water", era=6)
    assert results(game, "place scientist building.407") == changes("-@1.gold | -@6.water")


@pytest.mark.parametrize(("worker", "fate"), list(zip(WORKERS, ("tired", "tired", "active", "active"), strict=True)))
def test_408_wakes_everyone_without_moving_morale(worker, fate):
    game, move = table(f"#408 {worker} 2tired.engineer"), f"place {worker} building.408"
    assert results(game, move) == changes("+2engineer -2tired.engineer")
    assert comes_back(game, move) == fate


def test_411_sets_the_second_die_for_one_water():
    game = play(table("#411 scientist exosuit W"), "place scientist research.1")
    assert results(game, "set square warfare") == changes("-W +square.warfare")
    game = play(table("#411 scientist exosuit W"), "place scientist research.2")
    assert refusal(game, "set square warfare") == "cannot_pay"
