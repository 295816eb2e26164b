"""How the app starts, with PyInstaller's conditions pretended."""

import io
import locale
import multiprocessing
import os
import sys

import pygame
import pytest

from game import __main__ as program


@pytest.fixture
def dialogs(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, **_: shown.append(text))
    return shown


@pytest.fixture
def start(dialogs, tmp_path, monkeypatch):
    def start(*words, stream=None, frozen=True):
        with monkeypatch.context() as patch:
            for name, value in {"frozen": frozen, "argv": ["app", *words], "stdout": stream, "stderr": stream}.items():
                patch.setattr(sys, name, value, raising=False)
            return program.start()

    monkeypatch.chdir(tmp_path)
    (tmp_path / "zły.yaml").write_text("setup: [")
    return start


@pytest.mark.parametrize(("words", "named"), [(["zły.yaml"], "zły.yaml"), (["--size", "vast"], "vast")])
def test_with_no_terminal_bad_input_gets_a_dialog_and_a_log(words, named, start, dialogs, home, monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "UTF-8")
    assert start(*words) == 2
    assert named in dialogs[0] and named in (home / "config" / "last-error.txt").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 draws in the locale's encoding")
def test_letters_that_the_locale_lacks_do_not_cut_the_dialog_short(start, dialogs, monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "ANSI_X3.4-1968")
    assert start("zły.yaml") == 2
    assert dialogs[0].startswith("z?y.yaml")


def test_a_long_fault_fits_the_dialog_even_with_nowhere_to_log(start, dialogs, home, monkeypatch):
    def fail():
        raise RuntimeError("long " * 1000 + "end \udcff")

    monkeypatch.setattr(program, "main", fail)
    (home / "config").touch()
    assert start() == 1
    lines = dialogs[0].encode().decode().splitlines()
    assert len(lines) <= program.DIALOG_LINES and max(map(len, lines)) <= program.DIALOG_COLUMNS
    assert lines[-1].endswith("?")


def test_a_script_is_never_kept_waiting_by_a_dialog(start, dialogs):
    reading, writing = os.pipe()
    with os.fdopen(reading, encoding="utf-8") as heard:
        with os.fdopen(writing, "w", encoding="utf-8") as pipe:
            assert start("zły.yaml", stream=pipe) == 2
        assert "zły.yaml" in heard.read()
    assert (start("check", "zły.yaml"), start("--help"), start("zły.yaml", frozen=False)) == (2, 0, 2)
    assert dialogs == []


def test_a_simulation_process_is_diverted_before_the_command_line_is_read(start, monkeypatch):
    monkeypatch.setattr(multiprocessing, "freeze_support", lambda: sys.exit(7))
    with pytest.raises(SystemExit, match="7"):
        start("--multiprocessing-fork")


@pytest.mark.parametrize(("words", "named"), [("check zły.yaml", "zły.yaml, line"), ("replay --jsn zły.yaml", "--jsn")])
def test_when_only_the_output_is_piped_the_reason_follows_it(words, named, start, monkeypatch):
    output = io.StringIO()
    monkeypatch.setattr(program, "_console", lambda: None)
    with monkeypatch.context() as patch:
        for name, value in {"frozen": True, "argv": ["app", *words.split()], "stdout": output, "stderr": None}.items():
            patch.setattr(sys, name, value, raising=False)
        assert program.start() == 2
    assert named in output.getvalue()
