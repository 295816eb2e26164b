"""The Superprojects above the Timeline."""

from functools import partial
from typing import NamedTuple

from game.kit import theme
from game.kit.canvas import CENTRE, RIGHT, Canvas, Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.ui import descriptions, glyphs, style
from game.ui.table.board import market, pieces
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View


class SuperprojectView(NamedTuple):
    picture: str
    name: str
    vp: int
    price: tuple[str, ...] = ()  # Its goods, then its Breakthroughs; or nothing.
    effect: str = ""

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.halo(box, (0, 0, 0, 200), 8, 10)
        canvas.picture(self.picture, box, 10)
        if self.price:
            self._paint_price(canvas, box)
        else:
            lines = 1 + (canvas.measure(self.name, theme.SMALL / canvas.text_size, bold=True)[0] > box.w - 14)
            foot = box.cut_bottom(5 + 21 * lines)[0]
            canvas.fill(foot._replace(y=foot.y - 10, h=10), theme.faded(style.DUSK, 0), theme.faded(style.DUSK, 180))
            canvas.fill(foot.cut_bottom(10)[1], theme.faded(style.DUSK, 180), theme.faded(style.DUSK, 200))
            canvas.fill(foot.cut_bottom(10)[0], theme.faded(style.DUSK, 200), radius=2)
            canvas.text(self.name, foot.inset(7, 1), theme.BODY, bold=True, shadow=True)
        canvas.outline(box, theme.faded(theme.GOLD, 120), radius=10)
        pieces.badge(canvas, Box(box.right - 30, box.y + 3, 26, 26), self.vp)

    def _paint_price(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, theme.faded(style.DUSK, 235), theme.faded(style.DUSK, 150), 10, across=True)
        title, *rows = box.inset(7, 2).rows(3)
        for line, row in zip(self.price, rows, strict=True):
            canvas.text(line, row, 18, bold=True, shadow=True)
        spare, title = rows[1].cut_left(canvas.measure(self.price[1], 18, bold=True)[0], 8)[1], title.cut_right(26)[1]
        if self.effect and canvas.measure(self.effect, theme.SMALL, bold=True)[0] > spare.w:
            canvas.text(self.effect, title, 18, bold=True, shadow=True, elide=True)  # The picture stands for its name.
            return
        canvas.text(self.name, title, 18, bold=True, shadow=True, elide=True)
        canvas.text(self.effect, spare, theme.SMALL, bold=True, align=RIGHT, shadow=True)


class NoSuperprojectView(NamedTuple):
    words: str = ""  # Face down, without any.

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.words:
            canvas.fill(box, theme.faded(style.DUSK, 130), radius=10)
            canvas.text(self.words, box.inset(6), theme.SMALL, theme.MUTED, align=CENTRE)
        else:
            card = box.middle(min(box.w - 8, 84), 48)
            canvas.picture("superprojects/back", card, 8)
            canvas.outline(card, theme.EDGE)


def draw(view: View, box: Box, era: int) -> None:
    """Draw an Era's Superproject. Its price shows when the choice depends on that."""
    state, say, source = view.state, view.say, view.state.timeline[era - 1]
    if not state.face_up(era):
        show(view.canvas, box, NoSuperprojectView())
        view.explain(f"hidden.{era}", box, "face_down", era=era - 1)
    elif not source:
        show(view.canvas, box, NoSuperprojectView(say("table.built")))
        view.explain(f"hidden.{era}", box, "built")
    else:
        project = state.catalog.projects[source]
        card = SuperprojectView(descriptions.picture(source), say.name(source), project.vp)
        if view.all_prices or view.prompt.prices:
            price = style.cost(project.cost), tinted(f"−{glyphs.breakthroughs(project)}", theme.LOSS)
            card = card._replace(price=price, effect=" ".join(pieces.face(state.catalog, source)) * view.all_prices)
        show(view.canvas, box, card)
        market.offer(view, box, source, (box.right - 46, box.y + 16), partial(_tip, view, source, era))


def _tip(view: View, source: str, era: int, *price: str) -> Tip:
    say = view.say
    return descriptions.tile(
        say, source, descriptions.superproject_cost(say, source), say("help.project_focus", era=era), *price
    )
