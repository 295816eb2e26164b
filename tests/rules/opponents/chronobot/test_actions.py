"""Each action of the Chronobot."""

import pytest

from game import Game
from game.catalog.catalog import standard_catalog
from game.rules.opponents.chronobot.state import ChronobotState
from game.rules.state import Placement
from tests.support.rules import (
    ALL_BREAKTHROUGHS,
    ICONS,
    changes,
    end_era,
    has,
    play,
    results,
    table,
    untested,
)

FAILED = "+2W +VP"
ROWS = {"power_plant": 111, "factory": 210, "life_support": 315, "lab": 414}


def facing(action, bot="", player="", level="normal", taken=(), **position):
    """A solo game in which every token stands on `action`, and the spaces in `taken` are full."""
    game = table(f"genius #413 {player}", f"exosuit {bot}", level=level, **position)
    state = game.state.copy()
    state.set_module_state("chronobot", ChronobotState((action,) * 6, 0))
    state.placed = tuple(Placement(0, "empty", space, "tired") for space in taken)
    return Game(game.setup, state, game.legal_commands())


def does(game):
    return results(game, "place genius building.413", seat=1)


def goes_to(game):
    before = len(game.state.placed) + 1
    return [placement.space for placement in play(game, "place genius building.413").state.placed[before:]]


def test_every_action_has_a_case():
    actions = {space.action for space in standard_catalog().chronobot.spaces.values()}
    assert not untested(actions, globals(), ROWS)


@pytest.mark.parametrize(("row", "tile"), ROWS.items())
def test_it_builds_for_nothing_and_up_to_three_of_a_kind(row, tile):
    owned = [f"#{tile // 100}0{index}" for index in (1, 2, 3)]
    assert does(facing(row, " ".join(owned[:2]), offer=[tile])) == changes(f"-exosuit +#{tile}")
    assert does(facing(row, " ".join(owned), offer=[tile])) == changes(f"-exosuit {FAILED}")


@pytest.mark.parametrize(("primary", "secondary", "taken"), [(101, 102, 101), (102, 101, 101), (102, 103, 103)])
def test_it_builds_the_tile_worth_more_and_the_secondary_one_in_a_tie(primary, secondary, taken):
    game = facing("power_plant")
    game.state.primary["power_plant"] = (f"building.{primary}",)
    game.state.secondary["power_plant"] = (f"building.{secondary}",)
    assert does(game) == changes(f"-exosuit +#{taken}")


@pytest.mark.parametrize(("action", "hexes"), [("lab", "construct"), ("recruit", "recruit"), ("research", "research")])
def test_it_takes_the_top_free_hex_and_then_the_council(action, hexes):
    order = [f"{hexes}.1", f"{hexes}.2", "council.1", "council.2"]
    for index, space in enumerate(order):
        game = facing(action, "2W", taken=order[:index])
        assert goes_to(game) == [space]
        assert has(game, "2W 0VP", seat=1)
        assert game.snapshot()["first_seat"] == (space == "council.1")
    assert does(facing(action, taken=order)) == changes(FAILED)


def test_it_ignores_a_collapsing_tile_but_collapses_it():
    game = facing("lab", era=5, offer=[401], collapsing={"construct": ["spot_vp"]})
    assert does(game) == changes("-exosuit +#401")
    assert end_era(play(game, "place genius building.413")).state.collapsed == ("construct.1",)


@pytest.mark.parametrize("level", ["beginner", "normal", "expert"])
def test_a_superproject_before_the_impact_is_one_vp_at_every_level(level):
    assert does(facing("superproject", era=4, level=level)) == changes("+VP")


@pytest.mark.parametrize(
    ("owned", "expected"),
    [("", "+#exocrawler"), ("#tectonic_drill", "+#exocrawler"), ("#tectonic_drill #welfare_society", FAILED)],
)
def test_its_superproject_is_the_oldest_best_one_up_to_the_current_era(owned, expected):
    timeline = ["rescue_pods", "exocrawler", "cloning_vat", "ultimate_plan", "uranium_cores", "particle_collider"]
    assert does(facing("superproject", owned, era=5, timeline=timeline)) == changes(f"-exosuit {expected}")


@pytest.mark.parametrize(
    ("held", "pool", "expected"),
    [
        ("", "scientist engineer administrator genius", "+genius"),
        ("genius", "scientist engineer administrator genius", "+administrator"),
        ("genius", "scientist engineer genius", "+engineer"),
        ("genius", "scientist genius", "+scientist"),
        ("scientist engineer", "scientist engineer", "+engineer"),
        ("2genius engineer scientist", "administrator", "-genius -engineer -scientist +5VP"),
        ("", "", FAILED),
    ],
)
def test_recruit_prefers_what_it_lacks_and_cashes_a_set(held, pool, expected):
    assert does(facing("recruit", held, recruit_pool=pool.split())) == changes(f"-exosuit {expected}")


def test_research_rolls_a_shape_until_one_is_left():
    circles = " ".join(f"3circle.{icon}" for icon in ICONS)
    found = does(facing("research", player=circles, rolls={"shape": ["circle", "square"]}))
    assert found <= changes("|".join(f"+square.{icon}" for icon in ICONS), each="-exosuit")
    everything = " ".join(f"3{tile}" for tile in ALL_BREAKTHROUGHS)
    assert does(facing("research", player=everything)) == changes(f"-exosuit {FAILED}")


@pytest.mark.parametrize(
    ("held", "pool", "space", "expected"),
    [
        ("", "titanium gold neutronium", "mine.1", "+N +U"),
        ("", "uranium", "mine.2", "+U +G"),
        ("", "gold uranium", "mine.1", "+U +G"),  # Either way round, so the upper hex.
        ("U", "neutronium titanium", "mine.2", "+N +G"),
        ("N U", "neutronium gold", "mine.3", "-N -U +5VP"),
        ("U G T", "titanium gold", "mine.1", "+U +G"),
        ("", "", "mine.1", FAILED),
    ],
)
def test_mine_prefers_the_pair_that_it_lacks_and_cashes_a_set(held, pool, space, expected):
    game = facing("mine", held, mine_pool=pool.split())
    assert does(game) == changes(f"-exosuit {expected}")
    assert goes_to(game) == [space]


def test_mine_never_uses_the_council():
    assert does(facing("mine", taken=["mine.1", "mine.2", "mine.3"])) == changes(FAILED)


@pytest.mark.parametrize("space", ["water", "entry"])
def test_water(space):
    assert does(facing(space)) == changes("+2W")


@pytest.mark.parametrize(("morale", "water"), [(1, 5), (2, 6), (3, 7)])
def test_supply_climbs_if_it_can_pay_and_otherwise_recruits(morale, water):
    assert does(facing("supply", f"morale:{morale} W:{water}")) == changes(f"-{water}W +morale")
    assert does(facing("supply", f"morale:{morale} W:{water - 1}", recruit_pool=["genius"])) == changes(
        "-exosuit +genius"
    )


def test_supply_at_top_morale_recruits():
    assert does(facing("supply", "morale:4 9W", recruit_pool=["genius"])) == changes("-exosuit +genius")


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        ("@1.blank 2@2.blank 3@3.blank", "-@2.blank +travel"),
        ("@1.blank @2.blank", "-@1.blank +travel"),
        ("@1.blank travel:6", "-@1.blank"),
        ("@3.blank", FAILED),
    ],
)
def test_time_travel_takes_from_its_fullest_past_era(held, expected):
    assert does(facing("time_travel", held, era=3)) == changes(expected)


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        ("anomaly 2W 2T G U", "-anomaly -2W -2T"),
        ("anomaly 2W T G U", "-anomaly -2W -T -G"),
        ("anomaly 2W G 2U N", "-anomaly -2W -G -U"),
        ("anomaly 2W T N", "-anomaly -2W -N"),
        ("anomaly 2W T", FAILED),
        ("anomaly W 2T", FAILED),
        ("2W 2T", FAILED),
    ],
)
def test_remove_anomaly(held, expected):
    assert does(facing("remove_anomaly", held)) == changes(expected)


@pytest.mark.parametrize(("level", "reward"), [("beginner", "+2W"), ("normal", FAILED), ("expert", FAILED)])
def test_the_reward_for_failing_depends_on_the_level(level, reward):
    game = facing("time_travel", level=level)
    assert does(game) == changes(reward)
    assert any(line.startswith("It fails") for line in play(game, "place genius building.413").log_lines())
