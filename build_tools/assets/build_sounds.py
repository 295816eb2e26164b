"""Synthesise the sounds: build_sounds.py [NAME...]

Each recipe in `sound_recipes.py` and `loop_sound_recipes.py` becomes `assets/sounds/NAME.wav`, mono and 16-bit. Its
noise is seeded with its name, so a rebuild gives the same samples. The files are committed.
"""

import struct
import sys
import wave
from pathlib import Path
from random import Random

from build_tools.assets import loop_sound_recipes, sound_recipes, synth

RECIPES = sound_recipes.RECIPES | loop_sound_recipes.RECIPES
SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
FULL_SCALE = 32_767
CEILING = 0.9  # Resampling in the mixer can overshoot the samples.
SUBSONIC = 25


def render(name: str) -> list[int]:
    """A sound's 16-bit samples, at its recipe's length and loudness."""
    recipe = RECIPES[name]
    signal = synth.highpass(recipe.make(Random(name)), SUBSONIC)
    signal = (synth.loop if recipe.loops else synth.trim)(signal, recipe.seconds)
    wanted = 10 ** ((recipe.loudness - synth.loudness(signal)) / 20)
    gain = min(wanted, CEILING / max(map(abs, signal)))
    return [round(x * gain * FULL_SCALE) for x in signal]


def write(file: Path, samples: list[int]) -> None:
    """Write samples as a mono WAV file."""
    with wave.open(str(file), "wb") as out:
        out.setnchannels(1)
        out.setsampwidth(2)
        out.setframerate(synth.RATE)
        out.writeframes(struct.pack(f"{len(samples)}h", *samples))


def main(names: list[str]) -> int:
    """Build the named sounds, or all of them."""
    if unknown := [name for name in names if name not in RECIPES]:
        print(f"No sound is called {unknown[0]}. The sounds are {', '.join(RECIPES)}.", file=sys.stderr)
        return 2
    SOUNDS.mkdir(exist_ok=True)
    for name in names or RECIPES:
        write(SOUNDS / f"{name}.wav", render(name))
        print(f"{name}: {RECIPES[name].seconds} s")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
