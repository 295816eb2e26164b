"""Where the table stands at each step of a lesson."""

from typing import NamedTuple

from game.core.errors import BadInput, quote
from game.session.game import Game
from game.session.lessons import Lesson
from game.ui.table.controller.playback import Moment, moments


class Cue(NamedTuple):
    moves: int
    unseen: int  # Log entries of the last move that are still being played back; 0 at the next decision.

    def reached(self, game: Game) -> bool:
        """Whether the table has shown the game as far as this cue."""
        return (len(game.history), -game.unseen) >= (self.moves, -self.unseen)


def cues(lesson: Lesson) -> list[Cue]:
    """One for each step, and one for the end. Steps in a row that name the same moment share it."""
    game, found = lesson.game_after(0), []
    ahead: list[Moment] = []
    for index, step in enumerate(lesson.script.steps):
        names = [_name(moment) for moment in ahead]
        if step.during and step.during not in names:
            with lesson.document.locating_errors():
                key = "lessons.bad.other_moment" if names else "lessons.bad.no_moment"
                place = "lesson", "steps", index, "during"
                raise BadInput(key, *place, value=quote(step.during), known=", ".join(dict.fromkeys(names)))
        ahead = ahead[names.index(step.during) :] if step.during else []
        found.append(Cue(len(game.history), ahead[0].after + len(ahead[0].events) if ahead else 0))
        if step.do:
            game.apply(lesson.moves[len(game.history)])
            ahead = moments(game.recap())
    return [*found, Cue(len(game.history), 0)]


def _name(moment: Moment) -> str:
    return f"phase.{moment.view.phase}" if moment.kind == "phase" else moment.kind
