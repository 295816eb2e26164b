"""Rules that the Essential Edition's rulebook settles, for it alone or for both editions."""

import pytest

from game import Game
from game.ai.players import view_for_computer
from game.rules import drafting
from game.session.replay import from_position
from tests.support.rules import asked, changes, comes_back, end_era, has, offered, play, refusal, results, settle, table

BOTH = pytest.mark.parametrize("edition", ["original", "revised"])


def test_power_plant_113_goes_back_exactly_as_far_as_was_paid():
    game = table("scientist 9T #113", edition="revised", era=4)
    assert results(game, "place scientist building.113") == changes(
        "-T +VP -focus | -2T +2VP -2focus | -3T +3VP -3focus"
    )


def test_labs_add_distance_to_113_but_no_vp():
    game = play(table("scientist 2T #113 #401", edition="revised", era=6), "place scientist building.113; range 2")
    assert offered(game, "focus") == {"3", "4"} and has(game, "2VP") and refusal(game, "focus 5") == "too_near"


def test_the_original_113_and_the_revised_112_still_allow_a_nearer_era():
    for edition, tile, goods in (("original", 113, "9T"), ("revised", 112, "9W")):
        game = play(
            table(f"scientist {goods} #{tile}", edition=edition, era=4), f"place scientist building.{tile}; range 5"
        )
        assert offered(game, "focus") == {"1", "2", "3"}


@pytest.mark.parametrize("tile", range(101, 116))
def test_no_power_plant_works_in_era_1_of_the_essential_edition(tile):
    held, move = f"scientist 3W T G U N #{tile}", f"place scientist building.{tile}"
    assert refusal(table(held, edition="revised"), move) == "no_past"
    assert move in offered(table(held, edition="revised", era=2)) & offered(table(held))


@BOTH
def test_wolfe_pays_for_exosuits_before_his_empty_hexes_give_water(edition):
    def options(held, count):
        return offered(table(held, path="dominance", edition=edition, phase="power_up"), f"power_up {count}")

    assert options("", 4) == options("W", 4) == set()
    assert options("", 3) == {"", "buy:1"}
    assert options("2W", 4) == {"cores buy:1", "cores buy:2"}


@BOTH
def test_progress_b_keeps_a_worker_motivated_only_on_its_own_buildings(edition):
    def fate(mine, theirs):
        game = table(
            f"genius W #quantum_chameleon {mine}", theirs, path="progress", leader="cornella", side="B", edition=edition
        )
        return comes_back(game, "place genius superproject.quantum_chameleon")

    assert (fate("#205", ""), fate("", "#205")) == ("active", "tired")


@BOTH
def test_the_grand_reservoir_lowers_a_later_cost_of_the_turn_that_built_it(edition):
    held = "2scientist tired.engineer exosuit #exocrawler #110 2U 2T 2W square.society"
    game = table(held, edition=edition, era=2, timeline=["cloning_vat", "grand_reservoir"])
    settle(
        play(game, "free superproject.exocrawler; place scientist construct.1; construct superproject.grand_reservoir")
    )
    assert has(game, "0W #grand_reservoir")
    assert has(settle(play(game, "place scientist building.110")), "0W focus:1")
    assert not end_era(game).state.water_rebate_open


def drafted(edition, seats, seed, modules=("goal_draft",)):
    game = Game.new({"seed": seed, "edition": edition, "modules": list(modules), "seats": [{}] * seats})
    dealt = {card for hand in drafting.current(game.state).hands for card in hand}
    kept = set()
    while asked(game)[1] == "draft":
        kept |= set((command := game.legal_commands()[0]).args)
        game.apply(command)
    return dealt, set(game.snapshot()["goals"]) - kept


def test_the_essential_editions_draft_is_topped_up_from_undealt_cards_where_there_are_any():
    for seed in range(12):
        dealt, drawn = drafted("revised", 3, seed)
        assert len(drawn) == 2 and not drawn & dealt
        dealt, drawn = drafted("revised", 4, seed, ("goal_draft", "doomsday"))
        assert len(drawn) == 1 and not drawn & dealt
        dealt, drawn = drafted("revised", 4, seed)
        assert len(drawn) == 1 and drawn <= dealt
    assert any(set.intersection(*drafted("original", 3, seed)) for seed in range(12))


@pytest.mark.parametrize(("edition", "prepared"), [("original", True), ("revised", False)])
def test_the_essential_edition_settles_drafts_and_leaders_before_the_first_preparation(edition, prepared):
    seats = [{"leader": "choose"}] * 2
    game, kinds = (
        Game.new({"seed": 3, "edition": edition, "modules": ["goal_draft", "asset_draft"], "seats": seats}),
        [],
    )
    while (kind := asked(game)[1]) != "power_up":
        state = game.state
        shown = bool(state.mine_pool), bool(state.recruit_pool), bool(state.secondary["lab"]), state.face_up(2)
        assert shown == (prepared,) * 4 and state.face_up(1) and not from_position(game)
        kinds.append(kind)
        game.apply(game.legal_commands()[0])
    assert kinds == ["draft"] * 10 + ["leader"] * 2
    assert game.state.mine_pool and game.state.face_up(2) and len(game.state.secondary["lab"]) == 1


def test_era_2s_superproject_is_a_secret_until_that_preparation():
    game = Game.new({"seed": 3, "edition": "revised", "seats": [{"leader": "choose"}] * 2})
    assert len({game.seen_by(0, seed).state.timeline[1] for seed in range(9)}) > 1
    other = game.seen_by(0, 1)
    assert other.state.timeline[1] != game.state.timeline[1]
    assert view_for_computer(other).state == view_for_computer(game).state
