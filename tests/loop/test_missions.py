"""The ten missions, and which are open."""

import pytest

from game.loop.catalog.catalog import catalog_for
from game.loop.catalog.components import ERAS
from tests.support.loop import count, marks, play, table

EVERYWHERE = dict.fromkeys(ERAS, 3)
# The rulebook's order.
TARGETS = {
    "pincer": 3, "quiet_spell": 3, "jam": 5, "feedback": 4, "heckle": 4, "darning": 7, "grand_tour": 6, "round_up": 6,
    "full_grid": 3, "overload": 6,
}  # fmt: skip


def on(mission, *does, **board):
    return table(*does, missions={"industrial": mission}, **board)


def test_the_targets():
    assert {name: mission.target for name, mission in catalog_for().missions.items()} == TARGETS


def test_pincer_needs_you_on_one_side_of_dr_foo_and_another_agent_on_the_other_once_a_turn():
    assert marks(on("pincer", at=("dawn", "robots")), "pincer") == 1
    assert marks(on("pincer", at=("dawn", "dawn")), "pincer") == 0
    assert marks(on("pincer", at=("end", "dawn", "robots")), "pincer") == 0
    game = on("pincer", at=("medieval", "robots"), energy=EVERYWHERE)
    assert [marks(play(game, move), "pincer") for move in ("move dawn", "move end", "move dawn")] == [1, 1, 1]


def test_pincer_is_not_checked_in_the_middle_of_an_action():
    game = on("pincer", {"do": "move"}, {"do": "move"}, at=("medieval", "robots"))
    assert marks(play(game, "play test", "send ember dawn", "send ember end"), "pincer") == 0


def test_quiet_spell_needs_no_clone_and_no_rift_once_a_turn_and_once_an_era():
    game = on("quiet_spell", rifts={"dawn": 1}, clones=["medieval:end"], energy=EVERYWHERE)
    moves = ("move medieval", "move renaissance", "move industrial")
    assert [marks(game, "quiet_spell"), *(marks(play(game, move), "quiet_spell") for move in moves)] == [0, 0, 1, 1]
    quiet = {"rules": {"cycles": [{"clones": 0, "artifacts": 0}] * 3}, "foo_next": "globalization"}
    game = play(on("quiet_spell", at=("dawn", "dawn"), **quiet), "end")
    assert (marks(game, "quiet_spell"), marks(play(game, "free_move medieval"), "quiet_spell")) == (1, 2)


@pytest.mark.parametrize(("era", "expected"), [("end", 2), ("dawn", 0)])
def test_three_missions_count_every_deed_in_dr_foos_era(era, expected):
    board = {"rifts": EVERYWHERE, "energy": EVERYWHERE, "clones": [f"{era}:robots"] * 2, "at": (era, "robots")}
    assert marks(play(on("jam", {"do": "remove_rift", "count": 2}, **board), "play test"), "jam") == expected
    assert marks(play(on("feedback", **board), "loop star", "loop star"), "feedback") == expected
    assert marks(play(on("heckle", {"do": "destroy_clone", "count": 2}, **board), "play test"), "heckle") == expected


def test_a_deed_in_dr_foos_era_counts_from_afar_and_a_clone_counts_where_it_dies():
    assert marks(play(on("jam", {"do": "remove_rift", "at": "foo"}, rifts=EVERYWHERE), "play test"), "jam") == 1
    assert (
        marks(play(on("heckle", {"do": "push"}, clones=["dawn:end"]), "play test", "clone dawn:end end"), "heckle") == 1
    )
    assert marks(play(on("heckle", {"do": "pull"}, clones=["end:dawn"]), "play test"), "heckle") == 0


@pytest.mark.parametrize(
    ("mission", "does"), [("darning", "remove_rift"), ("round_up", "destroy_clone"), ("grand_tour", "add_energy")]
)
def test_three_missions_count_each_era_once(mission, does):
    board = {"rifts": EVERYWHERE, "energy": {"dawn": 3, "end": 3}, "clones": ["dawn:robots", "end:robots"] * 2}
    game = play(on(mission, {"do": does, "count": 2}, **board), "play test", "loop star", "loop star", "free_move end")
    assert count(game, "marks") == {"industrial": ["dawn"]}
    assert count(play(game, "play test", "loop star"), "marks") == {"industrial": ["dawn", "end"]}


def test_overload_counts_each_energy_added_to_its_own_era_from_anywhere_up_to_its_target():
    game = play(on("overload", {"do": "add_energy", "count": 4, "at": "anywhere"}, energy=EVERYWHERE), "play test")
    assert marks(play(game.copy(), "energy dawn"), "overload") == 0
    assert marks(play(game, "energy industrial"), "overload") == 4
    assert marks(play(game, "loop star", "play test", "energy industrial"), "overload") == 6


@pytest.mark.parametrize(("empty", "expected"), [("", 2), ("robots", 0), ("industrial", 2)])
def test_full_grid_counts_them_only_while_every_era_has_energy(empty, expected):
    game = on("full_grid", {"do": "add_energy", "count": 2}, at=("industrial", "end"), energy={**EVERYWHERE, empty: 0})
    assert marks(play(game, "play test"), "full_grid") == expected


@pytest.mark.parametrize(("own", "empty"), [("medieval", "end"), ("end", "medieval")])
def test_full_grid_counts_a_cube_that_goes_down_with_the_one_that_fills_the_ring(own, empty):
    game = table(
        {"do": "add_energy", "at": "each_adjacent"}, missions={own: "full_grid"}, energy={**EVERYWHERE, empty: 0}
    )
    assert marks(play(game, "play test"), "full_grid") == 1


def test_a_hidden_mission_earns_nothing():
    game = table({"do": "add_energy"}, hidden={"dawn": "overload"}, missions={"end": "jam", "robots": "heckle"})
    assert count(play(game, "play test"), "marks") == {}


@pytest.mark.parametrize(
    ("hidden", "opened"),
    [
        (["medieval", "globalization", "robots"], "globalization"),
        (["industrial", "end"], "end"),
        (["industrial"], "industrial"),
        ([], None),
    ],
)
def test_the_next_mission_is_the_first_clockwise_from_dr_foos_own_era(hidden, opened):
    tiles = dict(zip(hidden, ("heckle", "feedback", "darning"), strict=False))
    game = table(
        {"do": "add_energy", "count": 6},
        foo="globalization",
        hidden=tiles,
        missions={"dawn": "overload", "renaissance": "jam"},
    )
    play(game, "play test", "end", "archive")
    assert {era for era, name in count(game, "mission").items() if name != "hidden"} == {"renaissance", opened} - {None}
