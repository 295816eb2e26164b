from game import Game
from game.ai import players
from game.ai.players import computer_move, play_randomly

SETUP = {"seed": 4, "seats": [{"control": "random"}, {"control": "random"}]}


def test_a_random_player_reaches_every_legal_command():
    game = Game.new(SETUP)
    assert {play_randomly(game, seed) for seed in range(200)} == set(game.legal_commands())


def test_neither_undo_nor_a_reload_changes_a_computers_mind(tmp_path):
    game = Game.new(SETUP)
    for _ in range(15):
        seat = game.snapshot()["decision"]["seat"]
        command = computer_move(game, seat)
        game.apply(command)
        game.undo()
        game.save(tmp_path / "a.json")
        assert computer_move(game, seat) == command == computer_move(Game.load(tmp_path / "a.json"), seat)
        game.redo()


def test_a_computer_is_shown_only_what_its_seat_knows(monkeypatch):
    shown = []
    monkeypatch.setitem(players.PLAYERS, "random", lambda game, seed: shown.append(game))
    for pick in ("warp gold", "warp none"):
        game = Game.new(SETUP, {"phase": "warp"})
        game.apply(pick)
        computer_move(game, 1)
    assert shown[0].state == shown[1].state
    assert shown[0].state.seed != SETUP["seed"] != shown[0].setup.seed
    assert not shown[0].history
