"""Values from the Classic Expansion rulebook, pages 12 and 13."""

import pytest

from game import BadInput, Game
from tests.support.modules import doomsday
from tests.support.rules import changes, offered, results, table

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


def test_they_double_the_level_2_deck_only_when_chosen():
    decks = [doomsday(Game.new({"seed": 1, "modules": names.split()}).state).deck for names in ("doomsday", BOTH)]
    assert set(decks[1]) - set(decks[0]) == set(CARDS) and len(decks[1]) == 20


def test_it_needs_doomsday():
    with pytest.raises(BadInput, match="Doomsday"):
        Game.new({"modules": ["doomsday_enhancement"]})
