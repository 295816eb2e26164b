"""The choices before the Action rounds: leader, Power up and Warp."""

import math
from collections import Counter
from functools import partial

from game.catalog.vocabulary import Bundle
from game.rules.commands import Command
from game.rules.payment import total, ways_to_pay
from game.rules.phases import power_up as powering
from game.rules.phases import warp as warping
from game.rules.phases.preparation import ChooseLeader
from game.ui import style
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Tip
from game.ui.kit.geometry import Box
from game.ui.kit.widgets import Button
from game.ui.table import help, pieces
from game.ui.table.prompts.asking import Asking
from game.ui.table.prompts.tray import card, side_tray, tray
from game.ui.table.view import Pick, Prompt, View


def leader(ask: Asking[ChooseLeader]) -> Prompt:
    def draw(view: View, board: Box) -> None:
        body = tray(view, board, ask.say("tray.leader"), 1060, 176)
        for command, cell in zip(ask.options, body.columns(len(ask.options), 14), strict=True):
            source = f"leader.{command.args[0]}"
            card(view, cell, source)
            picture, words = cell.inset(8).cut_left(cell.h - 16, 12)
            view.canvas.picture(help.picture(source), picture, 6)
            title, words = words.cut_top(28, 2)
            view.canvas.text(ask.say.name(source), title, theme.HEADING, bold=True)
            lines = help.ability(ask.say, ask.state.catalog.abilities[source])
            view.canvas.text("\n".join(lines), words, 20, down=0)
            view.piece(source, cell, partial(Tip, ask.say.name(source), lines, help.picture(source)))

    return Prompt(ask.sentence("leader"), ask.picks(lambda name: f"leader.{name}"), tray=draw)


def power_up(ask: Asking[powering.PowerUp]) -> Prompt:
    bays = powering.usable_hexes(ask.state, ask.seat)
    free: dict[int, Bundle] = {index: {} for index, bay in bays.items() if not bay.pay}
    meanings = [powering.meaning(command) for command in ask.options]

    def exchanges(plan: dict[int, Bundle]) -> list[int]:
        """The Cores that can be bought with this plan; none if it cannot be paid."""
        return [bought for count, payment, bought in meanings if (count, payment) == (len(plan), total(*plan.values()))]

    plan = ask.draft.powering if ask.draft.powering is not None else free if exchanges(free) else {}

    def click(index: int) -> Pick:
        """A free hex toggles. A paid one steps through the ways to pay for it, then empties."""
        rest = {other: paid for other, paid in plan.items() if other != index}
        if index in free:
            plans = [{other: {} for other in rest if other in free} if index in plan else {**plan, index: {}}]
        else:
            ways = [way for price in bays[index].pay for way in ways_to_pay(ask.seat, price) or [dict(price)]]
            later = ways[ways.index(dict(plan[index])) + 1 :] if index in plan else ways
            plans = [{**free, **rest, index: way} for way in later] + [rest] * (index in plan)
        if chosen := [option for option in plans if exchanges(option)]:
            return Pick(ask.edit(powering=chosen[0], amount=0), note=ask.say("prompt.click_hex"))
        return Pick(
            refusal=ask.say("refused.cannot_pay", costs=bays[index].pay)
            if bays[index].pay
            else ask.say("refused.all_powered")
        )

    payment, possible = total(*plan.values()), exchanges(plan)
    bought = min(possible, key=lambda amount: abs(amount - ask.draft.amount))
    balance = _balance(ask, len(plan), payment, bought)
    buttons = []
    if "core_price" in ask.seat.modifiers:
        for name, amount in (("sell", bought - 1), ("buy", bought + 1)):
            label = ask.brief(
                f"button.{name}", goods={"cores": 1}, more_goods={"water": ask.seat.modifiers["core_price"]}
            )
            hint = ask.say("help.modifier.core_price", count=ask.seat.modifiers["core_price"])
            action = ask.edit(amount=amount) if amount in possible else None
            buttons.append(Button(name, label, action, hint=hint, refusal=ask.say("refused.no_exchange")))
    label = ask.say("button.power_up", count=len(plan))
    buttons.append(ask.button("confirm", label, powering.notation(len(plan), payment, bought), primary=True))
    sentence = ask.sentence(
        "power_up" if ask.state.board(ask.seat).empty_hex_water else "power_up_dry", balance=balance
    )
    return Prompt(sentence, {f"hex.{index}": click(index) for index in bays}, buttons, powering=plan)


def _balance(ask: Asking[powering.PowerUp], count: int, payment: Bundle, bought: int) -> str:
    """The running total: what is spent and gained, net."""
    price = bought * ask.seat.modifiers.get("core_price", 0)
    change = Counter({"water": powering.empty_hex_water(ask.state, ask.seat, count) - price, "cores": bought})
    change.subtract(payment)
    parts = [write(side) for write, side in ((style.cost, -change), (style.gain, +change)) if side]
    return " ".join(parts) or ask.say("list.nothing")


def warp(ask: Asking[warping.PickWarp]) -> Prompt:
    chosen, faces = ask.draft.tiles, ask.state.catalog.box.warp_tiles
    most = ask.state.catalog.numbers.warps_per_era

    def click(tile: str) -> Pick:
        if tile in chosen:
            return Pick(ask.edit(tiles=[other for other in chosen if other != tile]), chosen=True)
        if len(chosen) == most:
            return Pick(refusal=ask.say("prompt.warp_full", count=most))
        if any(tile in command.args for command in ask.options):
            return Pick(ask.edit(tiles=[*chosen, tile]))
        return Pick(refusal=ask.why_not(Command("warp", (tile,))))

    wanted = warping.assets(ask.state, chosen)
    fare = warping.fare(ask.state.catalog, wanted)

    def draw(view: View, board: Box) -> None:
        body = side_tray(view, board, ask.say("tray.warp"))
        width = (body.w - 4 * 8) / 5
        rows = math.ceil(len(faces) / 5)
        grid, foot = body.cut_top(rows * (width * pieces.SHIELD + 8) - 8, 10)
        cells = [
            cell
            for index, row in enumerate(grid.rows(rows, 8))
            for cell in row.spread(min(5, len(faces) - 5 * index), width, row.h, 8)
        ]
        for (tile, asset), cell in zip(faces.items(), cells, strict=True):
            out = any(warp.tile == tile for warp in ask.seat.warps)
            pieces.warp_tile(
                view,
                cell,
                ask.seat.path,
                tile,
                style.GHOST if out else style.DIM if view.refused(f"tile.{tile}") else None,
            )
            lines = [ask.say("tip.warp.gives", goods=asset), ask.say("tip.warp_tiles.text")]
            view.piece(f"tile.{tile}", cell, partial(Tip, ask.say("tip.warp.title"), lines))
        now = " ".join([style.gain(wanted), *[style.cost({"water": fare})] * bool(fare)])
        summary = (
            ask.say("tray.warp_total", now=now, later=style.goods(wanted)) if chosen else ask.say("tray.warp_about")
        )
        view.canvas.text(summary, foot, 26 if chosen else theme.BODY, align=CENTRE, down=0.15)

    label = ask.brief("button.warp", goods=wanted) if chosen else ask.say("button.no_warp")
    confirm = ask.button("confirm", label, warping.notation(tuple(chosen)), primary=bool(chosen))
    return Prompt(
        ask.sentence("warp", count=most), {f"tile.{tile}": click(tile) for tile in faces}, [confirm], draw, aside=True
    )
