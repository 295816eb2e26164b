"""The worth of the components that we designed, as docs/modules.md gives it, and their replacement by house rules."""

from pathlib import Path
from statistics import mean

import pytest

from game.catalog.catalog import standard_catalog
from game.catalog.components import Assets
from game.catalog.editions import catalog_for

CATALOG = standard_catalog()
PAGE = (Path(__file__).parents[3] / "docs" / "modules.md").read_text(encoding="utf-8")
WATER = {"water": 1, "cores": 3, "neutronium": 3, "titanium": 1.5, "gold": 1.5, "uranium": 1.5}
VP = {
    "none": 0, "good_news": 2, "bright_future": 1, "parallel_timeline": 1, "stable_rift": 1, "grim_news": -2,
    "failing_rift": -1,
}  # fmt: skip


def worth(assets):
    workers = 3 * len(assets.active) + 2 * len(assets.tired) + 1.5 * (assets.active + assets.tired).count("genius")
    return sum(WATER[good] * count for good, count in assets.goods.items()) + workers + 4 * assets.breakthroughs


def row(*cells):
    return "| " + " | ".join(cell if isinstance(cell, str) else f"{cell:g}" for cell in cells) + " |"


def test_the_kit_and_four_average_cards_are_worth_a_printed_start():
    starts = [worth(path) for path in CATALOG.paths.values()]
    cards = [worth(card) for card in CATALOG.asset_cards.values()]
    assert list(CATALOG.asset_cards) == [str(number) for number in range(1, 17)]
    assert cards == sorted(cards) and (cards[0], mean(cards), cards[-1]) == (3.5, 5, 7)
    assert starts == [36.5, 36.5, 39, 36] and worth(CATALOG.draft_kit) == 17 == mean(starts) - 4 * mean(cards)
    assert row("Worth", *cards) in PAGE and row("Worth", *starts, mean(starts), 17, 37) in PAGE


def test_each_timeline_tile_has_two_to_four_effects_and_an_early_one():
    tiles = CATALOG.timeline_tiles.values()
    assert len(set(tiles)) == 12 and {slot for tile in tiles for slot in tile} == set(VP)
    for tile in tiles:
        assert len(tile) == 8 and 2 <= 8 - tile.count("none") <= 4 and set(tile[:3]) != {"none"}


@pytest.mark.parametrize("filled", [4, 6, 8])
def test_bonuses_slightly_outweigh_penalties(filled):
    values = [VP[slot] for tile in CATALOG.timeline_tiles.values() for slot in tile[:filled]]
    bonuses, penalties = sum(vp for vp in values if vp > 0), -sum(vp for vp in values if vp < 0)
    assert penalties < bonuses <= 1.25 * penalties
    assert row(f"First {filled}", bonuses, penalties) in PAGE


def test_the_trajectory_die():
    assert sorted(CATALOG.doomsday.trajectory_die) == [-1, 0, 0, 0, 0, 1]


@pytest.mark.parametrize("edition", ["original", "revised"])
def test_house_rules_replace_every_stand_in_outright(edition):
    tile, die = ["good_news", *["none"] * 7], [1, 1, -1, -1, 0, 0]
    tracks = {"save_earth": {"symbols": [1, 2, 3, 4, 0]}, "seal_fate": {"symbols": [0, 0, 3, 0]}}
    catalog = catalog_for(
        edition,
        {
            "asset_cards": {number: {"goods": {"cores": 1}} for number in range(1, 17)},
            "timeline_tiles": dict.fromkeys(range(1, 13), tile),
            "doomsday": {"trajectory_die": die, "tracks": tracks},
        },
    )
    assert list(catalog.asset_cards.values()) == [Assets(goods={"cores": 1})] * 16
    assert set(catalog.timeline_tiles.values()) == {tuple(tile)} and catalog.doomsday.trajectory_die == tuple(die)
    assert {name: {"symbols": list(track.symbols)} for name, track in catalog.doomsday.tracks.items()} == tracks
