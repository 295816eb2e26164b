"""Doomsday on the table: an observatory for the track, and the Experiments under the Timeline."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from game.core.text import joined
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box, Point
from game.kit.motion import Effect
from game.rules.events import Event
from game.rules.modules.doomsday import components, rules, track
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

LEVELS = {1: (80, 200, 200), 2: (225, 110, 200)}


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

    landmarks = (Landmark("experiment", "districts/observatory", 280),)
    timeline_height = TARGET + 2
    pieces = ("experiment", "experiments")

    def draw_landmark(self, view: View, box: Box, action: str) -> None:
        track.draw_lanes(view, box)

    def draw_under_era(self, view: View, box: Box, era: int) -> None:
        _experiment(view, box.cut_top(2)[1].cut_right(2)[1], era)

    def badges(self, view: View, who: int) -> Iterable[Badge]:
        if completed := board(view.state).completed[who]:
            names = joined(view.say.name(f"experiment.{name}") for name in completed)
            yield Badge("experiments", len(completed), {"names": names})

    def prompt(self, question: Question[Any]) -> Prompt | None:
        return track.marker_prompt(question) if isinstance(question.step, rules.MoveMarker) else None

    def animate(self, animations: EventAnimations, event: Event) -> Iterable[Effect] | None:
        if event.kind == "trajectory_rolled":
            return _tumble_dice(event, animations.die_place)
        if event.kind == "experiment_revealed" and (before := animations.old.picture):
            return [effects.flip(before, animations.new.places[f"experiments.{event.values['era']}"])]
        return None


EXTENSION = DoomsdayTable()
