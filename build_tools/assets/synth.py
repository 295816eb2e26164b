"""A small synthesis toolkit. A signal is a list of mono samples; times are in seconds and pitches in hertz."""

import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from random import Random

RATE = 22_050
HIGHEST = 0.45 * RATE  # Partials above this are left out, as they would alias.
BASS = 350  # The ear is far less keen below this, and small speakers play little of it.

Signal = list[float]
Curve = Callable[[float], float]
Modes = tuple[tuple[float, float, float], ...]  # Each is a ratio to the pitch, a level and a share of the ring time.


def frames(seconds: float) -> int:
    """The number of samples in a time."""
    return round(seconds * RATE)


def note(name: str) -> float:
    """The pitch of a note such as `D4` or `Bb2`."""
    semitone = "C D EF G A B".index(name[0]) + {"": 0, "#": 1, "b": -1}[name[1:-1]]
    return 440 * math.pow(2, int(name[-1]) - 4 + (semitone - 9) / 12)


def line(*points: tuple[float, float]) -> Curve:
    """Straight lines through (time, value) points, level after the last."""
    spans = list(pairwise(points))

    def value(time: float) -> float:
        for (start, first), (end, last) in spans:
            if time < end:
                return first + (last - first) * (time - start) / (end - start)
        return points[-1][1]

    return value


def glide(start: float, end: float, lag: float) -> Curve:
    """A curve that starts at one value and settles towards another."""
    return lambda time: end + (start - end) * math.exp(-time / lag)


def decay(ring: float, attack: float = 0.001) -> Curve:
    """A quick rise, then a fall of 60 dB in `ring` seconds."""
    return lambda time: min(1, time / attack) * math.pow(0.001, time / ring)


def swell(seconds: float) -> Curve:
    """A curve that rises from silence and falls back."""
    return lambda time: math.sin(math.pi * time / seconds) ** 2


def trace(value: float | Curve, count: int) -> Signal:
    """A constant or a curve as `count` samples."""
    return [value(i / RATE) for i in range(count)] if callable(value) else [value] * count


def shape(signal: Signal, envelope: float | Curve) -> Signal:
    """A signal multiplied by a gain or an envelope."""
    return [x * level for x, level in zip(signal, trace(envelope, len(signal)), strict=True)]


def normalise(signal: Signal) -> Signal:
    """A signal scaled to a peak of 1."""
    return shape(signal, 1 / max(map(abs, signal)))


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Add up (start, peak level, signal) layers."""
    out = [0.0] * max(frames(start) + len(signal) for start, _, signal in layers)
    for start, level, signal in layers:
        gain = level / max(map(abs, signal))
        for i, x in enumerate(signal, frames(start)):
            out[i] += gain * x
    return out


def noise(rng: Random, seconds: float) -> Signal:
    """White noise."""
    return [2 * rng.random() - 1 for _ in range(frames(seconds))]


def tone(seconds: float, pitch: float | Curve, harmonics: Iterable[float] = (1,)) -> Signal:
    """A pitch with its harmonics at the given levels."""
    pitches = trace(pitch, frames(seconds))
    top = max(pitches)
    partials = [(number, level) for number, level in enumerate(harmonics, 1) if number * top < HIGHEST]
    out, angle = [], 0.0
    for hertz in pitches:
        out.append(sum(level * math.sin(number * angle) for number, level in partials))
        angle += math.tau * hertz / RATE
    return out


def saw(count: int) -> list[float]:
    """The strengths of a sawtooth's first harmonics."""
    return [1 / number for number in range(1, count + 1)]


def resonate(modes: Modes, pitch: float, ring: float) -> Signal:
    """A struck body: every mode is a sine that dies away at its own rate."""
    out = [0.0] * frames(ring)
    for ratio, level, share in modes:
        if pitch * ratio < HIGHEST:
            step, damping = math.tau * pitch * ratio / RATE, math.log(0.001) / frames(ring * share)
            out = [x + level * math.exp(damping * i) * math.sin(step * i) for i, x in enumerate(out)]
    return out


def _filter(signal: Signal, cutoff: float | Curve, q: float) -> list[tuple[float, float]]:
    """The low and band outputs of a trapezoidal state-variable filter, which stays stable while it sweeps."""
    out, first, second = [], 0.0, 0.0
    for x, hertz in zip(signal, trace(cutoff, len(signal)), strict=True):
        g = math.tan(math.pi * min(hertz, HIGHEST) / RATE)
        band = (first + g * (x - second)) / (1 + g * (g + 1 / q))
        low = second + g * band
        first, second = 2 * band - first, 2 * low - second
        out.append((low, band / q))
    return out


def lowpass(signal: Signal, cutoff: float | Curve, q: float = 0.707) -> Signal:
    """A signal without what lies above the cutoff."""
    return [low for low, _ in _filter(signal, cutoff, q)]


def bandpass(signal: Signal, centre: float | Curve, q: float = 1) -> Signal:
    """The part of a signal around a frequency."""
    return [band for _, band in _filter(signal, centre, q)]


def highpass(signal: Signal, cutoff: float) -> Signal:
    """A signal without what lies below the cutoff."""
    return [x - low - band for x, (low, band) in zip(signal, _filter(signal, cutoff, 0.707), strict=True)]


def saturate(signal: Signal, drive: float) -> Signal:
    """Round off the peaks. The harmonics that this adds let small speakers suggest a bass they cannot play."""
    return [math.tanh(drive * x) for x in normalise(signal)]


def reverb(signal: Signal, ring: float, wet: float) -> Signal:
    """A Schroeder room: damped combs side by side, then all-pass filters to smear their echoes."""
    dry = signal + [0.0] * frames(ring)
    room = [0.0] * len(dry)
    delays = (499, 587, 661, 743, 827, 919, 1021, 1129)
    for delay in delays:
        feedback = math.pow(0.001, delay / frames(ring))
        memory, damped = [0.0] * delay, 0.0
        for i, x in enumerate(dry):
            damped += 0.7 * (memory[i % delay] - damped)
            memory[i % delay] = x + feedback * damped
            room[i] += damped
    for delay in (241, 113, 41):
        memory = [0.0] * delay
        for i, x in enumerate(room):
            held = memory[i % delay]
            memory[i % delay] = x + 0.6 * held
            room[i] = held - 0.6 * memory[i % delay]
    gain = wet / math.sqrt(len(delays))
    return [x + gain * echo for x, echo in zip(dry, room, strict=True)]


def trim(signal: Signal, seconds: float) -> Signal:
    """Cut or pad to a length, with both ends faded to silence."""
    count = frames(seconds)
    fades = line((0, 0), (0.0002, 1), (0.8 * seconds, 1), ((count - 1) / RATE, 0))
    return shape((signal + [0.0] * count)[:count], fades)


def loop(signal: Signal, seconds: float) -> Signal:
    """Fold whatever outlasts the loop back over its start.

    The result begins at its quietest instant, because a mixer that resamples assumes silence beyond both ends.
    """
    count = frames(seconds)
    folded = [sum(signal[i::count]) for i in range(count)]
    start = min(range(4, count - 4), key=lambda i: max(map(abs, folded[i - 4 : i + 4])))
    return folded[start:] + folded[:start]


def loudness(signal: Signal) -> float:
    """The RMS level of the loudest tenth of a second, in dB below full scale, without the bass."""
    heard, window = highpass(signal, BASS), frames(0.1)
    energy = max(sum(x * x for x in heard[i : i + window]) for i in range(0, len(heard), window // 4))
    return 10 * math.log10(energy / window)
