"""A right click opens the page on what is under the pointer."""

import re

import pygame
import pytest

from game.catalog.catalog import standard_catalog
from game.kit import focus
from game.kit.text import unmarked
from game.ui.reference.book import Book
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.rules import RulesScene
from game.ui.scenes.table import TableScene
from tests.support import expansion_scenarios, scenarios
from tests.support.desk import SMALL, Desk
from tests.support.modules import doomsday
from tests.support.scenarios import DOOM, scene

SCENARIOS = scenarios.SCENARIOS | expansion_scenarios.SCENARIOS

BOOK = Book(standard_catalog())
# Buttons and panels of the window, which are no part of the game.
CHROME = {
    "rules", "menu", "tray", "confirm", "cancel", "continue", "clear", "skip", "accept", "back", "results", "lower",
    "raise", "start", "name",
}  # fmt: skip


def opened(desk, where):
    """The page that a right click there opens, which is then closed."""
    desk.press(where, pygame.BUTTON_RIGHT)
    if not isinstance(desk.scene, RulesScene):
        return None
    page = desk.scene.shown
    desk.stage.pop()
    return page


def asked(desk, target):
    """As `opened`, without drawing the table again after each."""
    if not desk.scene.explain(target):
        return None
    return desk.stage.scenes.pop().shown


def speaks_of(page, title):
    """Each term in the title of a tip leads to the page, or stands on it."""
    text = unmarked(" ".join((page.title, *page.texts()))).lower()
    return all(
        name in (page.name, page.parent) or title[start:end].lower() in text
        for start, end, name in BOOK.mentions(title)
    )


@pytest.mark.parametrize("name", SCENARIOS)
def test_everything_in_every_scenario_opens_a_page_that_speaks_of_it(name):
    with SCENARIOS[name](SMALL) as desk:
        if isinstance(desk.scene, TableScene) and desk.table.hand.worker:
            desk.key(pygame.K_ESCAPE)
        if not isinstance(desk.scene, TableScene | NewGameScene):
            desk.stage.scenes[1:] = []  # What lies under a panel.
            desk.stage.redraw()
        for target in focus.in_reach(desk.stage.targets()) if isinstance(desk.scene, TableScene | NewGameScene) else ():
            if target.name.partition(".")[0] not in CHROME:
                page = asked(desk, target)
                assert page, target.name
                tip = target.tip() if target.tip else None
                if tip and tip.picture.startswith(("buildings/", "superprojects/", "experiments/")):
                    assert page.art.sprite == tip.picture, target.name
                if tip and not re.fullmatch(
                    r"log\.entry|(first|recap)\.\d", target.name
                ):  # These are titled otherwise.
                    assert speaks_of(page, tip.title), (target.name, tip.title)


EXPECTED = {
    "turn": {
        "offer.building.107": "Power Plant 107", "offer.superproject.exocrawler": "Exocrawler",
        "building.313": "Life Support 313", "construct.2": "Construct", "action.council": "World Council",
        "purify": "Purify Water", "evacuate": "Evacuation",
        "leader": "Patriarch Haulani", "evacuation_card": "Nature’s Resurgence", "worker.genius": "Genius",
        "tired.engineer": "Engineer", "active": "Workers", "goods.cores": "Energy Cores", "pool.gold": "Gold",
        "held.circle.warfare": "Warfare circle", "exosuits": "Exosuits",
        "supply": "Supply", "force": "Force Workers", "morale": "Morale", "time_travel": "Time Travel",
        "paradoxes": "Paradoxes", "warp_tiles": "Warp tiles", "warp.0.2.engineer": "Engineer Warp tile",
        "spot.lab.1": "Labs", "era": "Eras", "era.5": "Timeline", "impact": "The Impact", "seat.2": "Path of Progress",
        "phase.clean_up": "Clean up phase", "first_player": "First Player", "market": "Buildings",
        "hidden.6": "Superprojects", "pass": "Your turn", "goal.water": "Most Water",
    },
    "other_board": {"leader": "Treasure Hunter Samira", "building.409": "Lab 409"},
    "turn_full_board": {"anomaly": "Anomalies", "evacuation_slots": "Evacuation"},
    "power_up": {"hex.3": "Power up phase"},
    "warp": {"tile.water": "Water Warp tile"},
    "recap": {"recap.0": "Purify Water"},
    "leader": {"leader.amena": "High Sunwalker Amena", "leader": "Leaders"},
    "research": {
        "face.circle": "Shape die", "face.warfare": "Icon die", "breakthrough.square.society": "Society square"
    },
    "reroll": {"die.icon": "Icon die"},
    "choose": {"choice.core_for_water": "Trade with Nomads"},
    "caratacus": {"choice.gain_paradox": "Shepherd Caratacus"},
    "copy_action": {"copy.building.202": "Factory 202"},
    "short_pools": {"pool.mine": "Mine pool"},
    "gain_cubes": {"basket.gold": "Gold"},
    "chronossus_board": {
        "token.3": "2020 rules: Construct Life Support", "space.4.slot_1": "Action tile C01", "energy": "Energy pool",
        "seat.1": "Chronossus", "set.genius": "2020 rules: Recruit",
    },
    "chronobot_2020_board": {"token.4": "2020 rules: Construct Power Plant", "owed": "2020 Chronobot"},
    "new_game_chronossus": {"rung.colossus": "The ladder", "opponent.chronobot_2020": "2020 Chronobot"},
    "full_log": {"log.entry": "Action Rounds"},
    "doomsday": {
        "experiments.1": "Caste System", "experiments.6": "Experiments", "experiment": "Experiment",
        "save_earth.2": "Doomsday track",
    },
    "warp_order": {"slot.4.1": "Parallel Timeline", "slot.4.3": "Timeline tile 2"},
    "chronobot_board": {
        "token.3": "Chronobot: Mine", "space.entry": "Chronobot: Take Water", "slot.lab": "Chronobot: Construct Lab",
        "seat.1": "2017 Chronobot", "set.neutronium": "Chronobot: Mine", "set.genius": "Chronobot: Recruit",
        "warp.1.1.blank": "2017 Chronobot",
    },
    "new_game_solo": {"level.expert": "Chronobot levels", "banner.chronobot": "2017 Chronobot", "side.A": "Side A"},
    "new_game_four": {
        "path.1.salvation": "Path of Salvation", "evacuation.2.2": "The Apex of Humanity",
        "evacuation.0.0": "Evacuation conditions", "control.1.random": "Computer players", "side.B": "Player boards",
        "edition.revised": "The Essential Edition", "house_rules": "House rules", "first.0": "First Player",
    },
    "modules": {"module.goal_draft": "Endgame Condition Draft", "module.hypersync": "Hypersync Future Actions"},
    "fullest": {
        "power": "Upgrade boards", "power_upgrade.harmony": "Upgrade boards", "adventure": "Adventure",
        "adventure.deserted_carrier": "Deserted Carrier", "future.construct": "Hypersync Future Actions",
        "hypersync.2": "Hypersync", "guardian_hall": "Guardian Hall", "worker.guardian": "Guardians of the Council",
        "loops.cosmic_data_leak": "Cosmic Data Leak", "remover": "Remover", "rift.x13": "Anomaly X13",
        "building.119": "Power Plant 119",
    },
}  # fmt: skip


@pytest.mark.parametrize("name", EXPECTED)
def test_a_right_click_opens_the_fitting_page(name):
    with SCENARIOS[name](SMALL) as desk:
        assert {target: opened(desk, target).title for target in EXPECTED[name]} == EXPECTED[name]


@pytest.mark.parametrize("name", ["draft", "draft_goals"])
def test_a_card_in_hand_opens_its_own_page(name):
    with SCENARIOS[name](SMALL) as desk:
        cards = [target.name for target in desk.stage.targets() if target.name.startswith("card.")]
        assert [opened(desk, card).name.partition(".")[2] for card in cards] == [card[5:] for card in cards] != []


@pytest.mark.parametrize(("era", "page"), [(4, "action.research"), (5, "collapsing.research_vp")])
def test_a_collapsing_tile_is_secret_until_the_impact(era, page):
    with scene(era=era, collapsing={"research": ["research_vp"]})(SMALL) as desk:
        assert opened(desk, "research.1").name == page


def test_nothing_face_down_is_revealed():
    with scene(**DOOM)(SMALL) as desk:
        state = desk.game.state
        secret = {*state.timeline[4:], *(tile for stack in state.primary.values() for tile in stack[1:])}
        secret |= {f"experiment.{name}" for name in (*doomsday(state).experiments[4:], *doomsday(state).deck[1:])}
        secret |= {f"collapsing.{name}" for name in state.collapsing.values()}
        shown = {page.name for target in desk.stage.targets() if (page := asked(desk, target))}
        assert f"experiment.{doomsday(state).deck[0]}" in shown
        assert len(secret) > 50
        assert shown & secret == set()


def test_the_page_shows_the_games_own_house_rules_and_closing_it_changes_nothing():
    with Desk.at({"seats": [{"buildings": [201]}]}, house_rules={"buildings": {"201": {"vp": 9}}}) as desk:
        desk.press("building.201", pygame.BUTTON_RIGHT)
        assert desk.reads("It scores 9 VP")
        desk.click("close")
        assert (desk.scene, desk.moves) == (desk.table, [])
