"""The Chronossus on the table: a lane for each token, its Energy pool, and the player's Solo Objectives."""

from functools import partial
from typing import NamedTuple

from game.kit import theme, widgets
from game.kit.canvas import CENTRE, RIGHT, Canvas, Tip
from game.kit.geometry import Box
from game.rules import solo
from game.rules.dice import SIDES
from game.rules.opponents.chronossus import cards, components, energy, objectives, rules
from game.rules.opponents.chronossus.components import TileSide
from game.rules.opponents.chronossus.state import board
from game.rules.opponents.shared.components_2020 import FIRST_TOKEN
from game.rules.state import State
from game.ui import style
from game.ui.table.board import circuits, opponent, outlook, pieces, tracks
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

ARROW = 24
TILE = theme.mix(theme.WELL, style.path_colour("chronossus"), 0.24)
OBJECTIVE = TARGET + 10


class LaneSpaceView(NamedTuple):
    sprite: str
    label: str
    is_tile: bool
    token: int | None
    last: bool

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, TILE if self.is_tile else style.DUSK, theme.GOLD if self.token else theme.EDGE, 8)
        picture, rest = box.inset(4, 0).cut_left(26, 4)
        canvas.sprite(self.sprite, picture)
        if self.token:
            face, rest = rest.cut_right(28, 2)
            opponent.draw_token(canvas, face.middle(28), self.token, self.last)
        canvas.text(self.label, rest.inset(0, -2), theme.SMALL, bold=True)


class ObjectiveView(NamedTuple):
    """Its name and the player's count; then each level, lit once it is reached."""

    name: str
    so_far: str
    have: int
    levels: tuple[tuple[int, int], ...]
    vp: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        levels, rest = box.inset(0, 2).cut_right(3 * 56, 2)
        name, have = rest.rows(2)
        canvas.text(self.name, name, theme.SMALL, bold=True)
        canvas.text(self.so_far, have, theme.SMALL, theme.MUTED)
        for (needed, vp), cell in zip(self.levels[::-1], levels.inset(0, 4).columns(3, 2)[::-1], strict=False):
            reached = self.have >= needed
            ground = theme.mix(theme.WELL, theme.GAIN, 0.25) if reached else theme.PANEL
            canvas.panel(cell, ground, theme.GAIN if reached and vp == self.vp else theme.RAISED, 6)
            prize, number = cell.inset(2, 0).cut_right(26)
            canvas.text(str(needed), number, 18, theme.TEXT if reached else theme.MUTED, bold=True, align=CENTRE)
            pieces.badge(canvas, prize.middle(25), vp)


class ChronossusTable(opponent.OpponentTable):
    """Its loops cross on the printed board. Here each is laid out straight, so a shared space shows twice."""

    def look(self, view: View, space: str) -> tuple[str, str]:
        name, side = rules.action_at(view.state, space)
        sprite = style.icon_sprite(side.action or ("vp" if side.vp else "cores"))
        return sprite, f"{view.say(f'table.short.{name}')} {cards.tile_icons(side)}".strip()

    def action_tip(self, view: View, action: str, *more: str) -> Tip:
        return _tip(view, action, TileSide(action=action), *more)

    def space_tip(self, view: View, space: str, *more: str) -> Tip:
        return _tip(view, *rules.action_at(view.state, space), *more)

    def onward(self, state: State, token: solo.Token) -> str:
        loop = components.of(state.catalog).loops[token.number - FIRST_TOKEN]
        return loop[(loop.index(token.space) + 1) % len(loop)]

    def draw_spaces(self, view: View, box: Box) -> None:
        loops, tokens = components.of(view.state.catalog).loops, solo.automa(view.state).tokens(view.state)
        for token, loop, lane in zip(tokens, loops, box.rows(len(loops), 3), strict=True):
            view.canvas.fill(lane, theme.faded(theme.RAISED, 170), radius=10)
            odds, rest = lane.inset(4, 2).cut_left(44, 6)
            chance = outlook.percent(view, token.faces / SIDES)
            view.canvas.text(chance, odds, 18, theme.GOLD, bold=True, align=RIGHT)
            cells = rest.cut_right(ARROW + 4)[1].columns(max(map(len, loops)), ARROW)
            for index, (space, cell) in enumerate(zip(loop, cells, strict=False), 1):
                self._space(view, cell, token, space)
                lit = space == token.space
                if index < len(loop):
                    tip = (cell.right + ARROW - 1, cell.centre[1])
                    circuits.arrow(view.canvas, cell.at(1, 0.5), tip, theme.GOLD if lit else theme.MUTED)
                else:
                    back = Box(cell.right + 3, cell.y, ARROW, cell.h)
                    view.canvas.sprite("icons/redo", back, (*(theme.GOLD if lit else theme.MUTED)[:3], 255))

    def _space(self, view: View, box: Box, token: solo.Token, space: str) -> None:
        here, last = space == token.space, token.number == opponent.last_roll(view)
        show(
            view.canvas,
            box,
            LaneSpaceView(
                *self.look(view, space), bool(rules.tile_at(view.state, space)), token.number if here else None, last
            ),
        )
        picked = [view.say("tip.token", number=token.number)] * here
        view.piece(f"space.{token.number}.{space}", box, partial(self.space_tip, view, space, *picked))

    def draw_status(self, view: View, box: Box) -> None:
        counts, label = box.inset(4, 2).cut_right(140)
        view.canvas.text(view.say("table.energy"), label, theme.SMALL, theme.MUTED, bold=True)
        view.canvas.text(_pool(view), counts, theme.HEADING, bold=True, align=RIGHT)
        view.piece("energy", box, partial(_energy_tip, view))

    def draw_own_track(self, view: View, box: Box, who: int) -> None:
        show(view.canvas, box, tracks.ValueView(view.say("table.energy"), _pool(view)), 0)
        view.piece("energy.pool", box, partial(_energy_tip, view))

    def draw_goals(self, view: View, box: Box) -> Box:
        if not (goals := objectives.progress(view.state, 0)):
            return box
        head, box = box.cut_top(30)
        widgets.caption(view.canvas, head, view.say("table.objectives"))
        height = max(min(OBJECTIVE, box.h / len(goals)), TARGET)
        for goal in goals[: int(box.h // height)]:
            row, box = box.cut_top(height)
            _objective(view, row, goal)
        return box


def _pool(view: View) -> str:
    own = board(view.state)
    return f"{own.live}{style.glyph('cores')}  {own.exhausted}{style.glyph('exhausted_core')}"


def _tip(view: View, name: str, side: TileSide, *more: str) -> Tip:
    say, lines = view.say, [*cards.about_side(view.say, side), *more]
    if rules.needs_exosuit(side):
        lines.append(say("tip.tile.needs_exosuit"))
    if side.action and side.action != "reboot" and name == side.action:
        lines.append(say("tip.chronobot.failure", goods={"vp": rules.failure_vp(view.state)}))
    return Tip(say(f"chronobot.action.{name}"), lines)


def _energy_tip(view: View) -> Tip:
    say, state, own = view.say, view.state, board(view.state)
    to_come = state.phase in ("preparation", "paradox", "power_up") and not state.seats[-1].exosuits
    impact = state.impact or (not to_come and state.era >= state.impact_after)
    odds = [
        say("tip.energy.odds", count=count, chance=outlook.percent(view, chance))
        for count, chance in energy.odds(state, impact).items()
    ]
    lines = [
        say("tip.energy.holds", live=own.live, exhausted=own.exhausted),
        say("tip.energy.text", drawn=components.of(state.catalog).cores_drawn),
    ]
    if to_come or state.era < state.last_era:
        lines.append("\n".join([say("tip.energy.next"), *odds]))
    return Tip(say("table.energy"), lines)


def _objective(view: View, box: Box, goal: objectives.Progress) -> None:
    count = view.say("table.you_have", number=f"{goal.have}{style.glyph(goal.card.counts)}")
    levels = tuple((needed, vp) for needed, vp in goal.card.levels)
    show(view.canvas, box, ObjectiveView(view.say(f"objective.{goal.name}"), count, goal.have, levels, goal.vp), 0)
    view.piece(f"objective.{goal.name}", box, partial(_objective_tip, view, goal))


def _objective_tip(view: View, goal: objectives.Progress) -> Tip:
    say = view.say
    now = say("tip.objective.now", measure=goal.card.counts, have=goal.have, count=goal.vp)
    levels = "\n".join(cards.about_levels(say, goal.card))
    return Tip(say("tip.objective.title", name=say(f"objective.{goal.name}")), [say("tip.objective.text"), levels, now])


EXTENSION = ChronossusTable()
