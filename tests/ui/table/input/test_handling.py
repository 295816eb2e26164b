"""Picking up, dropping, End turn, undo and what is shown when."""

import pygame
import pytest

from game.kit.dialogs import Dialog
from game.kit.loop import in_pixels, is_unwanted_repeat
from game.kit.text import unmarked
from tests.support.desk import Desk
from tests.support.scenarios import all_pass

READY = {"active": ["scientist", "administrator"], "exosuits": 2, "water": 3}
SOLO = {"seats": [{"path": "harmony", "leader": "zaida"}], "chronobot": "normal"}


@pytest.fixture
def desk():
    with Desk.at({"seats": [READY, READY], "rolls": {"icon": ["society"]}}) as desk:
        yield desk


@pytest.fixture
def solo():
    with Desk.at({"seats": [READY, {"exosuits": 6}], "rolls": {"chronobot": [5]}}, **SOLO) as desk:
        yield desk


def test_a_drag_and_two_clicks_make_the_same_move(desk):
    desk.drag("worker.scientist", "purify")
    desk.click("end_turn", "worker.scientist", "purify")
    assert desk.moves == ["place scientist purify"] * 2


def test_only_legal_spaces_glow(desk):
    desk.click("worker.administrator")
    spaces = ("purify", "mine.1", "recruit.1", "research.1", "construct.1", "evacuate", "supply")
    assert [space for space in spaces if desk.enabled(space)] == ["purify", "mine.1", "recruit.1"]
    assert "only a Scientist or a Genius" in desk.tip("research.1")


@pytest.mark.parametrize(
    ("space", "reason"),
    [
        ("research.1", "a Scientist"),
        ("evacuate", "after the Impact"),
        ("supply", "5 Water"),
        ("morale", "cannot go there"),
        ("action.research", "a Scientist"),
    ],
)
def test_a_refused_drop_glides_back_and_says_why(desk, space, reason):
    desk.drag("worker.administrator", space)
    assert reason in unmarked(desk.stage.message)
    assert desk.moves == []
    assert desk.stage.motion.busy
    desk.rest(0.5)
    assert not desk.stage.motion.busy


def test_a_drop_outside_the_window_or_a_right_click_cancels(desk):
    desk.drag("worker.scientist", (-40, 5000))
    assert desk.table.hand.worker == ""
    desk.click("worker.scientist")
    desk.press("purify", pygame.BUTTON_RIGHT)
    desk.click("purify")
    assert (desk.moves, desk.table.hand.worker) == ([], "")


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_the_pointer_hits_its_target_on_a_scaled_display(desk, scale):
    points = (1280, 720)
    desk.resize((round(1280 * scale), round(720 * scale)))
    for kind, name in ((pygame.MOUSEBUTTONDOWN, "worker.scientist"), (pygame.MOUSEBUTTONUP, "mine.3")):
        x, y = desk.find(name)
        event = pygame.Event(kind, pos=(round(x / scale), round(y / scale)), button=pygame.BUTTON_LEFT)
        desk.stage.handle(in_pixels(event, points, desk.surface.size))
    assert desk.moves == ["place scientist mine.3"]


def test_the_anomaly_that_was_dropped_on_is_the_one_removed():
    seat = {"active": ["engineer"], "anomalies": 2, "water": 2, "gold": 2, "neutronium": 1}
    with Desk.at({"seats": [seat]}) as desk:
        desk.drag("worker.engineer", "anomaly.factory.1")
        desk.click("basket.neutronium")
        assert desk.game.state.seats[0].anomalies == ("power_plant.1",)


def test_the_table_stays_with_the_mover_until_end_turn(solo):
    solo.drag("worker.scientist", "purify")
    solo.stage.update(60)
    assert solo.reads("Ada placed  on Purify Water and gained 4")
    assert not solo.reads("Chronobot rolled")
    solo.key(pygame.K_SPACE)
    assert solo.reads("Chronobot rolled 5: Take Water.")


def test_a_setting_skips_end_turn_and_is_kept(solo):
    solo.click("menu", "settings", "wait_for_end_turn.false", "close", "resume")
    solo.drag("worker.scientist", "purify")
    assert solo.reads("Chronobot rolled 5")
    solo.shell.writer.flush()
    with Desk() as later:
        assert not later.shell.settings.wait_for_end_turn


def test_a_click_during_playback_skips_ahead_and_does_nothing_else(solo):
    solo.drag("worker.scientist", "purify")
    solo.click("end_turn", "pass")
    assert solo.table.play.asked
    assert solo.scene is solo.table and solo.moves == ["place scientist purify"]


def test_phases_are_shown_one_at_a_time_and_paradox_rolls_wait():
    with Desk.at({"seats": [{"warps": ["1.gold"]}], "rolls": {"paradox": [2]}}) as desk:
        all_pass(desk)
        seen = []
        for _ in range(6):
            seen.append((desk.table.play.moment.kind, desk.table.play.state.phase))
            desk.stage.update(5)
        assert seen == [
            ("phase", "clean_up"),
            ("phase", "preparation"),
            ("phase", "paradox"),
            *[("paradox", "paradox")] * 3,
        ]
        assert desk.reads("Ada rolled 2 Paradoxes for Era 1.")


def test_undo_before_a_roll_is_shown_is_free(solo):
    solo.drag("worker.scientist", "purify")
    solo.key(pygame.K_z, pygame.KMOD_LCTRL)
    assert (solo.moves, solo.game.rewinds, solo.scene) == ([], 0, solo.table)
    solo.key(pygame.K_y, pygame.KMOD_LCTRL)
    assert solo.moves == ["place scientist purify"]


def test_undo_past_a_roll_asks_and_is_counted(desk):
    desk.drag("worker.scientist", "research.1")
    desk.click("face.circle", "undo")
    assert desk.reads("counts as a rewind")
    desk.click("cancel")
    assert (len(desk.moves), desk.game.rewinds) == (2, 0)
    desk.click("undo", "confirm")
    assert (len(desk.moves), desk.game.rewinds) == (1, 1)
    desk.click("face.square")
    assert desk.game.snapshot()["seats"][0]["breakthroughs"] == ["square.society"]


def test_undoing_another_persons_move_asks_and_names_them(desk):
    desk.drag("worker.scientist", "purify")
    desk.click("end_turn", "undo")
    assert desk.reads("a move by Ada")
    desk.click("confirm")
    assert (desk.moves, desk.game.rewinds) == ([], 0)


def test_undo_goes_back_through_a_computers_moves():
    with Desk.at(
        {"seats": [READY, {}]},
        seats=[{"path": "harmony"}, {"path": "salvation", "leader": "amena", "control": "random"}],
    ) as desk:
        desk.drag("worker.scientist", "purify")
        desk.click("end_turn")
        for _ in range(10):
            desk.stage.update(2)
        assert desk.moves[-1] == "pass"
        desk.click("undo")
        assert desk.moves == []


def test_pass_asks_only_while_something_useful_is_left(desk):
    desk.click("pass")
    assert desk.reads("could still place a Worker")
    with Desk.at({"seats": [{"tired": ["engineer"]}, {"buildings": [303]}]}) as spent:
        spent.click("pass")
        assert spent.moves == ["pass"]
        spent.click("end_turn", "pass")
        assert spent.reads("still have a Free Action")


def test_pass_lies_apart_from_end_turn_and_says_what_it_does_in_solo(solo):
    assert solo.reads("Pass, end phase")
    solo.drag("worker.scientist", "purify")
    boxes = {target.name: target.box for target in solo.stage.targets()}
    assert boxes["pass"].x - boxes["end_turn"].right >= 40
    assert not solo.enabled("pass")


@pytest.mark.parametrize(
    "gesture", [("force",), ("worker.scientist", "building.404"), ("worker.scientist", "building.101")]
)
def test_a_move_that_achieves_nothing_warns_first(gesture):
    with Desk.at({"seats": [{"active": ["scientist"], "buildings": [101, 404]}]}) as desk:
        desk.click(*gesture)
        assert isinstance(desk.scene, Dialog)
        assert desk.moves == []
        desk.click("confirm")
        assert len(desk.moves) == 1


def test_pointing_at_a_seat_shows_its_board_and_a_click_keeps_it(desk):
    desk.move("seat.1")
    assert desk.reads("High Sunwalker Amena")
    desk.move("era")
    assert desk.reads("Matriarch Zaida")
    desk.click("seat.1")
    desk.move("era")
    assert desk.reads("High Sunwalker Amena")
    assert not desk.enabled("worker.scientist")
    desk.click("back")
    assert desk.enabled("worker.scientist")


def test_only_a_secondary_stack_shows_what_lies_under_it():
    with Desk.at({"offer": [101, 201, 301, 401]}) as desk:
        for _ in range(2):
            all_pass(desk)
            desk.run_on()
            while desk.table.play.asked.kind != "turn":
                desk.answer(desk.game.legal_commands()[0])
                desk.run_on()
        state = desk.game.state
        assert "Factory 201" in desk.tip(f"offer.{state.secondary['factory'][0]}")
        assert state.primary["factory"][1][-3:] not in desk.tip(f"offer.{state.primary['factory'][0]}")


def test_the_wheel_scrolls_the_log(desk):
    desk.drag("worker.scientist", "mine.1")
    desk.answer(desk.game.legal_commands()[0])
    desk.click("end_turn")
    desk.drag("worker.scientist", "purify")
    desk.click("log.toggle")
    desk.move("log")
    entry = "Bram placed a Scientist  on Purify Water."
    assert entry in desk.texts()
    desk.send(pygame.MOUSEWHEEL, y=2)
    assert entry not in desk.texts()
    assert desk.reads("Ada placed")


def test_a_near_miss_or_an_actions_name_counts_as_its_space(desk):
    desk.drag("worker.scientist", "action.research")
    desk.click("undo")
    desk.stage.targets()
    hexagon = next(target.box for target in desk.stage.targets() if target.name == "purify")
    desk.drag("worker.scientist", desk.stage.canvas.rect(hexagon.inset(-15)).midright)
    assert desk.moves == ["place scientist purify"]
    desk.click("undo", "worker.scientist", "action.mine")
    assert desk.moves == ["place scientist mine.1"]


def test_a_double_click_never_answers_the_next_question():
    with Desk.at({"phase": "power_up"}) as desk:
        desk.stage.now = lambda: 0
        desk.click("confirm", "confirm")
        assert desk.moves == ["power_up 3"]
        desk.stage.now = lambda: 0.6
        desk.click("confirm")
        assert len(desk.moves) == 2


def test_a_held_key_moves_the_focus_but_does_not_play():
    held = set()
    presses = [pygame.Event(pygame.KEYDOWN, key=key, mod=0) for key in (pygame.K_RETURN,) * 2 + (pygame.K_TAB,) * 2]
    assert [is_unwanted_repeat(event, held) for event in presses] == [False, True, False, False]
    is_unwanted_repeat(pygame.Event(pygame.KEYUP, key=pygame.K_RETURN), held)
    assert not is_unwanted_repeat(presses[0], held)


def test_undo_during_playback_undoes_and_shows_nothing_more():
    with Desk.at({"phase": "warp", "seats": [READY]}, **SOLO) as desk:
        desk.click("confirm", "undo", "confirm")
        assert desk.moves == []


def test_buttons_work_with_a_worker_in_hand(desk):
    desk.click("worker.scientist", "rules")
    assert desk.reads("Rules reference")
    assert desk.table.hand.worker == ""


def test_escape_and_undo_back_out_one_step_at_a_time(desk):
    desk.drag("worker.scientist", "research.1")
    desk.click("lower")
    assert not desk.enabled("face.circle")
    desk.key(pygame.K_ESCAPE)
    assert desk.enabled("face.circle")
    desk.key(pygame.K_ESCAPE)
    assert desk.moves == []
    desk.key(pygame.K_ESCAPE)
    assert desk.reads("Main menu")


@pytest.mark.parametrize(
    ("piece", "hint"), [("exosuits", "Drag one of your Active Workers"), ("offer.building.305", "cannot pay")]
)
def test_a_click_that_cannot_work_yet_says_what_to_do(piece, hint):
    with Desk.at({"seats": [READY], "offer": [305]}) as desk:
        desk.click(piece)
        assert hint in desk.stage.message
