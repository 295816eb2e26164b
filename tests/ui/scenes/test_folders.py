"""House rules without the manual, and the buttons that open a folder."""

import os
import re
import sys

import pytest

from game.core import file_manager
from game.core.errors import BadInput
from game.core.folders import reports_folder, saves_folder
from game.core.version import VERSION
from game.session.house_rules import house_rules_folder, read_house_rules, rule_folder
from game.session.profile.library import export_folder
from game.ui import shell
from tests.support.desk import Desk
from tests.support.inspection import assert_fits_every_size, flaws


@pytest.fixture
def opened(monkeypatch):
    folders = []
    monkeypatch.setattr(shell, "open_folder", folders.append)
    return folders


def test_the_example_is_made_picked_and_played(opened):
    with Desk() as desk:
        assert desk.reads(f"Version {VERSION}")
        desk.click("new_game", "house_rules")
        assert desk.reads("There are none yet")
        assert_fits_every_size(desk)
        desk.click("example", "open_folder", "file.example.yaml", "start")
        assert desk.game.state.catalog.actions["purify"].gain == ({"water": 4},)
    assert opened == [house_rules_folder()]


def test_a_second_example_leaves_the_first_and_its_spare_lines_work():
    first = rule_folder("original").write_example()
    first.write_text(re.sub(r"^# (\w+:\n)# ", r"\1", first.read_text(), flags=re.MULTILINE))
    assert rule_folder("original").write_example().name == "example-2.yaml"
    assert read_house_rules(first).keys() >= {"numbers", "paths", "superprojects"}


@pytest.mark.parametrize("name", ["mine.yml", "mine.YAML", "mine.yaml.txt"])
def test_a_file_that_is_added_meanwhile_appears(name):
    with Desk() as desk:
        desk.click("new_game", "house_rules")
        (house_rules_folder() / name).write_text("numbers: {warp_vp: -1}")
        desk.rest(1.1)
        desk.click(f"file.{name}")
        assert "mine" in desk.texts()


def test_saves_exports_and_reports_open_their_folders(opened):
    with Desk.at({}) as desk:
        desk.shell.recover(RuntimeError("fault"))
        desk.click("open_folder")
        assert flaws(desk) == []
        desk.click("confirm", "menu", "main_menu", "load", "open_folder", "export.0", "open_folder")
    assert opened == [reports_folder(), saves_folder(), export_folder()]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a call of its own")
@pytest.mark.parametrize("script", ['echo "$1|$LD_LIBRARY_PATH" > "$1/opened"', "exit 3", None])
def test_the_desktops_opener_is_run_or_the_folder_is_named(script, tmp_path, monkeypatch):
    for name in ("xdg-open", "open") if script else ():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setattr(os, "environ", {"PATH": str(tmp_path), "LD_LIBRARY_PATH": "/the/app"})
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(file_manager, "WAIT_SECONDS", 30)
    folder = tmp_path / "my saves"
    if script and "opened" in script:
        file_manager.open_folder(folder)
        assert (folder / "opened").read_text() == f"{folder}|\n"
    else:
        with pytest.raises(BadInput, match="my saves"):
            file_manager.open_folder(folder)
