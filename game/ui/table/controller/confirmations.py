"""What the window asks before a command or an undo goes ahead."""

from game.rules import solo
from game.rules.commands import PASS, SKIP, Command
from game.rules.phases.clean_up import is_final_era
from game.rules.state import State
from game.session.wording import Wording
from game.ui.table.controller.play import Play, Undo


def before_command(play: Play, command: Command, say: Wording) -> str:
    """The warning to confirm before a command, or '' if it needs none."""
    step, state = play.asked, play.state
    if step is None or command == SKIP:
        return ""
    if command != PASS:
        return say("caution.futile") if step.futile(state, command) else ""
    useful = [
        o
        for o in play.game.legal_commands()
        if o not in (PASS, Command("free", ("force",))) and not step.futile(state, o)
    ]
    if not useful:
        return ""
    reason = say("caution.pass_workers" if any(option.verb == "place" for option in useful) else "caution.pass_free")
    return f"{reason} {after_passing(state, say)}"


def pass_ends_rounds(state: State) -> bool:
    """Whether a solo player's pass would end the Action Rounds there and then."""
    return bool(state.opponent) and state.phase == "actions" and not solo.opponent_plays_on(state)


def after_passing(state: State, say: Wording) -> str:
    """What a pass would lead to."""
    return " ".join([_rest_of_era(state, say), *[say("caution.pass_last")] * is_final_era(state)])


def _rest_of_era(state: State, say: Wording) -> str:
    if not state.opponent or state.phase != "actions" or state.seats[-1].passed:
        return say("caution.pass")
    turns = solo.automa(state).turns_after_pass(state)
    if turns is None:
        return say("caution.pass_plays_on", seat=len(state.seats) - 1)
    return say("caution.pass_owed", count=turns) if turns else say("caution.pass_solo")


def before_undo(undo: Undo, say: Wording) -> str:
    """The warning to confirm before an undo, or '' if it needs none."""
    reasons = [say("caution.another", seat=undo.seat)] * undo.another + [say("caution.seen")] * undo.seen
    return " ".join(reasons)
