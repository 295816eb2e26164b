"""The Doomsday track: beside its landmark, and in full when a tracker may be moved."""

from functools import partial
from typing import NamedTuple

from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box
from game.rules.modules.doomsday import components, rules
from game.rules.modules.doomsday.state import board
from game.ui import style
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import show
from game.ui.table.board.tray import ROOM
from game.ui.table.board.view import Prompt, Tray, View
from game.ui.table.prompts.question import Question

COLOURS = {"save_earth": (70, 170, 190), "seal_fate": (210, 80, 50)}
SYMBOLS = {"save_earth": "later", "seal_fate": "sooner"}
PRINTED = 76  # The width of a lane that shows what is printed on it.


class StepView(NamedTuple):
    """A step of a lane that climbs: a plain pip, unless its `marks` are wanted."""

    marker: str
    here: bool
    passed: bool
    marks: tuple[str, ...]

    def paint(self, canvas: Canvas, box: Box) -> None:
        colour = COLOURS[self.marker]
        if self.marks:
            canvas.panel(box.inset(0, 1), theme.mix(style.DUSK, colour, 0.3), theme.RAISED, 5)
            symbols, prizes = box.cut_left(32)
            for mark, cell in zip(self.marks, [symbols, *prizes.columns(len(self.marks) - 1)], strict=True):
                canvas.text(mark, cell.inset(-2, 0), theme.SMALL, bold=True, align=CENTRE)
            if self.here:
                canvas.outline(box, theme.TEXT, 3, 5)
            return
        canvas.fill(box.middle(16, box.h), style.GLASS)
        canvas.fill(box.middle(9, box.h - 4), colour if self.passed else theme.mix(style.DUSK, colour, 0.45), radius=4)
        if self.here:
            canvas.fill(box.middle(TARGET), style.GLASS, radius=18)
            canvas.sprite(f"icons/{self.marker}", box.middle(32))


class StepCardView(NamedTuple):
    marker: str
    here: bool
    lines: tuple[str, ...]

    def paint(self, canvas: Canvas, box: Box) -> None:
        colour = COLOURS[self.marker]
        canvas.panel(box, theme.mix(style.DUSK, colour, 0.4 if self.here else 0.16), theme.faded(colour, 170), 8)
        for line, row in zip(self.lines, box.inset(4).rows(len(self.lines)), strict=True):
            canvas.text(line, row, 22, bold=True, align=CENTRE)
        if self.here:
            canvas.sprite(f"icons/{self.marker}", Box(box.x + 2, box.y + 2, 34, 34))


def draw_lanes(view: View, box: Box) -> None:
    """A lane for each tracker, at either edge of the landmark."""
    tracks, at = components.tracks(view.state.catalog), board(view.state).markers
    width = PRINTED if view.all_prices else TARGET + 4
    longest = max(len(track.symbols) for track in tracks.values()) + 1
    for marker, (lane, _) in zip(COLOURS, (box.cut_left(width), box.cut_right(width)), strict=True):
        cells = lane.cut_bottom(min(lane.h, longest * 40))[0].rows(longest)[::-1]
        for step in range(len(tracks[marker].symbols) + 1):
            marks = _marks(tracks[marker], marker, step) if view.all_prices else ()
            show(view.canvas, cells[step], StepView(marker, step == at[marker], step <= at[marker], marks), 4)
            _target(view, cells[step], marker, step)


def _target(view: View, box: Box, marker: str, step: int) -> None:
    view.piece(f"{marker}.{step}" if step else marker, box, partial(_step_tip, view, marker, step))


def _marks(track: components.DoomsdayTrack, marker: str, step: int) -> tuple[str, ...]:
    """A step's Trajectory symbols, then each Path's VP. The start shows which Paths those are."""
    if not step:
        return style.glyph(marker), *map(style.glyph, track.vp)
    symbols, pull = track.symbols[step - 1], style.glyph(SYMBOLS[marker])
    ending = style.glyph("end_game" if marker == "save_earth" else "impact") * (step == len(track.symbols))
    prizes = (style.points(vp[step - 1]) if vp[step - 1] else "–" for vp in track.vp.values())
    return (pull * symbols if symbols < 2 else f"{symbols}{pull}") + ending, *prizes


def _step_tip(view: View, marker: str, step: int) -> Tip:
    say, track = view.say, components.tracks(view.state.catalog)[marker]
    about = say("tip.doomsday.locked" if rules.locked(view.state) else "tip.doomsday.text")
    if not step:
        paths, *rows = (" ".join(_marks(track, marker, number)) for number in range(len(track.symbols) + 1))
        whole = "\n".join(say("tip.doomsday.row", step=number, marks=row) for number, row in enumerate(rows, 1))
        return Tip(say(f"name.{marker}"), [about, whole], f"icons/{marker}", paths)
    symbols, pull = track.symbols[step - 1], style.glyph(SYMBOLS[marker])
    lines = [say(f"tip.doomsday.{SYMBOLS[marker]}", count=symbols, mark=pull)] * bool(symbols)
    lines += [say(f"tip.doomsday.end.{marker}")] * (step == len(track.symbols))
    for path, vp in track.vp.items():
        lines += [say("tip.doomsday.vp", name=say(f"name.{path}"), count=vp[step - 1])] * bool(vp[step - 1])
    return Tip(say("tip.doomsday.step", marker=marker, step=step), [*lines, about], f"icons/{marker}")


def _draw_in_full(view: View, body: Box) -> None:
    tracks, at = components.tracks(view.state.catalog), board(view.state).markers
    longest = max(len(track.symbols) for track in tracks.values())
    for marker, lane in zip(COLOURS, body.rows(2, 10), strict=True):
        track, (head, steps) = tracks[marker], lane.cut_left(250, 8)
        cells = [head, *steps.columns(longest, 8)]
        for step in range(len(track.symbols) + 1):
            symbols, *prizes = _marks(track, marker, step)
            won = [f"{style.glyph(path)}{prize}" for path, prize in zip(track.vp, prizes, strict=True) if prize != "–"]
            meaning = view.say(f"tray.doomsday.{marker}", mark=style.glyph(SYMBOLS[marker]))
            lines = (symbols, " ".join(won)) if step else (view.say(f"name.{marker}"), meaning)
            show(view.canvas, cells[step], StepCardView(marker, step == at[marker], lines), 0)
            _target(view, cells[step], marker, step)


def marker_prompt(question: Question[rules.MoveMarker]) -> Prompt:
    """Offer the next step of the seat's tracker."""
    picks = {}
    for command in question.step.choices(question.state):
        name = command.args[0]
        note = question.say("prompt.marker_vp", count=question.step.reward(question.state, name))
        picks[f"{name}.{board(question.state).markers[name] + 1}"] = question.pick(command, note=note)
    tray = Tray(question.say("table.doomsday"), 920, ROOM - 10, _draw_in_full)
    return Prompt(question.sentence("doomsday_marker", marker=question.options[0].args[0]), picks, tray=tray)
