"""The final scores in a tray, where a lesson can point at their rows."""

from functools import partial

from game.kit import theme
from game.kit.canvas import CENTRE, Tip
from game.kit.geometry import Box
from game.rules import scoring
from game.rules.state import State
from game.session.wording import Wording
from game.ui import style
from game.ui.study.score_sheet import row_icon
from game.ui.table.board.layout import TARGET
from game.ui.table.board.view import Tray, View

LABELS, COLUMN = 260, 170


def tray(state: State, say: Wording) -> Tray:
    """Every seat's score, row by row."""
    rows = [row for row in scoring.score(state, 0) if row != "goals" or state.goals]
    return Tray(
        say("lessons.scores"), LABELS + COLUMN * len(state.seats), TARGET * (len(rows) + 1), partial(_draw, rows)
    )


def _draw(rows: list[str], view: View, body: Box) -> None:
    canvas, say = view.canvas, view.say
    scores = [scoring.score(view.state, who) for who in range(len(view.names))]
    head, *lines = body.rows(len(rows) + 1)
    for who, cell in enumerate(head.cut_left(LABELS)[1].columns(len(scores))):
        canvas.text(view.names[who], cell, theme.HEADING, view.colour(who), bold=True, align=CENTRE, elide=True)
    for index, (row, line) in enumerate(zip(rows, lines, strict=True)):
        if index % 2 == 0:
            canvas.fill(line, (255, 255, 255, 12), radius=6)
        label, figures = line.cut_left(LABELS)
        ink = theme.GOLD if row == "total" else theme.TEXT
        name = say("score.total") if row == "total" else f"{row_icon(row)}  {say(f'score.{row}')}"
        canvas.text(name, label.inset(12, 0), theme.HEADING, ink, bold=row == "total")
        for score, cell in zip(scores, figures.columns(len(scores)), strict=True):
            figure = style.signed(score[row])
            canvas.text(figure, cell, 24, theme.LOSS if score[row] < 0 else ink, bold=True, align=CENTRE)
        view.piece(f"score.{row}", line, partial(Tip, say(f"score.{row}"), [say(f"results.about.{row}")]))
