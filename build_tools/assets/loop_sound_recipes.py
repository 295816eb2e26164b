"""The cartoon sounds of The LOOP. They are in D, like the sounds whose parts they borrow."""

import math
from random import Random

from build_tools.assets.sound_recipes import METAL, RESIN, WOOD, Recipe, chime, strike, thump, whoosh
from build_tools.assets.synth import (
    Signal,
    bandpass,
    decay,
    glide,
    line,
    lowpass,
    mix,
    noise,
    note,
    resonate,
    reverb,
    saturate,
    saw,
    shape,
    tone,
)


def tumble(rng: Random) -> Signal:
    """Three cubes knock down the ever lower baffles of a tower, and skitter out at its foot."""
    knocks = []
    for start in (0, 0.028, 0.061):
        for number, name in enumerate(("D6", "A5", "F#5", "D5", "A4")):
            time, level = start + 0.092 * number + 0.014 * rng.random(), rng.uniform(0.55, 0.9)
            knocks.append((time, level, strike(rng, WOOD, note(name) * rng.uniform(0.97, 1.03), 0.07)))
            knocks.append((time, 0.3 * level, resonate(WOOD, note("D4"), 0.1)))
        for number, delay in enumerate((0.48, 0.56, 0.615, 0.65)):
            knocks.append((start + delay, 0.8 * 0.6**number, strike(rng, RESIN, rng.uniform(1200, 1600), 0.035)))
    return reverb(lowpass(saturate(mix(*knocks, (0.48, 0.4, thump(147, 0.14))), 1.5), 4200), 0.25, 0.12)


def vortex(rng: Random) -> Signal:
    """Wind and a sinking tritone circle faster and faster, and go down the drain with a gulp."""
    seconds = 1.12

    def circling(time: float) -> float:
        return math.sin(math.tau * (3 * time + 4 * time**2))

    def voice(name: str) -> Signal:
        sink = line((0, 1.5 * note(name)), (seconds, note(name)))
        return tone(seconds, lambda time: sink(time) * (1 + 0.04 * circling(time)), saw(7))

    rise = line((0, 450), (0.7, 900), (seconds, 2000))
    wind = bandpass(noise(rng, seconds), lambda time: rise(time) * (1 + 0.35 * circling(time)), 5)
    moan = lowpass(mix(*((0, 1, voice(name)) for name in ("D3", "G#3", "D4"))), rise, 2)
    whirl = shape(mix((0, 1, wind), (0, 0.7, moan)), lambda time: 1 + 0.4 * circling(time))
    suck = shape(whirl, line((0, 0), (0.04, 0.25), (seconds - 0.1, 1), (seconds, 0)))
    gulp = shape(tone(0.22, line((0, 620), (0.06, 150), (0.22, 330)), saw(3)), decay(0.3, 0.006))
    return reverb(lowpass(mix((0, 1, suck), (seconds, 0.8, gulp), (seconds, 0.4, thump(73, 0.25))), 3600), 0.5, 0.2)


def pop(rng: Random) -> Signal:
    """A cork leaving a bottle, a puff of air and a twinkle."""
    cork = shape(tone(0.12, glide(260, note("D6"), 0.028), (1, 0.2)), decay(0.13, 0.002))
    burst = mix(
        (0, 1, cork),
        (0, 0.35, strike(rng, WOOD, 520, 0.025)),
        (0.02, 0.1, whoosh(rng, 0.15, 2200, 900)),
        (0.08, 0.14, chime("A6", 0.2)),
    )
    return reverb(burst, 0.2, 0.12)


def rewind(rng: Random) -> Signal:
    """A key goes down, a tape gabbles backwards ever higher, and the reel stops."""
    seconds = 0.46
    tune = [note(name) for name in ("D4", "A4", "F#4", "B4", "E4", "A4", "D4", "F#4", "B4", "E4", "A4", "F#4", "A4")]

    def played(time: float) -> float:
        """How many of the tune's notes have gone by."""
        return (len(tune) - 1) * math.pow(time / seconds, 1.35)

    pitch = line(*enumerate(tune))
    tape = tone(seconds, lambda time: pitch(played(time)) * math.pow(4, time / seconds), saw(4))
    gabble = shape(tape, lambda time: 1 - 0.35 * math.cos(math.tau * played(time)))
    deck = mix(
        (0, 0.6, strike(rng, RESIN, 700, 0.04)),
        (0.015, 0.8, shape(gabble, line((0, 0), (0.03, 0.7), (seconds - 0.04, 1), (seconds, 0)))),
        (0.015, 0.2, whoosh(rng, seconds, 600, 3000, 3)),
        (seconds + 0.01, 0.7, strike(rng, RESIN, 950, 0.05)),
    )
    return reverb(lowpass(deck, 3400), 0.25, 0.12)


def mend(rng: Random) -> Signal:
    """A zip's teeth close faster and higher, and its tag clinks."""
    teeth = [
        (0.17 * math.pow(i / 26, 0.72), 0.4 + 0.02 * i, strike(rng, RESIN, 620 * math.pow(1.037, i), 0.014))
        for i in range(26)
    ]
    zipped = mix(*teeth, (0.18, 0.5, strike(rng, METAL, note("D6"), 0.1)), (0.18, 0.4, chime("D6", 0.16)))
    return reverb(lowpass(saturate(zipped, 1.4), 3600), 0.15, 0.1)


def stamp(rng: Random) -> Signal:
    """A rubber stamp slaps paper on a desk, and the clerk rings the bell."""
    slap = shape(bandpass(noise(rng, 0.08), 900, 0.8), decay(0.09))
    thud = mix(
        (0, 0.35, strike(rng, RESIN, 800, 0.03)),
        (0.045, 1, strike(rng, WOOD, note("D4"), 0.14)),
        (0.045, 0.8, slap),
        (0.045, 0.6, thump(98, 0.18)),
    )
    desk = mix((0, 1, saturate(thud, 2)), (0.22, 0.42, chime("D6", 0.75)), (0.22, 0.14, chime("A6", 0.5)))
    return reverb(lowpass(desk, 4200), 0.35, 0.14)


def trombone(name: str, seconds: float, sag: float = 0) -> Signal:
    """A note whose plunger mute opens and shuts. One that sags, by a share of its pitch, wobbles too."""
    pitch, slide = note(name), line((0, 0.95), (0.06, 1), (0.4 * seconds, 1), (seconds, 1 - sag))

    def wobble(time: float) -> float:
        return sag * min(1, time / 0.3) * math.sin(math.tau * 6.5 * time)

    lips = tone(seconds, lambda time: pitch * slide(time) * (1 + 0.16 * wobble(time)), saw(16))
    plunger = line((0, 380), (0.11, 1350), (0.6 * seconds, 1050), (seconds, 420))
    muted = lowpass(lips, lambda time: plunger(time) * (1 + 2 * wobble(time)), 3)
    return shape(muted, line((0, 0), (0.03, 0.9), (0.11, 1), (0.75 * seconds, 0.75), (seconds, 0)))


def defeat(_: Random) -> Signal:
    """A trombone steps down by semitones to D, and cannot hold it."""
    steps = [(0.27 * i, 0.9, trombone(name, 0.25)) for i, name in enumerate(("F3", "E3", "Eb3"))]
    return reverb(mix(*steps, (0.81, 1, trombone("D3", 0.9, sag=0.16))), 0.5, 0.15)


RECIPES = {
    "tumble": Recipe(tumble, 0.8, -24),
    "vortex": Recipe(vortex, 1.4, -20),
    "pop": Recipe(pop, 0.3, -25),
    "rewind": Recipe(rewind, 0.6, -22),
    "mend": Recipe(mend, 0.3, -25),
    "stamp": Recipe(stamp, 0.7, -21),
    "defeat": Recipe(defeat, 1.8, -18),
}
