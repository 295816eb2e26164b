"""Motion, sound, previews and the settings that govern them."""

import pygame
import pytest

from game.core.resources import resource
from game.kit.sound import Speaker
from game.kit.travel import sprite, travel
from game.ui.scenes.settings import OPTIONS
from game.ui.table.animation import event_animations
from tests.support.desk import SMALL, Desk
from tests.support.inspection import pixels
from tests.support.scenarios import SCENARIOS, all_pass, until

READY = {"active": ["scientist", "engineer"], "exosuits": 2, "water": 3, "titanium": 1}
SOLO = {"seats": [{"path": "harmony", "leader": "zaida"}], "chronobot": "normal"}


def frame(desk):
    desk.stage.paint(desk.surface)
    return pygame.image.tobytes(desk.surface, "RGB")


@pytest.mark.parametrize("name", ["end_turn", "chronobot_turn", "paradox", "impact", "trajectory", "confirm_undo"])
def test_things_move_and_then_come_to_rest(name):
    with SCENARIOS[name](SMALL) as desk:
        if name == "confirm_undo":
            desk.click("confirm", "face.circle")
        desk.move((0, 0))
        desk.rest(0.15)
        early = frame(desk)
        desk.rest(0.15)
        assert frame(desk) != early
        desk.rest(2.2)
        assert not desk.stage.motion.busy
        assert frame(desk) == pixels(desk)


def test_a_piece_travels_in_under_half_a_second():
    assert travel(sprite("icons/gold"), (0, 0), (1900, 1000), (40, 40)).seconds < 0.5


def test_with_reduced_motion_nothing_moves_but_the_impact_is_still_heard():
    with Desk.at({"era": 4, "seats": [READY]}) as desk:
        desk.shell.change("reduced_motion", True)
        desk.watch = lambda: pytest.fail("something moves") if desk.stage.motion.busy else None
        desk.drag("worker.scientist", "purify")
        all_pass(desk)
        until("impact")(desk)
        assert not desk.stage.motion.busy
        assert desk.stage.speaker.heard[-1] == "impact"


def test_the_impact_is_heard_when_the_asteroid_lands():
    with SCENARIOS["impact"](SMALL) as desk:
        desk.rest(0.5)
        assert "impact" not in desk.stage.speaker.heard
        desk.rest(0.5)
        assert desk.stage.speaker.heard.count("impact") == 1


@pytest.mark.parametrize(("speed", "still_shown"), [("slow", True), ("normal", True), ("fast", False)])
def test_the_speed_setting_paces_the_chronobot(speed, still_shown):
    with Desk.at({"seats": [READY, {"exosuits": 6}]}, **SOLO) as desk:
        desk.shell.change("speed", speed)
        desk.drag("worker.scientist", "purify")
        desk.click("end_turn")
        desk.rest(2)
        assert bool(desk.table.play.moment) == still_shown


def test_scores_count_up_before_the_winner_is_named():
    with Desk.at({"era": 7, "goals": [], "seats": [{"buildings": [101], "vp": 30}]}) as desk:
        all_pass(desk)
        until("game_over")(desk)
        desk.click("continue")
        desk.rest(1)
        assert desk.reads("Final scoring")
        assert "34" not in desk.texts()
        desk.rest(3)
        assert desk.reads("Ada wins.")
        assert "34" in desk.texts()
        assert desk.stage.speaker.heard[-1] == "victory"


def test_a_move_is_heard():
    with Desk.at({"seats": [READY]}) as desk:
        desk.drag("worker.scientist", "research.2")
        desk.click("face.circle")
        assert desk.stage.speaker.heard[:3] == ["pick_up", "place", "pay"]
        assert "dice" in desk.stage.speaker.heard


def test_every_sound_exists_and_plays_and_mute_silences_them():
    speaker = Speaker(resource("assets") / "sounds")
    speaker.set_volumes(1, "ambient", 1)
    for name in (*event_animations.SOUNDED_BY, "impact", "pick_up", "refuse", "click"):
        pygame.mixer.stop()
        speaker.play(name)
        assert pygame.mixer.get_busy(), name
    pygame.mixer.stop()
    speaker.set_volumes(0, "ambient", 0)
    speaker.play("impact")
    assert not pygame.mixer.get_busy()
    pygame.mixer.quit()


def test_every_setting_is_kept_between_runs():
    with Desk() as desk:
        desk.click("settings")
        wanted = {
            name: next(v for v in values if v != getattr(desk.shell.settings, name)) for name, values in OPTIONS.items()
        }
        desk.click(*(f"{name}.{value}".lower() for name, value in wanted.items()))
    with Desk() as desk:
        assert {name: getattr(desk.shell.settings, name) for name in OPTIONS} == wanted
        assert desk.stage.full_screen


def test_larger_text_is_larger():
    with Desk.at({}) as desk:
        heights = []
        desk.click("log.toggle")
        for size in ("normal", "largest"):
            desk.shell.change("text_size", size)
            desk.stage.targets()
            heights += [text.rect.h for text in desk.stage.canvas.written if text.text == "Era 1: Action Rounds"]
        assert heights[1] >= 1.2 * heights[0]


def test_confirmations_and_running_scores_can_be_turned_off():
    with Desk.at({"seats": [{**READY, "vp": 17}]}) as desk:
        assert "Total: 17 VP" in desk.tip("seat.0")
        desk.shell.change("running_scores", False)
        desk.shell.change("confirmations", False)
        assert "Total" not in desk.tip("seat.0")
        desk.click("pass")
        assert desk.moves == ["pass"]


def test_hovering_a_space_previews_what_is_paid_and_gained():
    with Desk.at({"seats": [{**READY, "buildings": [202]}]}) as desk:
        desk.click("worker.scientist")
        assert "You gain 4 Water  at once." in desk.tip("purify")
        assert "You pay 1 Water  at once. You gain 3 Titanium  at once." in desk.tip("building.202")
        assert "You gain" not in desk.tip("research.2")
        assert desk.moves == []


def test_what_can_be_afforded_is_marked():
    with Desk.at({"seats": [READY], "offer": [102, 202, 305, 413]}) as desk:
        marked = [tile for tile in (102, 202, 305, 413) if "can afford" in desk.tip(f"offer.building.{tile}")]
        assert marked == [305]
        assert "You lack 1 Gold ." in desk.tip("offer.building.202")


def test_a_warp_tile_shows_its_paradox_risk_and_an_evacuation_its_worth():
    ada = {"warps": ["1.gold", "1.water"], "active": ["genius"], "gold": 1, "buildings": [301], "paradoxes": 2}
    seats = [{"leader": "zaida", "evacuation": "welfare_and_prosperity"}, {}]
    with Desk.at({"seats": [ada, {"warps": ["1.gold"]}]}, seats=seats) as desk:
        assert "will roll for it in the next Paradox phase, holding 2 of the 3" in desk.tip("warp.0.1.gold")
        assert "will not roll" in desk.tip("warp.1.1.gold")
        assert desk.reads("1 of 3") and "Life Supports: 1 of 3" in desk.tip("evacuation_card")
        assert "would score 5 VP" in desk.tip("evacuation_card")


def test_in_the_last_era_no_warp_tile_threatens_a_roll():
    with Desk.at({"era": 7, "seats": [{"warps": ["1.gold"]}]}) as desk:
        assert "roll" not in desk.tip("warp.0.1.gold")
