"""The lessons, taken through the window.

`python -m tests.ui.lessons.test_lessons FOLDER` pictures the screens round them.
"""

import shutil
import sys
from types import SimpleNamespace

import pygame
import pytest

from game import Game
from game.core.documents import read_document
from game.core.folders import data_folder, saves_by_age
from game.core.resources import resource
from game.kit.text import unmarked
from game.rules.actions import placement
from game.rules.commands import PASS
from game.session import lessons
from game.session.lessons import lesson_files, lesson_id, read_lesson
from game.session.profile.settings import TEXT_SIZES, load_settings
from game.ui import shell
from game.ui.lessons import card
from game.ui.lessons.card import marked
from game.ui.scenes.lesson import LessonScene
from game.ui.scenes.lesson_end import LessonEndScene
from game.ui.scenes.lessons import LessonsScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.table import TableScene
from game.ui.table.board import market
from game.ui.table.prompts.question import PartialAnswer
from tests.support.desk import SMALL, Desk, Typist
from tests.support.inspection import SIZES, assert_fits_every_size, flaws, unexplained
from tests.support.scenarios import save_pictures

FILES = {lesson_id(file): file for file in lesson_files()}


def begin(desk, name):
    desk.click("learn", f"lesson.{name}")
    return desk


def open_at(desk, name, step):
    """`step` is an id, or None for the end."""
    lesson = read_lesson(read_document(FILES[name]))
    desk.shell.open_lesson(lesson, [*(step.id for step in lesson.script.steps), None].index(step))
    return desk


def take_step(desk):
    """Does what the card says, or skips what is only being played back."""
    if desk.table.wanted:
        desk.answer(desk.table.wanted)
    else:
        desk.click(desk.table.way_on or "era")


def assert_nothing_needed_is_hidden(desk, step):
    targets, rect, named = desk.stage.targets(), desk.stage.canvas.rect, {*step.point, *step.also}
    assert named <= {target.name for target in targets}
    under = [target for target in targets if rect(target.box).colliderect(rect(card_box(desk)))]
    needed = [target.name for target in under if target.action or target.name in (*named, "tray")]
    assert [name for name in needed if not name.startswith("lesson.")] == []


def take(desk, at_each_step=lambda desk: None):
    """Returns the ids of the steps that were shown."""
    shown = []
    while desk.scene is desk.table:
        if step := desk.table.step:
            assert desk.reads(unmarked(marked(step.text)))
            assert_nothing_needed_is_hidden(desk, step)
            shown.append(step.id)
            at_each_step(desk)
        take_step(desk)
    return shown


def standing(desk):
    return desk.table.index, desk.game.state, desk.game.unseen, desk.moves


def go_wrong(desk):
    """Another legal move where there is one, and otherwise a click on Pass."""
    table, before = desk.table, standing(desk)
    others = [move for move in desk.game.legal_commands() if move != table.wanted] if table.play.asked else []
    for move in others[:1] + others[1:][-1:]:
        desk.answer(move)
        assert unmarked(marked(table.step.do) or "click Next") in unmarked(desk.stage.message)
        assert (standing(desk), table.hand.worker, table.partial_answer) == (before, "", PartialAnswer())
    if not others:
        desk.click("pass")
        assert desk.stage.message
    assert standing(desk) == before


@pytest.mark.parametrize("name", FILES)
def test_a_lesson_is_played_by_mouse_with_wrong_moves_at_every_step(name):
    with begin(Desk(), name) as desk:
        assert take(desk, go_wrong) == [step.id for step in desk.table.lesson.script.steps]
        assert isinstance(desk.scene, LessonEndScene)
        assert desk.game.snapshot() == Game.load(FILES[name]).snapshot()
    assert load_settings()[0].finished_lessons == [name]
    assert [file.name for file in data_folder().rglob("*.*")] == ["settings.json"]  # No save, and no record.


@pytest.mark.parametrize("name", FILES)
def test_enter_alone_takes_a_lesson(name):
    """The focus starts on what the step points at, so this also shows that each step points at the right thing."""
    with begin(Typist(), name) as desk:
        for _ in range(150):
            if desk.scene is not desk.table:
                break
            desk.key(pygame.K_RETURN if desk.table.step else pygame.K_SPACE)
            assert not desk.stage.message
        assert isinstance(desk.scene, LessonEndScene)


def card_box(desk):
    return next(target.box for target in reversed(desk.stage.targets()) if target.covers)


def every_step(desk):
    for lesson in (read_lesson(read_document(file)) for file in FILES.values()):
        for index, step in enumerate(lesson.script.steps):
            desk.stage.show(LessonScene(desk.shell, lesson, index))
            yield lesson, step


@pytest.mark.parametrize("size", SIZES)
def test_every_step_fits(size):
    """The card is all that a step's words change, so each size draws every card, but only its share of the tables."""
    with Desk(size) as desk:
        canvas = desk.stage.canvas
        boxes = {}  # A lesson's card never moves, but a module's table may leave it less room.
        for number, (lesson, step) in enumerate(every_step(desk)):
            box = boxes[lesson.id] = boxes.get(lesson.id) or card_box(desk)
            for text_size in ("largest", "normal"):
                canvas.text_size = TEXT_SIZES[text_size]
                canvas.begin(desk.surface)
                card.draw(canvas, box, desk.table.step_card())
                rects = [written.rect for written in canvas.written]
                assert not any(written.cut for written in canvas.written), (lesson.id, step.id)
                assert [r for r in rects if not canvas.rect(box).contains(r) or len(r.collidelistall(rects)) > 1] == []
            if SIZES[number % len(SIZES)] == size:
                assert (flaws(desk), unexplained(desk)) == ([], []), (lesson.id, step.id)
                assert card_box(desk) == box


def test_a_tip_keeps_off_the_card():
    with open_at(Desk(), "eras", "pass") as desk:
        canvas, pictures = desk.stage.canvas, []
        for name in ("pass", "construct.1"):
            desk.move(name)
            desk.rest(1)
            desk.stage.paint(desk.surface)
            pictures.append(desk.surface.copy())
        box = canvas.rect(card_box(desk))
        assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 2
        assert len({pygame.image.tobytes(picture.subsurface(box), "RGB") for picture in pictures}) == 1


def then(name, step, *gestures):
    def build(size=SMALL):
        desk = open_at(Desk(size), name, step)
        desk.click(*gestures)
        return desk

    return build


def from_menu(*clicks, finished=()):
    def build(size=SMALL):
        desk = Desk(size)
        desk.shell.change("finished_lessons", list(finished))
        desk.click(*clicks)
        return desk

    return build


SCENARIOS = {
    "offer": from_menu(),
    "shelf": from_menu("learn", finished=("workers", "eras", "warp")),
    "nudge": then("workers", "purify", "worker.engineer", "purify"),
    "carrying": then("workers", "purify", "worker.scientist"),
    "drafted": then("warp", "borrow", "tile.water"),
    "between": then("warp", "plant", "offer.building.102"),
    "lesson_menu": then("workers", "aim", "menu"),
    "end_workers": then("workers", None),
    "end_first_game": then("first-game", None),
}


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_screens_round_the_lessons_fit(name):
    with SCENARIOS[name]() as desk:
        assert_fits_every_size(desk)


def test_back_retraces_every_step_and_undo_the_moves():
    with begin(Desk(), "warp") as desk:
        seen = []
        take(desk, lambda desk: seen.append(standing(desk)))
        desk.click("back")
        for earlier in reversed(seen):
            assert standing(desk) == earlier
            desk.click("lesson.back")
        assert desk.stage.message == "This is the first step."
        open_at(desk, "warp", "power_up").click("undo")
        assert (desk.table.step.id, desk.moves[-1]) == ("pass", "construct building.102")
        assert desk.game.rewinds == 0 and not desk.enabled("redo")


def test_undo_clears_a_half_made_choice_first():
    with open_at(Desk(), "eras", "power_up") as desk:
        desk.click("hex.3", "undo")
        assert desk.table.step.id == "power_up" and desk.reads("Power 3 Exosuits")


def test_the_table_waits_while_a_step_is_read_and_plays_on_between_steps():
    with open_at(Desk(), "workers", "rival") as desk:
        desk.rest(30)
        desk.click("era")
        assert (desk.table.step.id, desk.table.wait()) == ("rival", None)
        open_at(desk, "warp", "plant").click("offer.building.102", "end_turn")
        assert desk.table.step is None
        desk.rest(4)
        assert desk.table.step.id == "pass"


def test_no_step_is_lost_without_end_turn():
    with Desk() as desk:
        desk.shell.change("wait_for_end_turn", False)
        assert take(begin(desk, "workers")) == [step.id for step in desk.table.lesson.script.steps]


def test_the_first_launch_offers_the_lessons_until_it_is_answered():
    with Desk() as desk:
        assert desk.reads("New to Anachrony?")
        desk.click("offer.accept")
        assert desk.table.lesson.id == "workers"
    with Desk() as desk:
        assert not desk.reads("New to Anachrony?") and not desk.enabled("continue")
        desk.shell.change("offer_lessons", True)
        desk.click("offer.decline")
    with Desk() as desk:
        assert not desk.reads("New to Anachrony?") and desk.enabled("learn")


def test_a_lesson_leads_to_the_next_and_can_be_left_or_repeated():
    with open_at(Desk(), "building", None) as desk:
        desk.click("next", "tile.water", "confirm", "menu", "restart")
        assert (desk.table.lesson.id, desk.moves) == ("warp", [])
        desk.click("lesson.leave")
        assert isinstance(desk.scene, LessonsScene) and desk.reads("1 of 13")
        desk.click("lesson.building")
        assert desk.table.step.id == "price"
        desk.click("menu", "main_menu")
        assert isinstance(desk.scene, MenuScene)


def test_the_guided_era_goes_on_as_an_ordinary_game_to_its_end():
    with open_at(Desk(), "first-game", None) as desk:
        desk.click("play_on")
        assert type(desk.scene) is TableScene
        for move in (
            "power_up 3",
            "warp none",
            "place engineer supply",
            "place genius building.103",
            "repay neutronium",
        ):
            desk.answer(next(command for command in desk.game.legal_commands() if str(command) == move))
            desk.run_on()
        assert desk.game.snapshot()["seats"][0]["time_travel"] == 1  # The advice that it ends with can be followed.
        moves = desk.moves
    with Desk() as desk:
        desk.click("continue")
        assert (desk.moves, desk.game.setup.chronobot) == (moves, "beginner")
        game = desk.game.copy()
    while not game.is_over:
        game.apply(PASS if PASS in game.legal_commands() else game.legal_commands()[0])
    assert game.snapshot()["era"] > 4


def broken(*_):
    raise ZeroDivisionError


def test_a_fault_in_a_move_goes_back_to_its_step_and_saves_no_game(monkeypatch):
    with open_at(Desk(), "workers", "mine") as desk:
        lesson = desk.table.lesson
        with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError) as fault:
            patch.setattr(placement, "place", broken)
            desk.drag("worker.engineer", "mine.2")
        desk.shell.recover(fault.value)
        desk.click("confirm")
        assert isinstance(desk.scene, LessonScene)
        steps = [step.id for step in lesson.script.steps]
        assert take(desk) == steps[steps.index("mine") :]
    assert saves_by_age() == []


def test_a_lesson_that_cannot_be_drawn_leads_to_the_menu_however_slowly_the_report_is_written(monkeypatch):
    reports = []
    monkeypatch.setattr(shell, "write_report", lambda *fault: reports.append(fault))
    monkeypatch.setattr(shell, "time", SimpleNamespace(perf_counter=lambda: 60 * len(reports)))
    with open_at(Desk(), "workers", "mine") as desk:
        monkeypatch.setattr(market, "draw", broken)
        for _ in range(2):
            desk.shell.recover(ZeroDivisionError())
        assert isinstance(desk.stage.scenes[0], MenuScene) and desk.reads("Something went wrong")
    assert saves_by_age() == []


def test_a_damaged_lesson_says_why_and_spoils_no_other(tmp_path, monkeypatch):
    folder = shutil.copytree(resource("data") / "lessons", tmp_path / "lessons")
    (folder / "10-mine.yaml").write_text("setup: {seed: 1, chronobot: beginner}\nlesson: {titel: Mine}\n")
    monkeypatch.setattr(lessons, "resource", lambda name: tmp_path if name == "data" else resource(name))
    with begin(Desk(), "mine") as desk:
        assert desk.reads("10-mine.yaml, line 2, lesson.titel")
        desk.click("confirm")
        assert flaws(desk) == []
        desk.click("lesson.warp")
        assert desk.table.step.id == "borrow"


def test_the_menu_opens_the_records():
    with Desk() as desk:
        desk.click("records")
        assert type(desk.scene).__name__ == "RecordsScene"


if __name__ == "__main__":
    save_pictures(SCENARIOS, *sys.argv[1:])
