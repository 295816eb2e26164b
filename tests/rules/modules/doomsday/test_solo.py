"""Doomsday against the Chronossus."""

import pytest

from game import BadInput
from game.rules.modules.doomsday.state import board
from tests.support.rules import has, play
from tests.support.solo import changed, gained, its_spaces, solo, tokens, told, turns, with_tokens

FIRST = ["ai_research", "quantum_mechanics", "resistant_genotype", "hydro_plant_upgrades"]
MIXED = ["hive_mind", "ai_research", "alien_studies", "quantum_mechanics"]  # Levels 2, 1, 2 and 1.


def doomsday(it="exosuit", you="", modules="doomsday", **more):
    game = solo("chronossus", it, you, modules=modules, **{"era": 3, "experiments": FIRST, **more})
    return with_tokens(game, {4: "slot_1", 3: "slot_2"})


def marked(game):
    return game.snapshot()["marked"]


def live(game):
    return game.snapshot()["energy"]["live"]


def test_its_tiles_are_c07_c08_and_c03():
    assert doomsday().snapshot()["action_tiles"] == ["c07_a", "c08_a", "c03_a"]
    assert doomsday(difficulty="b_sides swap_tiles").snapshot()["action_tiles"] == ["c03_b", "c08_b", "c07_b"]


def test_situation_16_c07_a_takes_the_marked_card_moves_the_tracker_and_marks_the_next():
    before = doomsday(marked=[1])
    after = turns(before, 4)
    assert gained(before, after, "-exosuit +!ai_research +3VP") and its_spaces(after) == ["experiment"]
    assert (after.snapshot()["markers"], marked(after)) == ({"save_earth": 0, "seal_fate": 1}, [2])


def test_situation_16_c08_a_finds_no_level_2_card_and_still_marks_with_no_failure():
    before = doomsday(marked=[1])
    after = turns(before, 3)
    assert gained(before, after, "-exosuit") and marked(after) == [1, 2]


def test_c08_a_takes_the_oldest_marked_level_2_card_for_three_vp():
    before = doomsday(experiments=MIXED, marked=[1, 2, 3])
    assert gained(before, turns(before, 3), "-exosuit +!hive_mind +4VP")


@pytest.mark.parametrize(("option", "token", "vp"), [("c07_b", 4, ""), ("c08_b", 3, "+VP")])
def test_a_b_side_pays_even_when_it_takes_nothing_but_not_when_it_passes(option, token, vp):
    before = doomsday(difficulty=option)
    after = turns(before, token)
    assert gained(before, after, f"-exosuit {vp}") and live(after) == 6
    before = doomsday("", difficulty=option)
    after = turns(before, token)
    assert (
        gained(before, after, "")
        and after.state.seats[1].passed
        and (live(after), tokens(after)) == (5, tokens(before))
    )


def test_it_marks_level_1_first_then_the_oldest_and_never_the_next_era():
    assert marked(turns(doomsday(experiments=MIXED), 4)) == [2]
    assert marked(turns(doomsday(experiments=MIXED, marked=[2]), 4)) == [1]
    assert marked(turns(doomsday(marked=[1, 2, 3]), 3)) == [1, 2, 3]


@pytest.mark.parametrize(
    ("path", "tracker", "printed"),
    [
        ("harmony", "seal_fate", (1, 1, 4, 2)),
        ("dominance", "seal_fate", (1, 1, 4, 2)),
        ("progress", "save_earth", (1, 1, 1, 4, 3)),
        ("salvation", "save_earth", (1, 1, 1, 4, 3)),
    ],
)
def test_it_moves_the_other_tracker_and_gains_all_that_is_printed(path, tracker, printed):
    for step, vp in enumerate(printed):
        after = turns(doomsday(path=path, marked=[1], markers={tracker: step}), 4)
        assert after.snapshot()["markers"][tracker] == step + 1 and has(after, f"{2 + vp}VP", 1)


@pytest.mark.parametrize("lock", [{"impact_after": 2}, {"markers": {"save_earth": 5}}])
def test_a_locked_track_does_not_move(lock):
    after = turns(doomsday(marked=[1], **lock), 4)
    assert after.snapshot()["markers"]["seal_fate"] == 0 and has(after, "2VP", 1)


def test_its_tracker_can_save_earth_and_end_the_game():
    game = doomsday(path="progress", marked=[1], markers={"save_earth": 4}, rolls={"ai": [4, 2]})
    assert play(game, "pass").is_over and not game.snapshot()["impact"]


def test_its_power_up_follows_an_impact_that_its_tracker_brought():
    game = doomsday(marked=[1], markers={"seal_fate": 3}, rolls={"ai": [4, 2], "energy": ["live"] * 3})
    assert has(play(game, "pass; power_up 0"), "4exosuit", 1) and game.snapshot()["impact"]


def test_with_planned_experiments_it_can_mark_the_card_that_replaced_the_one_taken():
    after = turns(doomsday(modules="doomsday planned_experiments", era=1, marked=[1]), 4)
    assert marked(after) == [1] and after.state.catalog.experiments[board(after.state).experiments[0]].level == 2
    assert marked(turns(doomsday(era=1, marked=[1]), 4)) == []


@pytest.mark.parametrize(
    ("cards", "focus", "before", "after"),
    [
        (FIRST, 1, [1], [2]),
        (FIRST, 1, [1, 2], [2, 3]),
        (["ai_research", "hive_mind", "quantum_mechanics"], 1, [1], [3]),
        (["quantum_mechanics", "resistant_genotype", "ai_research"], 3, [3], []),
        (FIRST, 1, [2], [2]),
    ],
)
def test_its_marker_moves_later_or_is_discarded_when_the_player_takes_the_card(cards, focus, before, after):
    game = doomsday("", f"genius exosuit T circle.technology focus:{focus}", experiments=cards, marked=before)
    game = changed(game, lambda state: setattr(state.seats[1], "passed", True))
    assert marked(play(game, "place genius experiment")) == after and has(game, "!ai_research")


@pytest.mark.parametrize(("option", "eras"), [("marked_1", [2]), ("marked_2", [2, 3]), ("marked_3", [2, 3, 4])])
def test_markers_on_future_experiments_wait_for_their_era(option, eras):
    game = doomsday(difficulty=option, era=1)
    assert marked(game) == eras and told(turns(game, 4), "experimented", "source") == []
    assert told(turns(doomsday(difficulty=option, era=2), 4), "experimented", "source") == [f"experiment.{FIRST[1]}"]


def test_a_position_cannot_mark_a_card_without_the_chronossus():
    with pytest.raises(BadInput, match=r"position\.marked"):
        solo("", modules="doomsday", marked=[1])
