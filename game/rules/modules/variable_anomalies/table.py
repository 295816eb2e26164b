"""Variable Anomalies on the table: the two on offer, the Remover, and each tile in a plain Anomaly's place."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from game.kit import theme
from game.kit.canvas import Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.rules.commands import Command
from game.rules.modules.variable_anomalies import components, harms, rules
from game.rules.modules.variable_anomalies.cards import rift_effect, rift_icons, rift_tip
from game.rules.modules.variable_anomalies.state import REMOVER, held, on_offer, stacks
from game.ui import descriptions, glyphs, style
from game.ui.table.board import chips, spots
from game.ui.table.board.extensions import Chip, TableExtension
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import Prompt, View
from game.ui.table.prompts.cards import Card, choose_card
from game.ui.table.prompts.question import Question

MAGENTA = (226, 96, 200)


def _choose(question: Question[Any]) -> Prompt:
    say, cards = question.say, {}
    for command in question.options:
        name = command.args[0]
        tile = components.rifts(say.catalog)[name]
        back = tinted(say("tray.warp_back", mark=style.glyph("warp_return")), theme.GAIN)
        line = back if tile.returns_warp(question.state.impact) else tinted(say("tray.no_warp_back"), theme.MUTED)
        effect = " ".join(rift_effect(say, tile))
        card = Card(f"rifts/{name}", say.name(f"rift.{name}"), (line,), effect, tile.vp, MAGENTA)
        cards[command] = card, partial(rift_tip, say, name, say(f"tip.rift.{tile.warp_back}"))
    return choose_card(question, question.sentence("anomaly_tile"), say("tray.anomaly_tile"), cards, (320, 310))


def _upkeep(question: Question[harms.Upkeep]) -> Prompt:
    price = question.step.price(question.state)
    buttons = [
        question.button(f"upkeep.{way}", question.brief(f"button.upkeep_{way}", goods=price), Command("upkeep", (way,)))
        for way in ("morale", "water")
    ]
    return Prompt(question.sentence("upkeep", goods=price), buttons=buttons)


def _stay_tired(question: Question[Any]) -> Prompt:
    say = question.say
    cards = {
        c: (Card(descriptions.figure(c.args[0]), say.name(c.args[0])), partial(descriptions.worker, say, c.args[0]))
        for c in question.options
    }
    return choose_card(question, question.sentence("stay_tired"), say("tray.stay_tired"), cards, (160, 170))


def _cover(question: Question[Any]) -> Prompt:
    say, cards = question.say, {}
    for command in question.options:
        own = question.state.board(question.seat).hexes[int(command.args[0]) - 1]
        falls = own.lost and "keep_hexes" not in question.seat.modifiers
        price, fate = (
            style.cost(*own.pay) if own.pay else say("table.free"),
            say(f"tray.hex_{'falls' if falls else 'lasts'}"),
        )
        tip = partial(
            Tip, say("tray.cover_hex"), [say("tip.bay.cost", costs=own.pay) if own.pay else say("tip.bay.free"), fate]
        )
        cards[command] = Card("world/platform_socket", price, (fate,)), tip
    return choose_card(question, question.sentence("cover_hex"), say("tray.cover_hex"), cards, (210, 160))


class RiftsTable(TableExtension):
    has_annex = True
    pieces = (REMOVER, "rift")

    def shelf(self, view: View) -> Iterable[Chip]:
        for name in on_offer(view.state):
            yield _chip(view, name, f"rifts.{name}", view.say("tip.rift.on_offer"))

    def annex(self, view: View, who: int) -> Iterable[Chip]:
        if who in view.state.players:
            remover = view.state.catalog.actions[REMOVER]
            price = "\n".join(glyphs.factored_price(remover))
            yield chips.of_card(view, REMOVER, f"icons/{REMOVER}", 220)._replace(icons=price)
        else:
            yield from (_chip(view, name, f"rifts.{name}") for name in held(view.state, who))

    def draw_anomaly(self, view: View, box: Box, who: int, index: int) -> bool:
        seat, name = view.state.seats[who], stacks(view.state).held[who][index]
        if not name:
            return False
        tile, spot, source = components.rifts(view.state.catalog)[name], seat.anomalies[index], f"rift.{name}"
        vp = tile.vp + seat.modifiers.get("anomaly_vp", 0)
        face = spots.AnomalyView(
            view.say.name(source), rift_icons(tile), vp, seat.anomalies.count(spot), f"rifts/{name}"
        )
        show(view.canvas, box, face)
        spots.worker_on(view, box.cut_left(box.h)[0], who, source)
        covered = [view.say("refused.covered", tile=built.tile) for built in seat.tiles if built.spot == spot]
        target = source if tile.worker and not view.offered(f"anomaly.{spot}") else f"anomaly.{spot}"
        view.piece(target, box, partial(rift_tip, view.say, name, *covered))
        return True

    def prompt(self, question: Question[Any]) -> Prompt | None:
        prompts = {
            rules.ChooseRift: _choose,
            harms.Upkeep: _upkeep,
            harms.StayTired: _stay_tired,
            harms.CoverHex: _cover,
        }
        return prompts[type(question.step)](question) if type(question.step) in prompts else None

    def answer_name(self, question: Question[Any], command: Command) -> str | None:
        if command.verb in ("anomaly", "cover"):
            return command.args[0].upper()
        if command.verb == "upkeep":
            return question.say(f"measure.{command.args[0]}")
        return question.say.name(command.args[0]) if command.verb == "tire" else None


def _chip(view: View, name: str, target: str, *more: str) -> Chip:
    say, tile = view.say, components.rifts(view.state.catalog)[name]
    tip = partial(rift_tip, say, name, say(f"tip.rift.{tile.warp_back}"), *more)
    back = style.glyph("warp_return") * tile.returns_warp(view.state.impact)
    return Chip(target, f"rifts/{name}", say.name(f"rift.{name}"), f"{style.points(tile.vp)} {back}", tip, 170)


EXTENSION = RiftsTable()
