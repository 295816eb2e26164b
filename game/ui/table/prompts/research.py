"""The Research tray: the dice faces round a table of every Breakthrough."""

from functools import partial
from typing import Any

from game.catalog.vocabulary import ICONS, SHAPES
from game.kit import theme
from game.kit.canvas import CENTRE, RIGHT, Tip
from game.kit.geometry import Box
from game.rules.actions import research
from game.rules.commands import SKIP
from game.ui import style
from game.ui.table.board import pieces
from game.ui.table.board.tray import ROOM, card
from game.ui.table.board.view import Prompt, Tray, View
from game.ui.table.prompts.question import Question


def set_die(question: Question[research.Research]) -> Prompt:
    """Ask which Research die to set, and to which face."""
    price = question.step.second_die_price(question.state)
    note = question.say("prompt.price", costs=[{"water": price}]) if price else ""
    picks = {}
    for command in question.step.candidates(question.state):
        if len(command.args) == 1:
            picks[f"face.{command.args[0]}"] = question.pick(command)
        elif price is not None:
            picks[f"breakthrough.{'.'.join(command.args)}"] = question.pick(command, note=note, quiet=True)
    key = "research" if price is None else "research_paid" if price else "research_both"
    return Prompt(question.sentence(key, goods={"water": price or 0}), picks, tray=_tray(question), prices=True)


def any_icon(question: Question[research.Discovery]) -> Prompt:
    """Ask which Breakthrough to take when the roll leaves a choice."""
    return Prompt(
        question.sentence("breakthrough"),
        question.picks(lambda tile: f"breakthrough.{tile}"),
        tray=_tray(question),
        prices=True,
    )


def reroll(question: Question[research.Reroll]) -> Prompt:
    """Ask which die to roll again."""
    faces = {"shape": question.step.shape, "icon": f"symbol.{question.step.icon}"}

    def draw(view: View, body: Box) -> None:
        for die, cell in zip(faces, body.spread(len(faces), 120, gap=40), strict=True):
            pieces.die(view.canvas, cell, faces[die])
            view.explain(f"die.{die}", cell, f"die.{die}")

    picks = {f"die.{command.args[0]}": question.pick(command) for command in question.options if command != SKIP}
    return Prompt(
        question.sentence("reroll"), picks, tray=Tray(question.say("tray.reroll"), 420, 130, draw), prices=True
    )


def _tray(question: Question[Any]) -> Tray:
    return Tray(question.say("tray.research"), 860, ROOM, _table)


def _table(view: View, body: Box) -> None:
    canvas, state, say = view.canvas, view.state, view.say
    legend, body = body.cut_right(200, 20)
    canvas.text(say("tray.needed", mark=style.glyph("superproject")), legend, theme.SMALL, theme.MUTED, align=CENTRE)
    shown = {t: state.catalog.projects[t] for era, t in enumerate(state.timeline, 1) if t and state.face_up(era)}
    cells = iter(body.grid(len(ICONS) + 1, len(SHAPES) + 1, 3)[1:])
    for icon in ICONS:
        _face(view, next(cells), icon, f"symbol.{icon}", [])
    for shape in SHAPES:
        _face(view, next(cells), shape, shape, [source for source, project in shown.items() if shape in project.shapes])
        for icon in ICONS:
            tile, cell = f"{shape}.{icon}", next(cells)
            name, left = f"breakthrough.{tile}", state.supply[tile]
            if view.offered(name):
                card(view, cell, name)
            canvas.sprite(f"icons/{tile}", cell.middle(cell.h - 6).moved(-6, 0), None if left else style.GHOST)
            canvas.text(f"×{left}", cell.inset(2, 1).cut_bottom(22)[0], theme.SMALL, theme.MUTED, align=RIGHT)
            wanted = [source for source, project in shown.items() if project.exact == tile]
            lines = [say("tip.research.left", count=left), *_needed(view, cell, wanted)]
            view.piece(
                name,
                cell,
                partial(
                    Tip,
                    say("tip.research.tile", shape=say(f"name.{shape}").capitalize(), icon=say(f"name.{icon}")),
                    lines,
                ),
            )


def _face(view: View, cell: Box, face: str, sprite: str, wanted: list[str]) -> None:
    box = cell.middle(cell.h)
    pieces.die(view.canvas, box, sprite)
    lines = [view.say("tip.research.face", face=face), *_needed(view, cell.moved(-6, 0), wanted)]
    view.piece(f"face.{face}", box, partial(Tip, view.say("name.research"), lines), 12)


def _needed(view: View, cell: Box, projects: list[str]) -> list[str]:
    if projects:
        view.canvas.sprite("icons/superproject", Box(cell.x + 1, cell.y + 1, 20, 20))
    return [view.say("tip.research.needed", tile=project) for project in projects]
