import dataclasses
import pickle
import shutil

import pytest

from game import BadInput
from game.catalog.catalog import load_catalog, standard_catalog
from game.core.documents import read_document
from game.core.resources import resource
from game.core.schema import plain
from tests.support.modules import DATA_FILES, without_expansions

FILES = sorted(resource("data").glob("*.yaml"))


@pytest.fixture
def folder(tmp_path):
    for file in FILES:
        shutil.copy(file, tmp_path)
    return tmp_path


def test_the_whole_base_game_is_there():
    catalog = without_expansions()
    assert list(catalog.buildings) == [str(row * 100 + number) for row in (1, 2, 3, 4) for number in range(1, 16)]
    parts = ("superprojects", "leaders", "evacuations", "goals", "collapsing", "boards", "paths")
    assert [len(getattr(catalog, part)) for part in parts] == [18, 8, 8, 9, 15, 5, 4]
    assert [name for name, goal in catalog.goals.items() if goal.module] == ["experiments"]


def test_the_modules_are_all_there():
    parts = ("experiments", "slot_effects", "timeline_tiles", "asset_cards", "adventures", "loops", "rifts")
    assert [len(getattr(standard_catalog(), part)) for part in parts] == [30, 6, 12, 16, 36, 8, 16]


def test_components_are_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        standard_catalog().buildings["101"].vp = 9


def test_a_folder_gives_its_own_catalog(folder):
    assert plain(load_catalog(folder)) == plain(standard_catalog())
    file = folder / "buildings.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("101: {vp: 4", "101: {vp: 9"), encoding="utf-8")
    assert (load_catalog(folder).buildings["101"].vp, standard_catalog().buildings["101"].vp) == (9, 4)


@pytest.mark.parametrize("file", DATA_FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_each_file_states_its_provenance_and_credits_what_was_transcribed(file):
    provenance = read_document(file).value["provenance"]
    assert provenance and all(note.strip() for note in provenance.values())
    if "transcribed" in provenance:
        assert any(name in provenance["transcribed"] for name in ("Nicolas Gocel", "fullstackcardboard", "ShawnMarx"))


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("buildings", "101: {vp: 4", "101: {vps: 4", "buildings.101.vps: The key 'vps' is unknown. Did you mean “vp”"),
        ("buildings", "101: {vp: 4,", "101: {", "buildings.101: The key “vp” is missing"),
        ("buildings", "101: {vp: 4", "101: {vp: four", "buildings.101.vp: A whole number is needed"),
        ("buildings", "101: {vp: 4", "101: {vp: 400", "400 is outside the range"),
        ("buildings", "102:", "101:", "The key '101' appears twice"),
        ("buildings", "101:", "501:", "A building’s number has three digits"),
        ("buildings", "{focus: 1}", "{fokus: 1}", "buildings.101.do.fokus: 'fokus' is unknown"),
        ("buildings", "{titanium: 2}", "{titanium: 0}", "buildings.201.gain.titanium: 0 is outside"),
        ("buildings", "worker: any", "worker: pilot", "buildings.101.worker: 'pilot' is unknown"),
        ("buildings", "free: true", "free: yes", "Either true or false is needed"),
        ("buildings", "{range: 1}", "{reach: 1}", "buildings.401.modifiers.reach"),
        ("buildings", "\nbuildings:", "\nhouses: {}\nbuildings:", "The key 'houses' is unknown"),
        ("buildings", "provenance:", "origin:", "The key “provenance” is missing"),
        ("buildings", "  rulebook:", "  hearsay:", "provenance.hearsay: 'hearsay' is unknown"),
        ("pools", "\npools:", "\ngoals: {}\npools:", "The key 'goals' appears twice"),
        ("boards", "morale_vp: [", "morale_vp: [0, ", "boards.A.morale_vp: Its length is 8, but must be 7"),
        ("paths", "[haulani, zaida]", "[haulani, zelda]", "paths.harmony.leaders: 'zelda' is unknown"),
        ("paths", "b_side: harmony_b", "b_side: harmony_c", "paths.harmony.b_side"),
    ],
)
def test_a_mistake_in_the_data_names_its_file_and_place(name, old, new, message, folder):
    file = folder / f"{name}.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(BadInput) as caught:
        load_catalog(folder)
    assert str(caught.value).startswith(str(file))
    assert message in str(caught.value)


def test_a_missing_file_is_noticed(folder):
    (folder / "pools.yaml").unlink()
    with pytest.raises(BadInput, match="The key “pools” is missing"):
        load_catalog(folder)


def test_an_error_is_one_short_line_and_survives_pickling():
    error = BadInput("bad.inconsistent", "a\nb" * 999, 2)
    assert "\n" not in str(error) and len(str(error)) < 200
    assert str(pickle.loads(pickle.dumps(error))) == str(error)
