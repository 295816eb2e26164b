"""The 2020 Chronobot's board, its Action Rounds and its options."""

import pytest

from game import BadInput, Game
from tests.support.rules import asked, has, play, refusal, table
from tests.support.solo import changed, gained, solo, tokens, told, turns, with_tokens

NAME = "chronobot_2020"
SHORT = "life_support time_travel superproject remove_anomaly"
LONG = "mine power_plant recruit factory reboot genius_or_research lab research"


def actions(game, token, count):
    """What a token does on so many turns running, with an Exosuit for each."""
    done = []
    for _ in range(count):
        game = turns(changed(game, lambda state: setattr(state.seats[1], "exosuits", 1)), token)
        done += told(game, "chronobot_rolled", "bot_action")
    return done


def rolled(game):
    return len(told(game, "chronobot_rolled", "rolled"))


def test_the_tokens_start_on_their_printed_spaces():
    assert tokens(solo(NAME)) == {2: "factory", 3: "life_support", 4: "power_plant", 5: "research"}


def test_both_tracks_are_loops():
    assert actions(solo(NAME), 3, 5) == [*SHORT.split(), "life_support"]
    assert actions(solo(NAME), 5, 9) == ["research", *LONG.split()]


def test_situation_1_the_token_moves_on_after_its_action():
    assert tokens(turns(solo(NAME, "exosuit"), 4))[4] == "recruit"


@pytest.mark.parametrize(("first", "later"), [(2, 4), (4, 2)])
def test_situation_2_the_later_arrival_is_pushed_on_without_acting(first, later):
    before = with_tokens(
        solo(NAME, "exosuit", recruit_pool=["genius"]), {first: "factory", later: "factory", 5: "recruit"}
    )
    after = turns(before, 5)
    assert tokens(after) == {first: "factory", later: "reboot", 5: "factory", 3: "life_support"}
    assert gained(before, after, "-exosuit +genius +VP")


def test_no_reboot_skips_that_space_for_a_token_that_moves_or_is_pushed():
    game = solo(NAME, "exosuit", difficulty="no_reboot")
    assert tokens(turns(game, 2))[2] == "genius_or_research"
    assert tokens(turns(with_tokens(game, {4: "factory", 5: "recruit"}), 5))[4] == "genius_or_research"


@pytest.mark.parametrize(("era", "count"), [(4, 6), (5, 4)])
def test_it_powers_six_exosuits_and_four_after_the_impact(era, count):
    assert has(play(table(opponent=NAME, era=era, phase="power_up"), "power_up 0"), f"{count}exosuit", 1)


@pytest.mark.parametrize(("held", "change"), [("@1.blank", "-@1.blank +travel"), ("", "")])
def test_with_no_exosuit_it_travels_if_it_can_and_passes_without_rolling(held, change):
    before = solo(NAME, held, era=2)
    after = turns(before, 3)
    assert gained(before, after, change) and after.state.seats[1].passed
    assert (rolled(after), tokens(after)) == (0, tokens(before))


def test_the_player_plays_on_after_it_has_passed():
    game = play(table("2genius 2exosuit", opponent=NAME), "place genius purify; place genius purify")
    assert asked(game) == (0, "turn") and told(game, "passed", "seat") == [1]


def test_situation_11_a_pass_after_its_first_action_leaves_it_two_more():
    game = play(table("genius exosuit", "6exosuit", opponent=NAME, rolls={"ai": [4]}), "place genius purify")
    assert rolled(game) == 1 and has(game, "5exosuit", 1)
    assert rolled(play(game, "pass")) == 3 and game.snapshot()["era"] == 2


def test_failures_and_reboot_count_towards_its_minimum():
    game = with_tokens(table("", "6exosuit", opponent=NAME, rolls={"ai": [2, 3, 3]}), {2: "reboot", 3: "time_travel"})
    assert told(play(game, "pass"), "chronobot_rolled", "bot_action") == ["reboot", "time_travel", "superproject"]


@pytest.mark.parametrize(
    ("difficulty", "placed", "count"),
    [("", 4, 4), ("minimum_6", 0, 6), ("extra_turn", 0, 4), ("extra_turn", 4, 5), ("extra_turn minimum_6", 1, 7)],
)
def test_minimum_6_and_extra_turn(difficulty, placed, count):
    game = table("4genius 4exosuit", "6exosuit", opponent=NAME, difficulty=difficulty, rolls={"ai": [3] * 9})
    assert rolled(play(game, "place genius purify;" * placed + "pass")) == count


def test_it_passes_early_without_exosuits_whatever_it_is_owed():
    game = play(table("", "exosuit", opponent=NAME, difficulty="minimum_6 extra_turn", rolls={"ai": [4]}), "pass")
    assert (rolled(game), told(game, "passed", "seat")) == (1, [0, 1])


def test_no_leader():
    assert "free leader" in map(str, table("genius 9W", opponent=NAME).legal_commands())
    assert refusal(table("genius 9W", opponent=NAME, difficulty="no_leader"), "free leader") == "leader_off"


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"tokens": ["lab"] * 4, "loops": [["lab", "mine"], ["reboot", "time_travel"]]}, "never spend an Exosuit"),
        ({"loops": [["lab", "mine"]]}, "chronobot_2020.tokens: 'factory' is unknown"),
        ({"tokens": ["lab"] * 4, "loops": [["lab", "mine"], ["lab", "recruit"]]}, "'lab' appears twice"),
        ({"tokens": ["lab"] * 4, "loops": [["lab", "experiment_1"]]}, "'experiment_1' is unknown"),
    ],
)
def test_house_rules_cannot_leave_it_a_board_that_does_not_work(rules, message):
    with pytest.raises(BadInput, match=message):
        Game.new({"opponent": NAME, "house_rules": {NAME: rules}})
