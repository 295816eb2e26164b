"""Moving, playing, LOOPs and abilities, and the rulebook's two examples of an action phase."""

import pytest

from game import IllegalCommand
from tests.support.loop import acting, count, marks, options, places, play, table

ENERGY, RIFT = {"do": "add_energy"}, {"do": "remove_rift"}


def refused(game, move):
    state = game.state
    with pytest.raises(IllegalCommand) as error:
        game.apply(move)
    assert game.state is state
    return str(error.value)


def cards(**declared):
    made = {
        name: {"name": name, "dimension": kind, "origin": "dawn", "does": does}
        for name, (kind, does) in declared.items()
    }
    return {"rules": {"artifacts": made}, "hands": {0: list(declared)}}


def test_a_move_costs_one_energy_from_the_era_that_is_left_and_the_ring_closes():
    game = play(table(energy={"dawn": 2, "end": 1, "medieval": 1}), "move end", "move robots")
    assert (places(game)[0], count(game, "energy")) == ("robots", {"dawn": 1, "medieval": 1})
    assert "it has none" in refused(game, "move end")
    assert "adjacent" in refused(table(energy={"dawn": 2}), "move renaissance")


def test_one_move_in_a_turn_is_free():
    game = play(table(energy={"dawn": 1}), "free_move medieval")
    assert (places(game)[0], count(game, "energy")) == ("medieval", {"dawn": 1})
    assert "free move" in refused(game, "free_move dawn")


def test_a_card_is_exhausted_and_stays_in_the_hand():
    game = play(table(ENERGY), "play test")
    assert game.snapshot()["agents"][0]["hand"] == game.snapshot()["agents"][0]["exhausted"] == ["test"]
    assert "exhausted" in refused(game, "play test") and "not in your hand" in refused(game, "play dynamo")


def test_an_action_is_finished_before_the_next():
    game = play(table({"do": "add_energy", "at": "adjacent"}), "play test")
    assert "Try “energy end” or “energy medieval”" in refused(game, "free_move end")


def test_each_loop_costs_one_more_and_readies_one_dimension():
    hand = cards(a=("star", RIFT), b=("star", RIFT), c=("spiral", RIFT))
    game = play(table(energy={"dawn": 8}, **hand), "play a", "play b", "play c", "loop star")
    assert (game.state.agents[0].exhausted, count(game, "energy")) == (("c",), {"dawn": 7})
    assert count(play(game, "loop spiral"), "energy") == {"dawn": 5} and game.state.agents[0].exhausted == ()
    assert count(play(game, "loop stripe"), "energy") == {"dawn": 2}
    assert "costs 4 energy" in refused(game, "loop star")


def test_the_price_of_a_loop_starts_again_each_turn():
    game = play(table(at=("dawn", "dawn"), energy={"dawn": 2}), "loop star", "end", "loop star")
    assert count(game, "energy") == {}


def test_no_loop_readies_a_black_hole():
    game = play(
        table(RIFT, dimension="black_hole", energy={"dawn": 9}), "play test", "loop star", "loop spiral", "loop stripe"
    )
    assert "black hole" in refused(game, "loop black_hole") and "no LOOP readies" in refused(game, "play test")


def test_an_ability_is_an_action_of_its_own_once_a_turn():
    game = table({"do": "add_energy", "at": "adjacent"}, abilities={"ember": {"action": ENERGY}})
    assert "ability" not in options(play(game, "play test"))
    assert count(play(game, "energy end", "ability"), "energy") == {"dawn": 1, "end": 1}
    assert "used your ability" in refused(game, "ability") and "not an action" in refused(table(), "ability")


def test_an_ability_for_the_second_clone_on_waits_for_the_action_and_follows_the_order_of_the_kills():
    ability = {"ember": {"after_clone": {"do": "add_energy", "at": "there"}, "from_clone": 2}}
    game = play(
        table(
            {"do": "push", "count": 2}, RIFT, rifts={"dawn": 1}, clones=["dawn:end", "dawn:medieval"], abilities=ability
        ),
        "play test",
    )
    play(game, "clone dawn:medieval medieval", "clone dawn:end end")
    assert (options(game), count(game, "rifts")) == (["energy end", "skip"], {})
    assert count(play(game, "energy end"), "energy") == {"end": 1} and acting(game)


def test_an_ability_may_push_further():
    game = play(table({"do": "push"}, clones=["dawn:industrial"], abilities={"ember": {"push": 2}}), "play test")
    assert [move.split()[2] for move in options(game)] == ["end", "medieval", "renaissance", "robots"]


def test_our_own_agents_abilities():
    game = play(table(abilities="own", energy={"dawn": 3}), "loop star", "energy end", "loop star")
    assert count(game, "energy") == {"end": 1} and acting(game)
    game = table({"do": "pull"}, agents=("bramble", "ember"), abilities="own", clones=["end:dawn"], rifts={"dawn": 2})
    assert count(play(game, "play test", "rift dawn"), "rifts") == {"dawn": 1}
    game = play(table(agents=("quill", "ember"), abilities="own", offers={"dawn": ["dynamo"]}), "ability")
    assert (count(game, "energy"), count(game, "offers")) == ({"dawn": 2}, {"dawn": ["dynamo"]})
    game = table(agents=("piston", "ember"), abilities="own")
    assert places(play(game.copy(), "free_move robots"))[0] == "robots" and "1 to 2 eras" in refused(
        game, "free_move industrial"
    )


def test_the_rulebooks_example_of_marking_two_missions():
    hand = cards(shield=("star", {"do": "remove_rift", "count": 2}), long_johns=("spiral", RIFT))
    game = table(at=("end", "dawn"), rifts={"end": 3}, missions={"dawn": "jam", "robots": "darning"}, **hand)
    assert marks(play(game, "play shield"), "jam") == 2
    assert (marks(play(game, "play long_johns"), "jam"), count(game, "marks")["robots"]) == (3, ["end"])


def test_the_rulebooks_example_of_a_whole_action_phase():
    hand = cards(
        wormhole=("star", [RIFT, {"do": "remove_rift", "at": "vortex"}]), hook=("stripe", {"do": "pull"}),
        temporograph=("star", {"do": "add_energy", "at": "other_agent"}),
    )  # fmt: skip
    game = table(
        at=("robots", "medieval"), foo="globalization",
        abilities={"ember": {"action": {"do": "move", "who": "another"}}},
        rifts={"robots": 3, "dawn": 2, "renaissance": 1}, vortexes=["dawn", "renaissance"], energy={"robots": 2},
        clones=["industrial:globalization"], missions={"end": "heckle"}, **hand,
    )  # fmt: skip
    play(game, "play wormhole", "rift dawn", "move globalization", "play hook")
    assert (count(game, "clones"), marks(game, "heckle")) == ({}, 1)
    play(game, "ability", "send bramble renaissance", "play temporograph", "free_move robots", "loop star")
    play(game, "play wormhole", "rift dawn", "play temporograph")
    assert (count(game, "rifts"), count(game, "energy")) == ({"renaissance": 1, "robots": 1}, {"renaissance": 2})
    assert options(game) == ["end"]
