"""Enters a game of Anachrony in the records, and tells of new best scores."""

from game.core.recorder import BaseRecorder
from game.core.text import joined, say
from game.session.game import Game
from game.session.results.records import Records, Result, seat_results
from game.session.results.tallies import new_bests
from game.session.setup import HUMAN
from game.session.wording import shown_name


class Recorder(BaseRecorder[Result]):
    def __init__(self, game: Game) -> None:
        super().__init__(game, any(seat.control == HUMAN for seat in game.setup.seats), Records)
        self._game: Game = game

    def _news(self, result: Result, results: list[Result]) -> str:
        if result.seats != seat_results(self._game):
            return say("records.news.first_ending")
        if bests := new_bests(result, results):
            return say("records.news.best", names=joined(shown_name(seat.name) for seat in bests))
        return say("records.news.entered")
