"""The recap, Boards, all prices, and what comes forward by itself."""

import pygame
import pytest

from game import Game
from game.ui import style
from game.ui.scenes.boards import BoardsScene
from tests.support.desk import SMALL, Desk
from tests.support.scenarios import SCENARIOS, SOLO, all_pass, perform, pointing, scene, until

CREW = {"water": 6, "titanium": 3, "gold": 1, "exosuits": 3, "active": ["scientist", "engineer", "engineer"]}
THREE = [{"path": "harmony", "leader": "haulani"}, {"path": "salvation", "leader": "amena"}, {"path": "progress"}]


def recap(desk):
    rows = [desk.stage.canvas.rect(target.box) for target in desk.stage.targets() if target.name.startswith("recap.")]
    words = zip(desk.texts(), desk.stage.canvas.written, strict=True)
    return [text for text, written in words if any(row.collidepoint(written.rect.center) for row in rows)]


def test_the_recap_has_a_line_for_each_rival_move_since_your_last_turn_and_marks_it():
    with Desk.at({"seats": [CREW] * 3, "offer": [201]}, seats=THREE) as desk:
        desk.drag("worker.scientist", "purify")
        desk.click("end_turn")
        assert recap(desk) == ["Ada gained 4."]
        desk.drag("worker.engineer", "construct.1")
        desk.click("offer.building.201", "end_turn", "pass", "confirm")
        assert recap(desk) == ["Bram built Factory 201.", "Chen passed."]
        assert "Bram paid 1 Gold" in desk.tip("recap.0").replace("1 Titanium  and ", "")
        assert desk.stage.hovered.tip().marks[0] == "construct.1"
        desk.drag("worker.engineer", "purify")
        assert len(recap(desk)) == 2  # They stay while Ada can still undo.
        desk.click("end_turn")
        assert recap(desk) == ["Chen passed.", "Ada gained 3."]


def test_the_recap_names_a_building_that_was_used():
    with Desk.at({"seats": [{**CREW, "buildings": [202]}, CREW]}, seats=THREE[:2]) as desk:
        desk.drag("worker.engineer", "building.202")
        desk.click("end_turn")
        assert recap(desk)[0].startswith("Ada used Factory 202 and gained")


def test_the_recap_tells_a_solo_opponents_move():
    with scene(("worker.scientist", "purify"), Desk.run_on, setup=SOLO, rolls={"chronobot": [5]})(SMALL) as desk:
        assert recap(desk) == ["Chronobot gained 2."]


def test_boards_shows_every_seat_at_once_and_changes_nothing():
    with SCENARIOS["turn"](SMALL) as desk:
        desk.key(pygame.K_b)
        assert isinstance(desk.scene, BoardsScene)
        assert all(map(desk.reads, ("Haulani", "Samira", "Valerian", "Caratacus")))
        assert [target.name for target in desk.stage.targets() if target.action] == ["close"]
        assert "Lab 409" in desk.tip("building.409")
        desk.key(pygame.K_b)
        assert (desk.scene, desk.moves) == (desk.table, [])


def shows(desk, words):
    desk.stage.targets()
    return any(words in written.text for written in desk.stage.canvas.written)


EXOCRAWLER, OUT_OF_FOCUS = "superproject.exocrawler", "superproject.grand_reservoir"


def small_print(desk):
    """Whether a Superproject's price, a last spot's price and the top of the Time Travel track are showing."""
    state = desk.game.state
    prices = state.catalog.projects[OUT_OF_FOCUS].cost, state.board(state.seats[0]).spots["lab"][2]
    return [*(shows(desk, style.cost(price)) for price in prices), shows(desk, style.points(16))]


def test_holding_a_or_the_setting_shows_all_prices_and_tracks():
    with SCENARIOS["turn"](SMALL) as desk:
        assert not any(small_print(desk))
        desk.key(pygame.K_a)
        assert all(small_print(desk))
        desk.send(pygame.KEYUP, key=pygame.K_a, mod=0)
        assert not any(small_print(desk))
        desk.key(pygame.K_a)
        desk.send(pygame.WINDOWFOCUSLOST)  # The key comes up in another window.
        assert not any(small_print(desk))
        desk.click("menu", "settings", "all_prices.true", "close", "resume")
        assert all(small_print(desk))


def test_the_superproject_in_focus_always_shows_its_price():
    with SCENARIOS["turn"](SMALL) as desk:
        assert shows(desk, style.cost(desk.game.state.catalog.projects[EXOCRAWLER].cost))


@pytest.mark.parametrize("name", ["construct", "research", "proposal"])
def test_superproject_prices_come_forward_when_the_choice_depends_on_them(name):
    with SCENARIOS[name](SMALL) as desk:
        assert small_print(desk) == [True, False, False]


@pytest.mark.parametrize(("name", "piece"), [("power_up", "hex.5"), ("warp", "tile.titanium")])
def test_hexes_and_warp_tiles_come_forward_in_their_phase(name, piece):
    with SCENARIOS[name](SMALL) as desk, SCENARIOS["turn"](SMALL) as later:
        assert desk.enabled(piece)
        assert piece not in [target.name for target in later.stage.targets()]


def test_a_computer_goes_by_its_leaders_name_unless_it_was_given_one():
    seats = [{"path": "harmony"}, {"path": "salvation", "leader": "amena", "control": "easy"}]
    seats.append({"name": "Robin", "path": "progress", "control": "easy"})
    game = Game.new({"seed": 1, "seats": seats}, {})
    with Desk(SMALL, game) as desk:
        assert {"Player 1", "High Sunwalker Amena", "Robin"} <= set(desk.texts())
        assert "Player 2" not in desk.texts()
    assert game.setup.seats[1].name == "Player 2"


def test_a_computer_takes_its_leaders_name_once_it_has_chosen():
    seats = [{"path": "harmony", "leader": "zaida"}, {"path": "salvation", "leader": "choose", "control": "random"}]
    with Desk(SMALL, Game.new({"seed": 1, "seats": seats})) as desk:
        assert "Salvation" in desk.tip("seat.1")
        desk.run_on()
        leader = desk.game.state.seats[1].leader
        assert leader.title() in desk.tip("seat.1").partition("Active")[0]


@pytest.mark.parametrize(("setup", "has_water"), [(SOLO, True), ({"opponent": "chronossus"}, False)])
def test_an_opponent_shows_water_only_if_it_has_any(setup, has_water):
    with scene("seat.1", setup=setup, rival={"water": 4 * has_water})(SMALL) as desk:
        assert ("goods.water" in [target.name for target in desk.stage.targets()]) == has_water


@pytest.mark.parametrize(("before", "result"), [(0, "2 of 3"), (1, "An Anomaly")])
def test_the_paradox_rolls_say_what_came_of_them(before, result):
    position = {"era": 2, "rolls": {"paradox": [2]}, "seats": [{"warps": ["1.gold"], "paradoxes": before}]}
    with Desk.at(position) as desk:
        perform(desk, [all_pass, until("paradox")])
        assert desk.reads(result)


def test_a_seat_shows_its_goods_and_the_home_the_warp_tiles_that_it_owes():
    with Desk.at({"era": 2, "seats": [{"warps": ["1.gold", "1.water"]}, {"water": 17, "uranium": 13}]}) as desk:
        assert desk.reads("17") and desk.reads("13") and shows(desk, f"{style.glyph('warp')} 2")


def test_a_short_tip_leaves_the_endgame_conditions_in_view():
    with SCENARIOS["turn"](SMALL) as desk:
        perform(desk, [pointing("goods.gold")])
        desk.stage.paint(desk.surface)
        goals = desk.stage.canvas.rect(next(t.box for t in desk.stage.targets() if t.name == "goal.water"))
        shown, still = (picture.subsurface(goals) for picture in (desk.surface, desk.stage.picture_of(desk.scene)))
        assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(still, "RGB")
