"""The Superprojects above the Timeline."""

from functools import partial
from typing import NamedTuple

from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.kit.theme import Colour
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
    focus: Colour | None = None  # That of the deciding seat, if its Focus is here.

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
        canvas.outline(box, self.focus or theme.faded(theme.GOLD, 120), 2.4 if self.focus else 1.4, 10)
        pieces.badge(canvas, Box(box.right - 27, box.y + 2, 23, 23), self.vp)

    def _paint_price(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, theme.faded(style.DUSK, 225), theme.faded(style.DUSK, 70), 10, across=True)
        (goods, breakthroughs), room = self.price, box.w - 14
        ways = [f"{goods} {breakthroughs}", self.effect], [goods, f"{breakthroughs}  {self.effect}"]
        fitting = (way for way in ways if all(canvas.measure(line, theme.SMALL, bold=True)[0] <= room for line in way))
        # In the least room, that any Worker will do goes without saying.
        lines = next(fitting, [goods, breakthroughs, self.effect.removeprefix(f"{style.glyph('worker')} ")])
        name, name_width = self.name, box.w - 36  # Less the margins and the VP badge.
        if " " in name and not canvas.fits(name, theme.SMALL, name_width, bold=True):
            # The last word goes down a row. Only four rows fit, so it may have to share the Breakthroughs' row.
            name, last = name.rsplit(" ", 1)
            lines = [last, *lines] if len(lines) < 3 else [f"{last}  {breakthroughs}", goods, lines[2]]
        title, *rows = box.inset(6, 4 if len(lines) < 3 else 2).rows(1 + len(lines))
        size = 18 if name == self.name else theme.SMALL
        canvas.text(name, title._replace(w=name_width), size, bold=True, shadow=True, elide=True)
        for line, row in zip(lines, rows, strict=True):
            canvas.text(line, row, 19 if len(lines) < 3 else theme.SMALL, bold=True, shadow=True)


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
    """Draw an Era's Superproject. Its price shows in the deciding seat's Focus, and when a choice depends on it."""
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
        who = view.mover
        if who is not None and who in state.players and state.seats[who].focus == era:
            card = card._replace(focus=view.colour(who))
        if view.all_prices or view.prompt.prices or card.focus:
            price = style.cost(project.cost), tinted(f"−{glyphs.breakthroughs(project)}", theme.LOSS)
            card = card._replace(price=price, effect=" ".join(pieces.face(state.catalog, source)))
        box = box.inset(0, -4).moved(0, -1) if card.price else box
        show(view.canvas, box, card)
        tick = (box.right - 15, box.y + 38) if card.price else (box.right - 42, box.y + 14)
        market.offer(view, box, source, tick, partial(_tip, view, source, era))


def _tip(view: View, source: str, era: int) -> Tip:
    say = view.say
    return descriptions.tile(
        say, source, descriptions.superproject_cost(say, source), say("help.project_focus", era=era)
    )
