"""Hypersync on the table: a gate in the Capital, three tiles in each annex, and those that are out on the Timeline."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from game.catalog.vocabulary import CAPITAL
from game.kit import theme
from game.kit.canvas import Canvas, Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.rules import hexes
from game.rules.commands import SKIP, Command
from game.rules.modules.hypersync import cards, rules
from game.rules.modules.hypersync.components import HEXES
from game.rules.modules.hypersync.state import NAME, tile_on, tiles_out
from game.rules.state import State
from game.ui import descriptions, style
from game.ui.table.board.extensions import Chip, EraToken, Landmark, TableExtension
from game.ui.table.board.view import Pick, Prompt, View
from game.ui.table.prompts.cards import Card, choose_card
from game.ui.table.prompts.question import Question

ICON, CYAN = f"icons/{NAME}", (90, 220, 240)
TILE_OF = {rules.hex_of(tile): tile for tile in HEXES}


class TileView(NamedTuple):
    """A hexagon in its Path's colour, which no Warp tile is."""

    path: str
    sprite: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        side = min(box.w, box.h * 1.1)
        shape = box.middle(side, side * 0.88)
        canvas.hexagon(shape, style.path_colour(self.path))
        canvas.hexagon(shape.inset(3.5, 3), theme.mix(style.DUSK, CYAN, 0.22))
        canvas.sprite(self.sprite, shape.middle(side * 0.6))


def _tip(view: View, who: int, tile: str) -> Tip:
    say, era = view.say, tiles_out(view.state, who).get(tile)
    lines = [say("tip.future.owed", seat=who, era=era)] if era else []
    if who in view.state.players:
        lines = [*(lines or [say(f"tip.future.{tile}")]), cards.debt(say, tile), say("tip.future.risk")]
    else:
        lines.append(say("tip.future.blank"))
    return Tip(say("tip.future.title"), lines, ICON)


def _recruit(question: Question[Any]) -> Prompt:
    say, offered = question.say, {}
    for command in (command for command in question.options if command != SKIP):
        worker = command.args[0]
        bonus = question.state.catalog.pools.recruit_bonus[worker]
        card = Card(descriptions.figure(worker), say.name(worker), (style.gain(*bonus),))
        offered[command] = card, partial(descriptions.worker, say, worker, say("tip.pool.bonus", costs=bonus))
    return choose_card(question, question.sentence("future_recruit"), say("tray.future_recruit"), offered, (210, 186))


class HypersyncTable(TableExtension):
    landmarks = (Landmark(NAME, "districts/hypersync", 260, in_capital=True),)
    has_annex = True
    pieces = (NAME, "future")

    def annex(self, view: View, who: int) -> Iterable[Chip]:
        say, out = view.say, tiles_out(view.state, who)
        if who not in view.state.players:
            held = say("table.future.tiles", count=len(HEXES) - len(out))
            yield Chip("future.tiles", ICON, say.name(NAME), held, partial(_tip, view, who, ""), 160)
            return
        for tile in CAPITAL:
            where = tinted(say("table.future.out", era=out[tile]), theme.LOSS) if tile in out else ""
            icons = where or say("table.future.ready")
            yield Chip(f"future.{tile}", f"icons/{tile}", say.name(tile), icons, partial(_tip, view, who, tile), 180)

    def era_tokens(self, view: View, era: int) -> Iterable[EraToken]:
        for who, seat in enumerate(view.state.seats):
            if tile := tile_on(view.state, who, era):
                face = TileView(seat.path, f"icons/{tile}" if who in view.state.players else ICON)
                yield EraToken(f"future.{who}.{era}", face, partial(_tip, view, who, tile))

    def hex_face(self, state: State, space: str) -> str | None:
        if space == rules.COPYING_HEX:
            return style.glyph("copy") + style.cost({"water": hexes.hex_water(state, space)})
        tile = TILE_OF.get(space)
        return tile and style.glyph(tile) + style.glyph(
            "supercharge" if state.impact else rules.worker_for(state, tile)
        )

    def hex_notes(self, view: View, space: str) -> Iterable[str]:
        say = view.say
        if space == rules.COPYING_HEX:
            yield say("tip.hypersync_hex.copy")
        elif tile := TILE_OF.get(space):
            yield say("tip.hypersync_hex.own", source=tile, workers=cards.settlers(say, tile))
            when = "supercharged" if view.state.impact else "later"
            yield say(f"tip.hypersync_hex.{when}", effect=cards.supercharge(say, tile))

    def turn_picks(self, question: Question[Any]) -> Mapping[str, Pick]:
        note = question.say("prompt.click_future")
        return {f"future.{tile}": question.pick(Command("future", (tile,)), note=note, quiet=True) for tile in CAPITAL}

    def prompt(self, question: Question[Any]) -> Prompt | None:
        return _recruit(question) if isinstance(question.step, rules.FutureRecruit) else None

    def answer_name(self, question: Question[Any], command: Command) -> str | None:
        return question.say.name(command.args[0]) if command.verb == "future" else None


EXTENSION = HypersyncTable()
