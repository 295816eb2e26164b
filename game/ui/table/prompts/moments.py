"""The prompt while the table shows what has happened."""

from collections.abc import Callable

from game.kit.text import unmarked
from game.kit.widgets import Button
from game.session.wording import Wording
from game.ui.table.board.move_summary import last_move
from game.ui.table.board.view import Prompt
from game.ui.table.controller.play import Play
from game.ui.table.controller.playback import Moment
from game.ui.table.prompts import reports

PREFERENCES = (  # These reasons are left to the log.
    "building", "superproject", "superproject_2020", "recruit", "mine", "most_held", "lacking_shape", "council",
    "minimum", "extra_turn", "none_to_mark",
)  # fmt: skip
ASIDES = ("building_revealed", "chronobot_placed", "token_pushed")
MOST_LETTERS = 220


def shown(play: Play, moment: Moment, say: Wording, brief: Wording, go_on: Callable[[], None]) -> Prompt:
    """The prompt while the table shows something that has happened."""
    if moment.is_report:
        buttons = [Button("continue", say("button.continue"), go_on, True)]
        return Prompt(say(f"moment.{moment.kind}.prompt"), buttons=buttons, tray=reports.tray(moment, say))
    if moment.kind == "phase":
        values = {"era": moment.view.era, "phase": moment.view.phase, "about": say(f"moment.phase.{moment.view.phase}")}
        return Prompt(say("moment.phase.prompt", **values))
    if moment.kind == "chronobot":
        start = next(i for i, event in enumerate(moment.events) if event.kind.startswith("chronobot"))
        events = [
            event
            for event in moment.events[start:]
            if event.kind not in ASIDES and event.values.get("reason") not in PREFERENCES
        ]
        return Prompt(_summary([brief.event(event) for event in events]))
    move, undo = last_move(brief, play.log, play.mover), play.next_undo()
    if not play.held:
        return Prompt(move)
    sentence = say("moment.held", last=move) if undo and not undo.seen else move
    return Prompt(sentence, buttons=[Button("end_turn", say("button.end_turn"), go_on, True, say("tip.end_turn"))])


def _summary(sentences: list[str]) -> str:
    """As many as the bar holds. The log has them all."""
    while len(sentences) > 1 and len(unmarked(" ".join(sentences))) > MOST_LETTERS:
        del sentences[-1]
    return " ".join(sentences)


def thinking(play: Play, brief: Wording) -> Prompt:
    """The move before stays to be read."""
    return Prompt(brief("moment.computer", last=last_move(brief, play.log), seat=play.mover).strip())
