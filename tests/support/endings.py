"""Short games that end at the window, for the tests of the results, the replay and the records."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from game import Game
from tests.support.desk import SMALL, Desk
from tests.support.inspection import fine_flaws, flaws
from tests.support.scenarios import SEATS, all_pass, perform, until

GAMES = Path(__file__).parent.parent / "games"
LONG_NAMES = [{**seat, "name": f"{seat['name']} {'W' * 180}"[:200]} for seat in SEATS]


def finish(desk):
    """Everyone passes in the last Era, and the scores are counted."""
    all_pass(desk)
    until("game_over")(desk)
    desk.click("continue")
    desk.rest(4)
    return desk


def last_era(*held, **setup):
    return Desk.at({"era": 7, "goals": [], "seats": list(held)}, **setup)


@cache
def _recorded(name):
    return Game.load(GAMES / f"{name}.yaml").save_data()


def recorded(name):
    return Game.from_save_data(_recorded(name))


def at_results(game, *gestures, size=SMALL):
    desk = Desk(size, game)
    desk.rest(4)
    return perform(desk, gestures)


def passed_out(setup, position):
    """A game in which the last answer is always given, which is to pass or decline."""
    game = Game.new(setup, position)
    while not game.is_over:
        game.apply(game.legal_commands()[-1])
    return game


def without_history(game):
    """As it opens once a corrected rule makes its moves lead elsewhere."""
    record = game.save_data()
    return Game.from_save_data(replace(record, moves=("skip", *record.moves)))


def all_flaws(desk):
    return flaws(desk) + fine_flaws(desk)
