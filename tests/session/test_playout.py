import pytest

from game import Game, IllegalCommand
from game.catalog.modules import MODULES

SETUPS = [
    {"chronobot": "normal"},
    {"opponent": "chronossus", "modules": ["doomsday", "alternate_timeline"]},
    {"seats": [{}] * 4, "modules": [name for name, module in MODULES.items() if module.most_seats == 4]},
]


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_a_playout_plays_the_same_game_and_shares_nothing(setup):
    game = Game.new({"seed": 5, **setup})
    untouched, opening = game.copy(), game.snapshot()
    playout, copies = untouched.playout(), []
    while not game.is_over:
        command = game.legal_commands()[len(copies) % len(game.legal_commands())]
        game.apply(command)
        playout.apply(str(command) if len(copies) % 2 else command)
        copies.append((playout.copy(), game.snapshot()))
        assert (playout.legal_commands(), playout.snapshot()) == (game.legal_commands(), game.snapshot())
    assert playout.is_over and untouched.snapshot() == opening
    assert [copy.snapshot() for copy, _ in copies] == [snapshot for _, snapshot in copies]


def test_a_playout_refuses_as_a_game_does():
    playout = Game.new({"seed": 1}, {"seats": [{"exosuits": 1, "tired": ["genius"]}]}).playout()
    before = playout.snapshot()
    with pytest.raises(IllegalCommand, match="only among the Tired"):
        playout.apply("place genius purify")
    assert playout.snapshot() == before
    assert not any(hasattr(playout, name) for name in ("undo", "save", "log_lines"))
