"""What each sound is made of. Everything with a pitch is in D, so that sounds agree when they overlap."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from build_tools.assets.synth import (
    Modes,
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
    swell,
    tone,
    trim,
)

WOOD: Modes = ((1, 1, 1), (1.58, 0.7, 0.75), (2.43, 0.55, 0.55), (3.71, 0.35, 0.4), (5.2, 0.2, 0.3))
RESIN: Modes = ((1, 1, 1), (1.41, 0.8, 0.8), (2.13, 0.6, 0.6), (2.9, 0.35, 0.45))
METAL: Modes = ((1, 1, 1), (1.73, 0.6, 0.8), (2.33, 0.5, 0.7), (3.91, 0.25, 0.45), (4.11, 0.2, 0.4))
GLASS: Modes = ((1, 1, 1), (1.003, 0.4, 0.9), (2, 0.2, 0.6), (2.76, 0.16, 0.35), (5.4, 0.05, 0.15))
MARIMBA: Modes = ((1, 1, 1), (2, 0.25, 0.6), (3.93, 0.2, 0.3))
DRUM: Modes = ((1, 1, 1), (1.5, 0.6, 0.8), (1.99, 0.45, 0.6), (2.44, 0.3, 0.45), (2.9, 0.15, 0.3))

AMBIENT_SECONDS = 24


def strike(rng: Random, body: Modes, pitch: float, ring: float) -> Signal:
    """A body ringing, and the scratch of the contact that set it off."""
    contact = shape(bandpass(noise(rng, 0.02), min(4 * pitch, 4500), 0.8), decay(0.02, 0.0003))
    return mix((0, 1, resonate(body, pitch, ring)), (0, 0.5, contact))


def thump(pitch: float, ring: float) -> Signal:
    """A low drum whose pitch falls."""
    return shape(tone(ring, glide(1.7 * pitch, pitch, ring / 10), (1, 0.3, 0.1)), decay(ring, 0.002))


def servo(rng: Random, seconds: float, start: float, end: float) -> Signal:
    """A small motor changing speed, with the rasp of its gears."""
    motor = tone(seconds, glide(start, end, seconds / 2), saw(9))
    whine = mix((0, 1, bandpass(motor, 1400, 1.2)), (0, 0.25, bandpass(noise(rng, seconds), 3000, 2)))
    return shape(shape(whine, lambda time: 1 + 0.3 * math.sin(math.tau * 63 * time)), swell(seconds))


def whoosh(rng: Random, seconds: float, start: float, end: float, q: float = 1.5) -> Signal:
    """Moving air, sweeping from one frequency to another."""
    air = bandpass(noise(rng, seconds), lambda time: start * math.pow(end / start, time / seconds), q)
    return shape(lowpass(air, 2 * max(start, end)), swell(seconds))


def chime(name: str, ring: float) -> Signal:
    """A struck glass at a note."""
    return resonate(GLASS, note(name), ring)


def horn(rng: Random, name: str, seconds: float) -> Signal:
    """Three players, a little out of tune, who slide up to the note and grow brighter as they blow harder."""
    pitch, length = note(name), seconds + 0.12

    def player(tuning: float) -> Signal:
        slide, vibrato = glide(0.975, tuning, 0.025), rng.uniform(4.5, 5.7)
        return tone(length, lambda t: pitch * slide(t) * (1 + 0.002 * math.sin(math.tau * vibrato * t)), saw(12))

    section = mix((0, 1, player(1)), (0.008, 0.5, player(1.004)), (0.015, 0.5, player(0.995)))
    bell = lowpass(section, line((0, pitch), (0.05, 1400 + 4 * pitch), (length, 600 + 2 * pitch)))
    return shape(bell, line((0, 0), (0.03, 1), (0.09, 0.8), (seconds, 0.6), (length, 0)))


def pick_up(rng: Random) -> Signal:
    """A piece lifted, with a small servo."""
    lift = mix(
        (0, 1, strike(rng, WOOD, 760, 0.05)),
        (0.005, 0.25, whoosh(rng, 0.13, 700, 2400)),
        (0.02, 0.3, servo(rng, 0.15, 260, 520)),
    )
    return reverb(lift, 0.2, 0.1)


def place(rng: Random) -> Signal:
    """A piece set down on wood."""
    landing = mix(
        (0, 1, strike(rng, WOOD, 410, 0.13)),
        (0, 0.35, thump(105, 0.2)),
        (0.016, 0.45, strike(rng, RESIN, 1250, 0.05)),
        (0.06, 0.15, servo(rng, 0.25, 480, 220)),
        (0.29, 0.1, strike(rng, METAL, 1500, 0.07)),
    )
    return reverb(saturate(landing, 1.4), 0.3, 0.13)


def refuse(_: Random) -> Signal:
    """Two soft falling notes."""
    first, second = (shape(resonate(MARIMBA, note(name), 0.26), line((0, 0), (0.006, 1))) for name in ("A4", "F4"))
    return reverb(lowpass(mix((0, 1, first), (0.11, 0.9, second)), 1400), 0.25, 0.1)


def click(rng: Random) -> Signal:
    """A button's click."""
    press = mix(
        (0, 1, strike(rng, RESIN, 1100, 0.03)),
        (0, 0.4, resonate(WOOD, 420, 0.05)),
        (0.02, 0.2, strike(rng, RESIN, 1600, 0.02)),
    )
    return lowpass(press, 3800)


def pay(rng: Random) -> Signal:
    """Cubes and coins slide away: each is lower and fainter than the last."""
    cubes = [(0.065 * i, 0.9 * 0.7**i, strike(rng, WOOD, 880 - 90 * i, 0.06)) for i in range(4)]
    coins = [
        (0.03 + 0.07 * i + 0.02 * rng.random(), 0.7 * 0.72**i, strike(rng, METAL, 1760 - 150 * i, 0.22))
        for i in range(4)
    ]
    return reverb(lowpass(mix(*cubes, *coins, (0.02, 0.13, whoosh(rng, 0.3, 2000, 600))), 4000), 0.3, 0.13)


def gain(rng: Random) -> Signal:
    """Three cubes landing, with rising chimes."""
    cubes = [(0.06 * i, 0.6, strike(rng, WOOD, 620 + 130 * i, 0.05)) for i in range(3)]
    chimes = [(0.06 * i, 0.45 + 0.1 * i, chime(name, 0.5)) for i, name in enumerate(("D5", "A5", "D6"))]
    return reverb(mix(*cubes, *chimes), 0.5, 0.18)


def build(rng: Random) -> Signal:
    """A ratchet and a crane, the slab landing, and the lights coming on."""
    ratchet = [(0.04 * i, 0.22 + 0.03 * i, strike(rng, METAL, 900 + 60 * i, 0.05)) for i in range(5)]
    site = mix(
        *ratchet,
        (0, 0.14, servo(rng, 0.24, 150, 300)),
        (0.23, 0.4, thump(73, 0.4)),
        (0.23, 1, strike(rng, WOOD, 294, 0.2)),
        (0.24, 0.55, strike(rng, METAL, note("D4"), 0.6)),
        (0.28, 0.09, whoosh(rng, 0.35, 4200, 2200)),
        (0.46, 0.2, chime("A4", 0.6)),
        (0.54, 0.2, chime("D5", 0.6)),
    )
    return reverb(saturate(site, 1.5), 0.6, 0.18)


def flip(rng: Random) -> Signal:
    """A tile turned over."""
    turn = mix(
        (0, 0.3, strike(rng, WOOD, 1100, 0.025)),
        (0, 0.4, whoosh(rng, 0.13, 800, 3200)),
        (0.12, 1, strike(rng, WOOD, 520, 0.06)),
        (0.12, 0.3, thump(160, 0.07)),
        (0.145, 0.3, strike(rng, WOOD, 640, 0.04)),
    )
    return reverb(turn, 0.2, 0.1)


def dice(rng: Random) -> Signal:
    """Two dice, whose bounces come sooner and softer until they settle."""
    bounces = []
    for time, pitch in ((0.0, 1500), (0.037, 1850)):
        for number in range(9):
            level = 0.78**number * rng.uniform(0.7, 1)
            bounces.append((time, level, strike(rng, RESIN, pitch * rng.uniform(0.85, 1.2), 0.03)))
            bounces.append((time, 0.6 * level, resonate(WOOD, rng.uniform(290, 340), 0.07)))
            time += 0.11 * 0.8**number * rng.uniform(0.85, 1.15)
    return reverb(lowpass(saturate(mix(*bounces), 1.5), 4500), 0.2, 0.1)


def warp(rng: Random) -> Signal:
    """A rising tone under a run of sparks."""
    scale = ("D4", "A4", "D5", "E5", "A5", "C6", "D6", "E6", "A6", "D7")
    sparks = [(0.7 * math.pow(i / 10, 0.8), 0.2 + 0.02 * i, chime(name, 0.5)) for i, name in enumerate(scale)]
    rises = [
        (0, 0.2, shape(tone(0.85, line((0, 147 * k), (0.4, 260 * k), (0.85, 587 * k)), saw(4)), swell(0.85)))
        for k in (1, 1.012, 1.5)
    ]
    return reverb(mix(*sparks, *rises, (0, 0.35, whoosh(rng, 0.95, 400, 6000, 4))), 1.1, 0.45)


def anomaly(rng: Random) -> Signal:
    """Cloth ripping, over voices a tritone apart that beat against each other as they sag."""

    def voice(pitch: float) -> Signal:
        sag, waver = line((0, pitch), (0.25, 1.05 * pitch), (1.3, 0.7 * pitch)), rng.uniform(5, 8)
        return tone(1.3, lambda time: sag(time) * (1 + 0.012 * math.sin(math.tau * waver * time)), saw(6))

    choir = mix(*((0, 1, voice(pitch)) for pitch in (147, 152, 208, 415, 427, 622)))
    fibres = [x if rng.random() < 0.06 else 0.08 * x for x in noise(rng, 0.55)]
    rip = shape(bandpass(fibres, line((0, 900), (0.2, 4200), (0.55, 600)), 2.5), swell(0.55))
    moan = shape(lowpass(choir, line((0, 400), (0.3, 2400), (1.3, 350)), 3), line((0, 0), (0.28, 1), (1.3, 0)))
    return reverb(mix((0, 1, rip), (0.04, 0.8, moan), (0.24, 0.4, thump(58, 0.7))), 1.2, 0.4)


def impact(rng: Random) -> Signal:
    """A blast, a long rumble and falling debris."""
    blast = shape(lowpass(noise(rng, 3.3), glide(4500, 520, 0.25)), decay(5, 0.003))
    rumble = shape(lowpass(lowpass(noise(rng, 3.2), 170), 220), line((0, 0), (0.25, 1), (1.4, 0.6), (3.2, 0)))
    times = [rng.uniform(0.4, 2.4) for _ in range(36)]
    debris = [(time, 0.03 * (2.7 - time), strike(rng, WOOD, rng.uniform(180, 900), 0.08)) for time in times]
    boom = mix((0, 1, blast), (0, 0.7, thump(42, 2.6)), (0, 0.55, rumble), (0.42, 0.3, thump(52, 1.2)), *debris)
    return reverb(saturate(boom, 2.4), 1.6, 0.25)


def phase(_: Random) -> Signal:
    """Two quiet chimes."""
    first, second = (shape(chime(name, 1.2), line((0, 0), (0.015, 1))) for name in ("D5", "A5"))
    return reverb(lowpass(mix((0, 1, first), (0.13, 0.7, second)), 2400), 1, 0.3)


def victory(rng: Random) -> Signal:
    """A call on the horns, then B flat and C rising to D major, over drums and a cymbal."""
    score = (
        (0.0, 0.11, "A3 A4"),
        (0.15, 0.11, "A3 A4"),
        (0.3, 0.11, "A3 A4"),
        (0.45, 0.38, "D3 A3 F#4 D5"),
        (0.9, 0.38, "Bb2 Bb3 F4 D5"),
        (1.35, 0.38, "C3 C4 G4 E5"),
        (1.8, 1.25, "D2 D3 A3 A4 D5 F#5"),
    )
    horns = [(time, 0.3, horn(rng, name, held)) for time, held, chord in score for name in chord.split()]
    beats = ((0.45, 0.6, "D2"), (0.9, 0.5, "Bb2"), (1.35, 0.5, "C3"), (1.65, 0.3, "A2"), (1.8, 0.8, "D2"))
    drums = [(time, level, strike(rng, DRUM, note(name), 1)) for time, level, name in beats]
    bells = [(1.8 + 0.1 * i, 0.16, chime(name, 1.2)) for i, name in enumerate(("D6", "F#6", "A6", "D7"))]
    cymbal = shape(bandpass(noise(rng, 2), 6000), decay(2.4, 0.01))
    return reverb(mix(*horns, *drums, *bells, (1.8, 0.22, cymbal)), 1.4, 0.3)


def ambient(rng: Random) -> Signal:
    """Three chords and four gusts, each fading into the next. The last of each runs over into the loop's start."""

    def overlap(signal: Signal, seconds: float) -> Signal:
        return shape(signal, lambda time: math.sin(math.pi * time / seconds))

    chords = ("D2 A2 F3 A3 E4", "Bb2 F3 A3 D4 F4", "G2 D3 Bb3 D4 A4")
    step = AMBIENT_SECONDS / len(chords)
    held = 1.6 * step
    layers = []
    for number, chord in enumerate(chords):
        voices = [
            (0, level, tone(held, note(name) + beat, saw(5)))
            for name in chord.split()
            for level, beat in ((1, 0), (0.4, rng.uniform(0.2, 0.6)))
        ]
        pad = lowpass(mix(*voices), line((0, 300), (held / 2, 900), (held, 300)))
        layers.append((number * step, 1.0, overlap(pad, held)))
    gust = AMBIENT_SECONDS / 2
    for number in range(4):
        speed = line((0, 250), (gust * rng.uniform(0.35, 0.65), rng.uniform(550, 1000)), (gust, 280))
        air = mix((0, 1, bandpass(noise(rng, gust), speed, 1.2)), (0, 0.4, bandpass(noise(rng, gust), speed, 14)))
        layers.append((number * gust / 2, rng.uniform(0.4, 0.65), overlap(lowpass(air, 1800), gust)))
    for time, name in ((5, "A5"), (13.5, "F5"), (20, "D5")):
        layers.append((time, 0.07, trim(shape(chime(name, 5), line((0, 0), (0.3, 1))), 5)))
    return reverb(mix(*layers), 2.5, 0.3)


class Recipe(NamedTuple):
    make: Callable[[Random], Signal]
    seconds: float
    loudness: float  # As `synth.loudness` measures it. The sounds are balanced to be played at one volume.
    loops: bool = False


RECIPES = {
    "pick_up": Recipe(pick_up, 0.24, -27),
    "place": Recipe(place, 0.48, -22),
    "refuse": Recipe(refuse, 0.42, -26),
    "click": Recipe(click, 0.07, -31),
    "pay": Recipe(pay, 0.55, -25),
    "gain": Recipe(gain, 0.7, -24),
    "build": Recipe(build, 1.1, -21),
    "flip": Recipe(flip, 0.28, -26),
    "dice": Recipe(dice, 0.6, -24),
    "warp": Recipe(warp, 1.6, -21),
    "anomaly": Recipe(anomaly, 1.8, -20),
    "impact": Recipe(impact, 3.3, -14),
    "phase": Recipe(phase, 1.3, -29.5),
    "victory": Recipe(victory, 3.9, -17),
    "ambient": Recipe(ambient, AMBIENT_SECONDS, -34, loops=True),
}
