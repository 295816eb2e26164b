"""The rulebook's setup, and the components."""

from collections import Counter
from dataclasses import fields

import pytest

from game import BadInput
from game.loop import LoopGame
from game.loop.catalog.catalog import catalog_for
from game.loop.catalog.components import DIMENSIONS, ERAS
from game.loop.rules import deal
from game.loop.rules.state import Agent, State

CATALOG = catalog_for()


def laid(size=2, seed=1):
    return deal.lay_table(CATALOG, seed, list(CATALOG.agents)[:size], 0)


def test_the_box_holds_five_agents_79_cards_28_clones_and_10_missions():
    assert [len(agent.cards) for agent in CATALOG.agents.values()] == [6] * 5
    assert (len(CATALOG.cards), len(CATALOG.clones), len(CATALOG.missions)) == (79, 28, 10)
    assert Counter(card.origin for card in CATALOG.box.artifacts.values()) == dict.fromkeys(ERAS, 7)
    assert {card.dimension for card in CATALOG.cards.values()} == set(DIMENSIONS)
    assert (
        len({agent.home for agent in CATALOG.agents.values()}) == len({a.ability for a in CATALOG.agents.values()}) == 5
    )
    assert len({card.does for card in CATALOG.box.artifacts.values()}) == 49


@pytest.mark.parametrize("seed", range(5))
def test_two_eras_get_a_rift_and_an_open_mission_and_the_other_five_an_energy(seed):
    state = laid(seed=seed)
    assert len(set(state.tiles)) == 7 and sorted(state.foo_deck) == list(range(7))
    found = Counter((state.rifts[era], state.energy[era], state.tiles[era] in state.marks) for era in range(7))
    assert found == {(1, 0, True): 2, (0, 1, False): 5}


@pytest.mark.parametrize(("size", "clones", "cards"), [(2, 7, 2), (3, 5, 3), (4, 4, 4)])
def test_clones_and_offers_depend_on_the_number_of_players(size, clones, cards):
    state = laid(size)
    assert (sum(map(len, state.clones)), len(state.bag)) == (clones, 28 - clones)
    assert (sum(map(len, state.offers)), len(state.deck)) == (cards, 49 - cards)
    assert all(clone // 7 == era for era in range(7) for clone in state.clones[era])
    assert all(CATALOG.cards[card].origin == ERAS[era] for era in range(7) for card in state.offers[era])


def test_each_agent_starts_at_home_with_three_of_its_six_cards():
    for agent in laid(4).agents:
        tile = CATALOG.agents[agent.name]
        assert (ERAS[agent.era], len(agent.hand), {*agent.hand, *agent.deck}) == (tile.home, 3, {*tile.cards})


def test_the_first_player_and_any_agents_left_out_are_drawn_from_the_seed():
    setups = [LoopGame.new({"seed": seed, "agents": [{}, {"agent": "patch"}, {}]}).setup for seed in range(20)]
    assert {setup.first for setup in setups} == {0, 1, 2}
    assert all(len({seat.agent for seat in setup.agents}) == 3 and setup.agents[1].agent == "patch" for setup in setups)
    assert LoopGame.new({"seed": 7}).state == LoopGame.new({"seed": 7}).state


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"agents": [{}]}, "setup.agents: Its length is 1, but must be 2 to 4"),
        ({"agents": [{}] * 5}, "must be 2 to 4"),
        ({"agents": [{"agent": "embr"}, {}]}, "Did you mean “ember”?"),
        ({"agents": [{"agent": "ember"}] * 2}, "'ember' appears twice"),
        ({"first": 2}, "setup.first: 2 is outside the range 0 to 1"),
        ({"seats": [{}, {}]}, "The key 'seats' is unknown"),
        ({"house_rules": {"chutes": [1, 1]}}, "setup.house_rules.chutes"),
        ([], "Keys with values are needed"),
    ],
)
def test_a_wrong_setup_is_refused_with_its_cause(setup, words):
    with pytest.raises(BadInput) as error:
        LoopGame.new(setup)
    assert words in str(error.value)


@pytest.mark.parametrize("kind", [State, Agent])
def test_a_copy_has_every_field_in_its_place_and_shares_no_list(kind):
    original = kind(*([index] for index, field in enumerate(fields(kind)) if field.init))
    if kind is State:
        original.agents, original.catalog = [], None
    assert original.copy() == original
    state = laid()
    changeable = [field.name for field in fields(State) if isinstance(getattr(state, field.name), list | dict)]
    assert [name for name in changeable if getattr(state.copy(), name) is getattr(state, name)] == []
