"""What the Records screen draws: the totals, the tables of tallies, and a game's row."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from game.catalog.catalog import standard_catalog
from game.catalog.modules import OPPONENTS
from game.core.dates import date_text
from game.core.text import joined, printable, say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, RIGHT, Canvas, Target, Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.session.results import tallies
from game.session.results.challenges import Challenge, Progress, challenge_of
from game.session.results.records import AUTOMA, Result, SeatResult
from game.session.results.tallies import Tally
from game.session.setup import HUMAN
from game.session.wording import shown_name
from game.ui import style
from game.ui.descriptions import path_title

FIGURES = ("games", "wins", "best")
FIGURE_WIDTH, HEAD = 80, 44


def mark_names(marks: Iterable[str]) -> str:
    """A record's marks as a list in words."""
    return joined(say(f"records.mark.{mark}") for mark in marks)


def _figures(tally: Tally) -> list[str]:
    if tally.best is None:
        return ["–"] * len(FIGURES)
    return [str(tally.games), str(tally.wins), style.signed(tally.best) + "*" * bool(tally.marks)]


def _tip(title: str, tally: Tally) -> Tip:
    if not tally.games:
        return Tip(title, [say("records.tip.none")])
    lines = [say("records.tip.won", wins=tally.wins, count=tally.games, share=round(100 * tally.wins / tally.games))]
    return Tip(title, lines + [say("records.tip.marked", marks=mark_names(tally.marks))] * bool(tally.marks))


def totals(canvas: Canvas, box: Box, tally: Tally) -> None:
    """Draw the headline figures of all games."""
    canvas.picture("scenery/results", box, 10)
    canvas.fill(box, theme.faded(theme.NIGHT, 60), theme.faded(theme.NIGHT, 235), 10)
    canvas.outline(box, theme.GOLD, radius=10)
    for name, figure, cell in zip(FIGURES, _figures(tally), box.inset(16).cut_bottom(130)[0].columns(3), strict=True):
        label, number = cell.cut_bottom(34)
        canvas.text(figure, number, 68, theme.GOLD, bold=True, align=CENTRE, shadow=True)
        canvas.text(say(f"records.figure.{name}"), label, 25, bold=True, align=CENTRE, shadow=True)
    canvas.target(Target("totals", box, tip=partial(_tip, say("records.all_games"), tally)))


def table(canvas: Canvas, box: Box, heading: str, rows: Mapping[str, Tally]) -> None:
    """Draw one table of figures, such as by Path."""
    canvas.panel(box, theme.WELL)
    head, body = box.inset(10, 6).cut_top(HEAD)
    figures, title = head.cut_right(FIGURE_WIDTH * len(FIGURES))
    canvas.text(say(f"records.by.{heading}"), title.inset(6, 0), 25, theme.GOLD, bold=True)
    for name, cell in zip(FIGURES, figures.columns(len(FIGURES)), strict=True):
        widgets.caption(canvas, cell, say(f"records.figure.{name}"), CENTRE)
    for index, ((name, tally), row) in enumerate(zip(rows.items(), body.rows(len(rows)), strict=True)):
        if index % 2 == 0:
            canvas.fill(row, (255, 255, 255, 12), radius=6)
        figures, rest = row.cut_right(FIGURE_WIDTH * len(FIGURES))
        picture, label = rest.inset(6).cut_left(row.h - 12, 12)
        title_text = _subject(canvas, picture, heading, name)
        canvas.text(title_text, label, theme.HEADING, theme.TEXT if tally.games else theme.MUTED)
        for figure, cell in zip(_figures(tally), figures.columns(len(FIGURES)), strict=True):
            canvas.text(figure, cell, 27, theme.TEXT if tally.games else theme.MUTED, bold=True, align=CENTRE)
        canvas.target(Target(f"{heading}.{name}", row, tip=partial(_tip, title_text, tally)))


def _subject(canvas: Canvas, box: Box, heading: str, name: str) -> str:
    """Draws a row's picture, and returns its name."""
    if heading == "path":
        canvas.sprite(f"icons/{name}", box.inset(8))
        return path_title(name)
    if heading == "leader":
        path = next(key for key, path in standard_catalog().paths.items() if name in path.leaders)
        canvas.picture(f"leaders/{name}", box, 8)
        canvas.outline(box, style.path_colour(path), 2, 8)
        return say(f"name.leader.{name}")
    opponent = OPPONENTS.get(name.partition(".")[0])
    kind = opponent.path if opponent else "worker" if name == HUMAN else "computer"
    canvas.sprite(f"icons/{kind}", box.inset(8))
    return say(f"opponent.{name}.name" if name in OPPONENTS else f"records.opponent.{name}")


def game_row(canvas: Canvas, box: Box, result: Result) -> None:
    """Draw one finished game's date, scores and marks."""
    canvas.panel(box, theme.WELL)
    date, rest = box.inset(14, 6).cut_left(170, 10)
    canvas.text(date_text(result.finished), date, 20, theme.MUTED)
    marks, rest = rest.cut_right(250, 10)
    if result.marks:
        canvas.text(f"* {mark_names(result.marks)}", marks, theme.BODY, theme.GOLD, align=RIGHT)
    ranked = sorted(result.seats, key=lambda seat: (not seat.won, -seat.score))
    for seat, cell in zip(ranked, rest.columns(4, 10), strict=False):
        _finisher(canvas, cell, seat, result)
    if result.opponent:
        details = rest.cut_right(rest.w / 2 - 14)[0]
        canvas.text(challenge_of(result).details(), details, theme.BODY, theme.MUTED, elide=True)


def challenge_row(canvas: Canvas, box: Box, challenge: Challenge, tally: tallies.Tally, done: Progress) -> None:
    """Draw how all the games against one opponent, with one set of options and modules, have gone."""
    canvas.panel(box, theme.WELL)
    portrait, rest = box.inset(6).cut_left(box.h - 12, 14)
    canvas.picture(f"leaders/{OPPONENTS[challenge.opponent].path}", portrait, 6)
    figures, words = rest.cut_right(560, 10)
    title, details = words.rows(2)
    canvas.text(challenge.title(), title, theme.HEADING, bold=True)
    canvas.text(challenge.details(), details, theme.BODY, theme.MUTED, elide=True)
    margin = done.best_margin
    numbers = [*_figures(tally), "–" if margin is None else style.margin(margin)]
    for name, number, cell in zip((*FIGURES, "margin"), numbers, figures.columns(4), strict=True):
        label, figure = cell.cut_top(22)
        widgets.caption(canvas, label, say(f"records.figure.{name}"), CENTRE)
        canvas.text(number, figure, 27, bold=True, align=CENTRE)


def _finisher(canvas: Canvas, box: Box, seat: SeatResult, result: Result) -> None:
    if seat.won:
        canvas.fill(box, theme.faded(theme.GOLD, 44), theme.faded(theme.GOLD, 14), 8)
        canvas.outline(box, theme.GOLD, 2)
    else:
        canvas.fill(box, (255, 255, 255, 12), radius=8)
    portrait, rest = box.inset(4).cut_left(box.h - 8, 8)
    canvas.picture(f"leaders/{seat.leader or seat.path}", portrait, 6)
    score, rest = rest.cut_right(58, 4)
    canvas.text(style.signed(seat.score), score, 28, theme.GOLD if seat.won else theme.TEXT, bold=True, align=CENTRE)
    name, about = rest.rows(2)
    label = f"{style.glyph(seat.path)} {tinted(printable(shown_name(seat.name)), style.path_colour(seat.path))}"
    canvas.text(label, name, 21, bold=True, elide=True)
    if seat.control == AUTOMA:
        kind = challenge_of(result).title()
    else:
        kind = say(f"name.{seat.path}" if seat.control == HUMAN else f"records.opponent.{seat.control}")
    canvas.text(say("records.won_as", kind=kind) if seat.won else kind, about, theme.SMALL, theme.MUTED, elide=True)


def trouble_text(troubles: Sequence[str]) -> str:
    """The first in full."""
    more = [say("records.more_troubles", count=len(troubles) - 1)] * (len(troubles) > 1)
    return printable(" ".join([*troubles[:1], *more]))
