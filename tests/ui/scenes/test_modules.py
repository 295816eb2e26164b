"""Choosing modules and house rules, and how the table shows them."""

import pytest

from game.session.house_rules import house_rules_folder
from tests.support.desk import SMALL, Desk
from tests.support.inspection import flaws, pixels, tips
from tests.support.scenarios import opening

CHEAP = "buildings:\n  313: {vp: 5, pay: {gold: 2}, gain: {water: 9}}\n"


def write(name, text):
    house_rules_folder().mkdir(parents=True, exist_ok=True)
    (house_rules_folder() / name).write_text(text)


def test_a_forbidden_module_is_disabled_with_the_reason():
    with Desk() as desk:
        desk.click("new_game", "modules", "module.doomsday")
        assert "against the Chronobot" in desk.stage.message
        desk.click("close", "players.2", "modules", "module.planned_experiments")
        assert "only with Doomsday" in desk.stage.message
        assert desk.reads("stand-ins that we designed")
        desk.click("module.doomsday", "module.planned_experiments", "module.fixed_paradox")
        desk.click("close", "players.1", "start")
        assert desk.game.setup.modules == ("fixed_paradox",)


def test_modules_are_grouped_by_box_and_a_mix_chooses_several():
    with Desk() as desk:
        desk.click("new_game", "opponent.chronossus", "modules", "module.pioneers", "module.doomsday")
        assert all(desk.reads(box.upper()) for box in ("Classic Expansion", "Future Imperfect", "Fractures of Time"))
        assert "cannot be mixed with Doomsday" in desk.tip("module.pioneers") and not desk.enabled("mix.veterans")
        desk.click("mix.explorers", "close")
        assert desk.reads("Pioneers of New Earth and Guardians of the Council")
        desk.click("start")
        assert desk.game.setup.modules == ("pioneers", "guardians")


def test_house_rules_are_picked_and_outlive_their_file():
    write("cheap.yaml", CHEAP)
    with Desk() as desk:
        desk.click("new_game", "house_rules", "file.cheap.yaml", "start")
    (house_rules_folder() / "cheap.yaml").unlink()
    with Desk() as desk:
        desk.click("new_game", "start")
        assert desk.reads("cheap.yaml")
        desk.click("confirm", "back", "continue")
        assert desk.game.state.catalog.buildings["313"].vp == 5


def test_a_bad_house_rule_file_is_refused_with_its_line_and_the_nearest_name():
    write("typo.yaml", "superprojects:\n  exocrawlr: {vp: 2}\n")
    with Desk() as desk:
        desk.click("new_game", "house_rules", "file.typo.yaml")
        assert all(map(desk.reads, ("typo.yaml", "line 2", "exocrawler")))
        assert flaws(desk) == []
        desk.click("confirm", "close", "start")
        assert not desk.game.setup.house_rules


def test_a_house_rule_changes_the_tile_and_its_help():
    rules = {
        "buildings": {313: {"vp": 5, "pay": {"gold": 2}, "gain": {"water": 9}}},
        "actions": {"purify": {"gain": {"water": 5}}},
    }
    with Desk.at({"offer": [313]}, house_rules=rules) as desk:
        assert "Pay 2 Gold  to gain 9 Water ." in desk.tip("offer.building.313")
        assert "worth 5 VP" in desk.tip("offer.building.313")
        assert all(map(desk.reads, ("−2", " 9", "+5", "House rules")))


@pytest.mark.parametrize("module", ["asset_draft", "goal_draft"])
def test_a_draft_pick_is_not_shown_to_the_next_chooser(module):
    seen = []
    for pick in (0, 1):
        with opening(3, modules=[module])(SMALL) as desk:
            assert desk.reads("Pass to Ada")
            desk.click("continue")
            desk.answer(desk.game.legal_commands()[pick])
            assert desk.reads("Pass to Ż")
            desk.click("continue")
            seen.append((pixels(desk), tips(desk)))
    assert seen[0] == seen[1]


def test_everyone_is_called_back_once_for_the_alternate_timeline():
    position = {"phase": "warp", "timeline_tiles": ["2"]}
    with Desk.at(position, modules=["alternate_timeline"]) as desk:
        desk.click("continue", "tile.gold", "tile.water", "confirm", "continue", "tile.uranium", "confirm")
        assert desk.reads("Everyone look")
        desk.click("continue")
        assert desk.reads("Ada warped")
        assert not desk.reads("Bram warped")
        desk.click("continue", "first.gold")
        assert desk.scene is desk.table
        assert desk.reads("Bram warped")
        assert desk.game.snapshot()["seats"][0]["water"] == 4
