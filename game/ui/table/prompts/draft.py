"""The tray of a draft's hand. The module that runs the draft draws the cards."""

import math
from collections.abc import Callable
from functools import partial

from game.kit import theme
from game.kit.canvas import CENTRE
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.rules import drafting
from game.rules.commands import Command
from game.ui.table.board.tray import card
from game.ui.table.board.view import Pick, Prompt, Tray, View
from game.ui.table.prompts.question import Question

CARD_WIDTH = 232


def keep_cards(
    question: Question[drafting.Keep],
    key: str,
    draw_card: Callable[[View, Box, str], None],
    height: float,
    note: str = "",
) -> Prompt:
    """Ask which cards to keep. `key` is the sentence under `prompt`, `height` a row's, and `note` goes below."""
    held, count = drafting.current(question.state), question.step.count
    hand, chosen = sorted(held.hands[question.who], key=lambda name: name.zfill(3)), question.partial_answer.tiles

    def click(name: str) -> Pick:
        if count == 1:
            return question.pick(Command("keep", (name,)))
        if name in chosen:
            return Pick(question.edit(tiles=[other for other in chosen if other != name]), chosen=True)
        return Pick(question.edit(tiles=[*chosen, name][-count:]))

    columns = len(hand) if len(hand) <= 4 else math.ceil(len(hand) / 2)
    rows = math.ceil(len(hand) / columns)

    def draw(view: View, body: Box) -> None:
        if note:
            foot, body = body.cut_bottom(32, 8)
            view.canvas.text(note, foot, theme.HEADING, align=CENTRE)
        for name, cell in zip(hand, body.grid(columns, rows, 12), strict=False):
            card(view, cell, f"card.{name}")
            draw_card(view, cell, name)

    command = Command("keep", tuple(sorted(chosen)))
    action = partial(question.send, command) if command in question.options else None
    buttons = [
        Button("confirm", question.say("button.keep"), action, True, refusal=question.say("prompt.not_complete"))
    ] * (count > 1)
    sentence = question.sentence(key, count=count)
    tray = Tray(question.say("tray.hand"), columns * CARD_WIDTH, rows * height + 40 * bool(note), draw, pools=True)
    return Prompt(sentence, {f"card.{name}": click(name) for name in hand}, buttons, tray)
