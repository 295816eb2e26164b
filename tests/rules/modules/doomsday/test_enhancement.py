"""Values from the Classic Expansion rulebook, pages 12 and 13."""

import pytest

from game import BadInput, Game
from tests.support.modules import doomsday
from tests.support.rules import changes, offered, refusal, results, table

BOTH = "doomsday doomsday_enhancement"
# What is just enough, with a Genius to send; what falls short; and the price.
CARDS = {
    "cyber_reality": ("square.society square.warfare", "square.society circle.warfare", "-morale"),
    "technology_matrix": (
        "triangle.society triangle.warfare tired.scientist",
        "triangle.society scientist",
        "-tired.scientist",
    ),
    "time_lapse_zones": ("2circle.society", "circle.society square.society", "+paradox"),
    "energy_vortex": ("4E", "3E", "-E"),
    "forcefield_dome": ("#201 #202 #203 4W", "#201 #202 #101 4W", "-4W"),
    "structural_diversity": ("#101 #201 #303 #402 tired.engineer", "#101 #201 #303 #304 engineer", "-tired.engineer"),
    "gilded_alloys": ("3G 3tired.administrator", "3G 2administrator", "-G -tired.administrator"),
    "titanium_condensation": ("4T 4tired.scientist", "3T 4scientist", "-T -tired.scientist"),
    "uranium_enrichment": ("4U 4tired.engineer", "4U 3engineer", "-U -tired.engineer"),
    "neutronium_fission": ("2N tired.genius", "N genius", "-N | -tired.genius"),
}


@pytest.mark.parametrize("name", CARDS)
def test_each_has_its_condition_and_price_and_gives_3_vp(name):
    enough, short, price = CARDS[name]
    ready, lacking = (
        table(f"genius exosuit {held}", modules=BOTH, era=6, experiments=[*OTHERS, name]) for held in (enough, short)
    )
    assert results(ready, "place genius experiment") == changes(price, each=f"+3VP +!{name}")
    assert not offered(lacking, "place genius experiment")


OTHERS = ["ai_research", "quantum_mechanics", "resistant_genotype", "hive_mind", "caste_system"]


def facing(name, held):
    return table(f"genius exosuit {held}", modules=BOTH, era=6, experiments=[*OTHERS, name])


def test_neutronium_fission_needs_a_genius_who_may_be_the_one_sent_but_is_then_not_the_price():
    lacking = facing("neutronium_fission", "-genius scientist 2N")
    assert refusal(lacking, "place scientist experiment") == "experiment_unmet"
    game = facing("neutronium_fission", "2N")
    assert results(game, "place genius experiment") == changes("-N +3VP +!neutronium_fission")


@pytest.mark.parametrize(
    ("name", "held"),
    [
        ("gilded_alloys", "2G 3administrator"),
        ("titanium_condensation", "4T 3scientist"),
        ("uranium_enrichment", "3U 4engineer"),
        ("structural_diversity", "#201 #303 #402 engineer"),
        ("structural_diversity", "#101 #303 #402 engineer"),
        ("structural_diversity", "#101 #201 #402 engineer"),
    ],
)
def test_the_other_part_of_a_condition_is_needed_too(name, held):
    assert refusal(facing(name, held), "place genius experiment") == "experiment_unmet"


@pytest.mark.parametrize("held", ["#101 #102 #103", "#303 #304 #305", "#401 #402 #403"])
def test_forcefield_dome_takes_three_buildings_of_any_one_type(held):
    assert "place genius experiment" in offered(facing("forcefield_dome", f"4W {held}"))


def test_they_double_the_level_2_deck_only_when_chosen():
    decks = [doomsday(Game.new({"seed": 1, "modules": names.split()}).state).deck for names in ("doomsday", BOTH)]
    assert set(decks[1]) - set(decks[0]) == set(CARDS) and len(decks[1]) == 20


def test_it_needs_doomsday():
    with pytest.raises(BadInput, match="Doomsday"):
        Game.new({"modules": ["doomsday_enhancement"]})
