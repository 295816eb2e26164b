"""Quantum Loops on the table: the offer on the shelf, and what a seat has borrowed in its annex."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from game.kit import theme
from game.kit.canvas import Tip
from game.kit.text import tinted
from game.rules import scoring
from game.rules.actions import construct
from game.rules.commands import SKIP, Command
from game.rules.measures import measure
from game.rules.modules.quantum_loops import components, effects, rules
from game.rules.modules.quantum_loops.cards import loop_effect, loop_tip, repay_line, unpaid
from game.rules.modules.quantum_loops.state import QUANTUM, favours, loops
from game.ui import descriptions, glyphs, style
from game.ui.table.board.extensions import Chip, TableExtension
from game.ui.table.board.view import Prompt, View
from game.ui.table.prompts.cards import Card, choose_card, of_tile
from game.ui.table.prompts.question import Question

PINK = (232, 130, 240)


def _loop_chip(view: View, name: str, *more: str) -> Chip:
    say, card = view.say, components.of(view.state.catalog).loops[name]
    tip = partial(loop_tip, say, name, *more)
    return Chip(f"loops.{name}", f"loops/{name}", say.name(f"loop.{name}"), repay_line(say, card), tip, 240)


def _goal_tip(view: View, who: int, goal: str) -> Tip:
    say, state, most = view.say, view.state, view.state.catalog.goals[goal].most
    counts = (say("tip.goal.row", seat=other, number=measure(state, other, most)) for other in state.players)
    return Tip(say(f"goal.{goal}"), [say("tip.loop.own_goal", seat=who), "\n".join(counts)])


def _offer(question: Question[Any]) -> Prompt:
    say, cards = question.say, {}
    offer = loops(question.state).offer
    for name in offer:
        card = components.of(say.catalog).loops[name]
        lines = (repay_line(say, card),) * isinstance(question.step, rules.TakeLoop)
        text = " ".join(loop_effect(question.brief, card)) * (len(offer) <= 5)
        face = Card(f"loops/{name}", say.name(f"loop.{name}"), lines, text, edge=PINK)
        cards[Command("loop", (name,))] = face, partial(loop_tip, say, name, unpaid(say))
    size = (300, 330) if len(offer) <= 5 else (300, 150)
    prompt = choose_card(question, question.sentence(question.step.kind), say("tray.loops"), cards, size)
    if rules.WITHDRAW not in question.options:
        return prompt
    return replace(prompt, buttons=[question.button("withdraw", say("button.withdraw"), rules.WITHDRAW)])


def _use(question: Question[Any]) -> Prompt:
    source = question.step.act.source
    effect = " ".join(descriptions.operation(question.brief, question.state.catalog.abilities[source]))
    accept = question.button("accept", question.say("button.use_loop"), Command("accept"), primary=True)
    return Prompt(question.sentence("use_loop", source=source, effect=effect), buttons=[accept])


def _price(question: Question[Any], tile: str) -> str:
    parts = construct.price_parts(question.state, effects.builder(question.step.act), tile)
    project = question.state.catalog.projects.get(tile)
    goods = " ".join(style.cost(*part) for part in (parts[:-1] if project else parts))
    return f"{goods} {tinted(f'−{glyphs.breakthroughs(project)}', theme.LOSS)}" if project else goods


def _tiles(question: Question[Any]) -> Prompt:
    kind, commands = question.step.kind, question.step.candidates(question.state)
    cards = {c: of_tile(question, c.args[0], _price(question, c.args[0])) for c in commands if c != SKIP}
    title = question.say("tray.blueprints" if kind == "blueprints" else "tray.espionage")
    return choose_card(question, question.sentence(kind), title, cards, (250, 196))


def _stacks(question: Question[Any]) -> Prompt:
    say, cards = question.say, {}
    for command in question.step.candidates(question.state):
        row, stack = command.args[0], question.state.primary[command.args[0]]
        card = Card(f"icons/{row}", say.name(row), (_price(question, stack[0]) if stack else "",))
        cards[command] = card, partial(Tip, say.name(row), [say("tip.loop.stack", count=len(stack))])
    return choose_card(question, question.sentence("blueprints_stack"), say("tray.blueprints"), cards, (220, 150))


PROMPTS = {
    rules.TakeLoop: _offer, rules.SecondLoop: _offer, rules.UseLoop: _use, effects.Spy: _tiles,
    effects.BuildSpied: _tiles, effects.Blueprints: _tiles, effects.ChooseStack: _stacks,
}  # fmt: skip


class LoopsTable(TableExtension):
    has_annex = True

    def shelf(self, view: View) -> Iterable[Chip]:
        return (_loop_chip(view, name, view.say("tip.loop.on_offer")) for name in loops(view.state).offer)

    def annex(self, view: View, who: int) -> Iterable[Chip]:
        say, own = view.say, favours(view.state, who)
        if own.card:
            yield _loop_chip(view, own.card, unpaid(say))
        elif who in view.state.players:
            tip = partial(_tile_tip, view)
            yield Chip("quantum", f"icons/{QUANTUM}", say.name(QUANTUM), say("table.loop.none"), tip, 170)
        if own.spied:
            more = descriptions.superproject_cost(say, own.spied), say("tip.loop.spied")
            tip = partial(descriptions.tile, say, own.spied, *more)
            yield Chip(
                f"spied.{own.spied}", descriptions.picture(own.spied), say.name(own.spied), say("table.loop.spied"), tip
            )
        for goal in own.goals:
            card, led = view.state.catalog.goals[goal], who in scoring.goal_leaders(view.state, goal)
            icons = f"{style.points(card.vp)} {style.glyph('check' if led else 'cross')}"
            tip = partial(_goal_tip, view, who, goal)
            yield Chip(f"goal.{goal}", style.icon_sprite(card.most), say(f"goal.{goal}"), icons, tip, 170)

    def loan_tip(self, view: View, who: int, tile: str) -> Tip | None:
        if tile != QUANTUM:
            return None
        card = favours(view.state, who).card
        return loop_tip(view.say, card, unpaid(view.say)) if card else _tile_tip(view)

    def prompt(self, question: Question[Any]) -> Prompt | None:
        return PROMPTS[type(question.step)](question) if type(question.step) in PROMPTS else None

    def answer_name(self, question: Question[Any], command: Command) -> str | None:
        if command.verb in ("loop", "spy", "stack"):
            return question.say.name("loop." * (command.verb == "loop") + command.args[0])
        return "" if command == rules.WITHDRAW else None


def _tile_tip(view: View) -> Tip:
    return Tip(view.say.name(QUANTUM), [view.say("tip.loop.tile"), unpaid(view.say)], "loops/back")


EXTENSION = LoopsTable()
