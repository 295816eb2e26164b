"""Goals, the final score and tie-breaks."""

import pytest

from tests.support.modules import without_expansions
from tests.support.rules import end_era, score, table

# Seat 0 has more of what the goal counts; seat 1 has more of something like it.
GOALS = {
    "workers": ("scientist 2tired.engineer", "2genius"),
    "water": ("3W", "2W 9T"),
    "breakthroughs": ("2circle.society 2circle.warfare", "circle.genetics square.genetics triangle.genetics"),
    "occupied_spots": ("#exocrawler anomaly", "#101 #201"),
    "morale": ("morale:5", "morale:4"),
    "range": ("#110", "#101 #102"),
    "superprojects": ("#outback_conditioner", "#101 #102 #103"),
    "time_travels": ("travel:3", "travel:2 #archive_of_the_eras"),
    "experiments": ("!ai_research !quantum_mechanics", "!hive_mind 9VP"),
}


def last_era(*seats, goals=(), **more):
    return table(*seats, era=7, goals=list(goals), modules="doomsday" * ("experiments" in goals), **more)


def finished(*seats, **more):
    return end_era(last_era(*seats, **more))


def goal_vp(game):
    return [seat["score"]["goals"] for seat in game.snapshot()["seats"]]


def test_every_goal_has_a_case():
    assert set(GOALS) == set(without_expansions().goals)


@pytest.mark.parametrize("goal", GOALS)
def test_goal(goal):
    more, less = GOALS[goal]
    assert goal_vp(last_era(more, less, goals=[goal])) == [0, 0]
    assert goal_vp(finished(more, less, goals=[goal])) == [3, 0]
    assert goal_vp(finished(less, more, "", goals=[goal])) == [0, 3, 0]
    assert goal_vp(finished("", "", goals=[goal])) == [3, 3]


@pytest.mark.parametrize(
    ("tile", "equal"),
    [
        ("#112", "#101"),
        ("#113", "#101"),
        ("#401", "#101"),
        ("#402", "#102"),
        ("#114", "#105"),
        ("#temporal_tourism", "#105"),
        ("#101 #102 #401", "#110"),  # The Lab counts once, not once for each Power Plant.
    ],
)
def test_what_counts_for_range(tile, equal):
    assert goal_vp(finished(tile, equal, goals=["range"])) == [3, 3]


def test_the_morale_goal_counts_steps_not_vp():
    assert goal_vp(finished("morale:4", "morale:5", side="B", goals=["morale"])) == [0, 3]


@pytest.mark.parametrize(
    ("tiles", "vp"),
    [
        ("circle.society 2square.society", 3),
        ("circle.society triangle.warfare square.genetics", 5),
        ("3circle.society 2triangle.society 2square.society", 11),
    ],
)
def test_breakthroughs_and_their_sets(tiles, vp):
    assert score(table(tiles), "breakthroughs") == vp


def test_every_row_adds_up():
    held = "#104 #305 #particle_collider anomaly:2 travel:5 morale:2 square.society 9VP @3.gold @4.uranium @5.water U"
    assert finished(held, goals=["superprojects"]).snapshot()["seats"][0]["score"] == {
        "buildings": 7, "superprojects": 7, "anomalies": -6, "time_travel": 10, "morale": -4, "breakthroughs": 1,
        "tokens": 9, "warps": -4, "goals": 3, "total": 23,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ("VP", "9W", [0]),
        ("W 9T", "2W", [1]),
        ("W N G", "W T 9E", [0]),
        ("W N", "W T E genius", [0, 1]),
        ("3W @1.water", "2W", [1]),  # The debt is paid before Water is compared.
    ],
)
def test_ties_go_to_water_and_then_resources(first, second, winners):
    assert table(first, second, era=7).snapshot()["winners"] == []
    assert finished(first, second).snapshot()["winners"] == winners
