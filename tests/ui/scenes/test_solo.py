"""Choosing a solo game, the ladder, and what the table shows of an opponent."""

import json

import pytest

from game import Game
from game.core.folders import records_folder
from game.session.profile.settings import load_settings, settings_path
from game.session.results.challenges import ladder
from game.session.results.records import Records
from tests.support.desk import SMALL, Desk
from tests.support.rules import table
from tests.support.solo import changed, solo, with_tokens


def record(name, own, theirs, opponent="chronossus", difficulty=(), modules=(), marks=()):
    path = "chronossus" if opponent == "chronossus" else "chronobot"
    seats = [
        {"name": "Ada", "control": "human", "path": "harmony", "leader": "zaida", "score": own, "won": own > theirs},
        {"name": "It", "control": "chronobot", "path": path, "leader": "", "score": theirs, "won": own <= theirs},
    ]
    played = {"opponent": opponent, "difficulty": difficulty, "modules": modules, "marks": marks, "seats": seats}
    records_folder().mkdir(exist_ok=True)
    (records_folder() / f"{name}.json").write_text(json.dumps({"format": 2, "ids": [name], "finished": 1, **played}))


def started(*clicks):
    with Desk(SMALL) as desk:
        desk.click("new_game", *clicks, "start")
        return desk.game.setup


def test_the_window_starts_with_minimum_3_says_why_and_offers_the_printed_rule():
    with Desk(SMALL) as desk:
        desk.click("new_game")
        assert desk.reads("passing early wins for free")
    assert (started().chronobot, started().difficulty) == ("normal", ("minimum_3",))
    assert started("minimum.printed").difficulty == ()


def test_released_settings_get_the_minimum_too():
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text('{"format": 1, "last_setup": {"chronobot": "expert"}}')
    form = load_settings()[0].last_setup
    assert (form.opponent, form.chronobot, form.difficulty) == ("chronobot", "expert", ["minimum_3"])


@pytest.mark.parametrize("name", ladder())
def test_a_rung_sets_up_its_challenge(name):
    setup, rung = (
        started("opponent.chronossus", "modules", "module.fixed_paradox", "close", f"rung.{name}"),
        ladder()[name],
    )
    assert (setup.solo_opponent, {*setup.full_difficulty}) == (rung.opponent, {*rung.difficulty})
    assert {*setup.modules} == {*rung.modules}


def test_the_ladder_runs_from_the_beginner_to_the_chronossus_by_mean_score():
    rungs = list(ladder().values())
    assert "beginner" in rungs[0].difficulty and rungs[-1].opponent == "chronossus" and len(rungs) == 10
    assert [rung.mean_score for rung in rungs] == sorted({rung.mean_score for rung in rungs})


def test_a_chronossus_rung_leaves_the_chronobot_its_minimum():
    assert started("rung.colossus", "opponent.chronobot").difficulty == ("minimum_3",)


def test_what_cannot_be_played_is_disabled_with_the_reason():
    with Desk(SMALL) as desk:
        desk.click("new_game", "opponent.chronobot_2020", "modules")
        assert not desk.enabled("module.doomsday") and "against the Chronobot" in desk.tip("module.doomsday")
        desk.click("close", "opponent.chronossus", "difficulty", "option.energy_1")
        reasons = {"energy_2": "together with Energy +1", "no_reboot": "this opponent", "c07_b": "only with Doomsday"}
        for name, reason in reasons.items():
            assert not desk.enabled(f"option.{name}") and reason in desk.tip(f"option.{name}")
        desk.click("option.energy_1", "option.energy_2", "close", "modules", "module.doomsday", "close")
        desk.click("difficulty", "option.c07_b")
        assert "replaces that Action tile" in desk.tip("option.c01_b")
        desk.click("close", "players.3", "modules")
        assert "at most 2 seats" in desk.tip("module.small_council")
        desk.click("close", "players.1", "start")
        assert (desk.game.setup.difficulty, desk.game.setup.modules) == (("energy_2", "c07_b"), ("doomsday",))


def test_only_a_fair_win_of_that_very_challenge_ticks_a_rung_and_the_best_margin_is_kept():
    record("a", 60, 55)
    record("b", 70, 58)
    record("c", 99, 40, marks=["hints"])
    record("d", 99, 40, difficulty=["energy_1"])
    record("e", 50, 50, opponent="chronobot_2020")
    record("f", 80, 40, opponent="chronobot_2020", marks=["rewinds"])
    record("g", 80, 10, opponent="chronobot", difficulty=["normal"])
    with Desk(SMALL) as desk:
        desk.click("new_game")
        assert desk.reads("1 of 10 beaten")
        assert "You have beaten it. Your best margin is +12 VP" in desk.tip("rung.colossus")
        assert "to tick it off" in desk.tip("rung.rebuilt") and "margin is 0 VP" in desk.tip("rung.rebuilt")
        assert "margin" not in desk.tip("rung.old_rival")


def test_the_ladder_leaves_a_damaged_record_for_the_screen_that_reports_it():
    record("a", 60, 55)
    (records_folder() / "b.json").write_text("{")
    with Desk(SMALL) as desk:
        desk.click("new_game")
        assert desk.reads("1 of 10 beaten") and (records_folder() / "b.json").exists()


def test_a_game_at_the_table_is_recorded_with_its_options_and_the_records_tell_them_apart():
    game = table("9VP", opponent="chronossus", difficulty="b_sides", modules="small_council", era=7, rolls={"ai": [2]})
    with Desk(SMALL, game) as desk:
        desk.click("pass")
        desk.run_on()
    (result,) = Records().results
    assert (result.opponent, result.difficulty, result.modules) == ("chronossus", ("b_sides",), ("small_council",))
    record("a", 60, 55)
    record("b", 30, 55, opponent="chronobot", difficulty=["expert"])
    with Desk(SMALL) as desk:
        desk.click("records")
        assert "Won 2 of 2" in desk.tip("opponent.chronossus")
        assert "Won 0 of 1" in desk.tip("opponent.chronobot.expert")
        desk.click("tab.solo")
        assert all(map(desk.reads, ("All B sides, Small Council", "As printed", "Expert Chronobot", "+5", "−25")))


@pytest.mark.parametrize(
    ("rival", "odds", "words"),
    [
        ({"level": "normal", "difficulty": "minimum_3"}, {1: 1, 6: 1}, "it gets 3 more turns"),
        ({"level": "normal"}, {1: 1}, "If you pass, the rounds end"),
        ({"opponent": "chronobot_2020", "difficulty": "extra_turn"}, {2: 1, 3: 2, 4: 2, 5: 1}, "it gets 4 more turns"),
        ({"opponent": "chronossus"}, {2: 1, 3: 2, 4: 2, 5: 1}, "Energy pool"),
    ],
)
def test_the_table_gives_each_next_action_with_its_odds(rival, odds, words):
    with Desk(SMALL, table("genius", "4exosuit", offer=[104, 204, 305, 413], **rival)) as desk:
        assert desk.reads(words) and desk.reads("Pass, end phase") == ("rounds end" in words)
        for token, faces in odds.items():
            assert f"roll of {token}: {faces} chance" in desk.tip(f"token.{token}")
        assert "it would send an Exosuit to Construct and take Power Plant 104" in " ".join(
            desk.tip(f"token.{token}") for token in odds
        )


def test_a_forecast_gives_away_no_roll_and_no_hidden_tile():
    def tips(seed):
        game = table("genius", "4exosuit", opponent="chronobot_2020", offer=[104, 204, 305, 413])
        with Desk(SMALL, game.seen_by(0, seed)) as desk:
            return [desk.tip(f"token.{token}") for token in range(2, 6)]

    assert tips(1) == tips(2) == tips(3)


@pytest.mark.parametrize(("token", "space"), [(2, "slot_1"), (3, "slot_2"), (3, "time_travel"), (5, "slot_3")])
@pytest.mark.parametrize("modules", ["pioneers hypersync guardians", "doomsday"])
def test_nor_a_modules_card_or_die(modules, token, space):
    game = with_tokens(solo("chronossus", "2exosuit", "genius", modules=modules, era=3), {token: space})

    def tip(seed):
        with Desk(SMALL, game.seen_by(0, seed)) as desk:
            return desk.tip(f"token.{token}")

    assert len({tip(seed) for seed in range(4)}) == 1


def test_an_objective_shows_the_level_reached():
    with Desk(SMALL, table("13W", opponent="chronossus", objectives=["water", "workers"])) as desk:
        assert "Water: 13, which is worth 2 VP now" in desk.tip("objective.water")
        assert "Workers: 0, which is worth 0 VP now" in desk.tip("objective.workers")


def test_the_results_say_that_a_tie_is_lost():
    game = changed(table("9W", opponent="chronobot_2020", era=7), lambda state: setattr(state.seats[1], "passed", True))
    game = Game.from_save_data(game.save_data())
    with Desk(SMALL, game) as desk:
        desk.click("pass")
        desk.run_on()
        desk.rest(5)
        assert desk.reads("Chronobot wins") and desk.reads("A tie goes to the opponent") and not desk.reads("Tie-break")
