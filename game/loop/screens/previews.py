"""What a command would come to, told without giving a secret away."""

from game.core.commands import Command
from game.loop.rules import engine
from game.loop.rules.actions import readied_by
from game.loop.rules.state import Event, Journal, State

ANNOUNCEMENTS = ("played", "used", "ability", "looped")  # They tell of an action, and not of any effect.


def _tried(state: State, command: Command) -> tuple[State, list[Command], list[Event]]:
    after = state.copy()
    after.journal = journal = Journal()
    return after, engine.play(after, command), journal.events


def is_futile(state: State, command: Command) -> bool:
    """Whether a card, an ability, a LOOP or one half of an "or" would do nothing."""
    if command.verb not in ("play", "ability", "loop", "choose"):
        return False
    if command.verb == "loop" and readied_by(state, state.active, command.args[0]):
        return False
    after, _, events = _tried(state, command)
    return after.steps[-1].kind == "action" and all(event.kind in ANNOUNCEMENTS for event in events)


def reaches(state: State, command: Command, era: str) -> bool:
    """Whether playing a card does something in this era, or next asks about it. One that turns up a card may."""
    after, options, events = _tried(state, command)
    asked = [word for option in options for arg in option.args for word in arg.split(":")]
    told = any(event.reveals or era in (event.values.get("era"), event.values.get("start")) for event in events)
    return told or (after.steps[-1].kind != "action" and era in asked)
