"""What only Windows or a Mac would show, pretended."""

import os
import sys
from pathlib import Path

import pygame
import pytest
from pygame._sdl2 import audio

import game
from game.core.resources import resource
from game.kit import sound, window


def test_control_click_is_a_right_click_on_a_mac(monkeypatch):
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "dummy"})
    window.has_display()
    assert os.environ["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"


def test_windows_is_not_asked_to_open_a_sound_device_until_it_has_one(monkeypatch):
    devices, opened = [], []
    pygame.mixer.quit()
    real = pygame.mixer.init
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(audio, "get_audio_device_names", lambda _: devices)
    monkeypatch.setattr(pygame.mixer, "init", lambda *args, **more: opened.append(real(*args, **more)))
    speaker = sound.Speaker(resource("assets") / "sounds")
    speaker.set_volumes(1, "ambient", 1)
    speaker.play("click")
    assert opened == []
    devices.append("Headphones")
    speaker.device_added()
    assert len(opened) == 1 and pygame.mixer.get_busy()
    speaker.hush(True)
    speaker.play("click")
    assert not pygame.mixer.get_busy()


@pytest.mark.parametrize("coarse", ["time.monotonic", "get_ticks"])
def test_nothing_is_timed_by_a_clock_that_is_coarse_on_windows(coarse):
    files = Path(game.__file__).parent.rglob("*.py")
    assert [file.name for file in files if coarse in file.read_text(encoding="utf-8")] == []
