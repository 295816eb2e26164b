"""The records: each finished game once, the sums, and files that cannot be read or written."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game import Game
from game.core.errors import BadInput
from game.core.folders import records_folder, saves_by_age, saves_folder
from game.core.schema import plain
from game.rules.commands import PASS
from game.session.results import records
from game.session.results.records import MARKS, Records, SeatResult, read_result
from game.session.saving import migrations
from game.session.setup import CONTROLS
from game.ui.scenes.records import RecordsScene
from tests.support.desk import SMALL, Desk, Typist
from tests.support.endings import LONG_NAMES, all_flaws, at_results, finish, last_era, recorded, without_history
from tests.support.inspection import assert_fits_every_size
from tests.support.playing import SOLO, played
from tests.support.scenarios import perform

CORPUS = Path(__file__).parents[2] / "corpus"
ADA = SeatResult(name="Ada", control="human", path="harmony", leader="zaida", score=50, won=True)
BO = SeatResult(name="Bo", control="human", path="progress", leader="cornella", score=40, won=False)
BOT = SeatResult(name="Chronobot", control="chronobot", path="chronobot", leader="", score=45, won=False)


def write(name, *seats, level="", marks=(), finished=1_750_000_000):
    records_folder().mkdir(exist_ok=True)
    result = {"format": 1, "ids": [name], "finished": finished, "level": level, "marks": marks, "seats": seats}
    (path := records_folder() / f"{name}.json").write_text(json.dumps(plain(result)))
    return path


def looking(*gestures, size=SMALL, player=Desk):
    desk = player(size)
    desk.stage.push(RecordsScene(desk.shell))
    return perform(desk, gestures)


def figures(desk, name):
    line = desk.stage.canvas.rect(next(t.box for t in desk.stage.targets() if t.name == name))
    return [written.text for written in desk.stage.canvas.written if line.collidepoint(written.rect.center)][1:]


def scores():
    return [[seat.score for seat in result.seats] for result in Records().results]


def crowded(*gestures):
    def reach(size):
        for number, control in enumerate(CONTROLS * 5):
            seats = [replace(ADA, name=s["name"], path=s["path"], leader=s["leader"], score=-120) for s in LONG_NAMES]
            write(f"game{number}", *seats[:3], replace(seats[3], control=control), marks=MARKS)
        (records_folder() / "bad.json").write_text("{")
        return looking(*gestures, size=size)

    return reach


SCENARIOS = {
    "records_empty": lambda size: looking(size=size),
    "records": crowded("player.next"),
    "records_games": crowded("tab.games"),
}


@pytest.mark.parametrize("name", SCENARIOS)
def test_it_fits(name):
    with SCENARIOS[name](SMALL) as desk:
        assert_fits_every_size(desk, all_flaws)


@pytest.mark.parametrize("player", [Desk, Typist])
def test_games_wins_and_best_scores(player):
    write("a", ADA, BOT, level="expert")
    write("b", replace(ADA, score=60, won=False), replace(BOT, score=70, won=True), level="expert", marks=("hints",))
    write("c", replace(ADA, score=30, leader="haulani", won=False), replace(BO, won=True))
    write("d", replace(ADA, control="random", score=99), replace(BO, score=-3))
    with looking(player=player) as desk:
        assert figures(desk, "path.harmony") == ["3", "1", "60*"]
        assert figures(desk, "leader.haulani") == ["1", "0", "30"]
        assert figures(desk, "leader.cornella") == ["2", "1", "40"]
        assert figures(desk, "opponent.chronobot.expert") == ["2", "1", "60*"]
        assert figures(desk, "opponent.chronobot.normal") == ["–"] * 3
        assert figures(desk, "opponent.random") == ["1", "0", "−3"]
        assert figures(desk, "opponent.human") == ["1", "1", "40"]
        desk.click("unmarked", "player.next")
        assert desk.reads("Ada")
        assert figures(desk, "path.harmony") == ["2", "1", "50"]
        assert figures(desk, "opponent.human") == ["1", "0", "30"]
        assert figures(desk, "path.progress") == ["–"] * 3


@pytest.mark.parametrize("control", CONTROLS)
def test_every_kind_of_opponent_has_a_row(control):
    write("a", ADA, replace(BO, control=control, score=1))
    with looking() as desk:
        assert figures(desk, f"opponent.{control}") == ["1", "1", "50"]


def test_the_games_are_listed_newest_first_a_page_at_a_time():
    for number in range(9):
        write(f"g{number}", replace(ADA, score=100 + number), BO, finished=number, marks=("hints",) * (number == 0))
    with looking("tab.games") as desk:
        assert [text for text in desk.texts() if text.startswith("10")] == [str(n) for n in range(108, 100, -1)]
        desk.key(pygame.K_PAGEDOWN)
        assert desk.reads("Page 2 of 2") and "100" in desk.texts() and "* hints" in desk.texts()


def test_a_game_is_entered_once_however_often_it_is_reopened_or_finished_again():
    with last_era({"vp": 9, "morale": 4, "tired": ["engineer"]}) as desk:
        finish(desk)
        assert desk.reads("This game is in your records.")
    assert scores() == [[9, 0]]
    with Desk() as desk:
        desk.click("continue", "table")
        while desk.moves:
            desk.click("undo")
            if desk.enabled("confirm"):
                desk.click("confirm")
    with Desk() as desk:
        desk.click("continue", "force")
        finish(desk)
        assert desk.game.snapshot()["seats"][0]["score"]["total"] == 7  # Morale step 3 is worth −2.
        assert desk.reads("when this game first ended")
        desk.click("main_menu", "continue")
    assert scores() == [[9, 0]]


def test_an_ending_that_is_undone_before_it_is_shown_is_no_result():
    with last_era({"vp": 9}, {"morale": 4, "tired": ["engineer"]}) as desk:
        for _ in range(2):
            desk.run_on()
            desk.answer(PASS)
        assert desk.game.is_over and scores() == []
        desk.click("undo", "force")
        desk.answer(PASS)
        desk.run_on()
    assert scores() == [[9, -2]]


def test_a_copy_of_a_finished_game_is_the_same_game_even_when_it_ends_again(tmp_path):
    with last_era({"vp": 9}) as first, Desk() as second:
        finish(first).game.save(tmp_path / "copy.json")
        first.shell.writer.flush()
        second.send(pygame.DROPFILE, file=str(saves_by_age()[0]))  # In use, so it goes on in a new save.
        second.send(pygame.DROPFILE, file=str(tmp_path / "copy.json"))
        second.click("table", "undo")
        if second.enabled("confirm"):
            second.click("confirm")
    assert len(saves_by_age()) == 3
    (undone,) = (path for path in saves_by_age() if not Game.load(path).is_over)
    with Desk() as desk:
        desk.send(pygame.DROPFILE, file=str(undone))
        desk.answer(PASS)
        desk.run_on()
        assert desk.reads("your records")
    assert scores() == [[9, 0]]


def test_a_rematch_is_another_game_even_move_for_move():
    with last_era({"vp": 9}) as desk:
        finish(desk).click("rematch", "same_deal")
        finish(desk)
        assert not desk.reads("new best")
    assert scores() == [[9, 0]] * 2


def test_two_windows_keep_each_others_records_and_a_new_best_is_told():
    with last_era({"vp": 1}) as first, last_era({"vp": 2}) as second:
        finish(first)
        assert finish(second).reads("A new best score for Ada!")
    assert sorted(scores()) == [[1, 0], [2, 0]]


def test_marks():
    clean, helped = recorded("solo_normal"), recorded("solo_normal")
    ruled = Game.new({**SOLO, "house_rules": {"numbers": {"anomaly_vp": -1}}})
    helped.rewinds = helped.hints = 1
    assert records.marks(clean) == records.marks(without_history(clean)) == ()
    assert records.marks(helped) == ("rewinds", "hints")
    assert records.marks(ruled) == ("house_rules",)
    assert records.marks(Game.new({**SOLO, "seats": [{"leader": "choose"}]}, {"phase": "power_up"})) == ("position",)


def test_a_game_that_is_played_on_from_a_replay_is_entered_apart_and_marked():
    with at_results(recorded("solo_normal"), "replay", "end", "previous", "play_on", "confirm") as desk:
        desk.answer(PASS)
        desk.run_on()
        assert desk.reads("your records")
    assert sorted(result.marks for result in Records().results) == [(), ("rewinds",)]


def test_a_game_of_computers_alone_is_not_entered():
    with at_results(played(Game.new({"seed": 1, "seats": [{"control": "random"}] * 2}, {"era": 7}))):
        assert scores() == []


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "empty"),
        (lambda text: text[:40], "not well formed"),
        (lambda text: "[]", "bad.json"),
        (lambda text: text.replace("zaida", "zaeda"), "zaida"),
        (lambda text: text.replace("expert", ""), "opponent"),
        (lambda text: text.replace(": 50", ': "50"'), "score"),
        (lambda text: text.replace('"format": 1, ', ""), "format"),
    ],
)
def test_a_damaged_record_is_set_aside_with_a_message_and_costs_no_other(damage, cause):
    write("good", ADA, BO)
    bad = write("bad", ADA, BOT, level="expert")
    bad.write_text(text := damage(bad.read_text()))
    with looking() as desk:
        (aside,) = records_folder().glob("*.damaged")
        assert desk.reads(f"set aside as {aside.name}") and desk.reads(cause)
        assert figures(desk, "path.harmony") == ["1", "1", "50"]
    assert aside.read_text() == text
    with looking() as desk:
        assert desk.reads("1 damaged record is set aside")


def test_opening_its_game_tells_of_a_damaged_record_and_enters_it_again():
    with last_era({"vp": 9}) as desk:
        finish(desk)
    (record,) = records_folder().iterdir()
    record.write_text("{")
    with Desk() as desk:
        desk.click("continue")
        desk.rest(0.1)
        assert desk.reads("set aside")
    assert [path.read_text() for path in records_folder().glob("*.damaged")] == ["{"]
    assert scores() == [[9, 0]]


def test_a_newer_record_is_refused_and_never_overwritten():
    with last_era({"vp": 9}) as desk:
        finish(desk)
    (record,) = records_folder().iterdir()
    record.write_text(text := '{"format": 99, "new": true}')
    with Desk() as desk:
        desk.click("continue")
        desk.rest(0.1)
        assert desk.reads("from a newer version")
        desk.click("confirm", "records")
        assert desk.reads("from a newer version")
    assert [path.read_text() for path in records_folder().iterdir()] == [text]


def test_a_failed_write_is_told_and_tried_again():
    records_folder().write_text("in the way")
    with last_era({"vp": 9}) as desk:
        finish(desk)
        assert desk.reads("could not be entered") and desk.reads("cannot be written")
        desk.click("confirm")
        desk.rest(4)
        assert desk.reads("not in your records")
        desk.click("records")
        assert desk.reads("cannot be read")
        records_folder().unlink()
        desk.click("close", "main_menu", "continue")
    assert scores() == [[9, 0]]


def test_an_earlier_format_goes_through_its_migrations(monkeypatch):
    monkeypatch.setattr(migrations, "RECORDS", (lambda old: {**old, "level": old["missing"]},))
    with pytest.raises(BadInput, match="format 1 is damaged, and cannot be brought up to date"):
        read_result(write("a", ADA, BO))


def test_the_corpus_opens_and_its_game_is_still_known():
    """These files never change. If one no longer opens, add a migration."""
    shutil.copytree(CORPUS / "records", records_folder())
    assert {path.name.split("-")[1] for path in records_folder().iterdir()} == {
        str(number + 1) for number in range(records.FORMAT)
    }
    marked = read_result(records_folder() / "format-1-marked.json")
    assert marked.marks == ("rewinds", "hints", "house_rules", "position")
    assert [(seat.name, seat.leader) for seat in marked.people] == [("Żaneta", "zaida"), ("Жанна", "wolfe")]
    saves_folder().mkdir()
    shutil.copy(CORPUS / "format-1" / "saves" / "solo-finished.json", saves_folder())
    with Desk() as desk:
        desk.click("continue")
        desk.rest(4)
        assert desk.reads("This game is in your records.")
    assert len(scores()) == len(list((CORPUS / "records").iterdir()))


def test_records_are_read_once_and_counted_once(monkeypatch):
    for number in range(20):
        write(f"game{number}", ADA, BOT, level="normal")
    with looking("tab.solo", "tab.games", "tab.summary") as desk:
        desk.texts()
        changed = write("game0", ADA, BO)
        read = []
        monkeypatch.setattr(records, "read_result", lambda path: read.append(path) or read_result(path))
        assert len(Records().results) == 20 and read == [changed]
        monkeypatch.setattr(records.Result, "people", None)  # Any counting would now fail.
        desk.click("tab.solo", "tab.summary")
        assert desk.reads("20")
