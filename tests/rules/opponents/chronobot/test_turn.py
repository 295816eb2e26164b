"""The Chronobot's board, its part in each phase, and its score."""

import pytest

from game import Game
from game.catalog.catalog import standard_catalog
from game.rules.events import Journal
from game.rules.opponents.chronobot.state import ChronobotState, board
from game.rules.solo import OpponentTurn
from tests.support.rules import (
    asked,
    changes,
    end_era,
    has,
    offered,
    pieces,
    play,
    results,
    score,
    table,
)

LAB_LOOP = "lab research mine life_support recruit factory supply"
TRACKS = {
    1: "power_plant time_travel remove_anomaly power_plant",
    2: f"{LAB_LOOP} lab",
    3: "mine life_support recruit",
    4: "life_support recruit",
    5: "water life_support recruit factory supply lab research mine life_support",
    6: "water superproject water",
}
WAIT = "place genius purify"


def solo(player="", bot="", level="normal", **position):
    return table(player, bot, level=level, **position)


def rolled(*tokens):
    """The game after the Chronobot has rolled these, with as many Exosuits and turns as that takes."""
    game = solo("genius exosuit", rolls={"chronobot": list(tokens)})
    state = game.state.copy()
    state.journal = journal = Journal()
    for _ in tokens:
        state.seats[1].exosuits = 1
        OpponentTurn(seat=1).run(state)
    return state, [event.values["bot_action"] for event in journal.events if event.kind == "chronobot_rolled"]


def test_every_level_has_a_case():
    assert set(standard_catalog().chronobot.levels) == {"beginner", "normal", "expert"}


@pytest.mark.parametrize("token", TRACKS)
def test_a_token_acts_and_then_moves_on_even_after_a_failure(token):
    track = TRACKS[token].split()
    assert rolled(*[token] * len(track))[1] == track


def test_the_highest_of_three_tokens_on_a_space_moves_on():
    assert board(rolled(3)[0]).tokens[1:5] == ("lab", "life_support", "life_support", "entry")
    assert board(rolled(5, 3)[0]).tokens[1:5] == ("lab", "life_support", "life_support", "recruit")


def test_a_token_that_is_pushed_on_can_push_another():
    state = solo(rolls={"chronobot": [1]}, bot="exosuit").state.copy()
    tokens = ("mine", "life_support", "recruit", "life_support", "recruit", "water")
    state.set_module_state("chronobot", ChronobotState(tokens, 0))
    OpponentTurn(seat=1).run(state)
    assert board(state).tokens == ("life_support", "life_support", "recruit", "recruit", "factory", "water")


@pytest.mark.parametrize(("era", "count"), [(4, 6), (5, 4)])
def test_it_powers_up_for_nothing(era, count):
    assert results(solo(era=era, phase="power_up"), "power_up 0", seat=1) == changes(f"+{count}exosuit")


@pytest.mark.parametrize(("roll", "out", "placed"), [(0, 0, 0), (1, 0, 1), (2, 0, 2), (2, 7, 1), (2, 8, 0)])
def test_it_warps_what_the_paradox_die_shows_and_gains_nothing(roll, out, placed):
    game = solo(bot=f"@1.blank:{out}", era=2, phase="warp", rolls={"paradox": [roll]})
    assert results(game, "warp none", seat=1) == changes(f"+@2.blank:{placed}")


def test_as_first_player_it_warps_in_the_open_before_the_player_picks():
    games = [play(Game.new({"seed": seed, "chronobot": "normal"}), "power_up 0") for seed in range(4)]
    assert all(asked(game) == (0, "warp") and game.log[-1].kind == "chronobot_warped" for game in games)
    assert any(game.snapshot()["seats"][1]["warps"] for game in games)


def test_it_rolls_for_paradoxes_last_even_as_first_player():
    game = solo("@1.gold", "@1.blank", rolls={"paradox": [2, 1]})
    game.state.first_seat = 1
    assert has(end_era(game), "paradox:2")
    assert has(game, "paradox:1", seat=1)


@pytest.mark.parametrize(("anomalies", "expected"), [(2, "+anomaly -@2.blank"), (3, "")])
def test_an_anomaly_takes_a_tile_from_its_fullest_era_unless_it_has_three(anomalies, expected):
    bot = f"paradox:2 anomaly:{anomalies} @1.blank 2@2.blank 2@3.blank"
    game = solo(bot=bot, era=3, rolls={"paradox": [1, 1, 1]})
    assert results(game, "pass", seat=1, only=pieces(bot)) == changes(f"-2paradox {expected}")


@pytest.mark.parametrize(("held", "expected"), [("@1.blank", "-@1.blank +travel"), ("", "")])
def test_out_of_exosuits_it_travels_if_it_can_and_passes(held, expected):
    game = solo("3genius 3exosuit", f"{held} {held}", era=2)
    assert results(game, WAIT, seat=1) == changes(expected)
    assert results(play(game, WAIT), WAIT, seat=1) == changes("")
    assert not game.state.rolled


def test_the_phase_ends_as_soon_as_the_player_passes():
    game = play(solo(bot="6exosuit"), "pass")
    assert game.snapshot()["era"] == 2
    assert "chronobot" not in game.state.rolled


@pytest.mark.parametrize("level", ["beginner", "normal", "expert"])
def test_only_the_expert_switches_the_leader_off(level):
    on = level != "expert"
    assert ("leader" in offered(solo(level=level, path="salvation"), "free")) == on
    assert (asked(end_era(solo("2W", level=level, leader="zaida"))) == (0, "salvage")) == on
    assert (
        "3" in offered(solo(level=level, path="salvation", leader="amena", era=5, phase="power_up"), "power_up")
    ) == on


def test_its_tracks():
    assert [score(solo(bot=f"morale:{step}"), "morale", 1) for step in range(1, 5)] == [0, 2, 5, 8]
    assert [score(solo(bot=f"travel:{step}"), "time_travel", 1) for step in range(7)] == [0, 2, 4, 6, 8, 10, 12]


def test_it_scores_no_abilities_goals_or_warp_tiles():
    bot = "#406 #ultimate_plan anomaly:2 4VP 3@1.blank circle.society square.society triangle.society"
    assert end_era(solo(bot=bot, era=7)).snapshot()["seats"][1]["score"] == {
        "buildings": 2, "superprojects": 3, "anomalies": -6, "time_travel": 0, "morale": 0, "breakthroughs": 5,
        "tokens": 4, "warps": 0, "goals": 0, "total": 8,
    }  # fmt: skip


@pytest.mark.parametrize(("player", "bot", "winners"), [("W", "2W", [1]), ("W T", "W", [0]), ("W", "W", [0, 1])])
def test_ties_are_broken_as_usual(player, bot, winners):
    assert end_era(solo(player, bot, era=7)).snapshot()["winners"] == winners
