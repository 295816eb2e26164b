"""Values from the Classic Expansion rulebook, pages 9 to 11, and the Solo Opponents rulebook, page 16."""

from functools import partial

import pytest

from game import BadInput, Game
from game.rules.state import Placement
from tests.support import rules
from tests.support.rules import asked, change, changes, end_era, has, offered, play, refusal, score, shown
from tests.support.solo import acting, changed, gained, its_spaces, solo, tokens, told, turns, with_tokens

table = partial(rules.table, modules="guardians")
READY = [{"guardians": 1, "powered_guardians": 1}]
FULL = ("research.1", "research.2", "council.1")


def test_the_right_council_hex_is_covered_only_with_two_seats():
    seat = "engineer exosuit 9W genius"
    assert refusal(table(seat, ""), "place engineer council.2") == "hex_unavailable"
    assert offered(table(seat, "", ""), "place engineer council.2")


def test_every_stand_in_price_is_a_worker_and_something_more():
    for price in table("").state.catalog.guardian_prices:
        assert len(price) > 1 and price.keys() & {"worker", *rules.WORKERS}


def test_the_council_can_be_used_just_to_enlist_and_its_water_is_still_due():
    game = table("scientist exosuit tired.genius 2W", "", "")
    assert change(game, "place scientist council.2; enlist 1") == changes("-scientist -exosuit -tired.genius -2W")
    play(game, "place scientist council.2")
    assert offered(game) == {"enlist 1"}
    play(game, "enlist 1")
    assert (shown(game, "guardians"), shown(game, "powered_guardians"), game.snapshot()["first_seat"]) == (1, 0, 0)
    assert refusal(table("scientist exosuit tired.genius W", "", ""), "place scientist council.2") == "none_full"


def test_the_worker_who_is_sent_cannot_be_the_price():
    assert not offered(table("genius exosuit 5W", "", ""), "place genius council.2")


def test_enlisting_follows_the_copied_action_and_the_change_of_first_player():
    taken = tuple(Placement(0, "empty", space, "tired") for space in FULL[:2])
    game = table("", "scientist exosuit 3W genius", rolls={"icon": ["society"]})
    game = changed(game, lambda state: setattr(state, "placed", taken))
    play(game, "pass; place scientist council.1")
    assert offered(game) == {"copy research", "enlist 1", "skip"} and game.snapshot()["first_seat"] == 1
    play(game, "copy research; set circle")
    assert asked(game) == (1, "enlist") and offered(game) == {"enlist 1", "skip"}


def test_going_to_the_left_hex_just_to_enlist_takes_first_player_and_one_guardian():
    game = play(table("", "scientist exosuit genius administrator E 9W"), "pass; place scientist council.1")
    assert offered(game, "enlist") >= {"1", "2"} and not offered(game, "copy")
    assert asked(play(game, "enlist 1")) == (1, "turn")
    assert (shown(game, "guardians", 1), game.snapshot()["first_seat"]) == (1, 1)


def test_a_slot_is_enlisted_from_only_once():
    game = table("", "engineer exosuit 2genius 9W", own=[{"guardians": 1}])
    assert "1" not in offered(play(game, "pass; place engineer council.1"), "enlist")


def test_guardians_are_powered_in_place_of_exosuits_at_the_same_price():
    game = play(table("E", own=[{"guardians": 2}], phase="power_up", era=2), "power_up 4 cores")
    assert offered(game, "guardians") == {"0", "1", "2"}
    play(game, "guardians 2")
    assert has(game, "2exosuit 0E 2W") and shown(game, "powered_guardians") == 2


def test_guardians_do_not_raise_the_limit_of_six_in_power_up():
    game = table("9E", own=[{"guardians": 2}], phase="power_up", era=2)
    assert max(offered(game, "power_up")) == "6 cores:3"
    assert has(play(game, "power_up 6 cores:3; guardians 2"), "4exosuit")


def test_later_gains_can_take_a_seat_past_six_in_an_era():
    game = table("4exosuit genius #uranium_cores", own=[{"guardians": 2, "powered_guardians": 2}])
    play(game, "place guardian purify; pass; free superproject.uranium_cores")
    assert has(game, "5exosuit") and shown(game, "powered_guardians") == 1


def test_it_needs_no_worker_or_exosuit_and_acts_as_a_genius():
    game = table("T G", own=READY, recruit_pool=["genius"], offer=[201])
    assert change(game, "place guardian purify") == changes("+4W")
    assert change(game, "place guardian construct.1; construct building.201") == changes("-T -G +#201")
    assert change(game, "place guardian recruit.1; gain vp") == changes("+genius +VP")
    assert refusal(game, "place guardian supply") == "not_a_worker"
    assert refusal(play(game, "place guardian purify; pass"), "place guardian purify") == "not_powered"


def test_its_own_hex_gives_any_capital_action_for_1_water_and_nobody_else_can_use_it():
    game = table("W genius exosuit", own=READY, rolls={"icon": ["society"]})
    assert change(game, "place guardian guardian_hall; copy research; set circle") == changes("-W +circle.society")
    assert refusal(game, "place genius guardian_hall") == "only_guardians"
    assert refusal(table("", own=READY), "place guardian guardian_hall") == "cannot_pay"


def test_each_guardian_has_a_hex_of_its_own():
    game = table("2W", own=[{"guardians": 2, "powered_guardians": 2}], rolls={"icon": ["society"] * 2})
    move = "place guardian guardian_hall; copy research; set circle"
    assert change(game, f"{move}; pass; {move}") == changes("-2W +2circle.society")


def test_it_does_not_count_for_most_workers():
    game = end_era(table("engineer", "2engineer", own=[{"guardians": 2}], era=7, goals=["workers"]))
    assert (score(game, "goals"), score(game, "goals", 1)) == (0, 3)


def test_it_comes_back_unpowered_is_no_worker_and_repays_no_exosuit():
    game = end_era(play(table("", own=READY, era=2), "place guardian purify"))
    assert (shown(game, "guardians"), shown(game, "powered_guardians")) == (1, 0)
    assert shown(game, "active") == shown(game, "tired") == []
    assert has(end_era(table("@1.exosuit", own=READY, era=7)), "@1.exosuit")


def test_most_guardians_scores_3():
    game = end_era(table("", "", own=[{"guardians": 2}, {"guardians": 1}], era=7, goals=["guardians"]))
    assert (score(game, "goals"), score(game, "goals", 1)) == (3, 0)


def test_a_position_cannot_have_a_seventh():
    with pytest.raises(BadInput):
        table("", "", own=[{"guardians": 4}, {"guardians": 3}])


against = partial(solo, "chronossus", modules="guardians")


def leap(game):
    """Token 3 Time Travels, which fails for 1 VP, and then lands on C11."""
    return turns(with_tokens(game, {3: "time_travel"}), 3)


def test_c11_takes_the_council_hex_first_player_and_the_leftmost_guardian():
    before = against("2exosuit")
    after = leap(before)
    assert its_spaces(after) == ["council.1"] and after.snapshot()["first_seat"] == 1
    assert gained(before, after, "-exosuit +VP") and after.state.module_state["guardians"].owners[0] == 1


@pytest.mark.parametrize(
    ("held", "lost"),
    [
        ("2administrator scientist", "administrator"),
        ("genius engineer scientist", "scientist"),
        ("genius administrator engineer", "engineer"),
        ("genius administrator", "administrator"),
    ],
)
def test_with_the_council_taken_it_gives_up_the_worker_it_has_most_of(held, lost):
    before = against(f"exosuit {held}", taken=["council.1"])
    assert gained(before, after := leap(before), f"-{lost} +VP") and shown(after, "guardians", 1) == 1


@pytest.mark.parametrize(
    ("more", "vp"),
    [
        ({"taken": ["council.1"]}, 1),
        ({"taken": ["council.1"], "difficulty": "late_guardian_vp"}, 1),
        ({"taken": ["council.1"], "difficulty": "better_failures"}, 3),  # 2, and 1 more for the Time Travel.
        ({"own": [{"guardians": 6}]}, 1),
        ({"era": 5}, 1),
        ({"era": 5, "difficulty": "late_guardian_vp"}, 2),
        ({"era": 5, "difficulty": "c11_b"}, 3),
    ],
)
def test_otherwise_c11_gives_only_vp_and_costs_no_exosuit(more, vp):
    before = against("exosuit", **more)
    assert gained(before, after := leap(before), f"+{1 + vp}VP") and not shown(after, "guardians", 1)


@pytest.mark.parametrize(("held", "result", "count"), [("engineer", "-engineer +VP", 1), ("", "+2VP", 0)])
def test_with_no_exosuit_c11_takes_a_worker_or_fails_and_it_does_not_pass(held, result, count):
    before = against(held)
    assert gained(before, after := leap(before), result) and shown(after, "guardians", 1) == count
    assert not its_spaces(after) and after.snapshot()["first_seat"] == 0 and not after.state.seats[1].passed


def test_c11_b_gives_2_vp_as_well_as_the_leftmost_guardian_that_remains():
    before = against("exosuit", difficulty="c11_b", own=[{"guardians": 2}])
    assert gained(before, after := leap(before), "-exosuit +3VP") and tokens(after)[3] == "superproject"
    assert after.state.module_state["guardians"].owners == (0, 0, 1, None, None, None)
    assert shown(after, "powered_guardians", 1) == 0


def test_it_powers_its_guardians_first_and_places_them_last():
    game = Game.new(
        {"seed": 1, "opponent": "chronossus", "modules": ["guardians"], "difficulty": ["starting_guardian"]}
    )
    assert shown(game, "guardians", 1) == shown(game, "powered_guardians", 1) == 1
    game = acting(acting(against("2exosuit", own=[{}, *READY]), "mine"), "mine")
    assert [own.worker for own in game.state.placed] == ["empty", "guardian"]


def test_with_no_hex_a_guardian_takes_the_action_from_its_own():
    after = acting(against("2exosuit", taken=FULL, own=[{}, *READY]), "research")
    assert its_spaces(after) == ["guardian_hall"] and not told(after, "chronobot_failed", "failure")
    assert len(shown(after, "breakthroughs", 1)) == 1 and has(after, "exosuit 0VP", 1)


def test_it_uses_the_council_before_a_guardians_own_hex():
    assert its_spaces(acting(against("2exosuit", taken=FULL[:2], own=[{}, *READY]), "research")) == ["council.1"]


@pytest.mark.parametrize(
    ("action", "taken", "powered"), [("research", FULL, 0), ("mine", ("mine.1", "mine.2", "mine.3"), 1)]
)
def test_an_unpowered_guardian_does_not_save_a_failure_and_none_saves_a_mine(action, taken, powered):
    before = against("2exosuit", taken=taken, own=[{}, {"guardians": 1, "powered_guardians": powered}])
    assert gained(before, after := acting(before, action), "-exosuit +VP") and not its_spaces(after)


@pytest.mark.parametrize(("count", "vp"), [(1, 0), (2, 1), (4, 2), (5, 4)])
def test_its_objective(count, vp):
    assert score(end_era(against(own=[{"guardians": count}], era=7, objectives=["guardians"])), "goals") == vp
