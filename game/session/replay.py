"""A game seen again from its start, and the new games that can be made from it. The game itself is never changed."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from game.rules import drafting
from game.rules.events import Event
from game.rules.state import State
from game.session.game import Game
from game.session.setup import HUMAN

# A seat is always asked before one of these is written about it.
ANSWERS = ("powered", "warped", "warped_nothing", "placed", "passed")


class Replay:
    """A point is a number of moves made: 0 is the start, and `end` is the game as it stands."""

    def __init__(self, game: Game) -> None:
        self.game, self.end = game, len(game.history)
        self.states = [*(move.before for move in game.history), game.state]
        later = accumulate((move.logged for move in reversed(game.history)), initial=0)
        self._logged = [max(0, len(game.log) - count) for count in later][::-1]
        self._eras = [state.era for state in self.states]
        self.eras = range(self._eras[0], self._eras[-1] + 1)

    def log(self, point: int) -> Sequence[Event]:
        """The log up to a point of the replay."""
        return self.game.log[: self._logged[point]]

    @property
    def whole(self) -> bool:
        """False if a corrected rule has cost the game its earlier moves, which only the log still tells of."""
        players = len(self.game.setup.seats)
        return not any(event.kind in ANSWERS and event.values["seat"] < players for event in self.log(0))

    @property
    def people(self) -> list[int]:
        """The seats in which a person has made a move."""
        moved = {move.seat for move in self.game.history}
        return [who for who, seat in enumerate(self.game.setup.seats) if seat.control == HUMAN and who in moved]

    def start_of(self, era: int) -> int:
        """The first point in that Era, or the nearest that there is."""
        return min(bisect_left(self._eras, era), self.end)

    def place(self, point: int) -> float:
        """From 0 to 1, on a scale that gives each Era the same room."""
        era = self._eras[point]
        first, last = self.start_of(era), self.start_of(era + 1)
        return (self.eras.index(era) + (point - first) / max(last - first, 1)) / len(self.eras)

    def point_at(self, place: float) -> int:
        """The point nearest to a place on the slider."""
        return min(range(self.end + 1), key=lambda point: abs(self.place(point) - place))

    def holds_secret(self, point: int) -> bool:
        """Whether a pick has been made by then that the game has still not revealed."""
        return all(map(_has_picks, self.states[point:]))

    def seen_by(self, point: int, seat: int, seed: int) -> Game:
        """The game at a point, with all that the seat could not know then dealt afresh from `seed`."""
        return Game(self.game.setup, self.states[point], self.game.history[point].options).seen_by(seat, seed)

    def branch(self, point: int) -> Game:
        """A new game from that point. It counts a rewind, as its player may have seen what comes next."""
        game = self._until(point)
        game.rewinds, game.hints = self.game.rewinds + 1, self.game.hints
        return game

    def rematch(self, same_deal: bool) -> Game:
        """The same seats and rules. The same deal of a game that began at a position is that position."""
        if same_deal and from_position(self.game) and self.whole:
            return self._until(0)
        return Game.new((self.game.setup if same_deal else replace(self.game.setup, seed=None)).plain())

    def _until(self, point: int) -> Game:
        data = self.game.save_data()
        cut = replace(data, state=self.states[point], moves=data.moves[:point], log=tuple(self.log(point)))
        unseen = data.unseen if point == self.end else 0
        return Game.from_save_data(replace(cut, rewinds=0, hints=0, unseen=unseen, title=""))


def _has_picks(state: State) -> bool:
    return any(seat.pick is not None for seat in state.seats) or any(drafting.current(state).kept)


def from_position(game: Game) -> bool:
    """A dealt game opens with Preparation, and a position never does."""
    return (
        next((event.values["phase"] for event in game.log if event.kind == "phase"), game.state.phase) != "preparation"
    )
