"""Turns each kind of decision into a sentence, pieces to pick and buttons."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.rules.commands import SKIP
from game.ui.kit.widgets import Button
from game.ui.table.prompts import goods, modules, on_pieces, opening, research, turn
from game.ui.table.prompts.asking import Asking
from game.ui.table.view import Prompt

PROMPTS: dict[str, Callable[[Asking[Any]], Prompt]] = {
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
    "leader_offer": modules.leader_offer,
    "doomsday_marker": modules.marker,
    "warp_order": modules.warp_order,
    "draft": modules.draft,
}
NEED_POOLS = ("leader", "draft", "copy_action")


def prompt_for(ask: Asking[Any]) -> Prompt:
    # A rule that was corrected after the game was saved can leave its open question with no answer.
    prompt = Prompt(ask.sentence("lapsed")) if list(ask.options) == [SKIP] else PROMPTS[ask.step.kind](ask)
    if prompt.tray and ask.draft.lowered:
        show = Button("raise", ask.say("button.raise"), ask.edit(lowered=False), True)
        return replace(prompt, tray=None, buttons=[show])
    if prompt.tray and not prompt.aside:
        prompt = replace(
            prompt,
            pools=ask.step.kind in NEED_POOLS,
            lower=Button("lower", ask.say("button.lower"), ask.edit(lowered=True), hint=ask.say("tip.lower")),
        )
    if SKIP not in ask.options:
        return prompt
    return replace(prompt, buttons=[*prompt.buttons, ask.button("skip", ask.say("button.skip"), SKIP)])
