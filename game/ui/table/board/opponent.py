"""A solo opponent's board, in place of a player's. Each opponent's `table.py` says what is particular to it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from game.catalog.vocabulary import COLUMNS, ROWS
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box
from game.kit.theme import Colour
from game.rules import board, solo
from game.rules.state import State
from game.ui import descriptions, style
from game.ui.table.board import circuits, crew, home, pieces, seats, tracks
from game.ui.table.board.extensions import TableExtension, extensions
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View


class OpponentTable(TableExtension, ABC):
    """An opponent's part of the table."""

    @abstractmethod
    def look(self, view: View, space: str) -> tuple[str, str]:
        """The sprite and the short label of a space of its board."""

    @abstractmethod
    def action_tip(self, view: View, action: str, *more: str) -> Tip:
        """What one of its actions does."""

    @abstractmethod
    def space_tip(self, view: View, space: str, *more: str) -> Tip:
        """What happens on a space of its board."""

    @abstractmethod
    def onward(self, state: State, token: solo.Token) -> str:
        """The space that a token goes to next."""

    @abstractmethod
    def draw_spaces(self, view: View, box: Box) -> None:
        """Draw its action spaces, with the tokens on them."""

    @abstractmethod
    def draw_status(self, view: View, box: Box) -> None:
        """Draw one line under its next actions, on how long it will keep acting."""

    def subtitle(self, view: View) -> str:
        """A line under its name."""
        return view.say(f"opponent.{view.state.opponent}.edition")

    def draw_own_track(self, view: View, box: Box, who: int) -> None:
        """Draw any present value that it has besides Time Travel and Paradoxes."""

    def draw_goals(self, view: View, box: Box) -> Box:
        """Draw what the player has in place of Endgame Conditions at the top of a box, and return the rest."""
        return box


def opponent_table(state: State) -> OpponentTable:
    """That of a solo game's opponent."""
    return next(own for own in extensions(state) if isinstance(own, OpponentTable))


def last_roll(view: View) -> int | None:
    """Its latest in this phase."""
    for event in reversed(view.log):
        if event.kind in ("chronobot_rolled", "phase"):
            return event.values.get("rolled")
    return None


def draw_token(canvas: Canvas, box: Box, number: int, last: bool) -> None:
    """It looks like the face of the die that picks it. The one that moved last stays marked, as an Exosuit does."""
    if last:
        canvas.glow(box, theme.TEXT, box.w * 0.2)
    canvas.sprite("pieces/token", box)
    canvas.text(str(number), box, box.h * 0.68, theme.INK, bold=True, align=CENTRE)


class TakenView(NamedTuple):
    """It never uses a tile, so only the VP is shown."""

    picture: str
    colour: Colour
    vp: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(self.picture, box, 8)
        canvas.outline(box, self.colour)
        pieces.badge(canvas, Box(box.right - 26, box.y + 3, 24, 24), self.vp)


class SpaceView(NamedTuple):
    sprite: str
    words: str
    tokens: tuple[int, ...]
    last_roll: int | None

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, style.DUSK, theme.GOLD if self.tokens else theme.EDGE, 8)
        lines = 1 + (canvas.measure(self.words, theme.SMALL / canvas.text_size, bold=True)[0] > box.w - 6)
        label, top = box.inset(3, 2).cut_bottom(20 * lines + 1)
        canvas.text(self.words, label, theme.SMALL, bold=True, align=CENTRE)
        *faces, picture = top.spread(len(self.tokens) + 1, min(36, top.h - 1), gap=4)
        canvas.sprite(self.sprite, picture)
        for number, face in zip(self.tokens, faces, strict=True):
            draw_token(canvas, face, number, number == self.last_roll)


def draw_board(view: View, box: Box, who: int) -> None:
    """Draw the opponent's whole board."""
    state, own = view.state, opponent_table(view.state)
    rules, seat = solo.automa(state).rules(state.catalog), state.seats[who]
    left, rest = home.scenery(view, box, who).cut_left(home.PORTRAIT, 10)
    suits, portrait = left.cut_bottom(88, 2)
    show(view.canvas, portrait, home.PortraitView(f"leaders/{seat.path}", own.subtitle(view), view.colour(who)))
    view.piece("chronobot", portrait, partial(_about, view))
    crew.exosuits(view, suits, who)
    grid, middle = rest.cut_right(244, 10)
    projects, grid = grid.cut_right(70, 4)
    built = board.superprojects(seat)
    for index, cell in enumerate(projects.rows(rules.most_superprojects, 4) if rules.most_superprojects else ()):
        _taken(view, cell, built[index]) if index < len(built) else _slot(view, cell, "superproject")
    for row, line in zip(ROWS, grid.rows(len(ROWS), 4), strict=True):
        tiles = [built.tile for built in seat.tiles if state.catalog.rows.get(built.tile) == row]
        for index, cell in enumerate(line.columns(COLUMNS, 4)):
            _taken(view, cell, tiles[index]) if index < len(tiles) else _slot(view, cell, row)
    top, spaces = middle.cut_top(50, 4)
    values, goods = top.cut_right(590 if view.all_prices else 420, 8)
    view.canvas.fill(goods, style.GLASS, radius=10)
    home.goods(view, goods.middle(goods.w - 8, 40), who, seats.kept_goods(state, who))
    (first, values), (risk, _) = values.cut_left(136, 6), values.cut_right(120)
    travel = values.cut_right(risk.w, 6)[1]
    own.draw_own_track(view, first, who)
    tracks.time_travel(view, travel, who, rules.time_travel_vp)
    tracks.paradoxes(view, risk, who)
    own.draw_spaces(view, spaces)


def _about(view: View) -> Tip:
    say, state = view.say, view.state
    options = [name for name in state.difficulty if name in state.catalog.domains["option"]]
    lines = [say("tip.option", name=say(f"option.{name}.name"), about=say(f"option.{name}.about")) for name in options]
    return Tip(
        say(f"opponent.{state.opponent}.name"),
        [say(f"opponent.{state.opponent}.about"), *lines],
        seats.portrait(state, len(state.seats) - 1),
    )


def _taken(view: View, box: Box, tile: str) -> None:
    catalog = view.state.catalog
    colour = style.ROW_COLOURS.get(catalog.rows.get(tile, ""), theme.GOLD)
    show(view.canvas, box, TakenView(descriptions.picture(tile), colour, catalog.tiles[tile].vp), 0)
    view.piece(tile, box, partial(descriptions.tile, view.say, tile))


def _slot(view: View, box: Box, kind: str) -> None:
    view.canvas.fill(box, theme.faded(style.DUSK, 130), radius=8)
    view.canvas.sprite(f"icons/{kind}", box.middle(min(34, box.h - 6)), style.GHOST)
    view.piece(f"slot.{kind}", box, partial(opponent_table(view.state).action_tip, view, kind))


def draw_circuits(view: View, box: Box, onward: Mapping[str, str], starts: Iterable[str]) -> None:
    """Draw spaces that each lead to one other, as a Chronobot's do. An arrow is lit if a token stands before it."""
    canvas, tokens = view.canvas, solo.automa(view.state).tokens(view.state)
    held = [token.space for token in tokens]
    for circuit in circuits.lay_out(box, onward, (*starts, *held)):
        canvas.fill(circuit.box, theme.faded(theme.RAISED, 170), radius=12)
        for name, cell in circuit.cells.items():
            _space(view, cell, name, [token.number for token in tokens if token.space == name])
        for name, cell in circuit.cells.items():
            if onward[name] != name:
                colour = theme.GOLD if name in held else theme.MUTED
                circuits.arrow(canvas, *circuits.ends(cell, circuit.cells[onward[name]]), colour)


def _space(view: View, box: Box, name: str, here: list[int]) -> None:
    own = opponent_table(view.state)
    show(view.canvas, box, SpaceView(*own.look(view, name), tuple(here), last_roll(view)))
    picked = [view.say("tip.token", number=number) for number in here] or [view.say("table.tokens")]
    view.piece(f"space.{name}", box, partial(own.space_tip, view, name, *picked))
