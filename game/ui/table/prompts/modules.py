"""The decisions that only the modules and the revised edition ask."""

import math
from functools import partial

from game.kit import theme
from game.kit.canvas import CENTRE, RIGHT, Tip
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.rules import drafting
from game.rules.commands import Command
from game.rules.deal import holdings
from game.rules.modules import alternate_timeline, doomsday
from game.rules.payment import total
from game.rules.phases import warp
from game.rules.phases.clean_up import LeaderOffer
from game.ui import descriptions, style
from game.ui.table.board import pieces
from game.ui.table.board.view import Pick, Prompt, View
from game.ui.table.prompts.question import Question
from game.ui.table.prompts.tray import card, tray

CARD_WIDTH = 266


def leader_offer(question: Question[LeaderOffer]) -> Prompt:
    operation, accept = question.step.operation(question.state), question.options[0]
    sentence = question.sentence(
        "leader_offer",
        source=question.step.act.source,
        effect=" ".join(descriptions.operation(question.brief, operation)),
    )
    label = question.brief("button.accept", goods=operation.pay[0] if operation.pay else {})
    return Prompt(sentence, {"leader": question.pick(accept)}, [question.button("accept", label, accept, primary=True)])


def marker(question: Question[doomsday.MoveMarker]) -> Prompt:
    picks = {}
    for command in question.step.choices(question.state):
        name = command.args[0]
        note = question.say("prompt.marker_vp", count=question.step.reward(question.state, name))
        picks[f"{name}.{doomsday.board(question.state).markers[name] + 1}"] = question.pick(command, note=note)
    return Prompt(question.sentence("doomsday_marker", marker=question.options[0].args[0]), picks)


def warp_order(question: Question[alternate_timeline.WarpOrder]) -> Prompt:
    state, tiles = question.state, question.step.tiles
    copies = [
        alternate_timeline.copies(state, slot) for slot in alternate_timeline.empty_slots(state, state.era, len(tiles))
    ]

    def draw(view: View, board: Box) -> None:
        body = tray(view, board, question.say("tray.warp_order"), 240 * len(tiles), 150)
        for tile, cell in zip(tiles, body.columns(len(tiles), 14), strict=True):
            order = sorted(tiles, key=tile.__ne__)
            arriving = warp.assets(state, [own for own, times in zip(order, copies, strict=True) for _ in range(times)])
            card(view, cell, f"first.{tile}")
            foot, top = cell.inset(8).cut_bottom(36, 4)
            pieces.warp_tile(view, top.middle(top.h / pieces.SHIELD, top.h), question.seat.path, tile)
            view.canvas.text(style.gain(arriving), foot, 26, bold=True, align=CENTRE)
            view.piece(
                f"first.{tile}",
                cell,
                partial(Tip, question.say("tip.warp.title"), [question.say("prompt.first_slot", goods=arriving)]),
            )

    return Prompt(question.sentence("warp_order"), question.picks(lambda tile: f"first.{tile}"), tray=draw)


def draft(question: Question[drafting.Keep]) -> Prompt:
    cards, held, count = question.state.catalog.asset_cards, drafting.current(question.state), question.step.count
    hand, chosen = sorted(held.hands[question.who], key=lambda name: name.zfill(3)), question.partial_answer.tiles

    def click(name: str) -> Pick:
        if count == 1:
            return question.pick(Command("keep", (name,)))
        if name in chosen:
            return Pick(question.edit(tiles=[other for other in chosen if other != name]), chosen=True)
        return Pick(question.edit(tiles=[*chosen, name][-count:]))

    def draw(view: View, board: Box) -> None:
        kept = total(*(holdings(cards[name]) for name in held.kept[question.who] if name in cards))
        columns = len(hand) if len(hand) <= 4 else math.ceil(len(hand) / 2)
        rows = math.ceil(len(hand) / columns)
        height = rows * 158 + 40 if hand[0] in cards else rows * 126
        body = tray(view, board, question.say("tray.hand"), columns * CARD_WIDTH, height)
        if hand[0] in cards:
            foot, body = body.cut_bottom(32, 8)
            view.canvas.text(
                " ".join([question.say("tray.lowest"), *[question.brief("tray.kept", goods=kept)] * bool(kept)]),
                foot,
                theme.HEADING,
                align=CENTRE,
            )
        body = body.middle(min(body.w, columns * CARD_WIDTH), body.h)
        for name, cell in zip(hand, body.grid(columns, rows, 12), strict=False):
            card(view, cell, f"card.{name}")
            (_asset_card if name in cards else _goal_card)(view, cell, name)

    command = Command("keep", tuple(sorted(chosen)))
    action = partial(question.send, command) if command in question.options else None
    buttons = [
        Button("confirm", question.say("button.keep"), action, True, refusal=question.say("prompt.not_complete"))
    ] * (count > 1)
    sentence = question.sentence("draft.assets" if hand[0] in cards else "draft.goals", count=count)
    return Prompt(sentence, {f"card.{name}": click(name) for name in hand}, buttons, draw)


def _asset_card(view: View, box: Box, name: str) -> None:
    say, goods = view.say, holdings(view.state.catalog.asset_cards[name])
    foot, picture = box.inset(4).cut_bottom(40)
    view.canvas.picture(f"cards/{name}", picture, 6)
    title, holds = foot.inset(6, 2).cut_left(68, 2)
    view.canvas.text(say("tray.card", number=name), title, theme.BODY, theme.GOLD, bold=True)
    view.canvas.text(style.goods(goods), holds, 28, bold=True, align=RIGHT)
    lines = [say("tip.card.text", goods=goods), say("tip.card.number")]
    view.piece(f"card.{name}", box, partial(Tip, say("tray.card", number=name), lines))


def _goal_card(view: View, box: Box, name: str) -> None:
    say, goal = view.say, view.state.catalog.goals[name]
    top, title = box.inset(8).cut_top(box.h - 56)
    view.canvas.text(f"{style.glyph(goal.most)} {style.points(goal.vp)}", top, 44, align=CENTRE)
    view.canvas.text(say(f"goal.{name}"), title.middle(title.w, 30), theme.HEADING, bold=True, align=CENTRE)
    view.piece(f"card.{name}", box, partial(Tip, say(f"goal.{name}"), [say("tip.goal.scores", vp=goal.vp)]))
