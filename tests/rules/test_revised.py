"""Every way in which the revised edition differs."""

from functools import partial

import pytest

from game import Game
from tests.support import rules
from tests.support.rules import ICONS, asked, changes, comes_back, end_era, has, offered, play, refusal, results, settle

table = partial(rules.table, edition="revised")


def reopened(game, folder):
    game.save(folder / "game.json")
    return Game.load(folder / "game.json")


def test_water_resources_and_workers_never_run_out():
    game = table("scientist exosuit 70W 25T 25engineer", phase="warp")
    assert has(play(game, "warp engineer titanium; warp none; place scientist purify"), "73W 26T 26engineer")


def test_breakthroughs_still_run_out():
    game = table("scientist exosuit " + " ".join(f"3circle.{icon}" for icon in ICONS))
    assert refusal(play(game, "place scientist research.1"), "set circle") == "no_such_breakthrough"


@pytest.mark.parametrize(("edition", "left"), [("original", set()), ("revised", {"force"})])
def test_path_markers_never_run_out(edition, left):
    game = table("#303", edition=edition)
    game.state.seats[0].used = ("leader", *(f"building.{tile}" for tile in (214, 215, 301, 302, 304)))
    assert offered(play(game, "free building.303"), "free") == left


@pytest.mark.parametrize(
    ("path", "condition", "held", "vp"),
    [
        ("progress", "technological_superiority", "#401 #402 #403 3circle.society", 6),
        ("progress", "technological_superiority", "#401 #402 #403 4tired.scientist 3circle.society", 14),
        ("progress", "technological_superiority", "#401 #402 #403 5tired.scientist circle.society", 10),
        ("progress", "apex_of_humanity", "8W #cloning_vat #exocrawler", 13),
        ("salvation", "masters_of_time", "anomaly:2 travel:1 9U", 4),
        ("salvation", "masters_of_time", "anomaly:2 travel:5 9U", 14),
        ("salvation", "masters_of_time", "anomaly:2 travel:8 3U", 9),
        ("salvation", "overwhelming_power", "#101 #102 #103 10N", 30),
    ],
)
def test_evacuation(path, condition, held, vp):
    game = table(f"engineer exosuit {held}", era=5, path=path, evacuation=condition)
    assert has(play(game, "place engineer evacuate"), f"{vp}VP")


@pytest.mark.parametrize(("count", "vp"), [(9, 27), (10, 30), (11, 30)])
def test_the_limit_of_30_comes_after_the_last_slots_penalty(count, vp):
    seats = (f"engineer exosuit #101 #102 #103 {count}N", "engineer exosuit #rescue_pods")
    game = table(*seats, era=5, path="salvation", evacuation="overwhelming_power")
    game.state.evacuated = (1,)
    assert has(play(game, "place engineer evacuate"), f"{vp}VP")


@pytest.mark.parametrize(("edition", "back"), [("original", "engineer"), ("revised", "tired.engineer")])
def test_a_worker_on_a_building_that_harmony_b_loses_comes_back_tired(edition, back):
    motivated = {"buildings": {201: {"motivated": True, "do": {"paradox": 1}}}}
    game = table("engineer #201 paradox:2", side="B", edition=edition, house_rules=motivated)
    assert has(end_era(play(game, "place engineer building.201; lose building.201")), back)


def valerian(held, **more):
    return table(f"scientist exosuit {held}", path="progress", leader="valerian", **more)


def test_valerians_scientists_are_placed_and_retrieved_as_geniuses():
    game = valerian("T 9W", offer=[305], recruit_pool=["genius"])
    assert has(play(game.copy(), "place scientist construct.1; construct building.305"), "0T #305")
    assert has(settle(play(game.copy(), "place scientist recruit.1")), "genius")
    assert asked(play(game.copy(), "place scientist trade; choose water_for_core")) == (0, "choose")
    assert comes_back(game, "place scientist mine.1") == comes_back(game, "place scientist supply") == "active"
    assert refusal(game, "free leader") == "no_free_action"


def test_valerians_scientists_are_no_geniuses_in_a_cost_or_the_cloning_vat():
    game = valerian("scientist #cloning_vat", modules="doomsday", experiments=["fortunate_accident"])
    assert refusal(game, "place scientist experiment") == "cannot_pay"
    assert results(game, "place scientist superproject.cloning_vat") == changes("+tired.scientist")


def test_valerian_has_no_ability_against_the_expert_chronobot():
    assert refusal(valerian("", level="expert"), "place scientist recruit.1") == "wrong_worker"


def test_cornella_may_research_in_clean_up_and_sets_only_one_die():
    game = end_era(table("3W", path="progress", leader="cornella", rolls={"icon": ["society"]}))
    assert offered(game) == {"accept", "skip"} and has(play(game.copy(), "skip"), "3W")
    assert refusal(play(game, "accept"), "set circle society") == "one_die_only"
    assert has(play(game, "set circle"), "0W circle.society") and asked(game)[1] == "power_up"


def test_zaida_may_hire_a_type_on_the_recruit_card_even_if_it_was_taken():
    seats = ("2W", "administrator exosuit")
    game = table(*seats, leader="zaida", recruit_pool=["genius", "engineer"])
    end_era(settle(play(game, "pass; place administrator recruit.1; recruit genius")))
    assert results(game, "accept", only=["W", "E", "VP", *rules.WORKERS]) == changes("-2W +genius | -2W +engineer")


def test_zaida_does_not_pay_for_a_worker_that_a_limited_supply_lacks():
    game = table("2W 14genius", leader="zaida", recruit_pool=["genius"], house_rules={"box": {"unlimited": []}})
    assert asked(end_era(game))[1] == "power_up"


@pytest.mark.parametrize(("cube", "word"), [("titanium", "T"), ("gold", "G"), ("uranium", "U")])
def test_samira_gains_a_random_cube_and_may_buy_another(cube, word):
    game = end_era(table("2W", path="dominance", leader="samira", rolls={"cube": [cube]}, mine_pool=[]))
    assert has(game, f"2W {word}") and "skip" in offered(game)
    assert results(game, "accept", only="WTGUN") == changes("+T | +G | +U", each="-2W")


@pytest.mark.parametrize(
    ("path", "leader", "water"), [("progress", "cornella", 2), ("harmony", "zaida", 1), ("dominance", "samira", 1)]
)
def test_an_offer_needs_its_water(path, leader, water):
    assert asked(end_era(table(f"{water}W", path=path, leader=leader)))[1] == "power_up"


def test_a_hoard_is_saved(tmp_path):
    game = play(table("scientist exosuit 999W"), "place scientist purify")
    assert has(reopened(game, tmp_path), "1003W")


def test_a_seat_stops_at_the_most_that_a_save_holds(tmp_path):
    game = table("2engineer 2exosuit", mine_pool=["gold"])
    game.state.seats[0].goods |= {"water": 9998, "gold": 9999}
    play(game, "place engineer purify; pass; place engineer mine.1")
    assert has(reopened(game, tmp_path), "9999W 9999G")


def test_the_longest_range_is_saved(tmp_path):
    far = {"buildings": {401: {"modifiers": {"range": 99}}}}
    game = play(table("scientist 500W #112 #401", era=3, house_rules=far), "place scientist building.112")
    assert offered(game, "range") == set(map(str, range(1, 100)))
    assert has(reopened(play(game, "range 99"), tmp_path), "401W") and asked(game) == (0, "focus")
