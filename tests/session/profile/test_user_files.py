"""User folders and settings."""

import os
from pathlib import Path

import platformdirs
import pytest

from game.core import folders
from game.core.atomic_files import write_json
from game.core.schema import plain
from game.session.profile.settings import Settings, load_settings, settings_path


def test_anachrony_home_holds_every_user_folder(home):
    assert folders.saves_folder() == home / "saves"
    assert home in settings_path().parents


def test_without_it_saves_go_to_the_platforms_data_folder(monkeypatch):
    monkeypatch.delenv("ANACHRONY_HOME")
    assert folders.saves_folder() == Path(platformdirs.user_data_dir("anachrony", appauthor=False), "saves")
    assert folders.config_folder() == Path(platformdirs.user_config_dir("anachrony", appauthor=False))


def test_only_our_own_saves_are_played_on_in_place(tmp_path):
    ours = folders.new_save_path()
    assert folders.save_path_for(ours) == ours != folders.new_save_path()
    for other in (tmp_path / "theirs.json", ours.with_suffix(".yaml")):
        assert folders.save_path_for(other) != other
        assert folders.save_path_for(other).parent == folders.saves_folder()


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege on Windows.")
def test_saves_are_listed_newest_first_even_beside_a_broken_link():
    assert folders.saves_by_age() == []
    folders.saves_folder().mkdir()
    for name, age in (("b.json", 1), ("a.json", 3), ("c.json", 2), ("notes.txt", 4)):
        (folders.saves_folder() / name).touch()
        os.utime(folders.saves_folder() / name, (age, age))
    (folders.saves_folder() / "gone.json").symlink_to("nowhere")
    assert [path.name for path in folders.saves_by_age()] == ["a.json", "c.json", "b.json"]


def test_missing_settings_are_the_defaults_and_nothing_is_written(home):
    assert load_settings() == (Settings(), None)
    assert not list(home.iterdir())


def test_settings_come_back_as_they_were_written():
    settings = Settings(wait_for_end_turn=False)
    settings.last_setup.seats[2].name, settings.last_setup.seed = "Żaneta", 0
    settings_path().parent.mkdir()
    write_json(settings_path(), plain(settings))
    assert load_settings() == (settings, None)


@pytest.mark.parametrize("content", [b"", b"{", b"\xff\xfe\xfd", b"[]", b'{"last_setup": {"players": 9}}', b'{"x": 1}'])
def test_damaged_settings_fall_back_to_defaults_and_are_kept(content):
    settings_path().parent.mkdir()
    settings_path().write_bytes(content)
    settings, error = load_settings()
    assert settings == Settings() and str(error).startswith(str(settings_path()))
    assert [path.read_bytes() for path in settings_path().parent.glob("*.damaged")] == [content]
    assert load_settings() == (Settings(), None)
