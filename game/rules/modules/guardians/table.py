"""The Guardians on the table: their hall beside the World Council, and their prices on the shelf."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from game.kit.canvas import Tip
from game.rules.commands import Command
from game.rules.modules.guardians import components, rules
from game.rules.modules.guardians.state import GUARDIAN, HALL, board, enlisted, free_slots
from game.rules.state import State
from game.ui import style
from game.ui.table.board.extensions import Badge, Chip, Landmark, TableExtension
from game.ui.table.board.view import Prompt, View
from game.ui.table.prompts import on_pieces
from game.ui.table.prompts.cards import Card, choose_card
from game.ui.table.prompts.question import Question

FIGURE = f"exosuits/{GUARDIAN}"


def _offer_tip(view: View) -> Tip:
    say, prices = view.say, components.prices(view.state.catalog)
    left = "\n".join(style.cost(prices[slot]) for slot in free_slots(view.state)) or say("tip.guardian_slots.none")
    return Tip(say("tip.guardian_slots.title"), [say("tip.guardian_slots.text"), left], FIGURE)


def _enlist(question: Question[Any], key: str) -> Prompt:
    say, prices, cards = question.say, components.prices(question.state.catalog), {}
    for slot in free_slots(question.state):
        title = say("tip.guardian_slot.title", number=slot + 1)
        lines = [say("tip.guardian_slot.price", goods=prices[slot]), say(f"tip.worker.{GUARDIAN}")]
        card = Card(FIGURE, title, (style.cost(prices[slot]),))
        cards[Command("enlist", (str(slot + 1),))] = card, partial(Tip, title, lines, FIGURE)
    return choose_card(question, question.sentence(key), say("tray.enlist"), cards, (146, 186))


def _copy_or_enlist(question: Question[Any]) -> Prompt:
    if all(command.verb != "copy" for command in question.options):
        return _enlist(question, "enlist")
    prompt = _enlist(question, "copy_or_enlist")
    return replace(prompt, picks={**on_pieces.capital_picks(question), **prompt.picks})


def _power(question: Question[Any]) -> Prompt:
    buttons = [
        question.button(f"guardians.{c.args[0]}", question.say("button.guardians", count=int(c.args[0])), c, not index)
        for index, c in enumerate(question.options)
    ]
    return Prompt(question.sentence("power_guardians"), buttons=buttons[::-1])


class GuardiansTable(TableExtension):
    landmarks = (Landmark(HALL, "districts/citadel", 150, in_capital=True),)
    pieces = (HALL,)

    def shelf(self, view: View) -> Iterable[Chip]:
        left = view.say("table.guardians_left", count=len(free_slots(view.state)))
        yield Chip("guardian_slots", f"icons/{GUARDIAN}", view.say("tray.enlist"), left, partial(_offer_tip, view), 156)

    def badges(self, view: View, who: int) -> Iterable[Badge]:
        if who in board(view.state).owners:
            yield Badge("guardians", enlisted(view.state, who), {"count": enlisted(view.state, who)})

    def hex_face(self, state: State, space: str) -> str | None:
        return style.glyph(GUARDIAN) + style.cost(*state.catalog.actions[HALL].pay) if space == HALL else None

    def prompt(self, question: Question[Any]) -> Prompt | None:
        match question.step:
            case rules.Enlist():
                return _enlist(question, "enlist")
            case rules.CopyOrEnlist():
                return _copy_or_enlist(question)
            case rules.PowerGuardians():
                return _power(question)
        return None

    def answer_name(self, question: Question[Any], command: Command) -> str | None:
        return command.args[0] if command.verb in ("enlist", "guardians") else None


EXTENSION = GuardiansTable()
