"""Trays of icons with a running total: exchanges, payments and gains."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.rules import goods
from game.rules.abilities import Choose, Range
from game.rules.commands import SKIP, Command, bundle_of, words
from game.rules.payment import Gain, Pay, net
from game.ui import style
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import CENTRE, RIGHT, Tip
from game.ui.kit.geometry import Box
from game.ui.kit.widgets import Button
from game.ui.table import glyphs, help
from game.ui.table.prompts.asking import Asking
from game.ui.table.prompts.tray import card, tray
from game.ui.table.view import Pick, Prompt, View


def choose(ask: Asking[Choose]) -> Prompt:
    source = ask.step.act.source
    deeds = ask.state.catalog.abilities[source].either

    def draw(view: View, board: Box) -> None:
        columns = math.ceil(len(deeds) / 2) if len(deeds) > 2 else 2
        rows = math.ceil(len(deeds) / columns)
        body = tray(view, board, ask.say.name(source), columns * 236, rows * 80)
        cells = [cell for column in body.columns(columns, 12) for cell in column.rows(rows, 12)]
        for (name, deed), cell in zip(deeds.items(), cells, strict=False):
            card(view, cell, f"choice.{name}")
            icons = f"{glyphs.price(deed)} {style.glyph('arrow')} {glyphs.outcome(deed)}".strip()
            view.canvas.text(icons, cell.inset(6, 14), 30, bold=True, align=CENTRE)
            if view.refused(f"choice.{name}"):
                view.canvas.fill(cell, theme.faded(theme.PANEL, 150), radius=8)
            view.piece(f"choice.{name}", cell, partial(Tip, ask.say.name(source), help.deed(ask.say, deed)))

    sentence = ask.sentence(
        "choose_again"
        if ask.step.optional
        else "exchange"
        if all(deed.exchange for deed in deeds.values())
        else "choose",
        source=source,
    )
    return Prompt(sentence, ask.picks(lambda name: f"choice.{name}"), tray=draw)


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


def basket(ask: Asking[Pay] | Asking[Gain]) -> Prompt:
    """What every answer shares is fixed; the player adds the rest a piece at a time."""
    verb, write = ask.step.kind, style.cost if ask.step.kind == "pay" else style.gain
    fixed, parts, single = _shares(ask.options)
    items = list(dict.fromkeys(item for part in parts for item in part))
    held = Counter(ask.draft.basket)

    def command(part: Counter[str]) -> Command:
        return Command(verb, words(fixed + part))

    def click(item: str) -> Pick:
        if single:
            return ask.pick(command(next(part for part in parts if item in part)))
        more = held + Counter([item])
        if any(more <= part for part in parts):
            return Pick(ask.edit(basket=dict(more)))
        return Pick(refusal=ask.say("prompt.cannot_add"))

    def draw(view: View, board: Box) -> None:
        title = ask.say(f"tray.{verb}", source=ask.step.act.source)
        body = tray(view, board, title, max(len(items) * 136, 480), 112 + 46 * bool(fixed + held or not single))
        row, foot = body.cut_top(112, 8)
        for item, cell in zip(
            items or fixed, row.spread(len(items), min(124, row.w / max(len(items), 1) - 8), 112, 10), strict=False
        ):
            name, count = f"basket.{item}", next(part[item] for part in parts if item in part) if single else 1
            card(view, cell, name)
            picture, label = cell.inset(4, 6).cut_top(cell.h - 38)
            view.canvas.text(style.counted(item, count), picture, 44, bold=True, align=CENTRE)
            if view.refused(name) and not held[item]:
                view.canvas.fill(cell, theme.faded(theme.PANEL, 150), radius=8)
            owned = ask.say("tray.owned", count=goods.held(ask.seat, item))
            view.canvas.text(owned, label, theme.SMALL, theme.MUTED, align=CENTRE)
            view.piece(name, cell, partial(Tip, ask.say(f"tip.basket.{verb}", goods={item: count})))
            if held[item]:
                view.canvas.glow(cell, theme.GOLD)
                view.canvas.text(
                    f"×{held[item]}", cell.inset(8, 2).cut_top(26)[0], 20, theme.GOLD, bold=True, align=RIGHT
                )
        if fixed + held or not single:
            running = write(fixed + held) if fixed + held else ask.say("list.nothing")
            view.canvas.text(
                ask.say("tray.besides" if single else "tray.total", total=running), foot, 26, bold=True, align=CENTRE
            )

    buttons = []
    if not single:
        ready = held in parts
        buttons = [
            Button("clear", ask.say("button.clear"), ask.edit(basket={}) if held else None),
            Button(
                "confirm",
                ask.say(f"button.{verb}"),
                partial(ask.send, command(held)) if ready else None,
                True,
                refusal=ask.say("prompt.not_complete"),
            ),
        ]
    due = ask.step.costs if isinstance(ask.step, Pay) else ask.step.gains
    key = "discount" if len(due) > 1 and fixed and verb == "pay" and single else f"{verb}_{'one' if single else 'many'}"
    key = (
        "no_morale"
        if list(due) == [{"worker": 1}]
        and ask.seat.morale == 1
        and not ask.state.catalog.abilities[ask.step.act.source].pay
        else key
    )
    sentence = ask.say(
        f"prompt.{key}", seat=ask.who, costs=[net(ask.state, ask.step.act, c) for c in due] if verb == "pay" else due
    )
    return Prompt(sentence, {f"basket.{item}": click(item) for item in items}, buttons, draw)


def reach(ask: Asking[Range]) -> Prompt:
    tile = ask.state.catalog.abilities[ask.step.act.source]
    x = ask.draft.amount or 1

    def draw(view: View, board: Box) -> None:
        body = tray(view, board, ask.say.name(ask.step.act.source), 560, 72)
        less, rest = body.cut_left(72, 10)
        more, middle = rest.cut_right(72, 10)
        for name, label, cell, amount in (("less", "−", less, x - 1), ("more", "+", more, x + 1)):
            action = ask.edit(amount=amount) if 1 <= amount <= len(ask.options) else None
            widgets.button(view.canvas, cell, Button(name, label, action, hint=ask.say(f"tip.range.{name}")), 40)
        gives = f"{style.glyph('range')}{x + ask.seat.modifiers.get('range', 0)}"
        gives += f" {style.counted(tile.gain_x, x)}" if tile.gain_x else ""
        view.canvas.text(
            f"{style.cost({tile.pay_x or '': x})} {style.glyph('arrow')} {gives}", middle, 36, bold=True, align=CENTRE
        )

    confirm = ask.button("confirm", ask.say("button.pay"), Command("range", (str(x),)), primary=True)
    return Prompt(ask.sentence("range"), buttons=[confirm], tray=draw)
