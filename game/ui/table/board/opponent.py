"""A solo opponent's board, in place of a player's. Each opponent's `table.py` says what is particular to it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import partial

from game.catalog.vocabulary import COLUMNS, ROWS
from game.kit import theme
from game.kit.canvas import CENTRE, Tip
from game.kit.geometry import Box
from game.rules import board, solo
from game.rules.state import State
from game.ui import descriptions, style
from game.ui.table.board import circuits, pieces, player_board, tracks
from game.ui.table.board.extensions import TableExtension, extensions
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

    def draw_own_track(self, view: View, box: Box, who: int) -> Box:
        """Draw anything that comes before its Time Travel track, and return the room that is left."""
        return box

    def draw_goals(self, view: View, box: Box) -> Box:
        """Draw what the player has in place of Endgame Conditions at the top of a box, and return the rest."""
        return box


def opponent_table(state: State) -> OpponentTable:
    """That of a solo game's opponent."""
    return next(own for own in extensions(state) if isinstance(own, OpponentTable))


def _last_roll(view: View) -> int | None:
    """Its latest in this phase."""
    for event in reversed(view.log):
        if event.kind in ("chronobot_rolled", "phase"):
            return event.values.get("rolled")
    return None


def draw_token(view: View, box: Box, number: int) -> None:
    """It looks like the face of the die that picks it. The one that moved last stays marked, as an Exosuit does."""
    if number == _last_roll(view):
        view.canvas.glow(box, theme.TEXT, box.w * 0.2)
    view.canvas.sprite("pieces/token", box)
    view.canvas.text(str(number), box, box.h * 0.68, theme.INK, bold=True, align=CENTRE)


def draw_board(view: View, box: Box, who: int) -> None:
    """Draw the opponent's whole board."""
    canvas, state, own = view.canvas, view.state, opponent_table(view.state)
    rules, seat = solo.automa(state).rules(state.catalog), state.seats[who]
    left, rest = player_board.frame(view, box, who).cut_left(196, 7)
    portrait, projects = left.cut_top(168, 7)
    player_board.portrait(view, portrait, who, f"leaders/{seat.path}", own.subtitle(view))
    view.piece("chronobot", portrait, partial(_about, view))
    built = board.superprojects(seat)
    for index, cell in enumerate(projects.rows(rules.most_superprojects, 5) if rules.most_superprojects else ()):
        _taken(view, cell, built[index]) if index < len(built) else _slot(view, cell, "superproject")
    grid, middle = rest.cut_right(226, 9)
    for row, line in zip(ROWS, grid.rows(len(ROWS), 5), strict=True):
        tiles = [built.tile for built in seat.tiles if state.catalog.rows.get(built.tile) == row]
        for index, cell in enumerate(line.columns(COLUMNS, 5)):
            _taken(view, cell, tiles[index]) if index < len(tiles) else _slot(view, cell, row)
    top, middle = middle.cut_top(40, 3)
    player_board.goods(view, top, who)
    lower, spaces = middle.cut_bottom(58, 2)
    own.draw_spaces(view, spaces)
    risk, travel = own.draw_own_track(view, lower, who).cut_right(130, 14)
    tracks.time_travel(view, travel, who, rules.time_travel_vp)
    tracks.paradoxes(view, risk, who)
    canvas.outline(box, view.colour(who), 2, 10)


def _about(view: View) -> Tip:
    say, state = view.say, view.state
    options = [name for name in state.difficulty if name in state.catalog.domains["option"]]
    lines = [say("tip.option", name=say(f"option.{name}.name"), about=say(f"option.{name}.about")) for name in options]
    return Tip(say(f"opponent.{state.opponent}.name"), [say(f"opponent.{state.opponent}.about"), *lines])


def _taken(view: View, box: Box, tile: str) -> None:
    """It never uses a tile, so only the VP is shown."""
    canvas, catalog = view.canvas, view.state.catalog
    canvas.picture(descriptions.picture(tile), box, 8)
    canvas.outline(box, style.ROW_COLOURS.get(catalog.rows.get(tile, ""), theme.GOLD))
    pieces.badge(canvas, Box(box.right - 30, box.y + 3, 28, 28), catalog.tiles[tile].vp)
    view.piece(tile, box, partial(descriptions.tile, view.say, tile))


def _slot(view: View, box: Box, kind: str) -> None:
    view.canvas.fill(box, theme.faded(theme.WELL, 190), radius=8)
    view.canvas.outline(box, theme.RAISED)
    view.canvas.sprite(f"icons/{kind}", box.middle(min(34, box.h - 6)), style.GHOST)
    view.piece(f"slot.{kind}", box, partial(opponent_table(view.state).action_tip, view, kind))


def draw_circuits(view: View, box: Box, onward: Mapping[str, str], starts: Iterable[str]) -> None:
    """Draw spaces that each lead to one other, as a Chronobot's do. An arrow is lit if a token stands before it."""
    canvas, tokens = view.canvas, solo.automa(view.state).tokens(view.state)
    how, box = box.cut_top(24, 3)
    canvas.text(view.say("table.tokens"), how, 18, theme.GOLD, shadow=True)
    held = [token.space for token in tokens]
    for circuit in circuits.lay_out(box, onward, (*starts, *held)):
        canvas.panel(circuit.box, theme.faded(theme.RAISED, 235), radius=12)
        for name, cell in circuit.cells.items():
            _space(view, cell, name, [token.number for token in tokens if token.space == name])
        for name, cell in circuit.cells.items():
            if onward[name] != name:
                colour = theme.GOLD if name in held else theme.MUTED
                circuits.arrow(canvas, *circuits.ends(cell, circuit.cells[onward[name]]), colour)


def _space(view: View, box: Box, name: str, here: list[int]) -> None:
    canvas, own = view.canvas, opponent_table(view.state)
    sprite, words = own.look(view, name)
    canvas.panel(box, theme.WELL, theme.GOLD if here else theme.EDGE, 8)
    label, top = box.inset(4, 3).cut_bottom(22, 1)
    canvas.text(words, label, theme.SMALL, bold=True, align=CENTRE)
    *faces, picture = top.spread(len(here) + 1, top.h - 1, gap=5)
    canvas.sprite(sprite, picture)
    for number, face in zip(here, faces, strict=True):
        draw_token(view, face, number)
    picked = [view.say("tip.token", number=number) for number in here]
    view.piece(f"space.{name}", box, partial(own.space_tip, view, name, *picked))
