"""Doomsday on the table: an observatory with the track, and the Experiments under the Timeline."""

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
from game.ui.table.board.view import Prompt, View
from game.ui.table.prompts.question import Question

COLOURS = {"save_earth": (70, 170, 190), "seal_fate": (210, 80, 50)}
SYMBOLS = {"save_earth": "later", "seal_fate": "sooner"}
LEVELS = {1: (80, 200, 200), 2: (225, 110, 200)}
TRACK = "doomsday_track"


class StepView(NamedTuple):
    """A step of the track: a plain pip, unless it has `print` on it."""

    marker: str
    here: bool
    passed: bool
    print: tuple[str, str] | None

    def paint(self, canvas: Canvas, box: Box) -> None:
        colour = COLOURS[self.marker]
        if self.print:
            canvas.panel(box, theme.mix(style.DUSK, colour, 0.3), theme.TEXT if self.here else theme.RAISED, 5)
            for line, row in zip(self.print, box.inset(0, 1).rows(2), strict=True):
                canvas.text(line, row.inset(-3, 0), theme.SMALL, bold=True, align=CENTRE)
            if self.here:
                canvas.outline(box, theme.TEXT, 3, 5)
            return
        canvas.fill(box.middle(box.w + 2, 14), style.GLASS, radius=3)
        canvas.fill(box.middle(box.w - 3, 8), colour if self.passed else theme.mix(style.DUSK, colour, 0.35), radius=4)
        if self.here:
            canvas.fill(box.middle(TARGET), style.GLASS, radius=18)
            canvas.sprite(f"icons/{self.marker}", box.middle(32))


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
        crowded = canvas.measure(self.icons, theme.SMALL, bold=True)[0] > box.w - box.h - 30
        picture, rest = box.inset(2).cut_left(4 if crowded else box.h - 4, 4)
        canvas.picture(self.picture, picture, 6)
        vp, icons = rest.cut_right(24, 1)
        canvas.text(self.icons, icons.middle(icons.w, 26), 19, bold=True)
        pieces.badge(canvas, vp.middle(24), self.vp)


def _track(view: View, box: Box) -> None:
    """A lane for each marker. What is printed on the steps shows only when it is wanted."""
    tracks, at = components.tracks(view.state.catalog), board(view.state).markers
    full = view.all_prices or view.prompt.forward == TRACK
    box = box if full else box.cut_top(2 * TARGET + 2)[0]
    view.canvas.fill(box.inset(-3), theme.faded(style.DUSK, 225 if full else 150), radius=10)
    view.explain("doomsday", box, "doomsday")
    longest = max(len(track.symbols) for track in tracks.values())
    for marker, lane in zip(COLOURS, box.rows(2, 2), strict=True):
        cells = lane.columns(longest + 1, 1)[: len(tracks[marker].symbols) + 1]
        for step, cell in enumerate(cells):
            printed = _printed(tracks[marker], marker, step) if full else None
            show(view.canvas, cell, StepView(marker, step == at[marker], step <= at[marker], printed), 4)
            view.piece(f"{marker}.{step}" if step else marker, cell, partial(_step_tip, view, marker, step), 5)


def _printed(track: components.DoomsdayTrack, marker: str, step: int) -> tuple[str, str]:
    """A step's Trajectory symbols, then each Path's VP. The start shows which Paths those are."""
    if not step:
        return style.glyph(marker), "".join(map(style.glyph, track.vp))
    symbols, pull = track.symbols[step - 1], style.glyph(SYMBOLS[marker])
    ending = style.glyph("end_game" if marker == "save_earth" else "impact") * (step == len(track.symbols))
    vps = [vp[step - 1] for vp in track.vp.values()]
    prizes = "".join(style.points(vp) if vp else " – " for vp in vps) * any(vps)
    return (pull * symbols if symbols < 2 else f"{symbols}{pull}") + ending, prizes


def _step_tip(view: View, marker: str, step: int) -> Tip:
    say, track = view.say, components.tracks(view.state.catalog)[marker]
    about = say("tip.doomsday.locked" if rules.locked(view.state) else "tip.doomsday.text")
    if not step:
        rows = [" ".join(_printed(track, marker, number)) for number in range(1, len(track.symbols) + 1)]
        whole = "\n".join(say("tip.doomsday.row", step=number, marks=row) for number, row in enumerate(rows, 1))
        return Tip(say(f"name.{marker}"), [about, whole], f"icons/{marker}", _printed(track, marker, 0)[1])
    symbols, pull = track.symbols[step - 1], style.glyph(SYMBOLS[marker])
    lines = [say(f"tip.doomsday.{SYMBOLS[marker]}", count=symbols, mark=pull)] * bool(symbols)
    lines += [say(f"tip.doomsday.end.{marker}")] * (step == len(track.symbols))
    for path, vp in track.vp.items():
        lines += [say("tip.doomsday.vp", name=say(f"name.{path}"), count=vp[step - 1])] * bool(vp[step - 1])
    return Tip(say("tip.doomsday.step", marker=marker, step=step), [*lines, about], f"icons/{marker}")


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


def _marker_prompt(question: Question[rules.MoveMarker]) -> Prompt:
    picks = {}
    for command in question.step.choices(question.state):
        name = command.args[0]
        note = question.say("prompt.marker_vp", count=question.step.reward(question.state, name))
        picks[f"{name}.{board(question.state).markers[name] + 1}"] = question.pick(command, note=note)
    return Prompt(question.sentence("doomsday_marker", marker=question.options[0].args[0]), picks, forward=TRACK)


def _tumble_dice(event: Event, box: Box) -> Iterator[Effect]:
    faces = {1: "later", -1: "sooner", 0: "0"}
    for side, key in ((-70, "first"), (70, "second")):
        face = faces.get(event.values[key], str(abs(event.values[key])))
        yield effects.tumble(list(faces.values()), face, box.moved(side, 0), 1.0)


class DoomsdayTable(TableExtension):
    """A landmark with the track and the Experiment hex, and a row of Experiments."""

    landmarks = (Landmark("experiment", "districts/observatory", 280),)
    timeline_height = TARGET + 2
    pieces = ("experiment", "experiments")

    def draw_landmark(self, view: View, box: Box, action: str) -> None:
        _track(view, box.inset(8, 0).cut_bottom(96)[0].moved(0, -8))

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
