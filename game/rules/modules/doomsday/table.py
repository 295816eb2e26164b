"""Doomsday on the table: the track beside the main board, and the Experiments under the Timeline."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from game.core.text import joined
from game.kit import theme
from game.kit.canvas import CENTRE, RIGHT, Tip
from game.kit.geometry import Box, Point
from game.kit.motion import Effect
from game.rules.events import Event
from game.rules.modules.doomsday import components, rules
from game.rules.modules.doomsday.cards import experiment_icons, experiment_tip
from game.rules.modules.doomsday.state import board
from game.rules.steps import Act
from game.ui import style
from game.ui.table.animation import effects
from game.ui.table.animation.event_animations import DIE, EventAnimations
from game.ui.table.board import main_board, pieces
from game.ui.table.board.extensions import Badge, TableExtension
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import cached
from game.ui.table.board.view import Prompt, View
from game.ui.table.prompts.question import Question

COLOURS = {"save_earth": (70, 170, 190), "seal_fate": (210, 80, 50)}
SYMBOLS = {"save_earth": "later", "seal_fate": "sooner"}
LEVELS = {1: (80, 200, 200), 2: (225, 110, 200)}


@cached(lambda view: (board(view.state).markers, rules.locked(view.state)))
def _track(view: View, box: Box) -> None:
    """Side by side: Save Earth climbs from the bottom, and Seal Fate sinks from the top."""
    canvas, tracks, at = view.canvas, components.tracks(view.state.catalog), board(view.state).markers
    canvas.fill(box, theme.faded(theme.NIGHT, 215), radius=9)
    head, body = box.inset(3, 0).cut_bottom(3)[1].cut_top(TARGET)
    canvas.text(view.say("table.doomsday").upper(), head, 19, bold=True, align=CENTRE)
    view.explain("doomsday", head, "doomsday")
    for marker, column in zip(COLOURS, body.columns(2, 3), strict=True):
        start, rest = (column.cut_bottom if marker == "save_earth" else column.cut_top)(TARGET + 10, 1)
        _start(view, start, marker, not at[marker])
        cells = rest.rows(len(tracks[marker].symbols), 1)
        for step, cell in enumerate(cells[::-1] if marker == "save_earth" else cells, 1):
            _step(view, cell, marker, step, at[marker] == step)


def _start(view: View, box: Box, marker: str, here: bool) -> None:
    canvas, paths = view.canvas, components.tracks(view.state.catalog)[marker].vp
    canvas.panel(box, theme.RAISED, theme.TEXT if here else theme.EDGE, 5)
    name, foot = box.inset(2, 1).rows(2)
    canvas.text(view.say(f"name.{marker}"), name, theme.SMALL, bold=True, align=CENTRE)
    for path, cell in zip(paths, foot.spread(len(paths), 21, gap=3, align=1), strict=True):
        canvas.sprite(f"icons/{path}", cell)
    if here:
        canvas.sprite(f"icons/{marker}", foot.cut_left(30)[0].middle(25))
    view.piece(marker, box, partial(Tip, view.say("table.start"), [view.say("tip.doomsday.text")]))


def _step(view: View, box: Box, marker: str, step: int, here: bool) -> None:
    canvas, say, track = view.canvas, view.say, components.tracks(view.state.catalog)[marker]
    symbols, last = track.symbols[step - 1], step == len(track.symbols)
    canvas.panel(
        box,
        theme.mix(theme.WELL, COLOURS[marker], 0.12 + 0.3 * step / len(track.symbols)),
        theme.TEXT if here else theme.RAISED,
        5,
    )
    token, rest = box.inset(2, 0).cut_left(31, 1)
    if here:
        canvas.sprite(f"icons/{marker}", token.middle(31))
    marks, vps = rest.rows(2) if symbols or last else (rest, rest)
    ending = style.glyph("end_game" if marker == "save_earth" else "impact") * last
    pull = style.glyph(SYMBOLS[marker])
    canvas.text((pull * symbols if symbols < 3 else f"{symbols}{pull}") + ending, marks, 17, bold=True, align=RIGHT)
    lines = [say(f"tip.doomsday.{SYMBOLS[marker]}", count=symbols, mark=pull)] * bool(symbols) + [
        say(f"tip.doomsday.end.{marker}")
    ] * last
    for (path, vp), cell in zip(track.vp.items(), vps.spread(len(track.vp), 22, gap=3, align=1), strict=True):
        if vp[step - 1]:
            canvas.text(style.points(vp[step - 1]), cell.inset(-2), 18, align=CENTRE)
            lines.append(say("tip.doomsday.vp", name=say(f"name.{path}"), count=vp[step - 1]))
    lines.append(say("tip.doomsday.locked" if rules.locked(view.state) else "tip.doomsday.text"))
    view.piece(f"{marker}.{step}", box, partial(Tip, say("tip.doomsday.step", marker=marker, step=step), lines), 5)


def _can_complete(view: View, era: int) -> bool:
    who, name = view.prompt.shopper, board(view.state).experiments[era - 1]
    focused = who is not None and view.state.seats[who].focus == era
    return bool(
        name and who is not None and focused and not rules.card_refusal(view.state, Act(who, "experiment"), name)
    )


@cached(
    lambda view, era: (
        board(view.state).experiments[era - 1],
        view.state.face_up(era),
        _can_complete(view, era),
        era in board(view.state).marked,
    )
)
def _experiment(view: View, box: Box, era: int) -> None:
    canvas, say, name = view.canvas, view.say, board(view.state).experiments[era - 1]
    if not (name and view.state.face_up(era)):
        canvas.panel(box, theme.WELL, theme.RAISED, 6)
        if name:
            canvas.sprite("icons/experiment", box.middle(box.h - 8), style.GHOST)
        _path_marker(view, (box.right - 44, box.centre[1]), era)
        view.explain(f"experiments.{era}", box, "hidden_experiment" if name else "no_experiment", era=era - 1)
        return
    card = components.of(view.state.catalog).experiments[name]
    canvas.panel(
        box, theme.mix(theme.PANEL, LEVELS[card.level], 0.14), theme.mix(LEVELS[card.level], theme.PANEL, 0.3), 6
    )
    crowded = canvas.measure(experiment_icons(card), theme.SMALL, bold=True)[0] > box.w - box.h - 30
    picture, rest = box.inset(2).cut_left(6 if crowded else box.h - 4, 4)
    canvas.picture(f"experiments/{name}", picture, 5)
    vp, icons = rest.cut_right(24, 1)
    canvas.text(experiment_icons(card), icons.middle(icons.w, 26), 19, bold=True)
    pieces.badge(canvas, vp.middle(24), card.vp)
    more = [say("tip.experiment.focus", era=era)]
    if _path_marker(view, (box.right - 44, box.centre[1]) if not _is_wordy(view, box, card) else box.at(0.06, 0), era):
        more.append(say("tip.experiment.marked", seat=1, mark=style.glyph(view.state.seats[1].path)))
    if _can_complete(view, era):
        pieces.affordable(canvas, (picture.right - 15, picture.centre[1]) if not crowded else box.at(0.8, 0))
        more.append(say("tip.experiment.ready", mark=style.glyph("check")))
    view.piece(f"experiments.{era}", box, partial(experiment_tip, say, name, *more), 6)


def _is_wordy(view: View, box: Box, card: components.Experiment) -> bool:
    """Whether a card's icons leave no room for a Path marker beside its VP."""
    return view.canvas.measure(experiment_icons(card), 19, bold=True)[0] > box.w - box.h - 64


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
    return Prompt(question.sentence("doomsday_marker", marker=question.options[0].args[0]), picks)


def _tumble_dice(event: Event, box: Box) -> Iterator[Effect]:
    faces = {1: "later", -1: "sooner", 0: "0"}
    for side, key in ((-70, "first"), (70, "second")):
        face = faces.get(event.values[key], str(abs(event.values[key])))
        yield effects.tumble(list(faces.values()), face, box.moved(side, -110), 1.0)


class DoomsdayTable(TableExtension):
    """The track and the Experiment hex beside the main board, and a row of Experiments."""

    side_width = 184
    timeline_height = TARGET + 4
    pieces = ("experiment", "experiments")

    def draw_side(self, view: View, box: Box) -> None:
        space, track = box.cut_bottom(108, 2)
        _track(view, track)
        main_board.draw_hex_pool(view, space, "experiment")

    def draw_under_era(self, view: View, box: Box, era: int) -> None:
        _experiment(view, box.cut_top(4)[1], era)

    def badges(self, view: View, who: int) -> Iterable[Badge]:
        if completed := board(view.state).completed[who]:
            names = joined(view.say.name(f"experiment.{name}") for name in completed)
            yield Badge("experiments", len(completed), {"names": names})

    def prompt(self, question: Question[Any]) -> Prompt | None:
        return _marker_prompt(question) if isinstance(question.step, rules.MoveMarker) else None

    def animate(self, animations: EventAnimations, event: Event) -> Iterable[Effect] | None:
        if event.kind == "trajectory_rolled":
            return _tumble_dice(event, animations.parts.main.middle(DIE))
        if event.kind == "experiment_revealed" and (before := animations.old.picture):
            return [effects.flip(before, animations.new.places[f"experiments.{event.values['era']}"])]
        return None


EXTENSION = DoomsdayTable()
