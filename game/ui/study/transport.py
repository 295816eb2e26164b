"""The replay's controls: buttons that step, and a bar to scrub along."""

from collections.abc import Callable, Mapping
from functools import partial

from game.core.text import say
from game.kit import theme
from game.kit.canvas import CENTRE, RIGHT, Canvas, Target, Tip
from game.kit.geometry import Box
from game.rules.state import State
from game.session.replay import Replay
from game.ui import style

# Each button's sign: its direction, its arrowheads, and whether it ends in a bar.
SIGNS = {
    "start": (-1, 1, True), "previous_era": (-1, 2, False), "previous": (-1, 1, False),
    "next": (1, 1, False), "next_era": (1, 2, False), "end": (1, 1, True),
}  # fmt: skip
BUTTON, ARROW, BAR = 46, 13, 4


def steps(replay: Replay, point: int) -> Mapping[str, int]:
    """Where each button leads."""
    return {
        "start": 0,
        "previous_era": replay.start_of(replay.states[max(point - 1, 0)].era),
        "previous": max(point - 1, 0),
        "next": min(point + 1, replay.end),
        "next_era": replay.start_of(replay.states[point].era + 1),
        "end": replay.end,
    }


def draw(canvas: Canvas, box: Box, replay: Replay, point: int, shown: State, go: Callable[[int], None]) -> Box:
    """Returns the bar."""
    canvas.fill(box.inset(-2), style.DUSK, radius=8)
    canvas.cover(Target("transport", box.inset(-2), tip=partial(Tip, say("replay.title"), [say("replay.about")])))
    title, rest = box.cut_left(112)
    canvas.text(say("replay.title").upper(), title.inset(8, 0), 28, theme.GOLD, bold=True)
    when, rest = rest.cut_left(190, 6)
    now = say("replay.over") if shown.over else say("log.phase", era=shown.era, phase=say(f"phase.{shown.phase}"))
    canvas.text(now, when, 21, bold=True)
    buttons, rest = rest.cut_left(BUTTON * len(SIGNS), 20)
    for (name, to), cell in zip(steps(replay, point).items(), buttons.columns(len(SIGNS), 4), strict=True):
        _button(canvas, cell, name, None if to == point else partial(go, to))
    count, bar = rest.cut_right(160, 10)
    canvas.text(say("replay.count", number=point, total=replay.end), count.inset(8, 0), 20, align=RIGHT)
    _bar(canvas, bar, replay, point, go)
    return bar


def _button(canvas: Canvas, box: Box, name: str, action: Callable[[], None] | None) -> None:
    canvas.panel(box, theme.RAISED if action else theme.WELL, theme.EDGE, 8)
    ink = theme.EDGE if action is None else theme.GOLD if name == "next" else theme.TEXT
    way, arrows, stopped = SIGNS[name]
    x, y = box.centre[0] - way * (arrows * ARROW + stopped * BAR) / 2, box.centre[1]
    for _ in range(arrows):
        canvas.polygon([(x, y - 9), (x + way * ARROW, y), (x, y + 9)], ink)
        x += way * ARROW
    if stopped:
        canvas.fill(Box.around((x + way * BAR / 2, y), BAR, 18), ink)
    tip = partial(Tip, say(f"replay.step.{name}.title"), [say(f"replay.step.{name}.keys")])
    canvas.target(Target(name, box, action, tip, primary=name == "next"))


def _bar(canvas: Canvas, box: Box, replay: Replay, point: int, go: Callable[[int], None]) -> None:
    reached = box.at(replay.place(point), 0.5)
    for era, cell in zip(replay.eras, box.columns(len(replay.eras)), strict=True):
        groove, label = cell.inset(1.5, 2).cut_bottom(10, 2)
        canvas.fill(groove, theme.EDGE, radius=3)
        if reached[0] > groove.x:
            canvas.fill(groove._replace(w=min(groove.w, reached[0] - groove.x)), theme.GLOW, radius=3)
        now, name = era == replay.states[point].era, say("table.era", era=era)
        canvas.text(name, label, 18, theme.TEXT if now else theme.MUTED, bold=now, align=CENTRE)
        tip = partial(Tip, name, [say("replay.scrub")])
        canvas.target(Target(f"scrub.{era}", cell, partial(go, replay.start_of(era)), tip, radius=4))
    knob = Box.around((reached[0], box.bottom - 7), 16)
    canvas.fill(knob.inset(-2), theme.NIGHT, radius=10)
    canvas.fill(knob, theme.GOLD, radius=8)
