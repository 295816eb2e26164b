"""The card on which a solo opponent and its difficulty are chosen."""

from collections.abc import Callable
from functools import partial

from game.catalog.catalog import Catalog
from game.catalog.difficulty import options_of
from game.catalog.modules import OPPONENTS
from game.catalog.vocabulary import CHRONOBOT
from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.session.profile import setup_form
from game.session.profile.settings import LastSetup
from game.ui.forms.controls import card, labelled, segments

PRINTED = "printed"


def draw(
    canvas: Canvas, box: Box, form: LastSetup, catalog: Catalog, choose: Callable[[str], None], more: Callable[[], None]
) -> None:
    """`choose` changes the opponent, and `more` opens the list of every option."""
    path = OPPONENTS[form.opponent].path
    row, body = card(canvas, box, path).cut_top(78, 2)
    names = {name: (say(f"opponent.{name}.short"), say(f"opponent.{name}.about")) for name in OPPONENTS}
    segments(canvas, labelled(canvas, row, "opponent"), "opponent", names, form.opponent, choose, 18)
    button, body = body.cut_bottom(10)[1].cut_bottom(46, 4)
    widgets.button(canvas, button, Button("difficulty", say("solo.options"), more, hint=say("solo.options_hint")), 20)
    if form.opponent == CHRONOBOT:
        _levels(canvas, body, form, catalog)
        return
    about, chosen = body.cut_top(142)
    portrait, words = about.inset(0, 8).cut_left(126, 12)
    canvas.picture(f"leaders/{path}", portrait, 10)
    canvas.text(say(f"opponent.{form.opponent}.about"), words, 19)
    canvas.text(setup_form.challenge(form).details(), chosen, 19, theme.GOLD, align=CENTRE, elide=True)


def _levels(canvas: Canvas, box: Box, form: LastSetup, catalog: Catalog) -> None:
    """The 2017 Chronobot's level and minimum, with the reason for having one."""
    row, rest = box.cut_top(76, 2)
    levels = {n: (say(f"new_game.level.{n}"), say(f"new_game.level_hint.{n}")) for n in catalog.domains["level"]}
    segments(
        canvas, labelled(canvas, row, "level"), "level", levels, form.chronobot, partial(setattr, form, "chronobot")
    )
    row, note = rest.cut_top(76, 2)
    minimums = {name: (say(f"option.{name}.name"), say(f"option.{name}.about")) for name in options_of(CHRONOBOT)}
    minimums[PRINTED] = say("solo.as_printed"), say("solo.as_printed_hint")
    (minimum,) = setup_form.options_in_play(form) or [PRINTED]

    def choose(name: str) -> None:
        setup_form.choose_options(form, {name} - {PRINTED})

    segments(canvas, labelled(canvas, row, "minimum"), "minimum", minimums, minimum, choose, 18)
    canvas.text(say("solo.why_minimum"), note, 18, theme.MUTED, align=CENTRE)
