"""The Era and its phase."""

from typing import NamedTuple

from game.catalog.vocabulary import PHASES
from game.kit import theme
from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View


class EraView(NamedTuple):
    era: str
    phase: str
    step: int  # Which phase it is, or past the last.
    note: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        dots, words = box.cut_bottom(TARGET)
        note, words = words.inset(8, 0).cut_top(3)[1].moved(0, 6).cut_bottom(22)
        era, phase = words.cut_top(words.h - 26)
        canvas.text(self.era, era, 32, theme.GOLD, bold=True, shadow=True)
        canvas.text(self.phase, phase, theme.HEADING, theme.GLOW, bold=True, shadow=True)
        canvas.text(self.note, note, theme.SMALL, theme.MUTED, shadow=True)
        canvas.fill(dots.middle(dots.w - TARGET, 2), theme.EDGE)
        for step, cell in enumerate(dots.columns(len(PHASES))):
            dot = cell.middle(18 if step == self.step else 11)
            if step == self.step:
                canvas.halo(dot, theme.faded(theme.GLOW, 200), 8, 9)
            canvas.fill(
                dot, theme.GLOW if step == self.step else theme.MUTED if step < self.step else theme.EDGE, radius=9
            )


def draw(view: View, box: Box) -> None:
    """Draw the Era, how near the end is, and a dot for each phase."""
    state, say, box = view.state, view.say, box.middle(len(PHASES) * TARGET, box.h)
    left = len(state.collapsing) - len(state.collapsed)
    note = say("table.hexes_left", count=left) if state.impact else say("table.impact_after", era=state.impact_after)
    phase = say("table.game_over") if state.over else say(f"phase.{state.phase}")
    step = len(PHASES) if state.over else PHASES.index(state.phase)
    show(view.canvas, box, EraView(say("table.era", era=state.era).upper(), phase, step, "" if state.over else note))
    dots, words = box.cut_bottom(TARGET)
    view.explain("era", words, "era")
    for name, cell in zip(PHASES, dots.columns(len(PHASES)), strict=True):
        view.explain(f"phase.{name}", cell, f"phase.{name}")
