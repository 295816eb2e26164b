"""Draws the ring of eras round the Machine, with every piece on it."""

import math
from collections import Counter
from functools import partial

from game.core.text import say
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box
from game.kit.travel import sprite
from game.loop.catalog.components import ERAS, RING
from game.loop.rules import danger, missions
from game.loop.rules.ring import BESIDE, kill_era
from game.loop.rules.state import NOWHERE, VORTEXES
from game.loop.screens import card_faces, style, tips
from game.loop.screens.layout import PLACES
from game.loop.screens.view import View

MOST_THUMBS = 5
WARNING, ALARM = 0.005, 0.15  # Chances of a vortex.


def draw(canvas: Canvas, view: View) -> None:
    """The sky too."""
    state, ring = view.state, view.layout.ring
    canvas.layer("loop sky", canvas.box, partial(_sky, ring=ring), None)
    if state.foo != NOWHERE:
        canvas.layer(("loop beams", state.foo), ring.middle(920, 620), partial(_beams, foo=state.foo), 0)
    canvas.sprite("loop/machine", view.layout.machine)
    view.framed(canvas, "machine", view.layout.machine.inset(70, 10), partial(tips.foo, view))
    chances = [0.0] * RING if view.dropping else danger.danger(state)
    for era in range(RING):
        _island(canvas, view, era)
        _corners(canvas, view, era, chances[era])
        _pieces(canvas, view, era)
    if state.foo != NOWHERE:
        view.piece(canvas, "foo", "loop/foo", view.layout.pod(state.foo), partial(tips.foo, view))


def _sky(canvas: Canvas, box: Box, ring: Box) -> None:
    canvas.picture("loop/space", box)
    canvas.sprite("loop/ring", ring.middle(1000, 640).moved(0, 16))


def _beams(canvas: Canvas, box: Box, foo: int) -> None:
    """The three chutes that the last rifts came down."""
    for era in (*BESIDE[foo], foo):
        x, y = PLACES[era]
        beam = box.middle(math.hypot(x, y) * 0.95, 170).moved(x / 2, y / 2)
        canvas.turned(sprite("loop/beam"), beam, -math.degrees(math.atan2(y, x)), 1 if era == foo else 0.5)


def _island(canvas: Canvas, view: View, era: int) -> None:
    state, layout, name = view.state, view.layout, ERAS[era]
    box, colour = layout.island(era), style.ERA_COLOURS[name]
    art, glow = Box(box.x, box.y - 4, box.w, 208), view.colour(f"era.{name}")
    if glow:
        canvas.aura(f"loop/era.{name}", art, glow, 14)
    canvas.sprite(f"loop/era.{name}", art, style.DIM if era in state.vortexes else style.SCENERY)
    if era in state.vortexes:
        canvas.sprite("loop/vortex", art.middle(190).moved(0, -8), (255, 255, 255, 215))
    plate = layout.plate(era)
    if era == state.foo:
        canvas.halo(plate, theme.faded(style.MAGENTA, 255), 14, 20)
    canvas.fill(plate, style.MAGENTA if era == state.foo else style.PLUM, style.WELL, 20)
    canvas.outline(plate, glow or colour, 4 if glow else 2, 20)
    canvas.sprite(style.sprite(name), Box(plate.x + 4, plate.y + 4, 32, 32))
    canvas.text(say(f"loop.era.{name}"), Box(plate.x + 39, plate.y, 113, plate.h), 20, colour, bold=True)
    for index, socket in enumerate(layout.sockets(era)):
        canvas.sprite(style.sprite("rift" if index < state.rifts[era] else "socket"), socket)
    cube, count = layout.energy(era).cut_left(30)
    canvas.sprite(style.sprite("energy"), cube.middle(30), None if state.energy[era] else (255, 255, 255, 70))
    ink = style.LIME if state.energy[era] else style.MUTED
    canvas.text(str(state.energy[era]), count.cut_left(25)[0], 25, ink, bold=True, align=CENTRE)
    view.target(canvas, f"era.{name}", box, partial(tips.era, view, era), 24)


def _corners(canvas: Canvas, view: View, era: int, chance: float) -> None:
    state, badge, tile = view.state, view.layout.badge(era), view.state.tiles[era]
    if tile or era in state.vortexes:
        icon = "vortex" if not tile else "archive" if missions.is_complete(state, tile) else "mission"
        hidden = bool(tile) and tile not in state.marks
        look = style.sprite("mission_hidden" if hidden else icon)
        view.piece(canvas, f"tile.{ERAS[era]}", look, badge.inset(7 * hidden), partial(tips.mission, view, era))
    if tile in state.marks:
        progress = say("loop.label.marks", done=len(state.marks[tile]), target=state.catalog.missions[tile].target)
        _chip(canvas, Box(badge.x + 4, badge.bottom - 6, 46, 24), progress, theme.GOLD)
    island = view.layout.island(era)
    if chance >= WARNING:
        fatal = era in state.vortexes or len(state.vortexes) == VORTEXES
        chip = Box(island.x - 2, island.y + 96, 70, 28)
        _chip(
            canvas,
            chip,
            style.glyph("danger") + tips.percent(chance),
            style.RED if fatal or chance >= ALARM else style.CREAM,
        )
        if colour := view.colour("danger"):
            canvas.glow(chip, colour, 14)
    if era in danger.may_visit(state) and era != state.foo:
        due = Box(island.right - 54, island.y + 94, 54, 32)
        _chip(canvas, due, style.glyph("foo") + "?", style.PINK, 21)
        view.framed(canvas, "due", due, partial(tips.era, view, era), 12)
    offers = state.offers[era]
    shown = offers if len(offers) <= MOST_THUMBS else offers[: MOST_THUMBS - 1]
    cells = view.layout.thumbs(era, min(len(offers), MOST_THUMBS))
    for card, cell in zip(shown, cells, strict=False):
        card_faces.thumb(canvas, cell, view.say, card)
        view.framed(canvas, f"offer.{card}", cell, partial(tips.card, view.say, card), 6)
    if rest := offers[len(shown) :]:
        _chip(canvas, cells[-1], f"+{len(rest)}", style.CREAM)
        view.target(canvas, f"offers.{ERAS[era]}", cells[-1], partial(tips.pile, view, say("loop.label.offers"), rest))


def _chip(canvas: Canvas, box: Box, text: str, colour: theme.Colour, size: int = 18) -> None:
    canvas.fill(box, style.WELL, radius=12)
    canvas.outline(box, colour, 2, 12)
    canvas.text(text, box.inset(2, 0), size, colour, bold=True, align=CENTRE)


def _pieces(canvas: Canvas, view: View, era: int) -> None:
    state, layout = view.state, view.layout
    seats = [seat for seat, agent in enumerate(state.agents) if agent.era == era]
    for seat, cell in zip(seats, layout.figures(era, len(seats)), strict=True):
        figure, name = f"loop_agents/figure.{view.look(seat)}", f"agent.{state.agents[seat].name}"
        if seat == state.active:
            canvas.aura(figure, cell, (255, 255, 255, 255), 14)
        view.piece(canvas, name, figure, cell, partial(tips.agent, view, seat))
    kinds = Counter(sorted(map(kill_era, state.clones[era])))
    for (dies, count), cell in zip(kinds.items(), layout.tokens(era, len(kinds)), strict=True):
        token = style.sprite(f"clone.{ERAS[dies]}")
        view.piece(canvas, f"clone.{ERAS[era]}:{ERAS[dies]}", token, cell, partial(tips.clone, view, era, dies))
        if count > 1:
            _chip(canvas, Box(cell.x - 4, cell.y - 8, 24, 24), str(count), style.CREAM)
    for spot in layout.falling(era, state.falling.count(era)):
        canvas.aura(style.sprite("rift"), Box.around(spot, 42), style.RED, 10)
        canvas.sprite(style.sprite("rift"), Box.around(spot, 42))
