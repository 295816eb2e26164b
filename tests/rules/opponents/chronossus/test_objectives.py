"""Solo Objectives, and the final score."""

import pytest

from game import BadInput, Game
from game.catalog.catalog import standard_catalog
from tests.support.modules import without_expansions
from tests.support.rules import ALL_BREAKTHROUGHS, FULL_BOARD, play, score, untested
from tests.support.solo import changed, solo

NAME = "chronossus"
PROJECTS = ("#cloning_vat", "#rescue_pods", "#tectonic_drill", "#uranium_cores")
RANGES = {5: "#102 #105", 6: "#105 #106", 8: "#102 #105 #106", 9: "#105 #106 #107", 10: "#105 #106 #110"}
EXPERIMENTS = [f"!{name}" for name in standard_catalog().experiments]
# How to hold so many, and the counts needed for 1, 2 and 4 VP.
OBJECTIVES = {
    "workers": (lambda count: f"{count - 3}scientist 3tired.engineer", (8, 13, 16)),
    "breakthroughs": (lambda count: " ".join(ALL_BREAKTHROUGHS[:count]), (3, 6, 9)),
    "water": (lambda count: f"{count}W", (8, 12, 18)),
    "occupied_spots": (lambda count: " ".join(FULL_BOARD.split()[:count]), (8, 10, 12)),
    "range": (RANGES.get, (6, 9, 10)),
    "superprojects": (lambda count: " ".join(PROJECTS[:count]), (2, 3, 4)),
    "time_travels": (lambda count: f"travel:{count}", (5, 7, 8)),
    "experiments": (lambda count: " ".join(EXPERIMENTS[:count]), (4, 7, 10)),
}


def finished(you, objectives, it="", **more):
    game = solo(NAME, it, you, era=7, objectives=objectives, **more)
    return play(changed(game, lambda state: setattr(state.seats[1], "passed", True)), "pass")


def test_every_objective_has_a_case():
    assert not untested(without_expansions().chronossus.objectives, globals(), OBJECTIVES)


@pytest.mark.parametrize("name", OBJECTIVES)
def test_an_objective_scores_the_best_level_reached(name):
    holding, levels = OBJECTIVES[name]
    for needed, below, vp in zip(levels, (0, 1, 2), (1, 2, 4), strict=True):
        for count, expected in ((needed - 1, below), (needed, vp)):
            game = finished(holding(count), [name], modules="doomsday" * (name == "experiments"))
            assert score(game, "goals") == expected


@pytest.mark.parametrize(("step", "vp"), [(6, 0), (7, 2)])
def test_morale_scores_only_at_the_top(step, vp):
    assert score(finished(f"morale:{step}", ["morale"]), "goals") == vp


def test_they_are_counted_after_untangling_and_only_for_the_player_at_the_end():
    assert score(finished("9W @1.water", ["water"]), "goals") == 0
    assert score(finished("", ["breakthroughs"], it=" ".join(ALL_BREAKTHROUGHS)), "goals", 1) == 0
    assert score(solo(NAME, you="18W", objectives=["water"]), "goals") == 0


@pytest.mark.parametrize(
    ("difficulty", "count"), [("", 3), ("objectives_2", 2), ("objectives_1", 1), ("objectives_0", 0)]
)
def test_how_many_are_revealed(difficulty, count):
    assert len(set(solo(NAME, difficulty=difficulty).snapshot()["objectives"])) == count


@pytest.mark.parametrize(("modules", "count"), [([], 8), (["doomsday"], 9)])
def test_completed_experiments_is_in_the_deck_only_with_doomsday(modules, count):
    games = (Game.new({"seed": seed, "opponent": NAME, "modules": modules}) for seed in range(30))
    seen = {name for game in games for name in game.snapshot()["objectives"]}
    assert (len(seen), "experiments" in seen) == (count, bool(modules))


@pytest.mark.parametrize(("vp", "total"), [(50, 53), (51, 54)])
def test_situation_17_the_final_score(vp, total):
    it = "21VP #101 #104 #102 #204 #401 #exocrawler travel:3 anomaly @1.blank @2.blank"
    it += " 2circle.warfare triangle.society square.genetics"
    game = finished(f"{vp}VP 13scientist 11W", ["workers", "water", "range"], it=it)
    assert (score(game, "buildings", 1), score(game, "total", 1), score(game, "total")) == (18, 54, total)
    assert game.snapshot()["winners"] == [1]


@pytest.mark.parametrize(
    ("setup", "objectives", "message"),
    [
        ({"opponent": NAME}, ["water", "water"], "position.objectives: 'water' appears twice"),
        ({"opponent": NAME}, ["experiments"], "'experiments' is unknown"),
        ({"opponent": "chronobot_2020"}, ["water"], "position.objectives: This needs the opponent “chronossus”"),
    ],
)
def test_a_position_with_impossible_objectives_is_refused(setup, objectives, message):
    with pytest.raises(BadInput, match=message):
        Game.new(setup, {"objectives": objectives})
