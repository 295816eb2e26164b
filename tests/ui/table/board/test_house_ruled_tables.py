"""House rules that the game accepts must also be drawn."""

import pytest

from game.kit.text import unmarked
from tests.support.desk import Desk
from tests.support.inspection import flaws

WORKER = {"water": 9, "exosuits": 1, "active": ["scientist"]}


@pytest.mark.parametrize("count", [3, 5])
def test_every_one_of_an_odd_number_of_choices_is_shown(count):
    choices = {f"take_{n}": {"gain": {"water": n + 1}} for n in range(count)}
    rules = {"buildings": {"305": {"gain": None, "either": choices}}}
    with Desk.at({"seats": [{**WORKER, "buildings": [305]}]}, house_rules=rules) as desk:
        desk.drag("worker.scientist", "building.305")
        assert all(desk.enabled(f"choice.{name}") for name in choices)


@pytest.mark.parametrize("price", [None, {"water": 2}, {"gold": 1}])
def test_an_anomaly_is_drawn_at_any_price(price):
    with Desk.at({"seats": [{**WORKER, "anomalies": 1}]}, house_rules={"actions": {"anomaly": {"pay": price}}}) as desk:
        assert flaws(desk) == []


@pytest.mark.parametrize("limit", ["most_superprojects", "most_buildings", "most_anomalies", "warp_tiles"])
def test_the_chronobots_board_is_drawn_with_a_limit_of_none(limit):
    with Desk.at({}, seats=[{}], chronobot="normal", house_rules={"chronobot": {limit: 0}}) as desk:
        desk.click("seat.1")
        assert flaws(desk) == []


def test_tips_give_the_house_rules_figures():
    rules = {"numbers": {"breakthrough_set_vp": 7}, "chronobot": {"water": {"water": 9}}}
    with Desk.at({}, seats=[{}], chronobot="normal", house_rules=rules) as desk:
        tips = " ".join(unmarked(line) for target in desk.stage.targets() if target.tip for line in target.tip().lines)
    assert "scores 7 more" in tips and "It takes 9 Water" in tips
