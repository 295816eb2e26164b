"""Pioneers on the table: the frontier gate with its Power slots, and an Upgrade board in each annex."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from game.core.text import joined
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box
from game.kit.motion import Effect
from game.kit.text import tinted
from game.rules.commands import Command
from game.rules.dice import SIDES
from game.rules.events import Event
from game.rules.modules.pioneers import components, prospects, rewards, rules, upgrades
from game.rules.modules.pioneers.cards import DECK_COLOURS, PURPLE, adventure_tip, box_icons, slot_icons, success_icons
from game.rules.modules.pioneers.state import frontier, gear, next_bonus, power, slots, upgrade_board
from game.ui import style
from game.ui.table.animation import effects
from game.ui.table.animation.event_animations import EventAnimations
from game.ui.table.board import chips
from game.ui.table.board.extensions import Chip, Landmark, TableExtension
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import Prompt, View
from game.ui.table.prompts import research
from game.ui.table.prompts.cards import Card, choose_card
from game.ui.table.prompts.question import Question

POWER = "icons/power"


class PowerSlotsView(NamedTuple):
    bonuses: tuple[int, ...]
    emblems: tuple[str, ...]

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, style.GLASS, radius=box.w / 2)
        for slot, cell in enumerate(box.inset(0, 4).rows(len(self.bonuses))):
            if slot < len(self.emblems):
                canvas.sprite(self.emblems[slot], cell.middle(24))
            else:
                colour = theme.GOLD if slot == len(self.emblems) else theme.MUTED
                canvas.text(style.margin(self.bonuses[slot]), cell, 18, colour, bold=True, align=CENTRE)


def _power_tip(view: View, who: int) -> Tip:
    say, state, own = view.say, view.state, gear(view.state, who)
    lines = [say("tip.power.text"), say("tip.power.slots", slots=slot_icons(slots(state, who)))]
    lines += [say("tip.power.sensors", count=len(own.sensors))] * bool(own.sensors)
    lines += [say("tip.power.sensor_power", count=more)] if (more := upgrade_board(state, who).sensor_power) else []
    lines += [say("tip.power.tokens", count=own.tokens)] * bool(own.tokens)
    names = joined(say.name(f"adventure.{name}") for name in own.adventures)
    lines += [say("tip.adventure.kept", names=names)] * bool(own.adventures)
    return Tip(say("table.power", power=power(state, who)), lines, POWER)


def _chance(question: Question[Any], share: float) -> str:
    colour = theme.GAIN if share > 0.6 else theme.GOLD if share > 0.3 else theme.LOSS
    return tinted(question.say("tray.adventure.chance", chance=f"{share:.0%}"), colour)


def _decks(question: Question[Any]) -> Prompt:
    say, state, own = question.say, question.state, components.of(question.state.catalog)
    total, cards = power(state, question.who) + next_bonus(state), {}
    for deck, names in frontier(state).decks.items():
        price, powers = {"water": own.pioneers.prices[deck]}, sorted(own.adventures[name].power for name in names)
        lines = (style.cost(price), _chance(question, prospects.best_chance(state, question.who, deck, total)))
        about = [
            say("tip.adventure_deck.text", goods=price),
            say("tip.adventure_deck.powers", powers=", ".join(map(str, powers))),
        ]
        card = Card(f"adventures/back_{deck}", say.name(deck), lines, edge=DECK_COLOURS[deck])
        cards[Command("deck", (deck,))] = card, partial(Tip, say.name(deck), about, card.sprite)
    return choose_card(
        question, question.sentence("adventure_deck", power=total), say.name("adventure"), cards, (280, 196)
    )


def _attempt(question: Question[rules.Attempt]) -> Prompt:
    say, step, cards = question.say, question.step, {}
    for command in question.options:
        name = command.args[0]
        card = components.of(say.catalog).adventures[name]
        chance = _chance(question, prospects.winning_faces(card, step.power) / SIDES)
        lines = (
            f"{card.power}{style.glyph('power')}   {chance}",
            f"{style.glyph('check')}  {success_icons(card)}",
            f"{style.glyph('cross')}  {box_icons(card.failure)}",
        )
        face = Card(
            f"adventures/{name}",
            say.name(f"adventure.{name}"),
            lines,
            edge=PURPLE if card.lasts else DECK_COLOURS[step.deck],
        )
        cards[command] = face, partial(adventure_tip, say, name)
    return choose_card(
        question, question.sentence("adventure", power=step.power), say.name(step.deck), cards, (300, 280)
    )


def _power_upgrade(question: Question[Any]) -> Prompt:
    say, cards = question.say, {}
    for resource, more in upgrades.open_slots(question.state, question.who).items():
        card = Card(f"icons/{resource}", say.name(resource), (tinted(f"+{more}{style.glyph('power')}", theme.GAIN),))
        cards[Command("upgrade", (resource,))] = card, partial(Tip, say.name(resource), [say("help.do.power_upgrade")])
    return choose_card(question, question.sentence("power_upgrade"), say("tray.power_upgrade"), cards, (170, 150))


def _sensor_upgrade(question: Question[Any]) -> Prompt:
    say, cards = question.say, {}
    for command in question.step.candidates(question.state):
        title = say.name(command.args[0].partition(".")[2])
        tip = partial(Tip, say("tray.sensor_upgrade"), [say("help.do.sensor_upgrade")], f"icons/{command.args[0]}")
        cards[command] = Card(f"icons/{command.args[0]}", title), tip
    return choose_card(question, question.sentence("sensor_upgrade"), say("tray.sensor_upgrade"), cards, (140, 120))


def _free_construct(question: Question[rewards.FreeConstruct]) -> Prompt:
    sentence = question.sentence("ruins" if question.step.ruins else "free_construct")
    return Prompt(sentence, question.picks(lambda tile: f"offer.{tile}"))


PROMPTS: dict[type, Any] = {
    rules.ChooseDeck: _decks, rules.Attempt: _attempt, upgrades.PowerUpgrade: _power_upgrade,
    upgrades.SensorUpgrade: _sensor_upgrade, rewards.FreeConstruct: _free_construct,
    rewards.ExactResearch: research.set_die,
}  # fmt: skip


class PioneersTable(TableExtension):
    landmarks = (Landmark("adventure", "districts/frontier", 210),)
    has_annex = True
    pieces = ("adventure", "power_upgrade", "sensor_upgrade")

    def draw_landmark(self, view: View, box: Box, action: str) -> None:
        rules, taken = components.of(view.state.catalog).pioneers, frontier(view.state).markers
        place = box.cut_right(TARGET)[0].cut_bottom(27 * len(rules.power_slots) + 8)[0].moved(0, -8)
        show(view.canvas, place, PowerSlotsView(rules.power_slots, tuple(map(view.emblem, taken))))
        view.explain("power_slots", place, "power_slots", no_slot=style.signed(rules.no_slot))

    def annex(self, view: View, who: int) -> Iterable[Chip]:
        say, state, own = view.say, view.state, gear(view.state, who)
        so_far = f"{len(own.adventures)}{style.glyph('adventure')} {len(own.sensors)}{style.glyph('sensor')}"
        icons = f"{power(state, who)}{style.glyph('power')}\n{so_far}"
        yield Chip(
            "power",
            f"exosuits/{state.seats[who].path}",
            say("table.exosuit_power"),
            icons,
            partial(_power_tip, view, who),
            190,
        )
        for source in state.seats[who].cards:
            kind, _, name = source.partition(".")
            if kind == "adventure" and state.catalog.abilities[source].free:
                yield chips.of_card(view, source, f"adventures/{name}", 170)
            elif kind.endswith("_upgrade"):
                yield chips.of_card(view, source, style.icon_sprite(kind), 190 if kind == "power_upgrade" else 220)

    def prompt(self, question: Question[Any]) -> Prompt | None:
        return PROMPTS[type(question.step)](question) if type(question.step) in PROMPTS else None

    def answer_name(self, question: Question[Any], command: Command) -> str | None:
        if command.verb in ("upgrade", "install"):
            return question.say.item(command.args[0])
        if command.verb in ("deck", "attempt"):
            return question.say.name("adventure." * (command.verb == "attempt") + command.args[0])
        return None

    def animate(self, animations: EventAnimations, event: Event) -> Iterable[Effect] | None:
        if event.kind != "adventure_rolled":
            return None
        return [effects.tumble("123456", str(event.values["rolled"]), animations.die_place, 0.8)]


EXTENSION = PioneersTable()
