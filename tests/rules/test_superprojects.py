"""Each of the 18 Superprojects."""

import pytest

from tests.support.modules import without_expansions
from tests.support.rules import (
    FULL_BOARD,
    WORKERS,
    asked,
    changes,
    comes_back,
    end_era,
    has,
    holdings,
    offered,
    one_short,
    pieces,
    play,
    refusal,
    results,
    score,
    table,
    untested,
)

# VP, goods, the exact Breakthrough, and the two shapes that can stand for it.
PRICES = {
    "anti_gravity_field": (6, "4T engineer", "triangle.technology", "circle square"),
    "archive_of_the_eras": (5, "N 2T 2G", "circle.time_travel", "triangle square"),
    "cloning_vat": (6, "2U 2T 4W", None, "circle circle"),
    "continuum_stabilizer": (6, "2T 2G", "square.time_travel", "triangle circle"),
    "dark_matter_converter": (6, "2T 2G 2W", "circle.genetics", "triangle square"),
    "exocrawler": (6, "2U 3T", "circle.warfare", "triangle square"),
    "grand_reservoir": (6, "2U 2T 2W engineer", "square.society", "triangle circle"),
    "neutronium_research_center": (8, "2N 3T scientist", "circle.technology", "triangle square"),
    "outback_conditioner": (4, "2U 2T 2G", "square.genetics", "triangle circle"),
    "particle_collider": (7, "U 2T G 2W", "square.technology", "triangle circle"),
    "quantum_chameleon": (5, "N U T G", None, "square square"),
    "rescue_pods": (5, "E 2T 3W", "triangle.society", "circle square"),
    "synthetic_endorphins": (5, "3T 3W scientist", "triangle.genetics", "circle square"),
    "tectonic_drill": (6, "3T G engineer", "square.warfare", "triangle circle"),
    "temporal_tourism": (6, "N 3T 3W", "triangle.time_travel", "circle square"),
    "ultimate_plan": (3 + 3, "U 2T G scientist", None, "triangle triangle"),  # It counts itself.
    "uranium_cores": (5, "3U T scientist", "triangle.warfare", "circle square"),
    "welfare_society": (6, "2T 2G 4W", "circle.society", "triangle square"),
}
CHAMELEON = "place genius superproject.quantum_chameleon"


def site(name, held):
    return table(f"scientist exosuit {held}", timeline=[name], offer=[101, 201, 305, 401])


def built(name, held=""):
    """The game just after seat 0 has paid for a Superproject and put it down."""
    _, goods, exact, _ = PRICES[name]
    game = site(name, f"{goods} {exact} {held}")
    return play(game, f"place scientist construct.1; construct superproject.{name}; site factory.1")


def test_every_superproject_has_a_price_and_an_effect_case():
    assert set(PRICES) == set(without_expansions().superprojects)
    assert not untested(PRICES, globals())


@pytest.mark.parametrize("name", PRICES)
def test_price_and_vp(name):
    vp, goods, exact, shapes = PRICES[name]
    first, second = shapes.split()
    move = f"construct superproject.{name}"
    for tiles in filter(None, (exact, f"{first}.society {second}.warfare")):
        cost = f"{goods} {tiles}"
        game = play(site(name, cost), f"place scientist construct.1; {move}; site factory.1")
        assert +holdings(game) == pieces(f"#{name} morale:4 focus:1")
        assert score(game, "superprojects") == vp
        for short in one_short(cost):
            game = site(name, short)
            if offered(game, "place scientist construct.1"):
                assert refusal(play(game, "place scientist construct.1"), move) == "cannot_pay"


def test_anti_gravity_field_takes_a_chosen_cube_off_every_construct():
    game = play(table("#anti_gravity_field scientist exosuit 2T G", offer=[201]), "place scientist construct.1")
    assert results(game, "construct building.201") == changes("-2T | -T -G", each="+#201")
    game = play(table("#anti_gravity_field engineer exosuit", offer=[305]), "place engineer construct.1")
    assert results(game, "construct building.305") == changes("+#305")


def test_archive_of_the_eras_adds_a_vp_for_each_step():
    assert score(table("#archive_of_the_eras travel:3"), "time_travel") == 6 + 3


@pytest.mark.parametrize("worker", WORKERS)
def test_cloning_vat_gives_a_tired_twin(worker):
    game, move = table(f"#cloning_vat {worker}"), f"place {worker} superproject.cloning_vat"
    assert results(game, move) == changes(f"+tired.{worker}")
    assert comes_back(game, move) == "tired"


def test_continuum_stabilizer_returns_up_to_three_warp_tiles():
    game = built("continuum_stabilizer", "@1.gold @1.water @1.uranium @1.titanium")
    assert "skip" in offered(game)
    play(game, "return 1.gold; return 1.water; return 1.uranium")
    assert asked(game) == (1, "turn")
    assert has(game, "@1.titanium travel:0")


@pytest.mark.parametrize("worker", ["scientist", "tired.engineer"])
def test_dark_matter_converter_turns_a_worker_into_one_thing(worker):
    move = "free superproject.dark_matter_converter"
    assert results(table(f"#dark_matter_converter {worker}"), move) == changes("+genius | +N | +E", each=f"-{worker}")
    assert refusal(table("#dark_matter_converter"), move) == "cannot_pay"


def test_exocrawler_gives_one_extra_main_board_placement():
    game = play(table("#exocrawler #201 2scientist 2exosuit"), "free superproject.exocrawler")
    assert "skip" not in offered(game)
    assert refusal(game, "place scientist building.201") == "main_board_only"
    play(game, "place scientist purify; place scientist purify")
    assert has(game, "8W 0exosuit")
    assert refusal(table("#exocrawler scientist"), "free superproject.exocrawler").startswith("no_placement")


@pytest.mark.parametrize(
    ("held", "move", "expected"),
    [
        ("#202", "place genius building.202", "+3T"),
        ("#112", "place genius building.112", "+VP"),
        ("4W", "place genius supply", "-4W +morale"),
        ("#311 2W", "place genius supply", "-2W +morale"),  # Half of 5 is 3, and then 1 comes off.
        ("#201", "place genius building.201", "+2T"),
        ("3W", "place scientist trade", "-3W +E | -3W +2T | -3W +2G | -3W +2U | -3W +T +G | -3W +T +U | -3W +G +U"),
    ],
)
def test_grand_reservoir_saves_one_water_except_in_a_trade(held, move, expected):
    assert results(table(f"#grand_reservoir genius scientist exosuit {held}"), move) == changes(expected)


def test_grand_reservoir_saves_once_in_each_turn():
    game = table("#grand_reservoir #215 #202 #205 2scientist 5W")
    assert has(play(game, "free building.215; gain gold"), "5W")
    assert has(play(game, "place scientist building.202"), "4W")
    assert has(play(game, "pass; place scientist building.205"), "4W")


def test_grand_reservoir_saves_once_on_a_hex_and_its_building():
    game = table("#grand_reservoir scientist exosuit U 2T W", offer=[401])
    assert has(play(game, "place scientist construct.2; construct building.401"), "0W #401")
    game = play(table("#grand_reservoir scientist exosuit U 2T", offer=[401]), "place scientist construct.2")
    assert refusal(game, "construct building.401") == "cannot_pay"


def test_grand_reservoir_does_not_help_in_other_phases_or_with_a_debt():
    assert refusal(table("#grand_reservoir", phase="warp"), "warp engineer") == "warp_water"
    game = end_era(table("#grand_reservoir 2W", leader="zaida", recruit_pool=["genius"]))
    assert has(play(game, "take genius"), "0W")
    game = table("#grand_reservoir #101 genius 2W @1.water", era=2)
    assert has(play(game, "place genius building.101; repay water"), "0W")


def test_neutronium_research_center_researches_twice_with_no_worker():
    game = built("neutronium_research_center")
    for _ in range(2):
        assert asked(game) == (0, "research")
        assert "skip" in offered(game)
        play(game, "set circle")
        if asked(game) == (0, "breakthrough"):
            game.apply(game.legal_commands()[0])
    assert asked(game) == (1, "turn")
    assert score(game, "breakthroughs") == 2


@pytest.mark.parametrize(
    ("worker", "actions"),
    [("scientist", "construct research"), ("engineer", "construct recruit"), ("genius", "construct recruit research")],
)
def test_outback_conditioner_takes_a_capital_action_for_two_water(worker, actions):
    game = table(f"#outback_conditioner {worker} 2W 2T", recruit_pool=["scientist"])
    play(game, f"place {worker} superproject.outback_conditioner")
    assert offered(game) == {f"copy {action}" for action in actions.split()}
    assert has(game, "0W")


def test_outback_conditioner_keeps_the_discount_and_needs_an_action():
    move = "place engineer superproject.outback_conditioner"
    game = table("#outback_conditioner engineer 2W T", recruit_pool=[], offer=[305])
    assert results(game, move) == changes("-2W -T +#305")
    assert refusal(table("#outback_conditioner engineer 2W", recruit_pool=[]), move) == "no_capital_action"


def test_particle_collider_exchanges_either_way():
    move = "free superproject.particle_collider"
    assert results(table("#particle_collider T G"), move) == changes("-T -G +N")
    assert results(table("#particle_collider N"), move) == changes("+2T | +2G | +2U | +T +G | +T +U | +G +U", each="-N")
    assert refusal(table("#particle_collider T"), move) == "no_exchange"


def test_quantum_chameleon_copies_any_worker_action_that_it_can_pay_for():
    game = table("#quantum_chameleon #204 genius scientist W", "#202 #309 #303 #cloning_vat")
    assert results(game, CHAMELEON) == changes("+G | -W +3T | +tired.genius")
    assert refusal(game, "place scientist superproject.quantum_chameleon") == "wrong_worker"
    assert refusal(table("#quantum_chameleon genius", "#309 #303"), CHAMELEON) == "nothing_to_copy"


def test_quantum_chameleon_neither_needs_nor_takes_the_space():
    game = table("#quantum_chameleon #201 genius scientist")
    assert has(play(game.copy(), f"{CHAMELEON}; pass; place scientist building.201"), "4T")
    assert has(play(game, f"place scientist building.201; pass; {CHAMELEON}"), "4T")


@pytest.mark.parametrize(("tile", "fate"), [("#201", "active"), ("#413", "tired"), ("#310", "nowhere")])
def test_quantum_chameleon_retrieves_by_the_copied_rule(tile, fate):
    assert comes_back(table("#quantum_chameleon genius", tile), CHAMELEON) == fate


def test_quantum_chameleon_uses_its_owners_range():
    game = play(table("#quantum_chameleon #401 genius", "#101 #402", era=7), CHAMELEON)
    assert offered(game, "focus") == {"5", "6"}


def test_quantum_chameleon_copies_the_chronobots_tiles_but_not_covered_ones():
    assert results(table("#quantum_chameleon genius", "#204", level="normal"), CHAMELEON) == changes("+G")
    game = play(table("#quantum_chameleon genius", f"{FULL_BOARD} anomaly"), CHAMELEON)
    assert offered(game, "copy building.1") == {"02", "03"}


def test_rescue_pods_meet_the_condition_but_only_after_the_impact():
    held, card = "#rescue_pods genius G exosuit", "welfare_and_prosperity"
    assert results(table(held, evacuation=card, era=5), "place genius evacuate") == changes("+5VP")
    assert refusal(table(held, evacuation=card, era=4), "place genius evacuate") == "before_impact"


def test_synthetic_endorphins_remove_both_low_morale_penalties():
    game = table("#synthetic_endorphins morale:1 tired.genius")
    assert score(game, "morale") == 0
    assert results(game, "free force") == changes("+genius -tired.genius")
    assert score(table("#synthetic_endorphins morale:6"), "morale") == 4


def test_tectonic_drill_may_take_a_cube_from_the_supply():
    game = table("#tectonic_drill scientist exosuit", mine_pool=["neutronium"])
    assert results(game, "place scientist mine.1") == changes("| +T | +G | +U", each="+N +U")


def test_temporal_tourism_is_a_free_power_plant_that_labs_do_not_extend():
    game = play(table("#temporal_tourism #402 G @4.gold", era=7), "free superproject.temporal_tourism")
    assert offered(game) == {"focus 4", "focus 5", "focus 6"}
    assert results(game, "focus 4") == changes("| -G -@4.gold +travel", each="-3focus")


def test_ultimate_plan_adds_three_vp_to_each_superproject():
    assert score(table("#ultimate_plan #exocrawler"), "superprojects") == 3 + 6 + 2 * 3


def test_uranium_cores_power_an_exosuit():
    assert results(table("#uranium_cores"), "free superproject.uranium_cores") == changes("+exosuit")


@pytest.mark.parametrize(("morale", "expected"), [(4, "+morale"), (7, "+2VP")])
def test_welfare_society_raises_morale(morale, expected):
    game = table(f"#welfare_society administrator engineer tired.genius W morale:{morale}")
    assert results(game, "place administrator superproject.welfare_society") == changes(expected, each="-W")
    assert comes_back(game, "place administrator superproject.welfare_society") == "tired"
    assert refusal(game, "place engineer superproject.welfare_society") == "wrong_worker"
