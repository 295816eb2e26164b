"""Which opponents, options and modules go together."""

import pytest

from game import BadInput, Game
from game.catalog.difficulty import options_of, playable_options
from game.catalog.modules import OPPONENTS

CHRONOSSUS, BOT_2020, BOT = {"opponent": "chronossus"}, {"opponent": "chronobot_2020"}, {"chronobot": "normal"}


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({**BOT, "difficulty": ["no_reboot"]}, r"difficulty\[0\]: 'no_reboot' is not an option for 'chronobot'"),
        ({**BOT_2020, "difficulty": ["minimum_3"]}, "'minimum_3' is not an option for 'chronobot_2020'"),
        ({**CHRONOSSUS, "difficulty": ["minimum_6"]}, "'minimum_6' is not an option for 'chronossus'"),
        ({"difficulty": ["b_sides"]}, "'b_sides' is an option for a solo opponent, and this game has none"),
        ({**BOT, "difficulty": ["minimum_3", "minimum_6"]}, r"\[1\]: 'minimum_6' cannot be played together with"),
        ({**CHRONOSSUS, "difficulty": ["energy_1", "energy_3"]}, "together with 'energy_1'"),
        ({**CHRONOSSUS, "difficulty": ["objectives_0", "objectives_2"]}, "together with 'objectives_0'"),
        ({**CHRONOSSUS, "difficulty": ["c01_b", "b_sides"]}, "together with 'c01_b'"),
        ({**CHRONOSSUS, "difficulty": ["b_sides", "c01_b"]}, "together with 'b_sides'"),
        ({**CHRONOSSUS, "difficulty": ["b_sides", "b_sides"]}, "'b_sides' appears twice"),
        ({**CHRONOSSUS, "difficulty": ["c07_b"]}, "'c07_b' can be played only with 'doomsday'"),
        ({**CHRONOSSUS, "difficulty": ["c01_b"], "modules": ["doomsday"]}, "replaces that Action tile"),
        ({**CHRONOSSUS, "difficulty": ["b_side"]}, "'b_side' is unknown.*b_sides"),
        ({**BOT, "difficulty": ["expert"]}, "'expert' is unknown"),
        ({**BOT_2020, "modules": ["doomsday"]}, "'doomsday' cannot be played against the Chronobot"),
        ({**BOT_2020, "modules": ["alternate_timeline"]}, "cannot be played against the Chronobot"),
        ({**CHRONOSSUS, "modules": ["goal_draft"]}, "'goal_draft' has no rules for a game against the Chronossus"),
        ({**CHRONOSSUS, "modules": ["asset_draft"]}, "has no rules for a game against the Chronossus"),
        ({**CHRONOSSUS, **BOT}, "setup.opponent: A game has one opponent"),
        ({"opponent": "chronobot"}, "set “chronobot” to a level"),
        ({**CHRONOSSUS, "seats": [{}, {}]}, "exactly one seat, not 2"),
        ({"modules": ["chronossus"]}, "'chronossus' is unknown"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(setup, message):
    with pytest.raises(BadInput, match=message):
        Game.new(setup)


@pytest.mark.parametrize("opponent", OPPONENTS)
def test_every_option_can_be_played_and_survives_a_save(opponent, tmp_path):
    for name, (_, module) in options_of(opponent).items():
        rival = BOT if opponent == "chronobot" else {"opponent": opponent}
        game = Game.new({**rival, "difficulty": [name], "modules": [module] * bool(module)})
        game.save(tmp_path / "game.json")
        assert Game.load(tmp_path / "game.json").state == game.state and name in game.state.difficulty


def test_ticks_that_cannot_be_played_are_left_out():
    wanted = ["minimum_3", "energy_2", "energy_1", "c07_b", "c01_b"]
    assert playable_options(wanted, "chronossus", []) == ["c01_b", "energy_1"]
    assert playable_options(wanted, "chronossus", ["doomsday"]) == ["energy_1", "c07_b"]
