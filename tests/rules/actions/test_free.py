"""Free Actions and the Path markers that they take."""

import pytest

from tests.support.rules import asked, next_actions, offered, play, refusal, settle, table

SOURCES = ["force", "building.215", "building.301", "building.302", "building.303", "building.414", "leader"]
BUSY = "#215 #301 #302 #303 #414 #uranium_cores #101 #102 #103 9W scientist exosuit"
EIGHTH = "free superproject.uranium_cores"


def after_free_actions(game, count):
    for source in SOURCES[:count]:
        settle(play(game, f"free {source}"))
    return game


def busy():
    return table(BUSY, path="salvation", evacuation="overwhelming_power", era=5)


def test_a_free_action_keeps_the_turn_and_is_back_next_era():
    game = play(table("#303"), "free building.303")
    assert asked(game) == (0, "turn")
    assert "building.303" in offered(next_actions(game), "free")


def test_seven_markers_allow_seven_free_actions():
    assert EIGHTH in offered(after_free_actions(busy(), 6))
    assert refusal(after_free_actions(busy(), 7), EIGHTH) == "no_markers"


def test_evacuation_needs_a_marker_and_keeps_it():
    assert refusal(after_free_actions(busy(), 7), "place scientist evacuate") == "no_markers"
    game = next_actions(play(busy(), "place scientist evacuate"))
    assert refusal(after_free_actions(game, 6), EIGHTH) == "no_markers"


@pytest.mark.parametrize(("used", "can_evacuate"), [(5, True), (6, False)])
def test_an_extra_placement_takes_its_marker_before_evacuation_does(used, can_evacuate):
    held = BUSY.replace("#uranium_cores", "#rescue_pods")
    game = after_free_actions(table(held, path="progress", era=5), used)
    assert ("place empty evacuate" in offered(play(game, "free leader"))) == can_evacuate
