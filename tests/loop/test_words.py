"""Every word that a card can be declared in, with the rulebook's rulings, and the text that it is given."""

import pytest

from game.loop.catalog.catalog import catalog_for
from game.loop.catalog.components import CONDITIONS, DOMAINS, ERAS, WORDS, Effect
from game.loop.session.wording import Wording
from tests.support.loop import acting, count, events, options, places, play, table

ENERGY, RIFT = {"do": "add_energy"}, {"do": "remove_rift"}


def played(*does, **board):
    return play(table(*does, **board), "play test")


def hand(game, seat=0):
    return list(game.state.agents[seat].hand)


def test_every_word_has_a_test():
    assert [word for word in WORDS if not any(name.startswith(f"test_{word}") for name in globals())] == []


BOARD = {"at": ("dawn", "industrial", "dawn"), "foo": "robots", "vortexes": ["renaissance", "end"]}


@pytest.mark.parametrize(
    ("place", "eras"),
    [
        ("adjacent", ["end", "medieval"]), ("anywhere", sorted(ERAS)), ("vortex", ["end", "renaissance"]),
        ("agent", ["dawn", "industrial"]), ("other_agent", ["dawn", "industrial"]),
    ],
)  # fmt: skip
def test_add_energy_in_one_era_of_several(place, eras):
    game = played({**ENERGY, "count": 2, "at": place}, **BOARD)
    assert options(game) == [f"energy {era}" for era in eras]
    assert count(play(game, f"energy {eras[0]}"), "energy") == {eras[0]: 2} and acting(game)


@pytest.mark.parametrize(
    ("place", "eras"),
    [
        ("yours", ["dawn"]), ("next", ["medieval"]), ("previous", ["end"]), ("foo", ["robots"]),
        ("each_adjacent", ["end", "medieval"]), ("each_vortex", ["end", "renaissance"]),
        ("each_agent", ["dawn", "industrial"]),
    ],
)  # fmt: skip
def test_add_energy_where_there_is_no_choice(place, eras):
    assert count(played({**ENERGY, "at": place}, **BOARD), "energy") == dict.fromkeys(eras, 1)


def test_another_agent_is_not_you():
    assert count(played({**ENERGY, "at": "other_agent"}), "energy") == {"robots": 1}


def test_add_energy_stops_at_the_thirty_cubes():
    assert count(played({**ENERGY, "count": 3}, energy={"end": 29}), "energy") == {"dawn": 1, "end": 29}


def test_remove_rift_does_what_it_can_and_an_impossible_effect_stops_nothing():
    game = played({**RIFT, "count": 2}, RIFT, ENERGY, rifts={"dawn": 1, "end": 1})
    assert (count(game, "rifts"), count(game, "energy")) == ({"end": 1}, {"dawn": 1})


def test_an_effect_is_compulsory_unless_you_may():
    assert count(played({**RIFT, "at": "adjacent"}, rifts={"end": 1}), "rifts") == {}
    game = played({**RIFT, "may": True}, ENERGY, rifts={"dawn": 1})
    assert options(game) == ["rift dawn", "skip"]
    assert (count(play(game, "skip"), "rifts"), count(game, "energy")) == ({"dawn": 1}, {"dawn": 1})


@pytest.mark.parametrize(("energy", "rifts", "after"), [(1, 3, 3), (2, 1, 2)])
def test_match_energy_as_in_the_rulebooks_example(energy, rifts, after):
    game = played({"do": "match_energy", "at": "adjacent"}, energy={"end": energy}, rifts={"end": rifts})
    assert (count(game, "energy"), count(game, "rifts")) == ({"end": after}, {"end": rifts})


@pytest.mark.parametrize(("energy", "rifts", "after"), [(1, 3, 1), (2, 1, 1)])
def test_match_rifts_only_removes(energy, rifts, after):
    game = played({"do": "match_rifts"}, energy={"dawn": energy}, rifts={"dawn": rifts})
    assert (count(game, "energy"), count(game, "rifts")) == ({"dawn": energy}, {"dawn": after})


def test_push_may_split_and_a_clone_in_its_kill_era_goes_back_to_the_bag():
    game = played({"do": "push", "count": 2}, clones=["dawn:end", "dawn:robots", "end:robots"])
    assert options(game) == [f"clone dawn:{dies} {to}" for dies in ("end", "robots") for to in ("end", "medieval")]
    play(game, "clone dawn:end end", "clone dawn:robots medieval")
    assert (count(game, "clones"), game.snapshot()["bag"]) == ({"medieval": ["robots"], "end": ["robots"]}, 26)


def test_push_pays_its_bonus_only_after_a_push_even_a_deadly_one():
    card = {"do": "push"}, {**ENERGY, "when": "done"}
    assert count(played(*card), "energy") == {}
    assert count(play(played(*card, clones=["dawn:end"]), "clone dawn:end end"), "energy") == {"dawn": 1}
    assert count(played(ENERGY, *card), "energy") == {"dawn": 1}


def test_pull_may_take_from_both_sides():
    game = played({"do": "pull", "count": 2}, clones=["end:robots", "medieval:dawn", "robots:dawn", "dawn:end"])
    assert options(game) == ["clone end:robots dawn", "clone medieval:dawn dawn"]
    assert count(play(game, "clone medieval:dawn dawn"), "clones") == {"dawn": ["end", "robots"], "robots": ["dawn"]}


def test_destroy_clone_takes_any_clone_in_the_era():
    game = played({"do": "destroy_clone"}, clones=["dawn:end", "dawn:robots"])
    assert count(play(game, "destroy dawn:robots"), "clones") == {"dawn": ["end"]}


def test_swap_clones_can_kill_both():
    game = played({"do": "swap_clones"}, clones=["dawn:industrial", "industrial:dawn", "end:robots"])
    assert count(play(game.copy(), "swap dawn:industrial end:robots"), "clones")["dawn"] == ["robots"]
    assert count(play(game, "swap dawn:industrial industrial:dawn"), "clones") == {"end": ["robots"]}


def test_swap_with_clone():
    game = played({"do": "swap_with_clone", "at": "anywhere"}, clones=["industrial:end", "dawn:end"])
    assert (places(game)[0], count(game, "clones")) == ("industrial", {"dawn": ["end", "end"]})


def test_swap_agents():
    assert places(played({"do": "swap_agents"})) == ["robots", "dawn"]


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ({}, ["ember end", "ember medieval"]),
        ({"count": 2}, ["ember renaissance", "ember robots"]),
        ({"count": 2, "up_to": True}, ["ember end", "ember medieval", "ember renaissance", "ember robots"]),
        ({"at": "anywhere"}, [f"ember {era}" for era in sorted(ERAS)]),
        ({"who": "another"}, ["bramble end", "bramble globalization"]),
        ({"who": "any", "at": "foo"}, ["bramble end", "ember end"]),
    ],
)
def test_move(keys, moves):
    game = played({"do": "move", **keys})
    assert options(game) == [f"send {move}" for move in moves]
    name, era = moves[0].split()
    assert places(play(game, f"send {moves[0]}"))[name == "bramble"] == era and game.state.agents[0].free_move


def test_move_each_agent_to_your_era():
    assert places(played({"do": "move", "who": "each", "at": "yours"}, at=("dawn", "end", "robots"))) == ["dawn"] * 3


def test_move_carrying_a_clone_as_in_the_rulebooks_example():
    clones = ["medieval:end", "renaissance:industrial", "industrial:end", "dawn:end"]
    game = played({"do": "move", "count": 2, "carry": True}, at=("medieval", "end"), clones=clones)
    assert options(play(game, "send ember industrial")) == [
        "clone medieval:end industrial", "clone medieval:end renaissance",
        "clone renaissance:industrial industrial", "skip",
    ]  # fmt: skip
    assert "renaissance" not in count(play(game, "clone renaissance:industrial industrial"), "clones") and acting(game)


def test_draw_gives_a_ready_card_whose_origin_can_name_an_era():
    game = played({"do": "draw", "count": 2}, {**ENERGY, "at": "there"})
    assert hand(game) == ["test", "flint_spark", "hearth_stone"] and "play hearth_stone" in options(game)
    assert count(game, "energy") == {catalog_for().cards["hearth_stone"].origin: 1}


def test_draw_for_other_agents():
    game = played({"do": "draw", "who": "another"}, at=("dawn",) * 3)
    assert options(game) == ["agent bramble", "agent quill"]
    assert [len(agent.hand) for agent in play(game, "agent quill").state.agents] == [1, 0, 1]
    assert [len(agent.hand) for agent in played({"do": "draw", "who": "each"}).state.agents] == [2, 1]


def test_all_lets_the_players_pick_their_order_and_each_finishes_before_the_next_draws():
    game = played({"do": "all", "who": "each", "of": [{"do": "draw", "count": 2}, {"do": "discard"}]})
    assert options(game) == ["agent bramble", "agent ember"]
    play(game, "agent bramble")
    assert (hand(game), len(hand(game, 1)), game.snapshot()["decision"]["seat"]) == (["test"], 2, 1)
    assert len(hand(play(game, f"discard {hand(game, 1)[0]}"))) == 3


def test_discard_may_take_the_card_that_was_played():
    game = play(played({"do": "discard"}, ENERGY, hands={0: ["test", "dynamo"]}), "discard test")
    assert (hand(game), game.state.agents[0].discard, count(game, "energy")) == (["dynamo"], ("test",), {"dawn": 1})


def test_destroy_card_puts_it_on_the_shared_pile():
    game = play(played({"do": "destroy_card", "count": 2}, hands={0: ["test", "dynamo"]}), "scrap test")
    assert (hand(game), game.snapshot()["destroyed"]) == ([], ["dynamo", "test"])


def test_offer_in_a_vortex_is_destroyed_only_after_the_whole_card():
    assert count(played({"do": "offer", "count": 2}), "offers") == {"dawn": ["first_wheel", "amber_mosquito"]}
    game = played({"do": "offer"}, {**ENERGY, "at": "adjacent"}, vortexes=["dawn"])
    assert count(game, "offers") == {"dawn": ["first_wheel"]}
    assert (count(play(game, "energy end"), "offers"), game.snapshot()["destroyed"]) == ({}, ["first_wheel"])


def test_acquire_puts_a_card_on_top_of_the_deck_where_drawing_it_reveals_nothing():
    game = played({"do": "acquire", "at": "anywhere"}, {"do": "draw"}, offers={"industrial": ["dynamo"]})
    assert (hand(game), count(game, "offers")) == (["test", "dynamo"], {})
    assert not any(event.reveals for event in game.log)


def test_play_by_another_agent_works_from_where_they_stand():
    game = played({"do": "play", "who": "another"}, hands={1: ["dynamo"]})
    assert (count(game, "energy"), game.state.agents[1].exhausted) == ({"robots": 2}, ("dynamo",))


def test_use_ally_works_from_where_you_stand_and_never_sets_off_a_third_card():
    game = played({"do": "use_ally"}, hands={1: ["dynamo", "carnival_mask"]})
    assert (count(game, "energy"), game.state.agents[1].exhausted) == ({"dawn": 2}, ())


def test_use_offer():
    game = played({"do": "use_offer", "at": "adjacent"}, offers={"end": ["dynamo"], "dawn": ["energy_drink"]})
    assert count(game, "energy") == {"dawn": 2} and count(game, "offers")["end"] == ["dynamo"]


def test_use_discard():
    game = play(played({"do": "discard"}, {"do": "use_discard"}, hands={0: ["test", "dynamo"]}), "discard dynamo")
    assert (count(game, "energy"), game.state.agents[0].discard) == ({"dawn": 2}, ("dynamo",))


def test_use_destroyed_takes_the_newest():
    game = played(
        {"do": "destroy_card", "count": 2}, {"do": "use_destroyed"}, hands={0: ["test", "energy_drink", "dynamo"]}
    )
    assert count(play(game, "scrap energy_drink", "scrap dynamo"), "energy") == {"dawn": 2}
    assert [used["card"] for used in events(game, "used")] == ["dynamo"]


@pytest.mark.parametrize("choice", [1, 2])
def test_either_is_exactly_one_so_your_era_or_each_vortex_pays_once_in_a_vortex(choice):
    game = played({"do": "either", "of": [ENERGY, {**ENERGY, "at": "each_vortex"}]}, vortexes=["dawn"])
    assert options(game) == ["choose 1", "choose 2"]
    assert count(play(game, f"choose {choice}"), "energy") == {"dawn": 1} and acting(game)


@pytest.mark.parametrize(
    ("condition", "board"),
    [("together", {"at": ("dawn",) * 3}), ("foo", {"foo": "dawn"}), ("vortex", {"vortexes": ["dawn"]})],
)
def test_a_condition_pays_once_and_only_if_it_holds(condition, board):
    assert count(played({**ENERGY, "when": condition}, **board), "energy") == {"dawn": 1}
    assert count(played({**ENERGY, "when": condition}), "energy") == {}


@pytest.mark.parametrize(
    ("does", "text"),
    [
        ({**RIFT, "count": 2}, "Remove 2 rifts in your era."),
        (
            {**ENERGY, "when": "vortex", "may": True, "at": "foo"},
            "If you are in a vortex, you may add 1 energy in Dr. Foo’s era.",
        ),
        ({"do": "move", "count": 2, "up_to": True, "carry": True}, "Move up to 2 eras, carrying up to 1 clone."),
        ({"do": "move", "who": "another", "at": "yours"}, "Move another agent to your era."),
        ({"do": "draw", "who": "each"}, "Each agent draws 1 card."),
        ({"do": "destroy_card", "who": "another"}, "Have another agent destroy 1 card in their hand."),
        ({"do": "either", "of": [RIFT, {"do": "pull"}]}, "Remove 1 rift in your era or pull 1 clone."),
        (
            {"do": "all", "who": "any", "of": [{"do": "draw"}, RIFT]},
            "Have any agent draw 1 card and remove 1 rift in their era.",
        ),
    ],
)
def test_a_cards_text_comes_from_its_declaration(does, text):
    assert table(does).wording().card("test") == text


def test_every_word_place_and_condition_can_be_said():
    words = Wording(catalog_for(), ())
    effects = [Effect(do=word, who=who) for word in WORDS for who in DOMAINS["who"] if "of" not in WORDS[word]]
    effects += [Effect(do="push", at=place, when=when) for place in DOMAINS["place"] for when in CONDITIONS]
    effects += [Effect(do="move", at=place) for place in DOMAINS["one_place"]]
    assert all(text[0].isupper() and "{" not in text for text in map(words.effect, effects))
