"""The committed sounds, measured."""

import math
import wave
from array import array
from functools import cache
from itertools import pairwise, zip_longest

import pygame
import pytest

from build_tools.assets import build_sounds, synth
from build_tools.assets.build_sounds import FULL_SCALE, RECIPES, SOUNDS
from game.kit.sound import HEADROOM

SECONDS = {
    "pick_up": (0.1, 0.4),
    "place": (0.2, 0.6),
    "refuse": (0.2, 0.6),
    "click": (0.02, 0.1),
    "pay": (0.3, 0.8),
    "gain": (0.3, 0.8),
    "build": (0.5, 1.5),
    "flip": (0.1, 0.4),
    "dice": (0.4, 0.7),
    "warp": (1, 2),
    "anomaly": (1, 2.5),
    "impact": (2.8, 3.5),
    "phase": (0.5, 1.5),
    "victory": (3, 4),
    "ambient": (20, 30),
    "tumble": (0.6, 1),
    "vortex": (1, 2),
    "pop": (0.1, 0.4),
    "rewind": (0.4, 0.8),
    "mend": (0.1, 0.4),
    "stamp": (0.5, 1),
    "defeat": (1.5, 2.5),
}
EFFECTS = [name for name in SECONDS if name != "ambient"]


@cache
def samples(name, folder=SOUNDS):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, synth.RATE)
        return array("h", file.readframes(file.getnframes()))


def rms(part):
    return math.sqrt(sum(x * x for x in part) / len(part))


def treble(sound):
    """Above about 5 kHz. One pass of the filter would let loud low notes through."""
    return synth.highpass(synth.highpass(list(sound), 5000), 5000)


@pytest.fixture
def mixer():
    before = pygame.mixer.get_init()
    pygame.mixer.quit()
    pygame.mixer.init(44_100, -16, 2, allowedchanges=0)
    yield pygame.mixer
    pygame.mixer.quit()
    if before:
        pygame.mixer.init(*before)


def test_the_folder_holds_one_file_for_each_recipe_and_stays_small():
    files = list(SOUNDS.glob("*.wav"))
    assert {file.stem for file in files} == set(RECIPES) == set(SECONDS)
    assert sum(file.stat().st_size for file in files) < 2_500_000


def test_the_mixer_loads_each_sound_at_a_sensible_length(mixer):
    for name, (shortest, longest) in SECONDS.items():
        assert shortest <= mixer.Sound(SOUNDS / f"{name}.wav").get_length() <= longest, name


@pytest.mark.parametrize("name", SECONDS)
def test_no_sound_clips_or_sits_off_centre(name):
    sound = samples(name)
    assert max(map(abs, sound)) < 0.95 * FULL_SCALE
    assert abs(sum(sound) / len(sound)) < 0.001 * FULL_SCALE


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_promptly_from_silence_and_dies_away(name):
    sound = samples(name)
    peak = max(map(abs, sound))
    assert sound[0] == sound[-1] == 0
    assert max(map(abs, sound[: synth.frames(0.05)])) > 0.02 * peak
    assert max(map(abs, sound[-synth.frames(0.005) :])) < 0.002 * FULL_SCALE


def test_great_events_are_louder_than_moves_and_moves_than_the_background():
    tiers = [
        ["impact"],
        ["victory", "defeat"],
        ["place", "build", "warp", "anomaly", "vortex", "rewind", "stamp"],
        ["pick_up", "refuse", "pay", "gain", "flip", "dice", "tumble", "pop", "mend"],
        ["click", "phase", "ambient"],
    ]
    levels = [[synth.loudness([x / FULL_SCALE for x in samples(name)]) for name in tier] for tier in tiers]
    for louder, softer in pairwise(levels):
        assert min(louder) > max(softer) + 1
    assert -35 < min(levels[-1]) < max(levels[0]) < -6


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_reaches_its_planned_loudness_and_is_not_shrill(name):
    sound = [x / FULL_SCALE for x in samples(name)]
    assert synth.loudness(sound) == pytest.approx(RECIPES[name].loudness, abs=0.6)
    assert rms(treble(sound)) ** 2 < 0.02 * rms(sound) ** 2


@pytest.mark.parametrize("name", ["refuse", "phase"])
def test_soft_notes_start_without_a_click(name):
    sound = samples(name)
    assert max(map(abs, treble(sound))) < 0.005 * max(map(abs, sound))


@pytest.mark.parametrize(
    "names",
    [
        "place pay build flip gain",
        "place pay gain warp",
        "place dice gain",
        "dice anomaly phase",
        "impact phase",
        "tumble vortex defeat",
        "rewind pop mend stamp",
    ],
)
def test_sounds_that_start_together_do_not_clip_over_the_background(names):
    together = zip_longest(*map(samples, names.split()), fillvalue=0)
    peak = max(abs(sum(frame)) for frame in together) + max(map(abs, samples("ambient")))
    assert peak * HEADROOM < FULL_SCALE


def test_the_ambient_loop_has_no_seam_even_once_resampled(mixer):
    resampled = array("h", mixer.Sound(SOUNDS / "ambient.wav").get_raw())[::2]
    for sound in (samples("ambient"), resampled):
        before, after = sound[-5000:], sound[:5000]
        usual_step = rms([b - a for a, b in pairwise(after)])
        assert max(abs(b - a) for a, b in pairwise(before[-4:] + after[:4])) < 3 * usual_step
        assert 0.6 < rms(before) / rms(after) < 1.6


def test_the_ambient_loop_never_drops_out():
    sound = samples("ambient")
    levels = [rms(sound[i : i + synth.RATE]) for i in range(0, len(sound), synth.RATE)]
    assert min(levels) > 0.4 * max(levels)


@pytest.mark.parametrize("name", ["place", "pop"])
def test_a_rebuild_gives_the_committed_samples(name, tmp_path, monkeypatch):
    monkeypatch.setattr(build_sounds, "SOUNDS", tmp_path)
    assert build_sounds.main([name]) == 0
    assert max(abs(a - b) for a, b in zip(samples(name, tmp_path), samples(name), strict=True)) <= 1


def test_an_unknown_name_is_refused(capsys):
    assert build_sounds.main(["bang"]) == 2
    assert "No sound is called bang" in capsys.readouterr().err
