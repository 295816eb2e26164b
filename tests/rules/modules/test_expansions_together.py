"""Which expansions mix, what they hide, and that they leave other games alone."""

from dataclasses import replace

import pytest

from game import BadInput, Game
from game.ai import computer_move
from game.catalog.modules import MIXES
from game.core.schema import plain
from game.rules.secrets import seen_by
from game.session.saving.saves import encode_state
from tests.support.rules import changes, end_era, has, offered, play, results, shown, table
from tests.support.solo import acting, changed, its_spaces, solo, with_own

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
        ("alternate_timeline", "c01 c02 c03", {}),
        # The rulebook prints none for these two. They are from docs/expansions.md.
        ("pioneers hypersync", "c12 c09 c02", {"genius_or_research": "c10", "time_travel": "c13"}),
        ("pioneers guardians hypersync", "c12 c09 c11", {"genius_or_research": "c10", "time_travel": "c13"}),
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


@pytest.mark.parametrize(("held", "figure"), [("3exosuit E", "guardian"), ("4exosuit E genius", "genius")])
def test_outback_mapping_needs_three_exosuits_besides_any_that_goes(held, figure):
    def at_hand(words):
        own = [{"guardians": 1, "powered_guardians": 1}]
        return offered(table(words, modules="doomsday guardians", own=own, experiments=["outback_mapping"]))

    assert f"place {figure} experiment" in at_hand(held)
    assert f"place {figure} experiment" not in at_hand(f"{int(held[0]) - 1}{held[1:]}")


def test_a_warped_exosuit_needs_a_hex_that_no_guardian_has():
    game = table("3E", modules="guardians", own=[{"guardians": 2}], phase="power_up", era=2)
    assert "warp exosuit" not in offered(play(game, "power_up 6 cores:3; guardians 2; power_up 0"))


def test_a_position_leaves_the_chronossus_its_starting_guardian():
    game = table("", opponent="chronossus", modules="guardians", difficulty="starting_guardian")
    assert game.snapshot()["seats"][1]["guardians"] == 1


def test_a_chronossus_that_can_take_no_more_anomalies_still_stops_rolling():
    own, rolls = [{}, {"hypersync": {"research": 1}}], {"paradox": [1, 1], "ai": [2] * 9}
    game = table(
        "", "3anomaly paradox:2 @1.blank", opponent="chronossus", modules="hypersync", era=2, own=own, rolls=rolls
    )
    assert [event.kind for event in end_era(game).log].count("paradox_rolled") == 1


@pytest.mark.parametrize("worker", ["scientist", "engineer"])
def test_an_adventures_recruit_may_take_a_genius_whoever_went(worker):
    cards = {"adventures": ["secret_tunnels"], "rolls": {"adventure": [6]}, "recruit_pool": ["genius", "scientist"]}
    game = table(f"{worker} exosuit 3W", modules="pioneers", **cards)
    assert "recruit genius" in offered(
        play(game, f"place {worker} adventure; deck near; attempt secret_tunnels; copy recruit")
    )


def test_what_lies_on_an_upgrade_board_stays_out_of_the_supply():
    game = table("scientist 2W circle.society", modules="pioneers")
    before = game.state.supply["circle.society"]
    play(game, "place scientist sensor_upgrade.harmony; install circle.society")
    assert Game.from_save_data(game.save_data()).state.supply["circle.society"] == before


@pytest.mark.parametrize("modules", ["pioneers", "guardians", "hypersync"])
def test_c01_cannot_be_flipped_where_it_is_not_in_play(modules):
    with pytest.raises(BadInput, match="replaces that Action tile"):
        table("", opponent="chronossus", modules=modules, difficulty="c01_b")


@pytest.mark.parametrize(
    ("module", "name"), [("pioneers", "adventures"), ("guardians", "guardians"), ("variable_anomalies", "anomalies")]
)
def test_a_goal_is_in_the_deck_only_with_its_module(module, name):
    def dealt(modules):
        return any(name in Game.new({"seed": seed, "modules": modules}).snapshot()["goals"] for seed in range(12))

    assert dealt([module]) and not dealt([other for other in SIX if other != module])


@pytest.mark.parametrize(("module", "name"), [("pioneers", "adventures"), ("guardians", "guardians")])
def test_an_objective_is_in_the_deck_only_with_its_module(module, name):
    def dealt(modules):
        games = (Game.new({"seed": seed, "opponent": "chronossus", "modules": modules}) for seed in range(20))
        return any(name in game.snapshot()["objectives"] for game in games)

    assert dealt([module]) and not dealt([other for other in SIX if other != module])


@pytest.mark.parametrize(("powered", "spaces", "eras"), [(1, ["guardian_hall"], []), (0, [], [1])])
def test_with_no_hex_the_chronossus_uses_a_powered_guardian_before_a_hypersync_tile(powered, spaces, eras):
    own, taken = [{}, {"guardians": 1, "powered_guardians": powered}], ("research.1", "research.2", "council.1")
    game = acting(solo("chronossus", "2exosuit", taken=taken, modules="guardians hypersync", own=own), "research")
    assert (its_spaces(game), [*shown(game, "hypersync", 1).values()]) == (spaces, eras)
    assert len(shown(game, "breakthroughs", 1)) == 1 and has(game, f"{2 - powered}exosuit 0VP", 1)


@pytest.mark.parametrize(("tile", "number"), [("research", 1), ("recruit", 2), ("construct", 3)])
def test_a_guardian_settles_any_hypersync_tile(tile, number):
    own = [{"guardians": 1, "powered_guardians": 1, "hypersync": {tile: 1}}]
    game = play(table("focus:1", modules="guardians hypersync", era=2, own=own), f"place guardian hypersync.{number}")
    assert has(game, "2VP") and shown(game, "hypersync") == {}


def test_a_supercharge_cannot_take_back_the_quantum_tile():
    own = [{"loop": "foreign_labor", "hypersync": {"research": 1}}]
    game = table("genius exosuit focus:1 @2.quantum @2.gold", modules="hypersync quantum_loops", era=5, own=own)
    assert results(game, "place genius hypersync.1") == changes("E | -@2.gold", each="2VP")
