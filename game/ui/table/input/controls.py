"""The buttons that are on the table whatever is being asked."""

from collections.abc import Callable
from functools import partial

from game.kit.widgets import Button
from game.rules.commands import PASS, Command
from game.rules.phases.clean_up import is_final_era
from game.session.wording import Wording
from game.ui.table.controller.confirmations import after_passing, pass_ends_rounds
from game.ui.table.controller.play import Play

Action = Callable[[], None] | None


def top_row(say: Wording, *, suggest: Action, undo: Action, redo: Action, rules: Action, menu: Action) -> list[Button]:
    """The buttons at the top of the table."""
    return [
        Button("suggest", say("advice.button"), suggest, hint=say("advice.hint"), refusal=say("advice.not_now")),
        Button("undo", say("button.undo"), undo, hint=say("tip.undo"), refusal=say("refused.nothing_to_undo")),
        Button("redo", say("button.redo"), redo, hint=say("tip.redo"), refusal=say("refused.nothing_to_redo")),
        Button("rules", say("button.rules"), rules, hint=say("tip.rules")),
        Button("menu", say("button.menu"), menu, hint=say("tip.menu")),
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
