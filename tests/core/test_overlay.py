from collections.abc import Mapping
from dataclasses import dataclass

import pytest

from game import BadInput
from game.catalog.catalog import standard_catalog
from game.catalog.editions import catalog_for
from game.catalog.vocabulary import DOMAINS, Cost, Count
from game.core.documents import read_document
from game.core.overlay import overlaid
from game.core.schema import plain
from tests.support.modules import DATA_FILES


def changed(**house_rules):
    return catalog_for("original", house_rules)


@pytest.mark.parametrize("key", [313, "313"])
def test_a_record_merges_and_the_printed_one_is_untouched(key):
    tile, printed = changed(buildings={key: {"vp": 5}}).tiles["building.313"], standard_catalog().buildings["313"]
    assert plain(tile) == {**plain(printed), "vp": 5} and printed.vp == 1


def test_bundles_and_lists_are_replaced_whole():
    catalog = changed(
        buildings={107: {"pay": {"gold": 2}, "do": {"wake": 1}}, 210: {"gain": {"vp": 1}}},
        superprojects={"exocrawler": {"cost": {"gold": 1}}, "synthetic_endorphins": {"modifiers": {"range": 1}}},
        paths={"harmony": {"active": ["genius"]}},
    )
    assert (catalog.buildings["107"].pay, catalog.buildings["107"].do) == (({"gold": 2},), {"wake": 1})
    assert catalog.buildings["210"].gain == ({"vp": 1},)
    assert catalog.superprojects["exocrawler"].cost == {"gold": 1}
    assert catalog.superprojects["synthetic_endorphins"].modifiers == {"range": 1}
    assert catalog.paths["harmony"].active == ("genius",)


def test_tables_of_counts_merge_and_ids_take_any_case():
    catalog = changed(box={"supply": {"water": 99}}, paths={"Harmony": {"goods": {"gold": 1, "uranium": 0}}})
    assert (catalog.stock["water"], catalog.stock["gold"]) == (99, 20)
    assert catalog.paths["harmony"].goods == {"water": 6, "cores": 3, "titanium": 3, "uranium": 0, "gold": 1}


def test_an_optional_record_is_merged_added_or_cleared():
    tiles = {111: {"once": {"gain": {"vp": 1}}}, 101: {"once": {"gain": {"vp": 1}}}, 301: {"once": None}}
    buildings = changed(buildings={**tiles, 107: {"pay": {}}, 110: {"pay": None}}).buildings
    assert (buildings["111"].once.may, buildings["101"].once.may) == ({"return_warp": 1}, {})
    assert (buildings["301"].once, buildings["107"].pay, buildings["110"].pay) == (None, (), ())


@pytest.mark.parametrize("file", DATA_FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_copy_of_a_data_file_changes_nothing(file):
    assert plain(changed(**read_document(file).value)) == plain(standard_catalog())


def test_the_revised_edition_lies_between_the_data_and_the_house_rules():
    cards = catalog_for("revised", {"evacuations": {"apex_of_humanity": {"vp": 9}}}).evacuations
    names = ("technological_superiority", "apex_of_humanity", "masters_of_time")
    assert [(cards[name].vp, cards[name].per, cards[name].each) for name in names] == [
        (6, {"scientist": 2, "breakthroughs": 1}, 4),
        (9, {"superprojects": 1}, 5),
        (4, {"time_travels": 2, "uranium": 2}, 5),
    ]


def test_equal_rules_share_a_catalog_but_a_flag_is_not_a_number():
    assert changed(buildings={101: {"vp": 1}}) is changed(buildings={"101": {"vp": 1}})
    assert changed() is standard_catalog()
    with pytest.raises(BadInput):
        changed(buildings={101: {"vp": True}})


@dataclass(frozen=True)
class Card:
    vp: Count
    cost: Cost


@dataclass(frozen=True)
class Deck:
    cards: Mapping[str, Card]


def test_a_new_section_needs_only_its_types():
    deck = Deck({"first": Card(1, {"gold": 1})})
    assert overlaid(deck, {"cards": {"first": {"cost": {"water": 2}}}}, DOMAINS).cards["first"] == Card(1, {"water": 2})


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"bildings": {}}, "Did you mean “buildings”"),
        ({"buildings": {316: {"vp": 1}}}, "buildings.316: '316' is unknown"),
        ({"buildings": {313: {"vps": 1}}}, "buildings.313.vps: The key 'vps' is unknown. Did you mean “vp”"),
        ({"buildings": {313: {"vp": None}}}, "buildings.313.vp: This needs a value"),
        ({"buildings": {313: None}}, "buildings.313: This needs a value"),
        ({"buildings": {313: {"vp": 1.5}}}, "A whole number is needed"),
        ({"buildings": {313: {"vp": {1}}}}, "buildings.313.vp: A name, a whole number"),
        ({"buildings": {313: {}, "313": {}}}, "appears twice"),
        ({"buildings": [313]}, "Keys with values are needed"),
        ({"box": {"supply": {"watr": 1}}}, "Did you mean “water”"),
        ({"paths": {"harmony": {"b_side": "harmony_c"}}}, "paths.harmony.b_side"),
        ({"name": ["x"]}, "name: A name is needed"),
    ],
)
def test_a_mistake_names_its_place(rules, message):
    with pytest.raises(BadInput, match=message):
        changed(**rules)
