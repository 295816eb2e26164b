"""The buttons that are on the table whatever is being asked."""

from collections.abc import Callable, Mapping
from functools import partial

from game.kit.widgets import Button
from game.rules.commands import PASS, Command
from game.rules.phases.clean_up import is_final_era
from game.session.wording import Wording
from game.ui.table.controller.confirmations import after_passing, pass_ends_rounds
from game.ui.table.controller.play import Play

Action = Callable[[], None] | None
# Each button's label, hint and refusal.
WORDS = {
    "boards": ("button.boards", "tip.boards", ""),
    "rules": ("button.rules", "tip.rules", ""),
    "menu": ("button.menu", "tip.menu", ""),
    "undo": ("button.undo", "tip.undo", "refused.nothing_to_undo"),
    "redo": ("button.redo", "tip.redo", "refused.nothing_to_redo"),
    "suggest": ("advice.button", "advice.hint", "advice.not_now"),
}


def standing(say: Wording, actions: Mapping[str, Action]) -> list[Button]:
    """The buttons with these names, each disabled if it has no action."""
    return [
        Button(name, say(label), actions[name], hint=say(hint), refusal=say(refusal) if refusal else "")
        for name, (label, hint, refusal) in WORDS.items()
        if name in actions
    ]


def passing(say: Wording, play: Play, send: Callable[[Command], None]) -> Button:
    """The Pass button, disabled when passing is not legal."""
    label = "pass_last" if is_final_era(play.state) else "pass_solo" if pass_ends_rounds(play.state) else "pass"
    own_turn = play.state.phase == "actions" and (play.asked or play.held)
    refusal = "cannot_pass" if not own_turn else "cannot_pass_yet" if play.asked else "cannot_pass_moved"
    return Button(
        "pass",
        say(f"button.{label}"),
        partial(send, PASS) if play.asked and PASS in play.game.legal_commands() else None,
        hint=after_passing(play.state, say),
        refusal=say(f"prompt.{refusal}"),
    )
