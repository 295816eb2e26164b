"""Phase 2."""

from game import Game
from tests.support.rules import end_era, has, offered, play, settle, table


def rolls(game):
    return [(event.values["seat"], event.values["era"]) for event in game.log if event.kind == "paradox_rolled"]


def test_the_first_era_has_no_paradox_phase():
    game = Game.new({"seed": 1, "seats": [{}, {}]})
    assert [event.values["phase"] for event in game.log if event.kind == "phase"] == ["preparation", "power_up"]


def test_those_with_the_most_tiles_in_an_era_roll_for_it_in_turn_order():
    game = table(
        "@1.gold @2.titanium @4.water", "@1.gold @1.water @2.uranium", "", era=4, rolls={"paradox": [1, 0, 0, 2]}
    )
    assert rolls(end_era(game)) == [(0, 2), (0, 4), (1, 1), (1, 2)]
    assert has(game, "paradox:1")
    assert has(game, "paradox:2", seat=1)


def test_an_anomaly_returns_every_paradox_and_ends_the_rolls():
    game = settle(end_era(table("paradox:2 @1.gold @2.water", era=2, rolls={"paradox": [2, 2]})))
    assert rolls(game) == [(0, 1)]
    assert has(game, "0paradox anomaly 0travel")


def test_warp_tiles_come_back_only_after_everyone_has_rolled():
    game = table("paradox:2 @1.gold @2.water @2.uranium", "@1.gold @2.water", era=2, rolls={"paradox": [1, 1, 1]})
    play(end_era(game), "site lab.1")
    assert rolls(game) == [(0, 1), (1, 1)]
    assert offered(game) == {"return 1.gold", "return 2.water", "return 2.uranium", "skip"}
    assert rolls(play(game, "return 2.water")) == [(0, 1), (1, 1)]
