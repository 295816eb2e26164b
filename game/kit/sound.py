"""Plays sounds by name. With no sound device it stays silent."""

import sys
from pathlib import Path

import pygame

RATE = 22050
BUFFER = 1024
HEADROOM = 0.7  # So that sounds can overlap without clipping.


class Speaker:
    def __init__(self, folder: Path | None = None) -> None:
        """Without a folder it is silent."""
        self._folder = folder
        self._sounds: dict[str, pygame.Sound] = {}
        self._effects, self._loop_name, self._loop_volume = 0.0, "", 0.0
        self._loop: pygame.Channel | None = None
        self._hushed = False
        self._awaiting_device = False  # SDL is watching for a first device.

    def _sound(self, name: str) -> pygame.Sound | None:
        if self._folder and name not in self._sounds:
            try:
                if not pygame.mixer.get_init():
                    if not self._device_is_there():
                        return None
                    pygame.mixer.init(RATE, channels=1, buffer=BUFFER)
                self._sounds[name] = pygame.Sound(self._folder / f"{name}.wav")
            except (RuntimeError, OSError):  # The first covers all of pygame's errors.
                self._folder = None
        return self._sounds.get(name)

    def play(self, name: str) -> None:
        """Play an effect from its start, unless effects are silent."""
        if self._effects and not self._hushed and (sound := self._sound(name)):
            sound.set_volume(self._effects * HEADROOM)
            sound.stop()
            sound.play()

    def set_volumes(self, effects: float, loop: str, loop_volume: float) -> None:
        """Set the volume of effects, and start, adjust or stop the background loop."""
        self._effects, self._loop_name, self._loop_volume = effects, loop, loop_volume
        self._keep_loop()

    def hush(self, hushed: bool) -> None:
        """Be silent, and leave the device unopened, while the window is not in front."""
        if hushed != self._hushed:
            self._hushed = hushed
            self._keep_loop()

    def device_added(self) -> None:
        """Try again, as when headphones are plugged in."""
        if self._awaiting_device:
            self._keep_loop()

    def _keep_loop(self) -> None:
        volume = 0 if self._hushed else self._loop_volume
        if not volume and self._loop:
            self._loop.stop()
            self._loop = None
        elif volume and (sound := self._sound(self._loop_name)):
            sound.set_volume(volume * HEADROOM)
            self._loop = self._loop or sound.play(loops=-1, fade_ms=1500)

    def _device_is_there(self) -> bool:
        """On Windows, with no device to open, SDL would keep trying for 8 seconds. So it is asked for a list first."""
        if sys.platform == "win32":
            from pygame._sdl2 import audio, sdl2

            if not self._awaiting_device:
                sdl2.init_subsystem(sdl2.INIT_AUDIO)
            self._awaiting_device = not audio.get_audio_device_names(False)
            if self._awaiting_device:
                return False
            pygame.mixer.quit()  # The mixer opens a device only if it starts SDL's audio itself.
        return True
