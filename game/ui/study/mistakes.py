"""A reviewed move, in words and on the table."""

from dataclasses import replace
from typing import Any

from game.ai.review import Mistake
from game.rules import engine
from game.session.replay import Replay
from game.session.wording import Wording
from game.ui.table.board.view import Pick, Prompt
from game.ui.table.prompts import prompt_for, suggestion
from game.ui.table.prompts.question import PartialAnswer, Question


def _question(replay: Replay, point: int, say: Wording, brief: Wording) -> Question[Any]:
    move = replay.game.history[point]
    step = engine.decision(move.before)
    assert step is not None
    return Question(move.before, step, move.options, say, brief, PartialAnswer(), "", lambda *_: None)


def in_words(replay: Replay, mistake: Mistake, say: Wording, brief: Wording) -> list[str]:
    """What was played, and what would have been better."""
    question, better = _question(replay, mistake.point, say, brief), mistake.better
    played = suggestion.in_words(question, replay.game.history[mistake.point].command, marked=False)
    instead = suggestion.in_words(question, better.command, marked=False)
    return [say("review.played", move=played), say("review.better", move=instead, why=suggestion.why(say, better))]


def prompt(replay: Replay, mistake: Mistake, say: Wording, brief: Wording) -> Prompt:
    """The decision as it was put, with the better move marked. Nothing in it can be clicked."""
    question = _question(replay, mistake.point, say, brief)
    question = replace(question, partial_answer=suggestion.partial_answer_for(question, mistake.better.command))
    shown = suggestion.with_advice(prompt_for(question), question, mistake.better, "review.better")
    marks = {name: Pick(chosen=True) for name, pick in shown.picks.items() if pick.chosen}
    return replace(shown, picks=marks, buttons=(), lower=None)
