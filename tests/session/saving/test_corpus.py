"""Files that earlier releases wrote. If one no longer opens, add a migration: never change the file."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from build_tools.checks.save_corpus import CORPUS, expectation
from game import Game
from game.catalog import editions
from game.catalog.modules import MODULES
from game.catalog.vocabulary import EDITIONS, ROWS
from game.core.schema import plain
from game.session.house_rules import read_house_rules
from game.session.profile.settings import FORMAT as SETTINGS_FORMAT
from game.session.profile.settings import Settings, load_settings, settings_path
from game.session.results.records import FORMAT as RECORDS_FORMAT
from game.session.results.records import MARKS, read_result
from game.session.saving import saves
from game.session.setup import CONTROLS
from tests.support.playing import holding, notations, played, reopened, saved

EXPECTED = {
    listing.parent / name: value
    for listing in sorted(CORPUS.glob("*/expected.json"))
    for name, value in json.loads(listing.read_bytes()).items()
}


def files(kind):
    return [file for file in EXPECTED if file.parent.name == kind]


def label(value):
    return f"{value.parent.parent.name}/{value.name}" if isinstance(value, Path) else None


def holds(found, expected):
    """A later release may add keys."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def test_the_corpus_is_whole():
    assert set(EXPECTED) == set(CORPUS.glob("*/*/*"))
    assert {file.parent.parent.name for file in EXPECTED} == {f"format-{n + 1}" for n in range(saves.FORMAT)}
    setups = [json.loads(file.read_bytes())["setup"] for file in files("saves")]
    assert {module for setup in setups for module in setup["modules"]} == set(MODULES)
    assert {setup["edition"] for setup in setups} == set(EDITIONS)
    assert {seat["control"] for setup in setups for seat in setup["seats"]} >= set(CONTROLS) - {"random"}
    assert any(EXPECTED[file].get("hints") for file in files("saves"))


def test_the_corpus_has_every_setting():
    stored = [json.loads(file.read_bytes()) for file in files("settings")]
    assert {settings["format"] for settings in stored} == set(range(1, SETTINGS_FORMAT + 1))
    assert {key for settings in stored for key in settings} >= set(plain(Settings()))
    assert {key for settings in stored for key in settings["last_setup"]} >= set(plain(Settings().last_setup))


def test_records_open_as_they_were_written():
    stored = {file: json.loads(file.read_bytes()) for file in (CORPUS / "records").iterdir()}
    assert {record.pop("format") for record in stored.values()} == set(range(1, RECORDS_FORMAT + 1))
    assert {mark for record in stored.values() for mark in record["marks"]} == set(MARKS)
    assert {seat["control"] for record in stored.values() for seat in record["seats"]} == {*CONTROLS, "chronobot"}
    for file, record in stored.items():
        if "level" in record:  # Format 1 knew only the 2017 Chronobot.
            level = record.pop("level")
            record |= {"opponent": "chronobot" * bool(level), "difficulty": [level] * bool(level), "modules": []}
        assert holds(plain(read_result(file)), record), file.name


@pytest.mark.parametrize("file", files("saves"), ids=label)
def test_a_save_opens_as_it_was_left_and_plays_on(file):
    game = Game.load(file)
    assert holds(expectation(game), EXPECTED[file])
    assert played(game, most=20).log_lines()


@pytest.mark.parametrize("file", files("settings"), ids=label)
def test_settings_open(file):
    settings_path().parent.mkdir()
    settings_path().write_bytes(file.read_bytes())
    settings, error = load_settings()
    assert error is None and holds(plain(settings), EXPECTED[file])


@pytest.mark.parametrize("file", files("house_rules"), ids=label)
def test_house_rules_open(file):
    assert read_house_rules(file) == EXPECTED[file]


BOARDS = ("A", "harmony_b", "dominance_b", "progress_b", "salvation_b")
DEAR_SPOTS = {"boards": {name: {"spots": {row: [{"neutronium": 9}] * 3 for row in ROWS}} for name in BOARDS}}
FIXES = {
    "costs and points": {
        **DEAR_SPOTS,
        "buildings": {"313": {"vp": 9, "pay": {"gold": 4}}},
        "superprojects": {"exocrawler": {"cost": {"gold": 9}}},
        "actions": {"construct": {"hexes": [3, 4, 5]}, "purify": {"gain": {"water": 1}}},
        "numbers": {"anomaly_vp": -5, "warped_worker_water": 3, "impact_after": 3},
    },
    "a smaller box": {
        "box": {"supply": {"water": 50, "gold": 15}, "each_breakthrough": 2, "exosuits": 4, "free_action_markers": 1},
        "numbers": {"paradox_limit": 1, "warps_per_era": 1, "goals_in_play": 2},
        "pools": {"mine": [["gold"]] * 7, "recruit": [["genius"]] * 7},
        "chronobot": {
            "exosuits": 4,
            "warp_tiles": 1,
            "most_buildings": 1,
            "most_anomalies": 1,
            "time_travel_vp": [0, 3],
        },
        "doomsday": {"tracks": {"seal_fate": {"symbols": [1, 0], "vp": {"progress": [1, 1], "salvation": [1, 1]}}}},
    },
    "a larger box": {
        "box": {"supply": {"water": 99}, "unlimited": ["gold"], "each_breakthrough": 4, "exosuits": 8},
        "chronobot": {"exosuits": 8},
    },
}


@pytest.fixture
def correct(monkeypatch):
    """Change the printed components, as a new release would."""

    def correct(fix):
        catalogs = {edition: editions._laid_over(editions._printed(edition), fix) for edition in EDITIONS}
        monkeypatch.setattr(editions, "_printed", catalogs.get)
        editions._house_ruled.cache_clear()

    yield correct
    editions._house_ruled.cache_clear()


@pytest.mark.parametrize("fix", FIXES)
def test_every_save_survives_a_rule_fix(fix, correct):
    correct(FIXES[fix])
    for file in files("saves"):
        if file.name.startswith("before-modules") and "box" in FIXES[fix]:
            continue  # These do not say which box they were dealt from.
        game = Game.load(file)
        assert holds(expectation(game), EXPECTED[file]), file.name
        assert game.is_over or game.legal_commands() == game.seen_by(game.state.steps[-1].act.seat, 1).legal_commands()
        record = saves.decode(game.state.catalog, saves.encode(played(game, most=12).copy().save_data()))
        assert record.state == game.state


def test_every_save_survives_a_new_building(monkeypatch, correct, tmp_path):
    catalogs = {edition: editions._printed(edition) for edition in EDITIONS}
    for edition, old in catalogs.items():
        catalogs[edition] = replace(old, buildings={**old.buildings, "299": old.buildings["201"]})
    monkeypatch.setattr(editions, "_printed", catalogs.get)
    editions._house_ruled.cache_clear()
    for file in files("saves"):
        game = Game.load(file)
        assert holds(expectation(game), EXPECTED[file]) and "299" not in game.state.catalog.buildings, file.name
    assert "building.299" in reopened(saved(Game.new({}), tmp_path / "a.json"), tmp_path / "a.json").state.catalog.tiles


def test_a_corrected_value_counts_from_now_on(correct, tmp_path):
    content = saved(holding(buildings=[313], gold=3, uranium=1, active=["engineer"]), tmp_path / "a.json")
    correct({"buildings": {"313": {"vp": 9, "pay": {"gold": 3}}}, "box": {"supply": {"gold": 2}}})
    game = reopened(content, tmp_path / "a.json")
    game.apply("place engineer building.313")
    seat = game.snapshot()["seats"][0]
    assert (seat["score"]["buildings"], seat["gold"], seat["uranium"]) == (9, 0, 1)


def test_a_pending_payment_keeps_the_price_that_was_agreed(correct, tmp_path):
    held = {"active": ["scientist"], "exosuits": 1, "titanium": 2, "gold": 1}
    position = {"era": 5, "seats": [held], "offer": [202], "collapsing": {"construct": ["cube_discount"]}}
    game = Game.new({"seed": 7}, position)
    for move in ("place scientist construct.1", "construct building.202"):
        game.apply(move)
    content = saved(game, tmp_path / "a.json")
    correct(DEAR_SPOTS)
    loaded = reopened(content, tmp_path / "a.json")
    assert (loaded.snapshot()["decision"]["kind"], notations(loaded)) == ("pay", notations(game))
    loaded.apply("pay titanium:2")
    assert loaded.snapshot()["seats"][0]["buildings"] == [202]


def test_a_prompt_that_a_fix_leaves_unaffordable_can_be_skipped(correct, tmp_path):
    game = holding(active=["scientist"], exosuits=1, titanium=2)
    game.apply("place scientist construct.1")
    content = saved(game, tmp_path / "a.json")
    correct(DEAR_SPOTS)
    loaded = reopened(content, tmp_path / "a.json")
    assert (loaded.snapshot(), notations(loaded)) == (game.snapshot(), ["skip"])
    loaded.apply("skip")
    assert loaded.snapshot()["seats"][0]["titanium"] == 2
