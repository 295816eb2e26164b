"""Turns each kind of decision into a sentence, pieces to pick and buttons."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.kit.widgets import Button
from game.rules.commands import SKIP
from game.ui.table.board.extensions import extensions
from game.ui.table.board.view import Prompt
from game.ui.table.prompts import goods, on_pieces, opening, research, turn
from game.ui.table.prompts.question import Question

PROMPTS: dict[str, Callable[[Question[Any]], Prompt]] = {
    "leader": opening.leader,
    "power_up": opening.power_up,
    "warp": opening.warp,
    "turn": turn.turn,
    "extra_placement": turn.extra_placement,
    "construct": on_pieces.construct,
    "site": on_pieces.site,
    "recruit": on_pieces.from_pool,
    "mine": on_pieces.from_pool,
    "salvage": on_pieces.salvage,
    "capital_action": on_pieces.capital_action,
    "copy_action": on_pieces.copy_action,
    "focus": on_pieces.focus,
    "repay": on_pieces.repay,
    "return_warp": on_pieces.return_warp,
    "return_paradox": on_pieces.return_paradox,
    "anomaly": on_pieces.anomaly,
    "remove_anomaly": on_pieces.remove_anomaly,
    "research": research.set_die,
    "breakthrough": research.any_icon,
    "reroll": research.reroll,
    "choose": goods.choose,
    "pay": goods.basket,
    "gain": goods.basket,
    "range": goods.reach,
    "leader_offer": on_pieces.leader_offer,
}


def _own_prompt(question: Question[Any]) -> Prompt:
    added = (extension.prompt(question) for extension in extensions(question.state))
    return next(filter(None, added), None) or PROMPTS[question.step.kind](question)


def prompt_for(question: Question[Any]) -> Prompt:
    """What the table shows and offers for an open decision."""
    # A rule that was corrected after the game was saved can leave its open question with no answer.
    prompt = Prompt(question.sentence("lapsed")) if list(question.options) == [SKIP] else _own_prompt(question)
    if prompt.tray and question.partial_answer.lowered:
        show = Button("raise", question.say("button.raise"), question.edit(lowered=False), True)
        return replace(prompt, tray=None, buttons=[show])
    if prompt.tray:
        prompt = replace(
            prompt,
            lower=Button(
                "lower", question.say("button.lower"), question.edit(lowered=True), hint=question.say("tip.lower")
            ),
        )
    if SKIP not in question.options:
        return prompt
    return replace(prompt, buttons=[*prompt.buttons, question.button("skip", question.say("button.skip"), SKIP)])
