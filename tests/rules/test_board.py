"""Player boards: spot costs, tracks and hexes of side A and the four B-sides, and what only a B-side does."""

import pytest

from game.catalog.catalog import standard_catalog
from tests.support.rules import (
    FULL_BOARD,
    WORKERS,
    changes,
    comes_back,
    end_era,
    has,
    holdings,
    offered,
    pieces,
    play,
    refusal,
    results,
    score,
    settle,
    table,
)

BOARDS = {
    "A": {"path": "progress"},
    "harmony_b": {"path": "harmony", "side": "B"},
    "dominance_b": {"path": "dominance", "side": "B", "leader": "samira"},
    "progress_b": {"path": "progress", "side": "B"},
    "salvation_b": {"path": "salvation", "side": "B"},
}
SPOT_COSTS = {
    1: ("N 2T W", "N 2T G 2W", "2N 2T 2W"),
    2: ("2T G", "2T G 2W", "2T 2G 2W"),
    3: ("2T", "U 2T W", "U 2T G 2W"),
    4: ("U 2T W", "U 2T 2W", "2U 2T G 2W"),
}
COST_CHANGES = {  # By row and column.
    "harmony_b": {(2, 1): "W", (3, 1): "W"},
    "dominance_b": {(1, 2): "-G", (2, 3): "-G", (3, 2): "-U"},
    "progress_b": {(1, 1): "G", (3, 1): "U"},
    "salvation_b": {(1, 2): "-G", (4, 3): "N -2U -G"},
}
# Morale VP, starting step, Supply cost, VP at the top, Time Travel VP.
TRACKS = {
    "A": ("-6 -4 -2 0 2 4 6", 4, "4 4 5 5 6 7 7", 2, "0 2 4 6 8 10 12 14 16"),
    "harmony_b": ("-4 -2 0 2 4 6 8", 3, "4 4 5 5 6 7 8", 3, "0 2 4 6 8 10 12 14 16"),
    "dominance_b": ("-3 -2 -1 0 2 4 6", 4, "4 4 4 4 5 5 5", 2, "0 2 4 6 8 10 12 12 12"),
    "progress_b": ("-6 -4 -2 0 3 5 7", 4, "4 4 5 5 7 8 8", 2, "0 1 2 4 8 10 12 14 16"),
    "salvation_b": ("-8 -6 -4 -2 0 2 4", 5, "4 4 4 5 5 6 7", 2, "0 2 4 6 8 12 14 16 20"),
}
# What powering 0, 1, 2 ... Exosuits does, before and after the Impact. Titanium stands for any cube.
HEXES = {
    "A": ("+6W; +5W; +4W; +3W; +2W -E; +W -2E; -3E", "+4W; +3W; +2W -E; +W -2E; -3E"),
    "harmony_b": (
        "+12W; +10W; +8W; +6W; +4W -E | +W; +2W -2E | -W -E | -4W; -3E | -2E -3W | -E -6W",
        "+6W; +4W; +2W -E | -W; -2E | -E -3W | -6W",
    ),
    "dominance_b": (";;;; -E; -2E; -3E", ";; -E; -2E; -3E"),
    "progress_b": (
        "+6W; +5W; +4W; +3W; +2W -E | +2W -T; +W -2E | +W -E -T | +W -2T; -3E | -2E -T | -E -2T | -3T",
        "+4W; +3W; +2W -E | +2W -T; +W -2E | +W -E -T | +W -2T; -3E | -2E -T | -E -2T | -3T",
    ),
    "salvation_b": (
        "+6W; +5W; +4W; +3W -E | +3W -T; +2W -2E | +2W -E -T | +2W -2T; +W -2E -T | +W -E -2T; -2E -2T",
        "+4W; +3W; +2W; +W -E | +W -T; -E -T",
    ),
}
THIRD_PARADOX = "free building.414"


def test_every_board_has_its_cases():
    assert set(BOARDS) == set(TRACKS) == set(HEXES) == set(standard_catalog().boards)


@pytest.mark.parametrize("row", SPOT_COSTS)
@pytest.mark.parametrize("name", BOARDS)
def test_spot_costs(name, row):
    for column, cost in enumerate(SPOT_COSTS[row], 1):
        owned = " ".join(f"#{row}0{index}" for index in range(1, column))
        game = table(f"scientist exosuit 3N 3T 3G 3U 3W {owned}", offer=[f"{row}06"], **BOARDS[name])
        before = holdings(play(game, "place scientist construct.1"))
        paid = before - holdings(play(game, f"construct building.{row}06"))
        assert paid == +pieces(f"{cost} {COST_CHANGES.get(name, {}).get((row, column), '')}")


@pytest.mark.parametrize("name", BOARDS)
def test_tracks(name):
    morale_vp, start, supply, top_vp, travel_vp = TRACKS[name]
    assert has(table(**BOARDS[name]), f"morale:{start}")
    move = "free supply" if name == "dominance_b" else "place genius supply"
    for step, (vp, water) in enumerate(zip(morale_vp.split(), supply.split(), strict=True), 1):
        game = table(f"genius 9W morale:{step}", **BOARDS[name])
        assert score(game, "morale") == int(vp)
        assert results(game, move) == changes(f"+{top_vp}VP" if step == 7 else "+morale", each=f"-{water}W")
    for step, vp in enumerate(travel_vp.split()):
        assert score(table(f"travel:{step}", **BOARDS[name]), "time_travel") == int(vp)


@pytest.mark.parametrize("impact", [False, True])
@pytest.mark.parametrize("name", BOARDS)
def test_exosuit_hexes(name, impact):
    game = table("3E 3T 6W", era=5 if impact else 4, phase="power_up", **BOARDS[name])
    found = set().union(*(results(game, move) for move in offered(game)))
    steps = enumerate(HEXES[name][impact].split(";"))
    assert found == set().union(*(changes(step, each=f"+exosuit:{count}") for count, step in steps))


def test_harmony_b_may_lose_a_building_instead_of_an_anomaly():
    game = table("#414 #201 #exocrawler paradox:2 @1.gold", side="B")
    expected = "+anomaly | +anomaly -@1.gold | -#414 | -#201"
    assert results(game, THIRD_PARADOX) == changes(expected, each="+2VP -2paradox")
    assert play(game, f"{THIRD_PARADOX}; lose building.201").state.primary["factory"][-1] == "building.201"


@pytest.mark.parametrize(("tile", "back"), [(201, "genius"), (413, "tired.genius"), (310, "0genius 0tired.genius")])
def test_harmony_b_retrieves_a_worker_by_the_lost_buildings_rule(tile, back):
    game = table(f"#414 #{tile} genius paradox:2", side="B")
    play(game, f"place genius building.{tile}; pass; {THIRD_PARADOX}; lose building.{tile}")
    assert has(end_era(game), back)


def test_harmony_b_may_lose_a_covered_building():
    game = table(f"{FULL_BOARD.replace('413', '414')} anomaly paradox:2", side="B")
    assert has(play(game, f"{THIRD_PARADOX}; lose building.101"), "0#101 anomaly")


def test_dominance_b_supplies_without_a_worker_or_a_turn():
    game = table("genius tired.engineer 9W", **BOARDS["dominance_b"])
    assert refusal(game, "place genius supply") == "is_free_action"
    assert has(play(game, "free supply"), "engineer genius")
    assert refusal(game, "free supply") == "already_used"
    assert refusal(table("9W", path="dominance"), "free supply") == "no_free_action"


@pytest.mark.parametrize(("name", "sites"), [("A", "lab.1"), ("dominance_b", "lab.1 lab.2 life_support.2")])
def test_dominance_b_puts_a_superproject_on_any_two_spots(name, sites):
    held = "#101 #102 #201 #202 #301 scientist exosuit 2U 3T circle.warfare"
    game = play(table(held, timeline=["exocrawler"], **BOARDS[name]), "place scientist construct.1")
    play(game, "construct superproject.exocrawler")
    assert (offered(game, "site") or {game.state.seats[0].tiles[-1].spot}) == set(sites.split())


@pytest.mark.parametrize(
    ("move", "fate"),
    [
        ("place scientist building.101", "active"),
        ("place scientist building.202", "active"),
        ("place scientist building.413", "active"),
        ("place genius building.413", "active"),
        ("place engineer building.413", "tired"),
        ("place scientist building.309", "tired"),
        ("place scientist superproject.cloning_vat", "tired"),
        ("place scientist building.415", "nowhere"),
        ("place administrator supply", "tired"),
        ("place genius supply", "tired"),
    ],
)
def test_progress_b_motivates_scientists_but_not_supply(move, fate):
    held = f"#101 #202 #309 #413 #415 #cloning_vat N 9W {' '.join(WORKERS)}"
    assert comes_back(table(held, **BOARDS["progress_b"]), move) == fate


@pytest.mark.parametrize(("lab", "limit"), [("", 4), ("#405", 5)])
def test_progress_b_raises_the_paradox_limit(lab, limit):
    for held, anomalies in ((limit - 2, 0), (limit - 1, 1)):
        game = table(f"#414 {lab} paradox:{held}", **BOARDS["progress_b"])
        assert has(settle(play(game, THIRD_PARADOX)), f"anomaly:{anomalies}")


def test_salvation_b_puts_an_anomaly_on_any_empty_spot():
    game = play(table("#414 paradox:2", **BOARDS["salvation_b"]), THIRD_PARADOX)
    assert len(offered(game, "site")) == 11
    assert "lab.1" not in offered(game, "site")
