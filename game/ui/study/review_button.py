"""The way into a review, from the results and from a replay."""

from functools import partial

from game.core.text import say
from game.kit.widgets import Button
from game.session.replay import Replay
from game.ui.shell import Shell


def review_button(shell: Shell, replay: Replay) -> Button:
    """Disabled if no person has moved."""
    action = partial(shell.push, "review", replay) if replay.people else None
    return Button("review", say("review.title"), action, hint=say("review.about"), refusal=say("review.nobody"))
