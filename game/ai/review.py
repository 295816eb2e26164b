"""Goes over a person's moves for the ones that cost most, knowing only what that person could at the time."""

from collections import Counter
from collections.abc import Callable, Generator
from functools import partial
from statistics import mean
from typing import NamedTuple

from game.ai import search
from game.ai.advice import Advice, explained
from game.ai.lookahead import ranked
from game.ai.weights import VP, tuned_weights
from game.rules.commands import Command
from game.session.game import Game
from game.session.replay import Replay

MOST = 3
# The worst of many rough verdicts are mostly bad luck in the one deal that was tried. So the suspects are judged again,
# over several fresh deals, and only that counts.
SUSPECTS, DEALS = 8, 4
LEAST = VP // 2  # Anything closer is a matter of taste.


class Verdict(NamedTuple):
    better: Advice
    cost: int  # Of the move that was made, in hundredths of a VP. Below zero if that looked the better.


class Mistake(NamedTuple):
    point: int  # Of the replay, before the move.
    better: Advice
    cost: int


Task = tuple[Callable[[Game], Verdict], Game]


def judge(played: Command, against: Command | None, view: Game) -> Verdict:
    """Compare a move with the best that the search finds, or only `against` one other."""
    state, options = view.state, view.legal_commands()
    evaluator = search.evaluator_for(state, tuned_weights(state))
    looks = ranked(state, options, evaluator)
    known = {look.commands[0]: look for look in looks}
    commands = [against] if against else [look.commands[0] for look in search.likely(looks)]
    tried = [known.get(own) or ranked(state, [own], evaluator)[0] for own in dict.fromkeys((played, *commands))]
    judged = {own.line.first.commands[0]: own for own in search.compare(state, tried, evaluator)}
    better = judged[against or next(iter(judged))]
    return Verdict(explained(better._replace(behind=0), looks, True), judged[played].behind - better.behind)


class Review:
    """It does no thinking itself. Whoever runs it gives each `task` its view, and calls `record` with the verdict."""

    def __init__(self, replay: Replay, who: int) -> None:
        self._replay, self.who = replay, who
        self._points = [
            point
            for point, move in enumerate(replay.game.history)
            if move.seat == who and len(move.options) > 1 and not replay.holds_secret(point + 1)
        ]
        self.done, self.total = 0, len(self._points) + min(SUSPECTS, len(self._points)) * DEALS
        self.mistakes: list[Mistake] = []  # The costliest first, once there is no task left.
        self._work = self._steps()
        self.task = next(self._work, None)

    def record(self, verdict: Verdict) -> None:
        """Take the answer to the present task, and move on to the next."""
        self.done += 1
        try:
            self.task = self._work.send(verdict)
        except StopIteration:
            self.task, self.done = None, self.total

    def _task(self, point: int, deal: int, against: Command | None = None) -> Task:
        played = self._replay.game.history[point].command
        return partial(judge, played, against), self._replay.seen_by(point, self.who, point * (DEALS + 1) + deal)

    def _steps(self) -> Generator[Task, Verdict, None]:
        rough: list[Mistake] = []
        for point in self._points:
            rough.append(Mistake(point, *(yield self._task(point, 0))))
        found = []
        for point, better, cost in sorted(rough, key=lambda mistake: -mistake.cost)[:SUSPECTS]:
            verdicts = []
            for deal in range(1, DEALS + 1) if cost >= LEAST else ():
                verdicts.append((yield self._task(point, deal, better.command)))
            if verdicts and (cost := round(mean(verdict.cost for verdict in verdicts))) >= LEAST:
                found.append(Mistake(point, _usual(verdicts), cost))
        self.mistakes = sorted(found, key=lambda mistake: -mistake.cost)[:MOST]


def _usual(verdicts: list[Verdict]) -> Advice:
    """With the plan that most of the deals agree on."""
    plans = Counter(repr(verdict.better.plan) for verdict in verdicts)
    return max(verdicts, key=lambda verdict: plans[repr(verdict.better.plan)]).better
