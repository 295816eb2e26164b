"""Each of the 15 Collapsing Capital tiles."""

import pytest

from game.catalog.catalog import standard_catalog
from tests.support.rules import WORKERS, asked, changes, offered, play, results, table, untested

TILES = {
    "construct": "cube_discount neutronium_discount spot_vp superproject_vp extra_construct",
    "recruit": "double_bonus powered_exosuit gain_morale wake_workers extra_recruit",
    "research": "set_both_dice research_vp build_superproject return_paradoxes extra_research",
}
EXOCRAWLER = "2U 3T circle.warfare"


def on(tile, worker, held="", pool=WORKERS):
    """The Worker has just been placed on the tile."""
    action = next(action for action, tiles in TILES.items() if tile in tiles.split())
    game = table(
        f"{worker} exosuit {held}",
        era=5,
        collapsing={action: [tile]},
        offer=[101, 201, 306, 401],
        timeline=["cloning_vat", "rescue_pods", "uranium_cores", "ultimate_plan", "exocrawler"],
        recruit_pool=list(pool),
        rolls={"icon": ["society", "genetics"]},
    )
    return play(game, f"place {worker} {action}.1")


def test_every_tile_has_a_case():
    catalog = standard_catalog().collapsing
    assert {(name, tile.action) for name, tile in catalog.items()} == {(n, a) for a in TILES for n in TILES[a].split()}
    assert not untested(catalog, globals())


@pytest.mark.parametrize("space", ["construct.2", "recruit.2", "research.2", "construct.3", "recruit.3", "research.3"])
def test_a_tile_replaces_the_cost_of_its_hex(space):
    assert f"place genius {space}" in offered(table("genius exosuit 2T", "", "", "", era=5))


def test_a_tile_does_nothing_before_the_impact():
    game = table("scientist exosuit", era=4, collapsing={"research": ["research_vp"]})
    assert results(game, "place scientist research.1", only=["VP"]) == changes("")


def test_cube_discount():
    assert results(on("cube_discount", "scientist", "2T G"), "construct building.201") == changes(
        "-2T | -T -G", "+#201"
    )
    game = on("cube_discount", "engineer", "2T #anti_gravity_field")  # Three discounts on two Titanium.
    assert results(game, "construct building.306") == changes("+#306")


def test_neutronium_discount():
    game = on("neutronium_discount", "scientist", "2T W")
    assert results(game, "construct building.101") == changes("-2T -W +#101")
    assert results(game, "construct building.306") == changes("-2T +#306")


@pytest.mark.parametrize(("owned", "vp"), [("", 1), ("#301", 2), ("#301 #302", 3)])
def test_spot_vp(owned, vp):
    game = on("spot_vp", "scientist", f"{EXOCRAWLER} G 2W {owned}")
    assert results(game, "construct building.306", only=["VP"]) == changes(f"+{vp}VP")
    assert results(game, "construct superproject.exocrawler", only=["VP"]) == changes("")


def test_superproject_vp():
    game = on("superproject_vp", "scientist", EXOCRAWLER)
    assert results(game, "construct superproject.exocrawler", only=["VP"]) == changes("+2VP")
    assert results(game, "construct building.306", only=["VP"]) == changes("")


def test_extra_construct_keeps_the_discount_and_does_not_repeat():
    game = on("extra_construct", "engineer", "3T 2G")
    assert results(game, "construct building.306") == changes("| -T -G +#201", each="-T +#306")
    game = on("extra_construct", "engineer", "9T 3G 3U 9W")
    assert asked(play(game, "construct building.306; construct building.201")) == (1, "turn")


def test_double_bonus():
    game = on("double_bonus", "administrator")
    assert results(game, "recruit scientist") == changes("+scientist +4W")
    assert results(game, "recruit genius") == changes("+4W | +2E | +2VP | +2W +E | +2W +VP | +E +VP", each="+genius")


def test_powered_exosuit():
    assert results(on("powered_exosuit", "engineer"), "recruit engineer") == changes("+engineer +E +exosuit")


@pytest.mark.parametrize(("morale", "expected"), [(4, "+morale"), (7, "+2VP")])
def test_gain_morale(morale, expected):
    assert results(on("gain_morale", "engineer", f"morale:{morale}"), "recruit engineer") == changes(
        expected, "+engineer +E"
    )


def test_wake_workers():
    game = on("wake_workers", "engineer", "scientist tired.genius")
    assert results(game, "recruit engineer") == changes("+engineer +E +genius -tired.genius")


def test_extra_recruit_keeps_the_restriction():
    expected = changes("| +scientist +2W | +administrator +VP", each="+engineer +E")
    assert results(on("extra_recruit", "engineer"), "recruit engineer") == expected


def test_set_both_dice_is_free_even_with_lab_411():
    for held in ("", "#411 W"):
        assert results(on("set_both_dice", "scientist", held), "set square warfare") == changes("+square.warfare")


def test_research_vp():
    assert results(on("research_vp", "scientist"), "set circle") == changes("+circle.society +2VP")


@pytest.mark.parametrize(("worker", "titanium"), [("scientist", 3), ("genius", 2)])
def test_build_superproject_can_use_the_new_breakthrough(worker, titanium):
    game = on("build_superproject", worker, "2U 3T square.warfare")
    expected = f"+triangle.society | -2U -{titanium}T -square.warfare +#exocrawler"
    assert results(game, "set triangle") == changes(expected)


@pytest.mark.parametrize(("held", "expected"), [(0, ""), (1, "| -paradox"), (3, "| -paradox | -2paradox")])
def test_return_paradoxes(held, expected):
    game = on("return_paradoxes", "scientist", f"#405 paradox:{held}")
    assert results(game, "set circle") == changes(expected, each="+circle.society")


def test_extra_research():
    game = play(on("extra_research", "scientist"), "set circle")
    assert results(game, "skip") == changes("")
    assert results(game, "set square") == changes("+square.genetics")
