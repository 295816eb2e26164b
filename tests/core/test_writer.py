import json
import threading

import pytest

from game.core.writer import Writer


@pytest.fixture
def writer():
    writer = Writer()
    yield writer
    writer.close()


def stall(writer, path):
    """Hold the writer inside a write until the returned event is set."""
    started, release = threading.Event(), threading.Event()
    writer.write(path, lambda: started.set() or release.wait(60))
    assert started.wait(60)
    return release


def test_it_makes_the_folder_and_writes_on_its_own_thread(writer, tmp_path):
    file = tmp_path / "new" / "folder" / "a.json"
    writer.write(file, lambda: threading.current_thread().name)
    writer.flush()
    assert json.loads(file.read_text()) == "writer"


def test_only_the_newest_waiting_content_is_written(writer, tmp_path):
    file, made = tmp_path / "a.json", []
    release = stall(writer, file)
    for number in range(5):
        writer.write(file, lambda number=number: made.append(number) or number)
    release.set()
    writer.flush()
    assert (made, file.read_text()) == ([4], "4")


def test_closing_writes_all_that_is_waiting(writer, tmp_path):
    release = stall(writer, tmp_path / "a.json")
    for name in "bc":
        writer.write(tmp_path / f"{name}.json", lambda: 1)
    release.set()
    writer.close()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.json", "b.json", "c.json"]


def test_a_write_after_closing_is_not_lost(writer, tmp_path):
    writer.close()
    writer.write(tmp_path / "a.json", lambda: 1)
    writer.flush()
    assert (tmp_path / "a.json").read_text() == "1"


def test_a_failure_is_reported_until_a_write_succeeds(writer, tmp_path):
    (tmp_path / "saves").touch()
    file = tmp_path / "saves" / "a.json"
    writer.write(file, lambda: 1)
    writer.flush()
    assert writer.failures[file]
    (tmp_path / "saves").unlink()
    writer.write(file, lambda: 2)
    writer.flush()
    assert (writer.failures, file.read_text()) == ({}, "2")


def test_content_that_cannot_be_encoded_keeps_the_old_file(writer, tmp_path):
    file = tmp_path / "a.json"
    for content in (1, object()):
        writer.write(file, lambda content=content: content)
        writer.flush()
    assert (list(tmp_path.iterdir()), file.read_text(), list(writer.failures)) == ([file], "1", [file])
