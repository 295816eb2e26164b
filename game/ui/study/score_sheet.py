"""The final scores: every row for every seat, counted up one row at a time."""

from functools import partial

from game.core.text import say
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Target, Tip
from game.kit.geometry import Box
from game.kit.motion import part
from game.rules import scoring
from game.session.game import Game
from game.session.results import outcome
from game.session.wording import table_names
from game.ui import style

ICONS = {"tokens": "vp", "warps": "warp", "goals": "end_game", "evacuation": "evacuate"}
MEDALS = (theme.GOLD, (214, 222, 234), (222, 160, 110), theme.MUTED)
LABELS, HEAD, TOTAL, TIE = 232, 196, 70, 34


class ScoreSheet:
    def __init__(self, game: Game) -> None:
        self._state, self._names = game.state, table_names(game.setup, game.state)
        self._sheets = [outcome.score_sheet(game, who) for who in range(len(self._names))]
        self._ties = [outcome.tie_breaks(game.state, who) for who in range(len(self._names))]
        self._strict = scoring.opponent_wins_ties(game.state)
        self.width = LABELS + len(self._names) * (230 if len(self._names) == 2 else 190)

    def draw(self, canvas: Canvas, box: Box, share: float) -> None:
        """`share` is how far the count has come."""
        head, body = box.cut_top(HEAD)
        canvas.text(say("results.sheet"), Box(head.x, head.y, LABELS, 36), 25, theme.GOLD, bold=True)
        ties, body = body.cut_bottom(TIE * any(self._ties))
        total, body = body.cut_bottom(TOTAL)
        rows = dict(zip(self._sheets[0], body.rows(len(self._sheets[0])), strict=True))
        for index, (row, line) in enumerate(rows.items()):
            if index % 2 == 0:
                canvas.fill(line, (255, 255, 255, 12), radius=6)
            name = say("name.evacuate") if row == "evacuation" else say(f"score.{row}")
            about = say(f"results.apart.{row}") if row in ("tokens", "evacuation") else say(f"results.about.{row}")
            if row == "goals" and self._state.opponent:
                name, about = say("score.objectives"), say("results.about.objectives")
            _label(canvas, line, row, f"{row_icon(row)}  {name}", 24, Tip(name, [about]))
        rule = Tip(say("score.total"), [say("results.about.solo_total" if self._strict else "results.about.total")])
        _label(canvas, total, "total", say("score.total"), 34, rule)
        if share == 1 and any(self._ties):
            _label(canvas, ties, "tie_break", say("results.tie_break.title"), theme.HEADING, rule)
        for who, column in enumerate(box.cut_left(LABELS)[1].columns(len(self._names), 8)):
            cell = partial(_crossing, column)
            self._head(canvas, column, cell(head), who, outcome.rank(self._state, who) if share == 1 else None)
            counted = self._count(canvas, {row: cell(line) for row, line in rows.items()}, who, share * len(rows))
            canvas.text(style.signed(counted), cell(total), 54, theme.GOLD, bold=True, align=CENTRE)
            if share == 1 and self._ties[who]:
                held = (say(f"results.tie_break.{name}", count=count) for name, count in self._ties[who].items())
                canvas.text(say("list.comma").join(held), cell(ties).inset(4, 0), theme.BODY, align=CENTRE)

    def _head(self, canvas: Canvas, column: Box, box: Box, who: int, rank: int | None) -> None:
        seat = self._state.seats[who]
        colour = style.path_colour(seat.path)
        label, portrait = box.inset(6, 8).cut_bottom(40, 10)
        portrait = portrait.middle(portrait.h)
        if rank == 1:
            canvas.fill(column, theme.faded(theme.GOLD, 56), theme.faded(theme.GOLD, 14), 12)
            canvas.outline(column, theme.GOLD, 2, 12)
            canvas.halo(portrait, theme.faded(theme.GOLD, 190), 14, 12)
        canvas.picture(f"leaders/{seat.leader or seat.path}", portrait, 12)
        canvas.outline(portrait, colour, 2, 12)
        name = f"{style.glyph(seat.path)} {self._names[who]}"
        canvas.text(name, label, 25, colour, bold=True, align=CENTRE, elide=True)
        if rank:
            medal, metal = Box.around(portrait.at(0.5, 0.97), 66, 32), MEDALS[rank - 1]
            canvas.fill(medal.inset(-2), theme.NIGHT, radius=18)
            canvas.fill(medal, theme.mix(metal, theme.TEXT, 0.35), theme.mix(metal, theme.INK, 0.15), 16)
            canvas.text(say(f"results.rank.{rank}"), medal, theme.HEADING, theme.INK, bold=True, align=CENTRE)

    def _count(self, canvas: Canvas, cells: dict[str, Box], who: int, rows: float) -> int:
        """Returns the sum so far."""
        counted = 0
        for index, (row, final) in enumerate(self._sheets[who].items()):
            if rows > index:
                vp = round((final or 0) * part(rows, index, index + 1))
                ink = theme.LOSS if vp < 0 else theme.TEXT if vp else theme.MUTED
                canvas.text("–" if final is None else style.signed(vp), cells[row], 27, ink, bold=True, align=CENTRE)
                counted += vp
        return counted


def row_icon(row: str) -> str:
    """The icon of a score row."""
    return style.glyph(ICONS.get(row, row))


def _crossing(column: Box, row: Box) -> Box:
    return Box(column.x, row.y, column.w, row.h)


def _label(canvas: Canvas, line: Box, name: str, text: str, size: float, tip: Tip) -> None:
    canvas.text(text, line.cut_left(LABELS)[0].inset(10, 2), size, bold=name == "total")
    canvas.target(Target(f"score.{name}", line, tip=lambda: tip))
