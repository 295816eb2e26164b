"""The choices before the Action rounds: leader, Power up and Warp."""

from collections import Counter
from functools import partial

from game.catalog.modules import LOANS
from game.catalog.vocabulary import Bundle
from game.kit import theme
from game.kit.canvas import CENTRE, Tip
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.rules.commands import Command
from game.rules.payment import total, ways_to_pay
from game.rules.phases import power_up as powering
from game.rules.phases import warp as warping
from game.rules.phases.preparation import ChooseLeader
from game.ui import descriptions, style
from game.ui.table.board import crew, pieces, platforms
from game.ui.table.board.extensions import extensions
from game.ui.table.board.render_cache import show
from game.ui.table.board.tray import ROOM, card
from game.ui.table.board.view import Pick, Prompt, Tray, View
from game.ui.table.prompts.question import Question


def leader(question: Question[ChooseLeader]) -> Prompt:
    """Ask for one of the Path's Leaders."""

    def draw(view: View, body: Box) -> None:
        for command, cell in zip(question.options, body.columns(len(question.options), 14), strict=True):
            source = f"leader.{command.args[0]}"
            card(view, cell, source)
            picture, words = cell.inset(8).cut_left(min(cell.h - 16, cell.w * 0.28), 12)
            view.canvas.picture(descriptions.picture(source), picture, 6)
            title, words = words.cut_top(28, 2)
            view.canvas.text(question.say.name(source), title, theme.HEADING, bold=True)
            lines = descriptions.ability(question.say, question.state.catalog.abilities[source])
            view.canvas.text("\n".join(lines), words, 20, down=0)
            view.piece(source, cell, partial(Tip, question.say.name(source), lines, descriptions.picture(source)))

    return Prompt(
        question.sentence("leader"),
        question.picks(lambda name: f"leader.{name}"),
        tray=Tray(question.say("tray.leader"), 930, ROOM, draw, pools=True),
    )


def power_up(question: Question[powering.PowerUp]) -> Prompt:
    """Ask which Exosuits to power, and how to pay for them."""
    bays = powering.usable_hexes(question.state, question.seat)
    free: dict[int, Bundle] = {index: {} for index, bay in bays.items() if not bay.pay}
    meanings = [powering.meaning(command) for command in question.options]

    def exchanges(plan: dict[int, Bundle]) -> list[int]:
        """The Cores that can be bought with this plan; none if it cannot be paid."""
        return [bought for count, payment, bought in meanings if (count, payment) == (len(plan), total(*plan.values()))]

    plan = (
        question.partial_answer.powering
        if question.partial_answer.powering is not None
        else free
        if exchanges(free)
        else {}
    )

    def click(index: int) -> Pick:
        """A free hex toggles. A paid one steps through the ways to pay for it, then empties."""
        rest = {other: paid for other, paid in plan.items() if other != index}
        if index in free:
            plans = [{other: {} for other in rest if other in free} if index in plan else {**plan, index: {}}]
        else:
            ways = [way for price in bays[index].pay for way in ways_to_pay(question.seat, price) or [dict(price)]]
            later = ways[ways.index(dict(plan[index])) + 1 :] if index in plan else ways
            plans = [{**free, **rest, index: way} for way in later] + [rest] * (index in plan)
        if chosen := [option for option in plans if exchanges(option)]:
            return Pick(question.edit(powering=chosen[0], amount=0), note=question.say("prompt.click_hex"))
        return Pick(
            refusal=question.say("refused.cannot_pay", costs=bays[index].pay)
            if bays[index].pay
            else question.say("refused.all_powered")
        )

    payment, possible = total(*plan.values()), exchanges(plan)
    bought = min(possible, key=lambda amount: abs(amount - question.partial_answer.amount))
    balance = _balance(question, len(plan), payment, bought)
    buttons = []
    if "core_price" in question.seat.modifiers:
        for name, amount in (("sell", bought - 1), ("buy", bought + 1)):
            label = question.brief(
                f"button.{name}", goods={"cores": 1}, more_goods={"water": question.seat.modifiers["core_price"]}
            )
            hint = question.say("help.modifier.core_price", count=question.seat.modifiers["core_price"])
            action = question.edit(amount=amount) if amount in possible else None
            buttons.append(Button(name, label, action, hint=hint, refusal=question.say("refused.no_exchange")))
    label = question.say("button.power_up", count=len(plan))
    buttons.append(question.button("confirm", label, powering.notation(len(plan), payment, bought), primary=True))
    sentence = question.sentence(
        "power_up" if question.state.board(question.seat).empty_hex_water else "power_up_dry", balance=balance
    )
    tray = Tray(question.say("tray.power_up"), 660, 176, partial(_hexes, question.who, plan), pools=True)
    return Prompt(sentence, {f"hex.{index}": click(index) for index in bays}, buttons, tray, powering=plan, prices=True)


def _hexes(who: int, plan: dict[int, Bundle], view: View, body: Box) -> None:
    """The free hexes come first, each with its Exosuit or with what it gives or costs."""
    canvas, state, seat = view.canvas, view.state, view.state.seats[who]
    own, usable = state.board(seat), powering.usable_hexes(state, seat)
    order = sorted(range(len(own.hexes)), key=lambda index: (index not in usable, bool(own.hexes[index].pay)))
    for index, cell in zip(order, body.columns(len(order)), strict=True):
        bay, name, box = own.hexes[index], f"hex.{index}", platforms.around((cell.centre[0], cell.bottom - 66), 106)
        sprite = "world/platform_socket" if index in usable else "world/platform_lost"
        light = theme.GLOW if index in plan else None
        show(canvas, box, platforms.PlatformView(sprite, light=light), 9)
        if index in usable:
            suit = pieces.standing(platforms.top(box).at(0.5, 0.6), 120)
            canvas.sprite(f"exosuits/{seat.path}", suit, None if index in plan else (150, 150, 190, 44))
            water = style.gain({"water": own.empty_hex_water}) * bool(own.empty_hex_water and index not in plan)
            price = style.cost(plan[index]) if plan.get(index) else crew.bay_price(view, bay.pay)
            canvas.text(price, cell.cut_bottom(24)[0], 20, bold=True, align=CENTRE, shadow=True)
            canvas.text(water, platforms.top(box), 22, bold=True, align=CENTRE, shadow=True)
        view.piece(name, cell, partial(_hex_tip, view, who, index, len(plan)), 14, glow=False)


def _hex_tip(view: View, who: int, index: int, powered: int) -> Tip:
    say, seat = view.say, view.state.seats[who]
    own, usable = view.state.board(seat), index in powering.usable_hexes(view.state, seat)
    bay = own.hexes[index]
    lines = [say("tip.bay.text"), say("tip.bay.cost", costs=bay.pay) if bay.pay else say("tip.bay.free")]
    lines += [say("tip.bay.water", goods={"water": own.empty_hex_water})] * bool(own.empty_hex_water)
    if not usable or (bay.lost and "keep_hexes" not in seat.modifiers):
        lines = [*lines[: 3 if usable else 1], say("tip.bay.lost")]
    return Tip(say("tip.bay.title", count=powered), lines, f"exosuits/{seat.path}")


def _balance(question: Question[powering.PowerUp], count: int, payment: Bundle, bought: int) -> str:
    """The running total: what is spent and gained, net."""
    price = bought * question.seat.modifiers.get("core_price", 0)
    change = Counter({"water": powering.empty_hex_water(question.state, question.seat, count) - price, "cores": bought})
    change.subtract(powering.in_full(question.seat, payment))
    parts = [write(side) for write, side in ((style.cost, -change), (style.gain, +change)) if side]
    return " ".join(parts) or question.say("list.nothing")


def warp(question: Question[warping.PickWarp]) -> Prompt:
    """Ask which Warp tiles to place."""
    chosen, faces = question.partial_answer.tiles, question.state.catalog.box.warp_tiles
    most = question.state.catalog.numbers.warps_per_era

    def click(tile: str) -> Pick:
        if tile in chosen:
            return Pick(question.edit(tiles=[other for other in chosen if other != tile]), chosen=True)
        if len(chosen) == most:
            return Pick(refusal=question.say("prompt.warp_full", count=most))
        if any(tile in command.args for command in question.options):
            return Pick(question.edit(tiles=[*chosen, tile]))
        return Pick(refusal=question.why_not(Command("warp", (tile,))))

    wanted = warping.assets(question.state, chosen)
    fare = warping.worker_water(question.state.catalog, wanted)

    def draw(view: View, body: Box) -> None:
        row, head = body.cut_bottom(min(124, (body.w / len(faces) - 5) * pieces.SHIELD), 8)
        cells = row.spread(len(faces), row.h / pieces.SHIELD, row.h, 5)
        for tile, cell in zip(faces, cells, strict=True):
            out = any(warp.tile == tile for warp in question.seat.warps)
            pieces.warp_tile(
                view,
                cell,
                question.seat.path,
                tile,
                style.GHOST if out else style.DIM if view.refused(f"tile.{tile}") else None,
            )
            view.piece(f"tile.{tile}", cell, partial(_warp_tip, view, question.who, tile))
        now = " ".join([style.gain(wanted), *[style.cost({"water": fare})] * bool(fare)])
        later = {("breakthrough" if item in LOANS else item): count for item, count in wanted.items()}
        summary = (
            question.say("tray.warp_total", now=now, later=style.goods(later))
            if chosen
            else question.say("tray.warp_about")
        )
        view.canvas.text(summary, head, 26 if chosen else theme.BODY, align=CENTRE)

    label = question.brief("button.warp", goods=wanted) if chosen else question.say("button.no_warp")
    confirm = question.button("confirm", label, warping.notation(tuple(chosen)), primary=bool(chosen))
    return Prompt(
        question.sentence("warp", count=most),
        {f"tile.{tile}": click(tile) for tile in faces},
        [confirm],
        Tray(question.say("tray.warp"), 900, 180, draw, pools=True),
        prices=True,
    )


def _warp_tip(view: View, who: int, tile: str) -> Tip:
    say, asset = view.say, view.state.catalog.box.warp_tiles[tile]
    loan = next(filter(None, (own.loan_tip(view, who, tile) for own in extensions(view.state))), None)
    lines = [say("tip.warp.gives", goods=asset), say("tip.warp_tiles.text")]
    return loan or Tip(say("tip.warp.title"), lines, style.icon_sprite(*asset))
