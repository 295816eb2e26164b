import signal
from itertools import islice
from pathlib import Path

import pytest

from game import Game
from game.ai import players
from game.ai.simulation import play_one, simulate
from game.ai.standings import interval


@pytest.fixture
def games(monkeypatch):
    """Every game that a simulation starts."""
    started, new = [], Game.new
    monkeypatch.setattr(Game, "new", lambda setup: started.append(new(setup)) or started[-1])
    return started


@pytest.fixture
def marked(monkeypatch):
    """A second kind of player, so that the seats can be told apart."""
    monkeypatch.setitem(players.PLAYERS, "human", lambda game, commands: commands[-1])
    return "human"


def test_each_player_gets_every_path_in_every_place(games, marked):
    list(simulate([marked, "random"], range(24)))
    sat = {(who, seat.path) for game in games for who, seat in enumerate(game.setup.seats) if seat.control == marked}
    assert len(sat) == 8
    assert len({tuple((seat.control, seat.path) for seat in game.setup.seats) for game in games}) == 4 * 3 * 2


@pytest.mark.parametrize("seed", range(3))
def test_results_are_indexed_as_the_players_were_given(seed, games, marked):
    result = play_one(["random", marked, "random"], None, seed)
    seat, snapshot = [seat.control for seat in games[0].setup.seats].index(marked), games[0].snapshot()
    assert result.scores[1] == snapshot["seats"][seat]["score"]["total"]
    assert result.decisions[1] == sum(move.seat == seat for move in games[0].history)
    assert (1 in result.winners) == (seat in snapshot["winners"])
    assert all(result.scores[winner] == max(result.scores) for winner in result.winners)


def test_the_chronobot_is_last(games):
    result = play_one(["random"], "expert", 1)
    assert result.scores == [seat["score"]["total"] for seat in games[0].snapshot()["seats"]]
    assert result.decisions == [len(games[0].history), 0]


def test_jobs_change_nothing_and_a_long_run_starts_at_once():
    alone = list(simulate(["random"], range(3), chronobot="normal"))
    assert list(islice(simulate(["random"], range(10**9), chronobot="normal", jobs=2), 3)) == alone


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (190, 200, 0.9104, 0.9726)]
)
def test_the_interval_is_wilsons(wins, games, low, high):
    assert interval(wins, games) == pytest.approx((low, high), abs=1e-4)


def ends_when_told(game, commands):
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
    return commands[0]


def test_jobs_can_be_ended_even_if_the_caller_handles_sigterm(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])  # So that the jobs can import the player.
    before = signal.signal(signal.SIGTERM, lambda *_: None)
    try:
        assert len(list(simulate([ends_when_told], range(2), chronobot="normal", jobs=2))) == 2
    finally:
        signal.signal(signal.SIGTERM, before)
