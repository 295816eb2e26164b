"""One Paradox in place of each roll."""

from tests.support.rules import asked, end_era, has, play, settle, table


def next_era(*seats, **more):
    return end_era(table(*seats, modules="fixed_paradox", era=4, rolls={"paradox": [2, 0, 2, 0]}, **more))


def test_each_era_with_the_most_tiles_gives_one_paradox():
    game = next_era("@1.gold @2.water @3.uranium", "@2.gold @3.water @3.uranium", "")
    assert has(game, "2paradox") and has(game, "2paradox", seat=1) and has(game, "0paradox", seat=2)
    assert "paradox" not in game.state.rolled


def test_an_anomaly_still_ends_them():
    game = next_era("paradox:2 @1.gold @2.water @3.uranium")
    assert asked(game) == (0, "anomaly") and has(settle(game), "anomaly 0paradox")


def test_the_chronobot_takes_one_too_but_still_rolls_for_its_warp_tiles():
    game = next_era("@1.gold", "@2.blank", level="normal")
    assert has(game, "paradox") and has(game, "paradox", seat=1)
    assert has(play(game, "power_up 0; warp none"), "2@5.blank", seat=1)
