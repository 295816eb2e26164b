"""Previous copies, locks, the library of saves, reports and migrations."""

import json
import os
import stat
import time

import pytest

from build_tools.checks import kill_saves
from game import BadInput, Game
from game.cli import main
from game.core import atomic_files, folders
from game.core.folders import thumbnail_path
from game.core.locks import lock_save
from game.core.migrations import NewerFormat, upgraded
from game.core.writer import Writer
from game.rules import engine
from game.session.profile import library, reports
from game.session.profile.settings import Settings, load_settings, settings_path
from tests.support.playing import SOLO, played


@pytest.fixture
def save():
    """A save of three moves, whose previous copy has two."""
    path = folders.new_save_path()
    path.parent.mkdir()
    for moves in (2, 3):
        played(Game.new(SOLO), most=moves).save(path)
    return path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_write_is_synced_then_renamed_then_its_folder_is_synced(tmp_path, monkeypatch):
    file, seen = tmp_path / "a.json", []
    monkeypatch.setattr(
        os, "fsync", lambda handle: seen.append((stat.S_ISDIR(os.fstat(handle).st_mode), file.exists()))
    )
    atomic_files.write_file(file, b"1")
    assert seen == [(False, False), (True, True)][: 1 if os.name == "nt" else 2]


def test_saving_the_same_game_again_keeps_the_older_previous_copy(save):
    before = contents(save.parent)
    Game.load(save).save(save)
    assert contents(save.parent) == before and len(Game.load(atomic_files.previous_path(save)).history) == 2
    assert folders.saves_by_age() == [save]


def test_the_writer_writes_bytes_and_sweeps_only_stale_drafts(tmp_path):
    names = [f".{'a' * 16}.tmp", f".{'b' * 16}.tmp", ".mine.tmp"]
    for name, modified in zip(names, (0, time.time(), 0), strict=True):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (modified, modified))
    writer = Writer()
    writer.write_bytes(tmp_path / "a.jpg", lambda: b"\xff")
    writer.close()
    assert contents(tmp_path) == {names[1]: b"", names[2]: b"", "a.jpg": b"\xff"}


def test_kills_during_saving_lose_nothing(home):
    tally = kill_saves.run(3, 0, home)
    assert (tally["kills"], tally["lost"]) == (3, 0)


@pytest.mark.parametrize("damage", [b"", b'{"format":1,"se', b"\0" * 500, b'{"format": 1}'])
def test_a_damaged_save_falls_back_says_so_and_is_kept(damage, save):
    save.write_bytes(damage)
    assert library.summary(save).seats and "previous copy" in library.summary(save).damage
    game, notice = library.open_game(save)
    (aside,) = save.parent.glob("*.damaged")
    assert (len(game.history), aside.read_bytes()) == (2, damage)
    assert "previous copy" in notice and aside.name in notice
    assert library.open_game(save)[1] == ""


@pytest.mark.parametrize(("content", "previous"), [(b'{"format": 3}', None), (b"{", b"[")])
def test_a_newer_save_or_one_with_no_sound_copy_is_refused_untouched(content, previous, save):
    save.write_bytes(content)
    if previous:
        atomic_files.previous_path(save).write_bytes(previous)
    before = contents(save.parent)
    for attempt in (library.open_game, lambda path: library.rename(path, "New")):
        with pytest.raises(BadInput, match="not well formed" if previous else "newer version"):
            attempt(save)
    assert contents(save.parent) == before
    assert library.summary(save).damage.startswith(save.name) and not library.summary(save).seats


def test_a_damaged_save_from_elsewhere_falls_back_unchanged(save, tmp_path):
    atomic_files.previous_path(tmp_path / "a.json").write_bytes(save.read_bytes())
    (tmp_path / "a.json").write_bytes(b"{")
    before = contents(tmp_path)
    assert "previous copy" in library.open_game(tmp_path / "a.json")[1] and contents(tmp_path) == before


def test_a_summary(save):
    seats = (("Ada", "harmony"), ("Chronobot", "chronobot"))
    era = Game.load(save).state.era
    assert library.summary(save) == library.Summary(save, "", seats, era, False, save.stat().st_mtime, "")
    assert all(library.summary(save.parent / name).damage for name in ("gone.json", "", "nul\0"))


@pytest.mark.parametrize("title", ["../../{seat} %s <b>", "CON", "Żółw: a/b\\c", "x" * 200, "..."])
def test_a_title_is_only_text(title, save, tmp_path):
    modified = save.stat().st_mtime_ns
    library.rename(save, title)
    assert (library.summary(save).title, save.stat().st_mtime_ns, folders.saves_by_age()) == (title, modified, [save])
    first, second = library.export(save, tmp_path), library.export(save, tmp_path)
    assert set(tmp_path.iterdir()) == {first, second} and first != second
    Game.load(first).save(second)
    assert (Game.load(second).title, len(Game.load(second).history)) == (title, 3)


def test_exporting_to_a_bad_folder_is_refused(save):
    with pytest.raises(BadInput, match="cannot be written"):
        library.export(save, save / "folder")


def test_deleting_takes_the_previous_copy_and_the_thumbnail(save):
    thumbnail_path(save).touch()
    library.delete(save)
    assert contents(save.parent) == {}


def test_a_claimed_save_is_nobody_elses_until_it_is_released(save, home):
    first, before = lock_save(save), contents(save.parent)
    second = lock_save(save.parent / ".." / "saves" / save.name)
    assert first.path == save != second.path.resolve() and not second.path.exists()
    for attempt in (library.delete, lambda path: library.rename(path, "New"), lambda path: library.export(path, home)):
        with pytest.raises(BadInput, match="another window"):
            attempt(save)
    assert contents(save.parent) == before
    for held in (first, first, second):
        held.release()
    assert contents(home / "locks") == {}
    third = lock_save(save)
    assert third.path == save
    third.release()


def test_where_no_lock_can_be_had_a_save_is_not_overwritten_but_can_be_deleted(save, home):
    (home / "locks").touch()
    fresh = folders.new_save_path()
    assert lock_save(save).path != save and lock_save(fresh).path == fresh
    library.delete(save)
    assert not save.exists()


@pytest.mark.parametrize("failing", ["power_up 2", "warp none"])
def test_a_report_replays_its_fault(failing, monkeypatch, home, capsys):
    def faulty(state, command, play=engine.play):
        if str(command) == failing:
            raise KeyError("the fault")
        return play(state, command)

    game = Game.new(SOLO)
    game.apply("power_up 2")
    report = reports.write_report(game, KeyError("the fault"), "warp none")
    written = json.loads(report.read_bytes())["report"]
    assert home in report.parents and "the fault" in written["traceback"][-1] and written["versions"]["python"]
    assert main(["replay", str(report)]) == 0 and "Ada warped nothing" in capsys.readouterr().out
    monkeypatch.setattr(engine, "play", faulty)
    with pytest.raises(KeyError, match="the fault"):
        main(["replay", str(report)])
    assert Game.load(report).snapshot() == game.snapshot()


def test_a_report_without_a_game_or_a_folder(home, tmp_path, monkeypatch, capsys):
    (home / "reports").touch()
    monkeypatch.setattr(reports.tempfile, "gettempdir", lambda: tmp_path)
    report = reports.write_report(None, ValueError())
    assert report.parent == tmp_path
    assert main(["replay", str(report)]) == 2 and "holds no game" in capsys.readouterr().err
    monkeypatch.setattr(reports.tempfile, "gettempdir", lambda: report)
    assert reports.write_report(None, ValueError()) is None


def test_migrations_run_in_order_from_the_files_format():
    steps = [lambda value: {"b": value["a"]}, lambda value: {"c": value["b"] + 1}]
    for value in ({"format": 1, "a": 1}, {"format": 2, "b": 1}, {"format": 3, "c": 2}):
        assert upgraded(value, steps, "bad.newer_format") == {"format": 3, "c": 2}
    with pytest.raises(BadInput, match="is damaged"):
        upgraded({"format": 1}, steps, "bad.newer_format")


def test_newer_settings_are_left_untouched_and_ours_go_beside_them():
    theirs, content = settings_path(), b'{"format": 99, "theme": "dark"}'
    theirs.parent.mkdir()
    theirs.write_bytes(content)
    settings, error = load_settings()
    assert settings == Settings() and isinstance(error, NewerFormat)
    atomic_files.write_file(settings_path(), b'{"mute": true}')
    assert (load_settings(), theirs.read_bytes()) == ((Settings(mute=True), None), content)
