"""A home's figures, its Workers and Exosuits, and the two actions that make Workers Active."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from game.catalog.modules import UNMANNED
from game.catalog.vocabulary import EMPTY, Costs
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box
from game.kit.theme import Colour
from game.rules.actions import free, morale, placement
from game.rules.phases.power_up import usable_hexes
from game.ui import descriptions, glyphs, style
from game.ui.table.board import pieces, spots
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

TIRED = (195, 195, 210, 255)
LABEL = 22
ACTIVE_WIDTH = 54


class StandView(NamedTuple):
    """The ground that a group of figures stands on."""

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, (150, 140, 170, 20), (150, 140, 170, 130), 12)


class PlateView(NamedTuple):
    """The front of that ground, with the group's name."""

    name: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, theme.faded(style.DUSK, 250), theme.faded(style.DUSK, 220), 7)
        canvas.fill(box.inset(6, 0).cut_top(1.5)[0], (220, 210, 240, 120))
        canvas.text(self.name, box, theme.SMALL, theme.MUTED, bold=True, align=CENTRE)


@contextmanager
def _stand(canvas: Canvas, box: Box, name: str) -> Iterator[Box]:
    """Gives the room for a group's figures, between their ground and its front."""
    plate, room = box.inset(2, 0).cut_bottom(LABEL)
    show(canvas, room.cut_bottom(22)[0]._replace(h=28), StandView(), 0)
    yield room.inset(2, 0).moved(0, -2)
    show(canvas, plate, PlateView(name), 0)


class WorkerView(NamedTuple):
    worker: str
    number: int  # Less the one in hand.
    path: str
    light: Colour | None
    tired: bool

    def paint(self, canvas: Canvas, box: Box) -> None:
        feet, height = box.at(0.5, 0.92), box.h * (0.84 if self.tired else 1)
        tint = TIRED if self.tired else None if self.number else style.GHOST
        if self.light and self.number:
            canvas.sprite(
                "world/beam", Box(box.x - 6, box.y - 14, box.w + 12, box.h + 14), theme.faded(self.light, 150)
            )
            pieces.ground_light(canvas, feet, box.w * 1.3, self.light)
        if self.worker == EMPTY:
            canvas.sprite(f"exosuits/{self.path}", pieces.standing(feet, height * 0.85), tint)
        else:
            pieces.person(canvas, pieces.standing(feet, height, pieces.PERSON), self.worker, tint)
        if self.tired:
            canvas.sprite("icons/tired", Box.around(box.at(0.8, 0.14), 20))
        if self.number > 1:
            pieces.count(canvas, box, self.number)


class ExosuitsView(NamedTuple):
    path: str
    number: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        for cell in box.spread(self.number, box.h * pieces.SUIT, box.h, -14):
            pieces.exosuit(canvas, pieces.standing(cell.at(0.5, 0.92), box.h), self.path)


class BaysView(NamedTuple):
    """What each Exosuit hex costs to power."""

    prices: tuple[str, ...]

    def paint(self, canvas: Canvas, box: Box) -> None:
        for price, cell in zip(self.prices, box.grid(3, 2, 2), strict=False):
            canvas.fill(cell, style.GLASS, radius=8)
            canvas.text(price, cell, 18, bold=True, align=CENTRE)


class ActionView(NamedTuple):
    name: str
    icons: str
    marker: str  # The sprite of its Free Action or of its empty space, if any.

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.faded(theme.mix(style.DUSK, theme.RAISED, 0.7), 235), theme.EDGE)
        slot, words = box.inset(5, 2).cut_left(TARGET, 5)
        if self.marker == "icons/worker":
            canvas.sprite(self.marker, slot, style.ENGRAVED)
        elif self.marker:
            free_marker(canvas, slot.middle(32), self.marker)
        name, icons = words.rows(2)
        canvas.text(self.name, name._replace(x=name.x - 3, w=name.w + 5), theme.SMALL, bold=True)
        canvas.text(self.icons, icons, theme.BODY, bold=True)


def free_marker(canvas: Canvas, box: Box, sprite: str) -> None:
    """A Free Action's bolt, or the Path marker that covers it once it is used."""
    canvas.panel(box, theme.NIGHT, theme.EDGE, box.w / 2)
    canvas.sprite(sprite, box.inset(5))


def draw(view: View, box: Box, who: int) -> None:
    """Draw a seat's Active Workers, powered Exosuits and Tired Workers."""
    seat = view.state.seats[who]
    active, rest = box.cut_left(box.w * (0.34 if view.all_prices else 0.44), 6)
    tired, suits = rest.cut_right(4 * TARGET + 8, 6)
    empty = [EMPTY] * (f"worker.{EMPTY}" in view.prompt.picks)
    _workers(view, active, who, "active", empty + placement.figures(view.state, who))
    exosuits(view, suits, who)
    _workers(view, tired, who, "tired", seat.tired)


def exosuits(view: View, box: Box, who: int) -> None:
    """Draw a seat's powered Exosuits."""
    seat = view.state.seats[who]
    label, priced = view.say("table.exosuits", count=seat.exosuits), view.all_prices and who in view.state.players
    with _stand(view.canvas, box, view.say("table.hex_prices", exosuits=label) if priced else label) as room:
        if priced:
            prices = tuple(bay_price(view, bay.pay) for bay in usable_hexes(view.state, seat).values())
            show(view.canvas, room, BaysView(prices), 0)
        elif seat.exosuits:
            show(view.canvas, room, ExosuitsView(seat.path, min(seat.exosuits, 6)), 12)
    view.piece("exosuits", box, partial(_exosuits_tip, view, who))


def _exosuits_tip(view: View, who: int) -> Tip:
    say, state, seat = view.say, view.state, view.state.seats[who]
    lines = [say("tip.bay.text")]
    if who in state.players:
        bays = usable_hexes(state, seat).values()
        lines.append(say("tip.bay.all", prices=",  ".join(bay_price(view, bay.pay) for bay in bays)))
    return Tip(say("tip.bay.title", count=seat.exosuits), lines, f"exosuits/{seat.path}")


def bay_price(view: View, costs: Costs) -> str:
    """What powering a hex costs, in icons."""
    return style.cost(*costs) if costs else view.say("table.free")


def _workers(view: View, box: Box, who: int, column: str, workers: Sequence[str]) -> None:
    view.explain(column, box, column)
    with _stand(view.canvas, box, view.say(f"tip.{column}.title")) as row:
        _figures(view, row, who, column, workers)


def _figures(view: View, row: Box, who: int, column: str, workers: Sequence[str]) -> None:
    """When they are too many to stand side by side, one stands for each type."""
    widest = TARGET if column == "tired" else ACTIVE_WIDTH
    loose = len(workers) * (TARGET if column == "tired" else ACTIVE_WIDTH - 8) <= row.w
    stacks = [(worker, 1) for worker in workers] if loose else list(Counter(workers).items())
    width, lifted = min(widest, row.w / max(len(stacks), 1)), view.carried if column == "active" else ""
    for (worker, number), cell in zip(stacks, row.spread(len(stacks), width, row.h, 0), strict=True):
        in_hand, lifted = worker == lifted, "" if worker == lifted else lifted
        name = f"{'tired' if column == 'tired' else 'worker'}.{worker}"
        light = None if view.carried else view.light(name)
        figure = WorkerView(worker, number - in_hand, view.state.seats[who].path, light, column == "tired")
        show(view.canvas, cell, figure, 14)
        view.piece(name, cell, partial(_worker_tip, view, worker, column), 14, glow=False)


def _worker_tip(view: View, worker: str, column: str) -> Tip:
    return descriptions.worker(view.say, worker, *[view.say(f"tip.{column}.text")] * (worker not in UNMANNED))


def supply_and_force(view: View, box: Box, who: int) -> None:
    """Draw Supply with its present price, and Force Workers."""
    state, seat = view.state, view.state.seats[who]
    price, frees = {"water": morale.supply_water(state, seat)}, free.own_sources(state, who)
    short = view.canvas.fits(view.say("table.force"), theme.SMALL, box.w * 0.44 - TARGET - 26, bold=True)
    for action, cell in zip(("supply", "force"), box.cut_left(box.w * (0.56 if short else 0.5), 6), strict=True):
        icons = f"{style.cost(price)} " * (action == "supply") + glyphs.outcome(state.catalog.actions[action])
        marker = "" if spots.standing_on(view, who, action) else "icons/worker"
        if action in frees:
            marker = view.emblem(who) if action in seat.used else "icons/free_action"
        show(view.canvas, cell, ActionView(view.say(f"table.{action}"), icons, marker), 0)
        spots.worker_on(view, cell.cut_left(TARGET + 10)[0], who, action)
        view.piece(action, cell, partial(_action_tip, view, who, action, action in frees), 10)


def _action_tip(view: View, who: int, action: str, is_free: bool) -> Tip:
    say, seat, ability = view.say, view.state.seats[who], view.state.catalog.actions[action]
    lines = descriptions.ability(say, ability)
    if action == "supply":
        lines = [
            say("help.free") if is_free else lines[0],
            say("help.pay", costs=[{"water": morale.supply_water(view.state, seat)}]),
            *descriptions.operation(say, ability),
            *([] if is_free or "supply_tires" in seat.modifiers else lines[-1:]),
        ]
    return Tip(say.name(action), lines, f"icons/{action}")
