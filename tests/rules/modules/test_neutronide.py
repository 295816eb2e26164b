"""Values from the Future Imperfect rulebook, page 13."""

from functools import partial

import pytest

from game import Game
from tests.support import rules
from tests.support.rules import asked, change, changes, comes_back, has, offered, play, refusal, results, score

table = partial(rules.table, modules="neutronide")


def test_one_joins_each_stack_only_when_chosen():
    stacks = [Game.new({"seed": 1, "modules": names}).state.catalog.rows for names in ([], ["neutronide"])]
    assert stacks[1].keys() - stacks[0].keys() == {f"building.{row}19" for row in "1234"}


@pytest.mark.parametrize(("number", "vp"), [(119, 1), (219, 1), (319, 1), (419, 3)])
def test_vp(number, vp):
    assert score(table(f"#{number}"), "buildings") == vp


@pytest.mark.parametrize(("plants", "vp"), [("", 1), ("#101 #102", 3)])
def test_119_has_range_1_and_gives_a_vp_for_each_power_plant_with_itself(plants, vp):
    game = table(f"scientist engineer #119 {plants}", era=3)
    assert results(game, "place scientist building.119") == changes(f"-focus +{vp}VP")
    assert refusal(game, "place engineer building.119") == "wrong_worker"


def test_219_gives_titanium_and_a_cube_for_each_power_plant():
    game = table("engineer W #219 #101 #102")
    expected = changes("2T | 2G | 2U | T G | T U | G U", each="-W +T")
    assert results(game, "place engineer building.219") == expected
    assert comes_back(game, "place engineer building.219") == "active"


@pytest.mark.parametrize(("plants", "water"), [("", 2), ("#101", 4), ("#101 #102 #103", 8)])
def test_319_gives_2_water_and_2_for_each_power_plant(plants, water):
    game = table(f"administrator #319 {plants}")
    assert results(game, "place administrator building.319") == changes(f"+{water}W")
    assert comes_back(game, "place administrator building.319") == "active"


@pytest.mark.parametrize(("number", "worker"), [(219, "engineer"), (319, "administrator")])
def test_219_and_319_take_only_their_worker_or_a_genius(number, worker):
    game = table(f"{' '.join(rules.WORKERS)} W #{number}")
    assert {own for own in rules.WORKERS if offered(game, f"place {own} building.{number}")} == {worker, "genius"}


def test_219_needs_its_water_and_with_no_power_plant_gives_only_titanium():
    assert refusal(table("engineer #219"), "place engineer building.219") == "cannot_pay"
    assert results(table("engineer W #219"), "place engineer building.219") == changes("-W +T")


@pytest.mark.parametrize(("plants", "count"), [("", 0), ("#101", 1), ("#101 #102 #103", 3)])
def test_419_gives_no_more_actions_than_there_are_power_plants(plants, count):
    game = table(f"engineer exosuit 9T 5G 5U 9W {plants}", offer=[419], rolls={"icon": ["society"] * 3})
    play(game, "place engineer construct.1; construct building.419" + "; copy research; set circle" * count)
    assert has(game, f"#419 {count}circle.society") and asked(game) == (1, "turn")


def test_419_gives_a_capital_action_for_each_power_plant_at_the_full_price():
    game = table("engineer exosuit 9T 5G 5U 9W #101 #102", offer=[419, 201], recruit_pool=["genius", "scientist"])
    play(game, "place engineer construct.1; construct building.419")
    assert offered(game) == {"copy construct", "copy recruit", "copy research", "skip"}
    assert change(game, "copy construct; construct building.201") == changes("-2T -G +#201")
    assert offered(play(game, "copy recruit")) == {"recruit genius", "recruit scientist"}  # No Engineer takes it.
    play(game, "recruit scientist")
    assert "scientist" in rules.shown(game, "active") and asked(game) == (0, "capital_action")
    assert asked(play(game, "skip")) == (1, "turn")
