"""Which expansions mix, what they hide, and that they leave other games alone."""

from dataclasses import replace

import pytest

from game import BadInput, Game
from game.ai import computer_move
from game.catalog.modules import MIXES
from game.core.schema import plain
from game.rules.secrets import seen_by
from game.session.saving.saves import encode_state
from tests.support.rules import offered, play, table
from tests.support.solo import changed, with_own

SIX = ["pioneers", "guardians", "neutronide", "hypersync", "quantum_loops", "variable_anomalies"]


@pytest.mark.parametrize(
    ("modules", "tiles", "covered"),
    [  # The Solo Opponents rulebook, page 19.
        ("pioneers", "c03 c09 c02", {"genius_or_research": "c10"}),
        ("guardians", "c02 c11 c03", {}),
        ("hypersync", "c12 c02 c03", {"time_travel": "c13"}),
        ("guardians hypersync", "c12 c11 c03", {"time_travel": "c13"}),
        ("guardians pioneers", "c03 c09 c11", {"genius_or_research": "c10"}),
        ("neutronide quantum_loops variable_anomalies", "c01 c02 c03", {}),
    ],
)
def test_the_chronossuss_tiles(modules, tiles, covered):
    game = table("", opponent="chronossus", modules=modules)
    assert game.snapshot()["action_tiles"] == [f"{tile}_a" for tile in tiles.split()]
    assert game.state.catalog.chronossus.covers == covered


@pytest.mark.parametrize("name", SIX)
def test_forbidden_mixes_are_refused_with_the_reason(name):
    for rival in ({"chronobot": "normal"}, {"opponent": "chronobot_2020"}):
        with pytest.raises(BadInput, match="only the base game"):
            Game.new({**rival, "modules": [name]})
    assert Game.new({"modules": ["doomsday", name]}).legal_commands()
    if name in ("pioneers", "guardians", "hypersync"):
        with pytest.raises(BadInput, match="cannot be mixed with Doomsday"):
            Game.new({"opponent": "chronossus", "modules": ["doomsday", name]})
    else:
        assert Game.new({"opponent": "chronossus", "modules": ["doomsday", name]}).legal_commands()


@pytest.mark.parametrize("mix", MIXES)
def test_each_suggested_mix_can_be_played(mix):
    assert Game.new({"modules": list(MIXES[mix]), "seats": [{}] * 4}).legal_commands()


def view(game, who):
    return encode_state(seen_by(game.state, who, 5))


@pytest.mark.parametrize(
    ("module", "secret"),
    [
        ("pioneers", lambda own: {"decks": {deck: cards[::-1] for deck, cards in own.decks.items()}}),
        ("quantum_loops", lambda own: {"deck": own.deck[::-1]}),
        ("quantum_loops", lambda own: {"boxed": ""}),
        ("variable_anomalies", lambda own: {"primary": own.primary[:1] + own.primary[:0:-1]}),
    ],
)
def test_a_view_does_not_depend_on_a_secret(module, secret):
    game = table("", modules=" ".join(SIX))
    other = with_own(game, module, **secret(game.state.module_state[module]))
    assert plain(other.state) != plain(game.state) and view(other, 0) == view(game, 0)


def test_only_the_adventurer_knows_the_cards_drawn():
    first, second = (
        play(table("engineer exosuit W", modules="pioneers", adventures=[top]), "place engineer adventure; deck near")
        for top in ("old_sewers", "nuclear_winter")
    )
    assert offered(first.seen_by(0, 5)) == {"attempt old_sewers"} and view(first, 1) == view(second, 1)


@pytest.mark.parametrize("moves", ["loop interdimensional_espionage", "loop future_blueprints; stack factory"])
def test_only_the_chooser_knows_the_tiles_looked_at(moves):
    offer = ["interdimensional_espionage", "future_blueprints"]
    game = play(table("T G", modules="quantum_loops", phase="warp", loops=offer), f"warp quantum; warp none; {moves}")
    other = changed(game, lambda state: state.steps.append(replace(last := state.steps.pop(), tiles=last.tiles[::-1])))
    assert offered(game.seen_by(0, 5)) == offered(game) and view(game, 1) == view(other, 1)


@pytest.mark.parametrize("setup", [{"seats": [{}, {}]}, {"opponent": "chronossus"}])
def test_the_computer_plays_a_whole_game_with_all_of_them_and_uses_them(setup):
    game = Game.new({"seed": 2, "modules": SIX, **setup})
    while not game.is_over:
        game.apply(computer_move(game, "normal"))
    own = {event.kind for event in game.log if event.values.get("seat") in game.state.players}
    assert len(own & {"adventure_won", "upgraded", "enlisted", "future_action", "loop_taken"}) >= 3
