"""Keyboards that a virtual X screen cannot stand in for. tests/ui/test_real_window.py has the layouts."""

import re

import pygame
import pytest
from pygame import KMOD_CAPS, KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_NUM, KMOD_RALT

from game.core import text
from game.kit.keyboard import press_of
from game.ui.scenes.keys import KeysScene
from game.ui.scenes.rules import RulesScene
from tests.support.desk import Desk
from tests.support.inspection import flaws

READY = {"seats": [{"active": ["scientist"], "exosuits": 1}]}


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(text, "KEYBOARD", "mac")
    monkeypatch.setattr(text, "_language", text.Language(text.english().plurals, text.english().own))


@pytest.mark.parametrize(
    ("key", "place", "held", "meant"),
    [
        (ord("р"), pygame.KSCAN_H, 0, pygame.K_h),  # Russian.
        (ord("ผ"), pygame.KSCAN_Z, 0, pygame.K_z),  # Thai.
        (0, pygame.KSCAN_P, 0, pygame.K_p),
        (ord("ı"), pygame.KSCAN_R, 0, ord("ı")),  # Turkish F has an R of its own.
        (ord("ě"), pygame.KSCAN_2, 0, pygame.K_2),  # Czech.
        (pygame.K_KP3, pygame.KSCAN_KP_3, KMOD_NUM, pygame.K_3),
        (pygame.K_KP3, pygame.KSCAN_KP_3, 0, pygame.K_PAGEDOWN),
        (pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER, 0, pygame.K_RETURN),
    ],
)
def test_what_a_key_means(key, place, held, meant):
    assert press_of(pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=held)) == (meant, 0)


@pytest.mark.parametrize(
    ("held", "undoes"),
    [(KMOD_LCTRL | KMOD_CAPS | KMOD_NUM, True), (KMOD_LCTRL | KMOD_RALT, False), (KMOD_LGUI, False), (0, False)],
)
def test_altgr_and_the_windows_key_are_not_ctrl(held, undoes, monkeypatch):
    monkeypatch.setattr(text, "KEYBOARD", "pc")
    with Desk.at(READY) as desk:
        desk.drag("worker.scientist", "purify")
        desk.key(pygame.K_z, held)
        assert (desk.moves == []) == undoes


def test_the_desktops_own_shortcuts_do_nothing_here(monkeypatch):
    monkeypatch.setattr(text, "KEYBOARD", "pc")
    with Desk.at(READY) as desk:
        for key, held in ((pygame.K_TAB, KMOD_LALT), (pygame.K_p, KMOD_LGUI), (pygame.K_r, KMOD_LGUI)):
            desk.key(key, held)
        assert desk.scene is desk.table and desk.moves == [] and not desk.stage.keyboard


def test_on_a_mac_each_shortcut_is_the_one_that_the_list_names(mac):
    with Desk.at(READY) as desk:
        desk.drag("worker.scientist", "purify")
        desk.key(pygame.K_z, KMOD_LGUI)
        assert desk.moves == []
        desk.key(pygame.K_z, KMOD_LGUI | KMOD_LSHIFT)
        assert len(desk.moves) == 1
        desk.key(pygame.K_m, KMOD_LGUI | KMOD_LSHIFT)
        desk.key(pygame.K_RETURN, KMOD_LALT)
        assert desk.shell.settings.mute and desk.stage.full_screen
        desk.key(pygame.K_k, KMOD_LGUI)
        assert isinstance(desk.scene, KeysScene) and flaws(desk) == []
        assert all(map(desk.reads, ("Cmd+Z / Shift+Cmd+Z", "Shift+Cmd+M", "Option+Return", "Cmd+K", "Cmd+I")))
        desk.key(pygame.K_k, KMOD_LGUI)
        desk.move("purify")
        desk.key(pygame.K_i, KMOD_LGUI)
        assert isinstance(desk.scene, RulesScene)


def test_on_a_mac_no_text_names_a_key_that_it_lacks(mac):
    foreign = re.compile(r"Ctrl|\bAlt\b|\bF\d+\b|Backspace|Page (Up|Down)|\[\[key")
    lessons = "".join(file.read_text(encoding="utf-8") for file in (text.text_folder().parent / "lessons").iterdir())
    assert [key for key, said in text.sentences().items() if foreign.search(said) and "key_names" not in key] == []
    assert not foreign.search(lessons)
