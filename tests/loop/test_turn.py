"""The five phases, the vortex, and the ends of the game."""

from collections import Counter

import pytest

from game import IllegalCommand
from game.loop import LoopGame
from game.loop.catalog.components import ERAS
from game.loop.rules import engine, turn
from game.loop.rules.ring import NUMBER
from game.loop.rules.state import Journal, Step
from tests.support.loop import acting, count, events, options, places, play, table

NOTHING_ARRIVES = {"cycles": [{"clones": 0, "artifacts": 0}] * 3}


def dropped(*eras, **board):
    """The table after these rifts have come out of the Machine."""
    game = table(**board)
    state = game.state.copy()
    state.falling, state.journal = tuple(NUMBER[era] for era in eras), Journal()
    state.steps[3:] = [Step("settle", 0), Step("land", 0), *(Step("cancel", seat) for seat in state.clockwise(0)[::-1])]
    legal, log, state.journal = engine.advance(state), state.journal.events, None
    return LoopGame(game.setup, state, legal, log)


@pytest.mark.parametrize(("before", "clones"), [(1, 1), (6, 1), (7, 2), (13, 2), (14, 3), (20, 3)])
def test_clones_arrive_by_the_cycle_with_one_card(before, clones):
    game = play(table(turn=before), "end")
    assert (len(events(game, "spawned")), len(events(game, "offered"))) == (clones, 1)
    assert (
        sum(map(len, count(game, "clones").values())) == clones and sum(map(len, count(game, "offers").values())) == 1
    )


def test_an_empty_bag_spawns_nothing():
    game = play(table(rules={"clones": {era: [] for era in ERAS}}), "end")
    assert count(game, "clones") == {} and events(game, "dropped")[0]["count"] == 2


@pytest.mark.parametrize("clones", range(4))
def test_dr_foo_drops_two_rifts_and_one_for_each_clone_in_his_era(clones):
    others = ["medieval:end", "globalization:end"]
    game = play(
        table(foo_next="industrial", clones=["industrial:dawn"] * clones + others, rules=NOTHING_ARRIVES), "end"
    )
    (drop,) = events(game, "dropped")
    assert game.snapshot()["foo"] == "industrial" and drop["count"] == sum(drop["rifts"].values()) == 2 + clones
    assert list(drop["rifts"]) == ["renaissance", "industrial", "globalization"]


@pytest.mark.parametrize(("chutes", "shares"), [([1, 1, 1], [1 / 3] * 3), ([1, 2, 7], [0.1, 0.2, 0.7])])
def test_rifts_fall_by_the_odds_of_the_chutes(chutes, shares):
    start, fallen = table(foo_next="medieval", rules={**NOTHING_ARRIVES, "chutes": chutes}), Counter()
    for seed in range(1000):
        state = start.state.copy()
        state.seed = seed
        fallen += count(play(LoopGame(start.setup, state, start.legal_commands()), "end"), "rifts")
    assert [fallen[era] / 2000 for era in ERAS[:3]] == pytest.approx(shares, abs=0.04)


def test_a_drop_takes_no_more_than_the_supply_has():
    board = {"rifts": dict.fromkeys(ERAS, 3), "clones": ["medieval:end"] * 12, "foo_next": "medieval"}
    assert events(play(table(**board, rules=NOTHING_ARRIVES), "end"), "dropped")[0]["count"] == 30 - 21


def test_dr_foo_visits_every_era_once_in_each_cycle():
    assert [sorted(turn.foo_deck(5, cycle)) for cycle in range(3)] == [list(range(7))] * 3
    assert len({turn.foo_deck(5, cycle) for cycle in range(3)}) == 3
    game = play(table(turn=7), "end")
    assert game.snapshot()["cycle"] == 2 and len(game.snapshot()["foo_cards"]) == 6


def test_the_rulebooks_first_drop():
    game = dropped("renaissance", "industrial", "industrial", foo="industrial", clones=["industrial:dawn"])
    assert count(game, "rifts") == {"renaissance": 1, "industrial": 2}


def test_three_rifts_are_safe():
    game = dropped("dawn", "dawn", rifts={"dawn": 1})
    assert (count(game, "rifts"), count(game, "vortex")) == ({"dawn": 3}, {})


def test_the_rulebooks_vortex():
    """Two rifts fall on three. The era loses all five, its mission and its card, and keeps everything else."""
    game = dropped(
        "industrial", "industrial", "globalization", "globalization", foo="globalization", at=("industrial", "dawn"),
        rifts={"industrial": 3}, energy={"industrial": 2}, clones=["industrial:end"], offers={"industrial": ["dynamo"]},
        missions={"industrial": "jam", "dawn": "overload"}, hidden={"medieval": "feedback", "robots": "heckle"},
    )  # fmt: skip
    assert (count(game, "rifts"), count(game, "vortex")) == ({"globalization": 2}, {"industrial": True})
    assert (count(game, "offers"), game.snapshot()["destroyed"]) == ({}, ["dynamo"])
    assert count(game, "mission") == {"dawn": "overload", "medieval": "hidden", "robots": "heckle"}
    assert (count(game, "energy"), count(game, "clones")) == ({"industrial": 2}, {"industrial": ["end"]})
    assert places(game)[0] == "industrial" and acting(game)


def test_a_vortex_takes_a_hidden_mission_without_showing_it():
    game = dropped("end", rifts={"end": 3}, hidden={"end": "jam"}, missions={"dawn": "overload", "robots": "heckle"})
    assert "end" not in count(game, "mission") and "Jam" not in " ".join(game.log_lines())


def test_a_vortex_collects_rifts_again_and_destroys_what_is_offered_there():
    assert count(dropped("dawn", "dawn", vortexes=["dawn"]), "rifts") == {"dawn": 2}
    game = play(table(vortexes=["dawn"], foo_next="industrial"), "end")
    assert events(game, "offered")[0]["era"] == "dawn"
    assert (count(game, "offers"), game.snapshot()["destroyed"]) == ({}, [events(game, "offered")[0]["card"]])


@pytest.mark.parametrize(
    ("vortexes", "outcome"),
    [(["dawn"], "second_vortex"), (["medieval", "robots", "end"], "fourth_vortex"), (["medieval", "robots"], "")],
)
def test_a_second_vortex_in_an_era_or_a_fourth_in_all_loses(vortexes, outcome):
    game = dropped("dawn", rifts={"dawn": 3}, vortexes=vortexes)
    assert (game.snapshot()["outcome"], game.is_over, game.snapshot()["won"]) == (outcome, bool(outcome), False)


def test_one_drop_can_open_two_vortexes():
    game = dropped("dawn", "end", rifts={"dawn": 3, "end": 3}, vortexes=["medieval", "robots"])
    assert game.snapshot()["outcome"] == "fourth_vortex"


def test_the_end_of_the_third_cycle_loses():
    assert not play(table(turn=20), "end").is_over
    game = play(table(turn=21), "end")
    assert (game.is_over, game.snapshot()["outcome"], game.snapshot()["turn"]) == (True, "out_of_time", 21)
    with pytest.raises(IllegalCommand, match="The game is over"):
        game.apply("end")


def test_a_cancelled_rift_makes_no_vortex_and_is_not_removed():
    board = {"rifts": {"end": 3}, "at": ("dawn", "end"), "missions": {"dawn": "jam", "robots": "darning"}}
    board["abilities"] = {"bramble": {"cancel_rift": "yours"}}
    game = dropped("end", "dawn", **board)
    assert (options(game), game.snapshot()["decision"]["seat"]) == (["cancel end", "skip"], 1)
    assert count(play(game.copy(), "skip"), "vortex") == {"end": True}
    play(game, "cancel end")
    assert (count(game, "rifts"), count(game, "vortex"), count(game, "marks")) == ({"dawn": 1, "end": 3}, {}, {})
    assert acting(dropped("dawn", **board))


def test_the_rulebooks_acquisition():
    """One card from your era at most, onto the top of the deck."""
    game = play(
        table(at=("medieval", "dawn"), offers={"medieval": ["trebuchet", "drawbridge"], "dawn": ["tar_pit"]}), "end"
    )
    assert options(game) == ["acquire drawbridge", "acquire trebuchet", "skip"]
    assert "trebuchet" not in play(game.copy(), "skip").state.agents[0].hand
    play(game, "acquire trebuchet")
    assert game.state.agents[0].hand[0] == "trebuchet" and count(game, "offers")["medieval"] == ["drawbridge"]
    assert game.snapshot()["turn"] == 2


def finished(at=("dawn", "robots"), **board):
    missions = {"dawn": "overload", "end": "jam"}
    return play(table({"do": "add_energy", "count": 6}, at=at, missions=missions, **board), "play test")


def test_a_mission_is_archived_only_when_complete_and_only_in_its_era():
    assert options(play(finished(), "end")) == ["archive", "skip"]
    assert play(finished(), "free_move medieval", "end").snapshot()["turn"] == 2
    unfinished = table({"do": "add_energy", "count": 5}, missions={"dawn": "overload"})
    assert play(unfinished, "play test", "end").snapshot()["turn"] == 2
    assert play(finished(), "end", "skip").snapshot()["archived"] == 0


def test_archiving_opens_a_mission_leaves_the_offers_and_rewards_everyone_clockwise():
    game = finished(at=("dawn", "robots", "end"), hidden={"medieval": "heckle"}, offers={"dawn": ["dynamo"]})
    shown = game.state.deck[:4]
    play(game, "end", "skip", "archive")
    assert count(game, "mission") == {"medieval": "heckle", "end": "jam"} and count(game, "offers") == {
        "dawn": ["dynamo"]
    }
    assert (game.snapshot()["archived"], game.snapshot()["reward"]) == (1, list(shown))
    for seat, card in enumerate(shown[:0:-1]):
        assert game.snapshot()["decision"]["seat"] == seat
        play(game, f"take {card}")
    assert [agent.hand[0] for agent in game.state.agents] == list(shown[:0:-1]) and shown[0] in game.state.destroyed


def test_the_fourth_mission_wins_at_once_even_in_the_last_turn():
    game = play(finished(archived=3, turn=21), "end", "archive")
    assert game.is_over and (game.snapshot()["won"], game.snapshot()["archived"]) == (True, 4)


def test_at_the_end_of_a_turn_the_hand_is_discarded_and_everyone_draws_up_to_three():
    hands = {0: ["flint_spark", "bone_flute"], 1: ["camp_stew"], 2: ["dynamo", "tar_pit", "spyglass", "astrolabe"]}
    game = play(table(at=("dawn",) * 3, hands=hands), "play flint_spark", "free_move end", "end")
    first, second, third = game.state.agents
    assert (sorted(first.discard), first.exhausted, first.free_move) == (["bone_flute", "flint_spark"], (), True)
    assert [len(agent.hand) for agent in game.state.agents] == [3, 3, 4] and second.hand[0] == "camp_stew"
    assert game.snapshot()["active"] == 1 and third.discard == ()


def test_an_empty_deck_is_shuffled_anew_only_when_a_card_must_be_drawn():
    cards = ["flint_spark", "hearth_stone", "ochre_handprint"]
    agent = play(table(hands={0: cards}), "end").state.agents[0]
    assert (agent.deck, sorted(agent.discard)) == ((), cards)
    agent = play(table(hands={0: [*cards, "bone_flute"]}), "end").state.agents[0]
    assert (agent.hand[:2], len(agent.hand), len(agent.deck), agent.discard) == (
        ("mammoth_hide", "smoke_signal"),
        3,
        3,
        (),
    )


def test_an_empty_main_deck_is_made_from_the_destroyed_cards():
    game = table({"do": "offer"})
    game.state.deck, game.state.destroyed = (), game.state.deck
    state = play(game, "play test").state
    assert (len(state.deck), state.destroyed, sum(map(len, state.offers))) == (48, (), 1)
