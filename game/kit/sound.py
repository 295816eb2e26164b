"""Plays sounds by name. With no sound device it stays silent."""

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
        self._effects = 0.0
        self._loop: pygame.Channel | None = None

    def _sound(self, name: str) -> pygame.Sound | None:
        if self._folder and name not in self._sounds:
            try:
                if not pygame.mixer.get_init():
                    pygame.mixer.init(RATE, channels=1, buffer=BUFFER)
                self._sounds[name] = pygame.Sound(self._folder / f"{name}.wav")
            except (pygame.error, OSError):
                self._folder = None
        return self._sounds.get(name)

    def play(self, name: str) -> None:
        """Play an effect from its start, unless effects are silent."""
        if self._effects and (sound := self._sound(name)):
            sound.set_volume(self._effects * HEADROOM)
            sound.stop()
            sound.play()

    def set_volumes(self, effects: float, loop: str, loop_volume: float) -> None:
        """Set the volume of effects, and start, adjust or stop the background loop."""
        self._effects = effects
        if not loop_volume and self._loop:
            self._loop.stop()
            self._loop = None
        elif loop_volume and (sound := self._sound(loop)):
            sound.set_volume(loop_volume * HEADROOM)
            self._loop = self._loop or sound.play(loops=-1, fade_ms=1500)
