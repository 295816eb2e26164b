"""Steps through a game from its start. The game stays as it is."""

from functools import partial
from itertools import accumulate

import pygame

from game.core.text import say
from game.kit import widgets
from game.kit.canvas import Canvas, Target
from game.kit.widgets import Button
from game.loop.screens import gestures, style, tips
from game.loop.screens.board_scene import BoardScene, Prompt
from game.loop.screens.host import Host
from game.loop.screens.layout import layout
from game.loop.screens.view import View
from game.loop.session.game import LoopGame


class ReplayScene(BoardScene):
    arrows = (pygame.K_LEFT, pygame.K_RIGHT)

    def __init__(self, host: Host, game: LoopGame) -> None:
        self._game, self._say, self.point = game, style.wording(game.setup), 0
        self._states = [*(move.before for move in game.history), game.state]
        logged = [move.logged for move in game.history]
        self._lines = list(accumulate(logged, initial=max(len(game.log) - sum(logged), 0)))

    def _go(self, point: int) -> None:
        self.point = min(max(point, 0), len(self._states) - 1)
        self.stage.redraw()

    def _start_of(self, turn: int) -> int:
        return next((point for point, state in enumerate(self._states) if state.turn >= turn), len(self._states) - 1)

    def draw(self, canvas: Canvas) -> None:
        state, point, history = self._states[self.point], self.point, self._game.history
        view = View(state, self._say, layout(canvas.box), self._game.log[: self._lines[point]], state.active)
        sentence = say(f"loop.log.{state.outcome}") if state.over else say("loop.replay.end")
        if point < len(history):
            move = history[point]
            view.seat, view.choice = move.seat, gestures.cards_to_choose(state, move.options)
            view.marked = gestures.gesture_for(state, move.command)[1:]
            deed = gestures.described(state, self._say, move.command)
            sentence = say("loop.replay.move", seat=self._say.names[move.seat], move=deed)
        self.draw_table(canvas, view, Prompt(sentence), tips.foo(view))
        goals = {
            "back": point - 1, "on": point + 1, "turn_back": self._start_of(self._states[max(point - 1, 0)].turn),
            "turn_on": self._start_of(state.turn + 1),
        }  # fmt: skip
        close, steps = view.layout.buttons.cut_bottom(50, 8)
        for (name, goal), cell in zip(goals.items(), steps.grid(2, 2, 8), strict=True):
            action = partial(self._go, goal) if goal != point and 0 <= goal <= len(history) else None
            widgets.button(
                canvas,
                cell,
                Button(name, say(f"loop.replay.{name}"), action, name == "on", say("loop.replay.hint")),
                22,
            )
        widgets.button(canvas, close, Button("close", say("button.close"), self.escape), 22)

    def key(self, key: int, modifiers: int) -> None:
        self._go(self.point + {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_SPACE: 1}.get(key, 0))

    def scroll(self, target: Target | None, steps: int) -> None:
        self._go(self.point - steps)

    def escape(self) -> None:
        self.stage.pop()
