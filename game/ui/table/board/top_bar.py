"""The Era and its phases."""

from game.catalog.vocabulary import PHASES
from game.kit import theme, widgets
from game.kit.canvas import CENTRE
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.ui.table.board.render_cache import cached
from game.ui.table.board.view import View

POINT = 13
WARNING = 286


def draw(view: View, box: Box, warning: Button | None) -> None:
    """Draw the Era and its phases, and the warning if saving has failed."""
    if warning:
        cell, box = box.cut_right(WARNING, 10)
        widgets.button(view.canvas, cell, warning)
    _era_and_phases(view, box)


@cached(
    lambda view: [(s.era, s.phase, s.over, s.impact, s.impact_after, s.collapsing, s.collapsed) for s in [view.state]]
)
def _era_and_phases(view: View, box: Box) -> None:
    canvas, state, say = view.canvas, view.state, view.say
    era, rest = box.cut_left(112)
    canvas.text(say("table.era", era=state.era).upper(), era.inset(4, 0), 32, theme.GOLD, bold=True)
    outlook, rest = rest.cut_left(290, 8)
    left = len(state.collapsing) - len(state.collapsed)
    note = say("table.hexes_left", count=left) if state.impact else say("table.impact_after", era=state.impact_after)
    canvas.text(say("table.game_over") if state.over else note, outlook, theme.BODY, theme.MUTED)
    view.explain("era", Box(era.x, era.y, era.w + outlook.w, era.h), "era")
    phases = rest.cut_left(min(rest.w, 1130))[0]
    for phase, cell in zip(PHASES, phases.inset(0, 4).columns(len(PHASES), 4 - POINT), strict=True):
        now = phase == state.phase and not state.over
        middle = cell.centre[1]
        arrow = [
            (cell.x, cell.y),
            (cell.right - POINT, cell.y),
            (cell.right, middle),
            (cell.right - POINT, cell.bottom),
        ]
        canvas.polygon([*arrow, (cell.x, cell.bottom), (cell.x + POINT, middle)], theme.GLOW if now else theme.PANEL)
        label = cell.inset(POINT, 0)
        canvas.text(say(f"phase.{phase}"), label, theme.BODY, theme.INK if now else theme.MUTED, bold=now, align=CENTRE)
        view.explain(f"phase.{phase}", label.inset(0, -4), f"phase.{phase}")
