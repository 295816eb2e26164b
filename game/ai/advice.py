"""What `hard` would do in a person's place, what else it would think of, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai import reasons, search
from game.ai.lookahead import Outcome, ranked
from game.ai.search import Judged, Line
from game.ai.weights import tuned_weights
from game.rules.commands import Command
from game.rules.events import Event
from game.rules.state import State
from game.session.game import Game

MOST = 3


class Advice(NamedTuple):
    command: Command
    reason: Event  # An entry under `advice.because` in the text catalogue, and its values.
    plan: Event | None = None  # Another, on what the seat went on to do in the line that was searched.
    behind: int = 0  # How much worse it looks than the best move, in hundredths of a VP.


def advise(view: Game) -> Advice:
    """The move that `hard` would make for the seat that is deciding, with a reason."""
    return suggestions(view, 1)[0]


def suggestions(view: Game, most: int = MOST) -> list[Advice]:
    """That move, then the next best that are really different."""
    state = view.state
    evaluator = search.evaluator_for(state, tuned_weights(state))
    looks = ranked(state, view.legal_commands(), evaluator)
    judged = search.compare(state, search.likely(looks), evaluator)
    tried = {own.line.first.commands[0] for own in judged}
    # A move that was not played out is only as good as it looked at first.
    rest = [
        Judged(Line(look, [], look.value, 0), looks[0].value - look.value)
        for look in looks
        if look.commands[0] not in tried
    ]
    different: dict[object, Judged] = {}
    for own in [judged[0], *sorted([*judged[1:], *rest], key=lambda own: own.behind)]:
        different.setdefault(_idea(state, own.line.first.commands[0]), own)
    chosen = [*different.values()][:most]
    if search.is_searched(state, evaluator):  # Each needs its plan.
        chosen = [
            own if own.line.work else own._replace(line=search.play_out(own.line.first, evaluator)) for own in chosen
        ]
    return [explained(own, looks, own is chosen[0]) for own in chosen]


def _idea(state: State, command: Command) -> object:
    """Another Worker or hex for the same action is the same idea, and so is another way to pay for as many Exosuits."""
    if command.verb == "place":
        return state.catalog.main_spaces.get(command.args[1], command.args[1:])[0]
    return command.args[0] if command.verb == "power_up" else command


def explained(judged: Judged, looks: Sequence[Outcome], is_best: bool) -> Advice:
    """`looks` are the decision's moves, ranked."""
    line = judged.line
    return Advice(line.first.commands[0], *reasons.for_line(line, looks, is_best), judged.behind)
