"""The results screen: ranks, Evacuation, the chart and Rematch."""

import pygame
import pytest

from game import Game
from game.core.folders import records_folder, saves_by_age
from game.session.replay import Replay
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.table import TableScene
from game.ui.study.chart import Chart, scale
from tests.support.desk import SMALL, Desk, Typist
from tests.support.endings import (
    LONG_NAMES,
    all_flaws,
    at_results,
    finish,
    last_era,
    passed_out,
    recorded,
    without_history,
)
from tests.support.inspection import assert_fits_every_size, tips
from tests.support.playing import played
from tests.support.scenarios import SEATS


def marked_tie(size):
    setup = {"seed": 10**29, "seats": LONG_NAMES, "house_rules": {"numbers": {"anomaly_vp": -1}}}
    game = passed_out(setup, {"era": 7, "seats": [{"vp": 120, "water": 12, "titanium": 2}] * 4})
    game.rewinds = game.hints = 12
    return at_results(game, size=size)


SCENARIOS = {
    "results_whole_game": lambda size: at_results(recorded("four_seats_side_b"), size=size),
    "results_lost_history": lambda size: at_results(without_history(recorded("solo_normal")), size=size),
    "results_marked_tie": marked_tie,
    "rematch": lambda size: at_results(recorded("solo_normal"), "rematch", size=size),
}


@pytest.mark.parametrize("name", SCENARIOS)
def test_it_fits(name):
    with SCENARIOS[name](SMALL) as desk:
        assert_fits_every_size(desk, all_flaws)


def row(desk, name):
    """The texts along one line of the score sheet."""
    line = desk.stage.canvas.rect(next(t.box for t in desk.stage.targets() if t.name == f"score.{name}"))
    placed = zip(desk.stage.canvas.written, desk.texts(), strict=True)
    return [text.strip() for written, text in placed if line.collidepoint(written.rect.center)]


def ranks(desk):
    return [text for text in desk.texts() if text in ("1st", "2nd", "3rd", "4th")]


@pytest.mark.parametrize(
    ("held", "places", "tie_break"),
    [
        ([{"vp": 1}, {"vp": 9}, {"vp": 5}], "3rd 1st 2nd", None),
        ([{"vp": 9}, {"water": 1}, {"water": 2}], "1st 3rd 2nd", ["1 Water", "2 Water"]),
        ([{"gold": 1}, {"uranium": 2}, {"vp": 1}], "3rd 2nd 1st", ["0 Water, 1 Resource", "0 Water, 2 Resources"]),
        ([{"vp": 2}, {"vp": 2}, {}], "1st 1st 3rd", ["0 Water, 0 Resources"] * 2),
    ],
)
def test_ranks_with_the_tie_break_that_decided_them(held, places, tie_break):
    seats = [{"leader": "haulani"}, {"leader": "cornella"}, {"leader": "amena"}]
    with at_results(passed_out({"seed": 1, "seats": seats}, {"era": 7, "goals": [], "seats": held})) as desk:
        assert ranks(desk) == places.split()
        assert (row(desk, "tie_break")[1:] if desk.reads("Tie-break") else None) == tie_break


def test_no_rank_is_shown_until_the_count_ends_and_a_key_ends_it():
    with Desk(game=recorded("two_seats")) as desk:
        desk.rest(1)
        assert ranks(desk) == []
        desk.key(pygame.K_SPACE)
        assert sorted(ranks(desk)) == ["1st", "2nd"]


def test_evacuation_has_its_own_row():
    """The Apex of Humanity: 3 VP for holding 8 Water, and 4 for each Superproject."""
    held = {"water": 8, "vp": 4, "superprojects": ["cloning_vat"], "active": ["scientist"], "exosuits": 1}
    with last_era(held, seats=[{"leader": "cornella", "evacuation": "apex_of_humanity"}, {"leader": "amena"}]) as desk:
        desk.drag("worker.scientist", "evacuate")
        finish(desk)
        assert row(desk, "evacuation") == ["Evacuation", "7", "–"]
        assert row(desk, "tokens") == ["VP tokens", "4", "0"]
        assert row(desk, "total")[1] == str(11 + int(row(desk, "superprojects")[1]))


def test_solo_has_no_goals_row():
    for name, goals in (("solo_normal", False), ("two_seats", True)):
        with at_results(recorded(name)) as desk:
            assert desk.reads("Endgame Conditions") == goals


def test_the_chart_follows_the_scores_and_marks_the_eras_and_the_impact():
    """Ada's Warp tile costs 2 VP from Era 4 until she repays it at the end, when the goal gives her 3."""
    seats = [{"name": "Ada", "leader": "haulani"}, {"name": "Bo", "leader": "amena"}]
    position = {"era": 4, "phase": "warp", "goals": ["water"], "seats": [{"vp": 5, "water": 9}]}
    game = Game.new({"seed": 1, "seats": seats}, {**position, "rolls": {"paradox": [0] * 3}})
    game.apply("warp gold")
    while not game.is_over:
        game.apply(next(c for c in game.legal_commands() if str(c) in ("pass", "skip", "warp none", "power_up 0")))
    ada, bo = Chart(Replay(game), print).scores
    assert (ada[0], set(ada[3:-1]), ada[-1], set(bo)) == (5, {3}, 8, {0})
    with at_results(game) as desk:
        assert [text for text in desk.texts() if text.startswith("Era ")] == ["Era 4", "Era 5", "Era 6", "Era 7"]
        assert desk.reads("Impact")
        assert "Ada: from 3 to 8 VP" in desk.tip("chart.7")
        desk.click("chart.6")
        assert isinstance(desk.scene, ReplayScene)
        assert desk.reads("Era 6: Power up")


@pytest.mark.parametrize(("low", "high"), [(0, 0), (-7, -2), (-19, 17), (3, 80), (0, 9999), (-1, 1)])
def test_the_scale_takes_in_every_score_with_few_rules(low, high):
    marks = scale(low, high)
    assert marks[0] <= low <= high <= marks[-1]
    assert 0 in marks and 2 <= len(marks) <= 9


def test_a_lost_history_is_said_and_not_drawn():
    with at_results(without_history(recorded("two_seats"))) as desk:
        assert desk.reads("earlier scores are not known")
        assert not desk.reads("Era 7")


@pytest.mark.parametrize("player", [Desk, Typist])
@pytest.mark.parametrize("deal", ["same_deal", "new_deal"])
def test_a_rematch_keeps_the_seats_and_the_rules(deal, player):
    setup = {
        "seed": 5, "edition": "revised", "board_side": "B", "modules": ["doomsday"],
        "house_rules": {"numbers": {"anomaly_vp": -1}},
        "seats": [{**SEATS[0], "leader": "choose"}, {**SEATS[1], "control": "random"}],
    }  # fmt: skip
    game = played(Game.new(setup))
    game.rewinds = game.hints = 2
    with player(game=game) as desk:
        desk.shell.writer.flush()
        (original,) = saves_by_age()
        before = original.read_bytes()
        desk.click("rematch", deal)
        again = desk.game
        assert {**again.setup.plain(), "seed": 5} == game.setup.plain()
        assert (again.state == Game.new(setup).state) == (deal == "same_deal")
        assert (again.rewinds, again.hints, desk.moves, desk.table.play.asked.kind) == (0, 0, [], "leader")
    assert len(saves_by_age()) == 2
    assert original.read_bytes() == before


def test_the_same_deal_of_a_position_is_that_position():
    with last_era({"vp": 9}) as desk:
        start = desk.game.snapshot()
        finish(desk).click("rematch", "same_deal")
        assert desk.game.snapshot() == start


def test_a_table_with_no_save_has_results_and_no_record():
    with Desk() as desk:
        table = TableScene(desk.shell, recorded("solo_normal"), None)
        desk.stage.show(table)
        table.begin()
        desk.rest(4)
        assert isinstance(desk.scene, ResultsScene)
        assert desk.reads("wins.") and tips(desk) and not desk.reads("your records")
        desk.click("replay", "next", "close", "records", "close")
    assert not records_folder().exists()
