"""Asks `hard` what it would do in a person's place."""

from collections.abc import Callable

from game.ai.advice import Advice, suggestions
from game.ai.players import view_for_computer
from game.core.thinker import Thinker, ThinkingJob
from game.session.game import Game


class Suggester:
    def __init__(self, game: Game, thinker: Thinker, on_advice: Callable[[Advice], None]) -> None:
        self._game, self._thinker, self._on_advice = game, thinker, on_advice
        self._job: ThinkingJob[list[Advice]] | None = None
        self.offered: list[Advice] = []  # The best first.
        self.advice: Advice | None = None  # The one that is laid out on the table.

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def ask(self) -> None:
        """Start thinking of a suggestion, unless one is there or under way."""
        if not (self._job or self.advice):
            self._job = self._thinker.think(suggestions, view_for_computer(self._game))

    def forget(self) -> None:
        """Drop the suggestion, and any thinking about it."""
        if self._job:
            self._thinker.cancel()
        self._job, self.offered, self.advice = None, [], None

    def update(self) -> None:
        """Show the suggestions, if they have come."""
        if self._job and self._job.done.is_set():
            job, self._job = self._job, None
            if job.error:
                raise job.error
            if job.answer:
                self.offer(job.answer)

    def offer(self, offered: list[Advice]) -> None:
        """Show these moves, which counts as one hint."""
        self.offered = offered
        self._game.hints += 1
        self.choose(offered[0])

    def choose(self, advice: Advice) -> None:
        """Lay one of them out."""
        self.advice = advice
        self._on_advice(advice)
