"""Doomsday on the table: an observatory for the track, and the Experiments under the Timeline."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from game.core.text import joined
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box, Point
from game.kit.motion import Effect
from game.rules.events import Event
from game.rules.modules.doomsday import components, rules
from game.rules.modules.doomsday.cards import experiment_icons, experiment_tip
from game.rules.modules.doomsday.state import board
from game.rules.steps import Act
from game.ui import style
from game.ui.table.animation import effects
from game.ui.table.animation.event_animations import EventAnimations
from game.ui.table.board import pieces
from game.ui.table.board.extensions import Badge, Landmark, TableExtension
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import show
from game.ui.table.board.tray import ROOM
from game.ui.table.board.view import Prompt, Tray, View
from game.ui.table.prompts.question import Question

COLOURS = {"save_earth": (70, 170, 190), "seal_fate": (210, 80, 50)}
SYMBOLS = {"save_earth": "later", "seal_fate": "sooner"}
PRINTED = 76  # The width of a lane that shows what is printed on it.
LEVELS = {1: (80, 200, 200), 2: (225, 110, 200)}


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


def _draw_lanes(view: View, box: Box) -> None:
    """A lane for each tracker, at either edge of the landmark."""
    tracks, at = components.tracks(view.state.catalog), board(view.state).markers
    width = PRINTED if view.all_prices else TARGET + 4
    longest = max(len(track.symbols) for track in tracks.values()) + 1
    for marker, (lane, _) in zip(COLOURS, (box.cut_left(width), box.cut_right(width)), strict=True):
        lane = lane._replace(h=max(lane.h, longest * TARGET))  # On a low table it runs on beside the name.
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


def _marker_prompt(question: Question[rules.MoveMarker]) -> Prompt:
    """Offer the next step of the seat's tracker."""
    picks = {}
    for command in question.step.choices(question.state):
        name = command.args[0]
        note = question.say("prompt.marker_vp", count=question.step.reward(question.state, name))
        picks[f"{name}.{board(question.state).markers[name] + 1}"] = question.pick(command, note=note)
    tray = Tray(question.say("table.doomsday"), 920, ROOM - 10, _draw_in_full)
    return Prompt(question.sentence("doomsday_marker", marker=question.options[0].args[0]), picks, tray=tray)


class ExperimentView(NamedTuple):
    picture: str = ""  # Empty while it is face down, or gone.
    icons: str = ""
    level: int = 0
    vp: int = 0

    def paint(self, canvas: Canvas, box: Box) -> None:
        if not self.picture:
            canvas.fill(box, theme.faded(style.DUSK, 110), radius=8)
            canvas.text(self.icons, box, theme.BODY, align=CENTRE)
            return
        colour = LEVELS[self.level]
        canvas.panel(box, theme.faded(theme.mix(style.DUSK, colour, 0.16), 235), theme.faded(colour, 150), 8)
        # Where room is short, the picture gives way, and then the VP.
        rest = box.inset(2)
        spare = rest.w - canvas.measure(self.icons, theme.SMALL, bold=True)[0]
        if spare >= 25:
            vp, rest = rest.cut_right(24, 1)
            pieces.badge(canvas, vp.middle(24), self.vp)
        if spare >= 25 + box.h:
            picture, rest = rest.cut_left(rest.h, 4)
            canvas.picture(self.picture, picture, 6)
        canvas.text(self.icons, rest.middle(rest.w, 26), 19, bold=True, align=0 if spare >= 25 + box.h else CENTRE)


def _can_complete(view: View, era: int) -> bool:
    who, name = view.prompt.shopper, board(view.state).experiments[era - 1]
    focused = who is not None and view.state.seats[who].focus == era
    return bool(
        name and who is not None and focused and not rules.card_refusal(view.state, Act(who, "experiment"), name)
    )


def _experiment(view: View, box: Box, era: int) -> None:
    canvas, say, name = view.canvas, view.say, board(view.state).experiments[era - 1]
    if not (name and view.state.face_up(era)):
        show(canvas, box, ExperimentView(icons=style.glyph("experiment") * bool(name)), 0)
        _path_marker(view, (box.right - 20, box.centre[1]), era)
        view.explain(f"experiments.{era}", box, "hidden_experiment" if name else "no_experiment", era=era - 1)
        return
    card = components.of(view.state.catalog).experiments[name]
    show(canvas, box, ExperimentView(f"experiments/{name}", experiment_icons(card), card.level, card.vp), 0)
    more = [say("tip.experiment.focus", era=era)]
    if _path_marker(view, (box.right - 16, box.bottom + 10), era):
        more.append(say("tip.experiment.marked", seat=1, mark=style.glyph(view.state.seats[1].path)))
    if _can_complete(view, era):
        pieces.affordable(canvas, (box.x + 16, box.bottom + 4))
        more.append(say("tip.experiment.ready", mark=style.glyph("check")))
    view.piece(f"experiments.{era}", box, partial(experiment_tip, say, name, *more), 6)


def _path_marker(view: View, centre: Point, era: int) -> bool:
    """Draw the Chronossus's marker, if this Era's Experiment carries it."""
    if marked := era in board(view.state).marked:
        view.canvas.panel(Box.around(centre, 30), theme.NIGHT, view.colour(1), 15)
        view.canvas.sprite(view.emblem(1), Box.around(centre, 26))
    return marked


def _tumble_dice(event: Event, box: Box) -> Iterator[Effect]:
    faces = {1: "later", -1: "sooner", 0: "0"}
    for side, key in ((-70, "first"), (70, "second")):
        face = faces.get(event.values[key], str(abs(event.values[key])))
        yield effects.tumble(list(faces.values()), face, box.moved(side, 0), 1.0)


class DoomsdayTable(TableExtension):
    """A landmark with the track and the Experiment hex, and a row of Experiments."""

    landmarks = (Landmark("experiment", "districts/observatory", 280, margin=44),)
    timeline_height = TARGET + 2
    pieces = ("experiment", "experiments")

    def draw_landmark(self, view: View, box: Box, action: str) -> None:
        _draw_lanes(view, box)

    def draw_under_era(self, view: View, box: Box, era: int) -> None:
        _experiment(view, box.cut_top(2)[1].cut_right(2)[1], era)

    def badges(self, view: View, who: int) -> Iterable[Badge]:
        if completed := board(view.state).completed[who]:
            names = joined(view.say.name(f"experiment.{name}") for name in completed)
            yield Badge("experiments", len(completed), {"names": names})

    def prompt(self, question: Question[Any]) -> Prompt | None:
        return _marker_prompt(question) if isinstance(question.step, rules.MoveMarker) else None

    def animate(self, animations: EventAnimations, event: Event) -> Iterable[Effect] | None:
        if event.kind == "trajectory_rolled":
            return _tumble_dice(event, animations.die_place)
        if event.kind == "experiment_revealed" and (before := animations.old.picture):
            return [effects.flip(before, animations.new.places[f"experiments.{event.values['era']}"])]
        return None


EXTENSION = DoomsdayTable()
