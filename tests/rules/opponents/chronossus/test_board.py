"""The Chronossus's loops, its Action tiles and how it passes."""

import pytest

from game import BadInput, Game
from game.rules.solo import forecast
from tests.support.rules import asked, has, play, table
from tests.support.solo import acting, changed, gained, solo, tokens, told, turns, with_tokens

NAME = "chronossus"
LOOPS = {
    2: "power_plant mine c01_a recruit research",
    3: "life_support time_travel c02_a superproject remove_anomaly",
    4: "factory c01_a mine lab genius_or_research",
    5: "recruit research power_plant c03_a",
}


def live(game):
    return game.snapshot()["energy"]["live"]


def tiles(difficulty="", **more):
    return solo(NAME, difficulty=difficulty, **more).snapshot()["action_tiles"]


@pytest.mark.parametrize("token", LOOPS)
def test_each_token_goes_round_its_own_loop(token):
    game, loop, done = solo(NAME), LOOPS[token].split(), []
    for _ in range(len(loop) + 1):
        game = turns(changed(game, lambda state: setattr(state.seats[1], "exosuits", 1)), token)
        done += told(game, "chronobot_rolled", "bot_action")
    assert done == [*loop, loop[0]]


@pytest.mark.parametrize(
    ("difficulty", "token", "slot", "change", "energy", "then"),
    [
        ("", 4, "slot_1", "", 0, "mine"),
        ("", 3, "slot_2", "+2VP", 0, "superproject"),
        ("c02_b", 3, "slot_2", "+2VP", 1, "superproject"),
        ("", 5, "slot_3", "", 1, "recruit"),
    ],
    ids=["c01_a", "c02_a", "c02_b", "c03_a"],
)
def test_a_tile_that_a_token_rests_on_needs_no_exosuit(difficulty, token, slot, change, energy, then):
    before = with_tokens(solo(NAME, difficulty=difficulty), {token: slot})
    after = turns(before, token)
    assert gained(before, after, change) and (live(after), tokens(after)[token]) == (5 + energy, then)
    assert not after.state.seats[1].passed


def test_situation_15_c01_b_gives_a_vp_as_the_token_leaps_over_it():
    before = solo(NAME, "exosuit", difficulty="c01_b", offer=[204])
    after = turns(before, 4)
    assert gained(before, after, "-exosuit +#204 +VP") and tokens(after)[4] == "mine"


def test_c03_b_gives_an_energy_core_as_the_token_leaps_over_it():
    before = with_tokens(solo(NAME, "exosuit", difficulty="c03_b", offer=[104]), {5: "power_plant"})
    after = turns(before, 5)
    assert gained(before, after, "-exosuit +#104") and (live(after), tokens(after)[5]) == (6, "recruit")


def test_autoleap_follows_a_failure_too():
    before = solo(NAME, "exosuit #201 #202 #203", difficulty="c01_b")
    assert gained(before, turns(before, 4), "-exosuit +2VP")


def test_situation_14_without_exosuits_it_acts_until_it_rolls_something_that_needs_one():
    before = with_tokens(solo(NAME, "@1.blank", difficulty="c02_b", era=2), {3: "time_travel"})
    second, third = turns(before, 3, 3), turns(before, 3, 3, 3)
    assert gained(before, second, "-@1.blank +travel +2VP") and live(second) == 6 and not second.state.seats[1].passed
    assert gained(second, third, "") and third.state.seats[1].passed and tokens(third)[3] == "superproject"


def test_it_plays_on_after_the_player_with_no_closing_time_travel():
    game = play(table("", "2exosuit @1.blank", opponent=NAME, era=2, rolls={"ai": [4, 5, 2], "paradox": [0]}), "pass")
    assert told(game, "chronobot_rolled", "bot_action") == ["factory", "recruit", "power_plant"]
    assert has(game, "@1.blank 0travel", 1) and asked(game) == (0, "power_up")


def test_the_player_plays_on_after_it_has_passed():
    game = play(table("2genius 2exosuit", opponent=NAME, rolls={"ai": [2]}), "place genius purify; place genius purify")
    assert asked(game) == (0, "turn") and told(game, "chronobot_rolled", "rolled") == [2]


def test_b_sides_swap_tiles_and_random_tiles():
    assert tiles() == ["c01_a", "c02_a", "c03_a"]
    assert tiles("b_sides") == ["c01_b", "c02_b", "c03_b"]
    assert tiles("swap_tiles c01_b") == ["c03_a", "c02_a", "c01_b"]
    deals = {tuple(tiles("random_tiles", seed=seed)) for seed in range(40)}
    assert len(deals) == 6 and {frozenset(deal) for deal in deals} == {frozenset(tiles())}


@pytest.mark.parametrize(("action", "change"), [("time_travel", "+2VP"), ("superproject", "-exosuit +2VP")])
def test_better_failures(action, change):
    before = solo(NAME, "exosuit", difficulty="better_failures")
    assert gained(before, acting(before, action), change)


@pytest.mark.parametrize(
    ("difficulty", "held", "shape"),
    [
        ("", "circle.warfare", "circle"),
        ("smart_research", "circle.warfare square.warfare", "triangle"),
        ("smart_research", "circle.warfare square.warfare triangle.warfare", "circle"),
    ],
)
def test_smart_research_rerolls_for_a_shape_that_it_lacks(difficulty, held, shape):
    game = solo(NAME, f"exosuit {held}", difficulty=difficulty, rolls={"shape": ["circle", "square", "triangle"]})
    ((tile,),) = told(acting(game, "research"), "researched", "goods")
    assert tile.startswith(shape)


def test_a_forecast_is_what_that_roll_would_bring_and_changes_nothing():
    game = solo(NAME, "exosuit", offer=[204])
    before = game.state.copy()
    assert forecast(game.state, 4) == list(turns(game, 4).log) and game.state == before


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"layouts": {"base": ["c01", "c01", "c02"]}}, "'c01' appears twice"),
        ({"layouts": {"base": ["c07", "c01", "c02"]}}, "'c07' is unknown"),
        ({"tiles": {"c01": {"a": {"action": "experiment_1"}}}}, "'experiment_1' is unknown"),
        ({"loops": [["lab", "lab"]] * 4}, "'lab' appears twice"),
    ],
)
def test_house_rules_cannot_leave_it_a_board_that_does_not_work(rules, message):
    with pytest.raises(BadInput, match=message):
        Game.new({"opponent": NAME, "house_rules": {NAME: rules}})
