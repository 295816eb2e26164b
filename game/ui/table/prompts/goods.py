"""Trays of icons with a running total: exchanges, payments and gains."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.kit import theme, widgets
from game.kit.canvas import CENTRE, RIGHT, Tip
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.rules import goods
from game.rules.abilities import Choose, Range
from game.rules.commands import SKIP, Command, bundle_of, goods_notation
from game.rules.payment import Gain, Pay, net
from game.ui import descriptions, glyphs, style
from game.ui.table.board.tray import card
from game.ui.table.board.view import Pick, Prompt, Tray, View
from game.ui.table.prompts.question import Question


def choose(question: Question[Choose]) -> Prompt:
    """Ask which of an ability's operations to use."""
    source = question.step.act.source
    operations = question.state.catalog.abilities[source].either
    columns = math.ceil(len(operations) / 2) if len(operations) > 2 else 2
    rows = math.ceil(len(operations) / columns)

    def draw(view: View, body: Box) -> None:
        cells = [cell for column in body.columns(columns, 12) for cell in column.rows(rows, 12)]
        for (name, operation), cell in zip(operations.items(), cells, strict=False):
            card(view, cell, f"choice.{name}")
            icons = f"{glyphs.price(operation)} {style.glyph('arrow')} {glyphs.outcome(operation)}".strip()
            view.canvas.text(icons, cell.inset(6, 14), 30, bold=True, align=CENTRE)
            if view.refused(f"choice.{name}"):
                view.canvas.fill(cell, theme.faded(style.DUSK, 150), radius=8)
            view.piece(
                f"choice.{name}",
                cell,
                partial(Tip, question.say.name(source), descriptions.operation(question.say, operation)),
            )

    sentence = question.sentence(
        "choose_again"
        if question.step.optional
        else "exchange"
        if all(operation.exchange for operation in operations.values())
        else "choose",
        source=source,
    )
    return Prompt(
        sentence,
        question.picks(lambda name: f"choice.{name}"),
        tray=Tray(question.say.name(source), columns * 226, rows * 80, draw),
    )


def _shares(options: Sequence[Command]) -> tuple[Counter[str], list[Counter[str]], bool]:
    """What every answer shares, the rest of each, and whether one click tells those apart."""
    answers = [Counter(bundle_of(command.args)) for command in options if command != SKIP]
    fixed = Counter({item: min(answer[item] for answer in answers) for item in answers[0]})
    parts = [answer - fixed for answer in answers]
    single = all(len(part) == 1 for part in parts) and len({item for part in parts for item in part}) == len(parts)
    return fixed, parts, single


def basket_for(options: Sequence[Command], command: Command) -> dict[str, int]:
    """What has to be in the basket for this answer to be confirmed."""
    fixed, _, single = _shares(options)
    return {} if single else dict(Counter(bundle_of(command.args)) - fixed)


def basket(question: Question[Pay] | Question[Gain]) -> Prompt:
    """What every answer shares is fixed; the player adds the rest a piece at a time."""
    verb, write = question.step.kind, style.cost if question.step.kind == "pay" else style.gain
    fixed, parts, single = _shares(question.options)
    items = list(dict.fromkeys(item for part in parts for item in part))
    held = Counter(question.partial_answer.basket)

    def command(part: Counter[str]) -> Command:
        return Command(verb, goods_notation(fixed + part))

    def click(item: str) -> Pick:
        if single:
            return question.pick(command(next(part for part in parts if item in part)))
        more = held + Counter([item])
        if any(more <= part for part in parts):
            return Pick(question.edit(basket=dict(more)))
        return Pick(refusal=question.say("prompt.cannot_add"))

    def draw(view: View, body: Box) -> None:
        row, foot = body.cut_top(112, 8)
        for item, cell in zip(
            items or fixed, row.spread(len(items), min(124, row.w / max(len(items), 1) - 8), 112, 10), strict=False
        ):
            name, count = f"basket.{item}", next(part[item] for part in parts if item in part) if single else 1
            card(view, cell, name)
            picture, label = cell.inset(4, 6).cut_top(cell.h - 38)
            view.canvas.text(style.counted(item, count), picture, 44, bold=True, align=CENTRE)
            if view.refused(name) and not held[item]:
                view.canvas.fill(cell, theme.faded(style.DUSK, 150), radius=8)
            owned = question.say("tray.owned", count=goods.held(question.seat, item))
            view.canvas.text(owned, label, theme.SMALL, theme.MUTED, align=CENTRE)
            view.piece(name, cell, partial(Tip, question.say(f"tip.basket.{verb}", goods={item: count})))
            if held[item]:
                view.canvas.glow(cell, theme.GOLD)
                view.canvas.text(
                    f"×{held[item]}", cell.inset(8, 2).cut_top(26)[0], 20, theme.GOLD, bold=True, align=RIGHT
                )
        if fixed + held or not single:
            running = write(fixed + held) if fixed + held else question.say("list.nothing")
            view.canvas.text(
                question.say("tray.besides" if single else "tray.total", total=running),
                foot,
                26,
                bold=True,
                align=CENTRE,
            )

    buttons = []
    if not single:
        ready = held in parts
        buttons = [
            Button("clear", question.say("button.clear"), question.edit(basket={}) if held else None),
            Button(
                "confirm",
                question.say(f"button.{verb}"),
                partial(question.send, command(held)) if ready else None,
                True,
                refusal=question.say("prompt.not_complete"),
            ),
        ]
    due = question.step.costs if isinstance(question.step, Pay) else question.step.gains
    key = "discount" if len(due) > 1 and fixed and verb == "pay" and single else f"{verb}_{'one' if single else 'many'}"
    if list(due) == [{"worker": 1}] and question.seat.morale == 1:
        ability = question.state.catalog.abilities[question.step.act.source]
        key = key if ability.pay or ability.do.keys().isdisjoint(("force", "lose_morale")) else "no_morale"
    sentence = question.say(
        f"prompt.{key}",
        seat=question.who,
        costs=[net(question.state, question.step.act, c) for c in due] if verb == "pay" else due,
    )
    title = question.say(f"tray.{verb}", source=question.step.act.source)
    tray = Tray(title, max(len(items) * 136, 480), 112 + 46 * bool(fixed + held or not single), draw)
    for_superproject = question.step.act.source in question.state.catalog.projects  # Another may need the same tiles.
    return Prompt(sentence, {f"basket.{item}": click(item) for item in items}, buttons, tray, prices=for_superproject)


def reach(question: Question[Range]) -> Prompt:
    """Ask how much to pay for an ability that takes any amount."""
    tile = question.state.catalog.abilities[question.step.act.source]
    x = question.partial_answer.amount or 1

    def draw(view: View, body: Box) -> None:
        less, rest = body.cut_left(72, 10)
        more, middle = rest.cut_right(72, 10)
        for name, label, cell, amount in (("less", "−", less, x - 1), ("more", "+", more, x + 1)):
            action = question.edit(amount=amount) if 1 <= amount <= len(question.options) else None
            widgets.button(view.canvas, cell, Button(name, label, action, hint=question.say(f"tip.range.{name}")), 40)
        gives = f"{style.glyph('range')}{x + question.seat.modifiers.get('range', 0)}"
        gives += f" {style.counted(tile.gain_x, x)}" if tile.gain_x else ""
        view.canvas.text(
            f"{style.cost({tile.pay_x or '': x})} {style.glyph('arrow')} {gives}", middle, 36, bold=True, align=CENTRE
        )

    confirm = question.button("confirm", question.say("button.pay"), Command("range", (str(x),)), primary=True)
    return Prompt(
        question.sentence("range"),
        buttons=[confirm],
        tray=Tray(question.say.name(question.step.act.source), 560, 72, draw),
    )
