"""What the window asks before a command or an undo goes ahead."""

from game.rules.commands import PASS, SKIP, Command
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
    return f"{reason} {say('caution.pass_solo' if state.level else 'caution.pass')}"


def before_undo(undo: Undo, say: Wording) -> str:
    """The warning to confirm before an undo, or '' if it needs none."""
    reasons = [say("caution.another", seat=undo.seat)] * undo.another + [say("caution.seen")] * undo.seen
    return " ".join(reasons)
