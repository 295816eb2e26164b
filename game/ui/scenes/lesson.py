"""The table during a lesson: it takes only the move that is asked for, and waits wherever a step is to be read."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.core.text import say
from game.kit.canvas import Canvas, Target
from game.kit.widgets import Button
from game.rules.commands import Command
from game.session.lessons import Lesson, Step, read_lesson
from game.ui.lessons import card, score_sheet, spotlight
from game.ui.lessons.cues import cues
from game.ui.scenes.table import TableScene
from game.ui.shell import Shell
from game.ui.table.board.layout import layout
from game.ui.table.board.view import Prompt
from game.ui.table.input.keys import WORKER_KEYS
from game.ui.table.prompts.question import PartialAnswer, sends

NEXT = "lesson.next"
ONWARD = ("end_turn", "continue")  # The table's own buttons for leaving a moment.


class LessonScene(TableScene):
    def __init__(self, shell: Shell, lesson: Lesson, index: int = 0) -> None:
        """`index` is the step that is shown, or that the table is playing on to."""
        self.lesson, self.index, self._cues = lesson, index, cues(lesson)
        super().__init__(shell, lesson.game_after(*self._cues[index]), None)
        self._drawn, self._same_task = (-1, ""), False  # The step and its way on, as they were last drawn.

    @property
    def step(self) -> Step | None:
        """None between two steps, and at the end."""
        steps = self.lesson.script.steps
        return steps[self.index] if self.index < len(steps) and self._cues[self.index].reached(self.game) else None

    @property
    def last_shown(self) -> int:
        """The step to go back to after a fault. A move that failed was not made, so its step still stands."""
        return self.index if self.step else self.index - 1

    @property
    def wanted(self) -> Command | None:
        return self.lesson.moves[len(self.game.history)] if self.step and self.step.do else None

    @property
    def way_on(self) -> str:
        """The button that leads on, if one does: not while a piece must be chosen, or the table plays on by itself."""
        if self.wanted:
            return next((button.name for button in self.prompt().buttons if button.primary), "")
        if self.step and self._cues[self.index + 1].reached(self.game):
            return NEXT
        own = next((button.name for button in self.prompt().buttons if button.name in ONWARD), "")
        return own or (NEXT if self.step else "")

    @property
    def _finished(self) -> bool:
        return self.index == len(self.lesson.script.steps) and not self.play.moment

    def reopen(self) -> None:
        """A lesson must not become a saved game, so it opens again at its last step."""
        self.shell.open_lesson(self.lesson, self.last_shown)

    def reword(self) -> None:
        super().reword()
        self.lesson = read_lesson(self.lesson.document)

    def changed(self) -> None:
        super().changed()
        if self._finished:
            self.shell.finish_lesson(self.lesson.id)
            self.shell.push("lesson_end", self.lesson, self.game, self._open(self.index - 1))

    def _open(self, index: int) -> Callable[[], None]:
        return partial(self.shell.open_lesson, self.lesson, index)

    # Going on and going back

    def send(self, command: Command, *follow_ups: Command) -> None:
        """Each follow-up has a step of its own, and what a lesson asks for needs no confirming."""
        if command != self.wanted:
            self._nudge()
            return
        self.index += 1
        self.play.command(command)

    def _hint(self, target: Target) -> str:
        return self._reminder() if self.step else super()._hint(target)

    def _reminder(self) -> str:
        return card.marked(say("lessons.nudge.task", task=self._task()) if self._task() else say("lessons.nudge.read"))

    def _nudge(self) -> None:
        self.partial_answer = PartialAnswer()  # The task is worded for the table as the step found it.
        self.cancel()
        self.stage.notify(self._reminder(), self.stage.hovered.box if self.stage.hovered else None)

    def go_on(self) -> None:
        self._nudge() if self.way_on == NEXT else self._next()

    def _next(self) -> None:
        if self.step:
            self.index += 1
        self.changed() if self._cues[self.index].reached(self.game) else self.play.go_on()

    def undo(self) -> None:
        """Back to the step that asked for the last move."""
        asked = [index for index, step in enumerate(self.lesson.script.steps[: self.index]) if step.do]
        if self.partial_answer != PartialAnswer() or not asked:
            super().undo()
        else:
            self._open(asked[-1])()

    def show_results(self) -> None:
        """The scores lie on the table instead, where steps can point at them."""

    def open_menu(self) -> None:
        self.shell.push("lesson_menu", self._open(0))

    def prompt(self) -> Prompt:
        if self.game.is_over and not self.play.moment:
            return Prompt(say("lessons.over"), tray=score_sheet.tray(self.game.state, self.say))
        prompt = super().prompt()
        if not (self.step and self.play.asked):
            return prompt
        # A proposal might name another Worker than the step does.
        prompt = replace(prompt, picks={name: pick for name, pick in prompt.picks.items() if not pick.goal})
        # The bar must not invite a move that the lesson would refuse.
        buttons = [replace(button, primary=sends(button.action, self.wanted)) for button in prompt.buttons]
        sentence, who = prompt.sentence if self.wanted else say("lessons.read"), self.play.present
        if sentence == self.brief("prompt.turn.place", seat=who):
            sentence = self.brief("lessons.place", seat=who)
        return replace(prompt, sentence=sentence, buttons=buttons)

    def buttons(self) -> list[Button]:
        return [
            replace(button, hint=say("lessons.menu_hint")) if button.name == "menu" else button
            for button in super().buttons()
            if button.name != "suggest"
        ]

    # Input

    def press(self, target: Target | None) -> bool:
        if target and target.name.startswith("lesson."):
            self.cancel()
            return False
        if self.step and self.play.running:
            return False  # The click would skip what the step is about.
        return super().press(target)

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_SPACE and not self.wanted:
            self._next()
        elif key == pygame.K_BACKSPACE and self.index:
            self._open(self.index - 1)()
        elif not (self.step and self.play.running and key in WORKER_KEYS):  # It would skip what the step is about.
            super().key(key, modifiers)

    def tab_order(self, targets: Sequence[Target]) -> list[Target]:
        """What the step asks for comes first."""
        first = [self.way_on, *self._piece(), *(self.step.point if self.step else ())]
        return sorted(super().tab_order(targets), key=lambda t: first.index(t.name) if t.name in first else len(first))

    def keeps_focus(self, target: Target) -> bool:
        return self._same_task and super().keeps_focus(target)

    def update(self, seconds: float) -> None:
        super().update(0 if self.step else seconds)

    def wait(self) -> float | None:
        return None if self.step else super().wait()

    # Drawing

    def _piece(self) -> list[str]:
        """The Worker that is to be placed, until it is in hand."""
        move = self.wanted
        return [f"worker.{move.args[0]}"] if move and move.verb == "place" and self.hand.worker != move.args[0] else []

    def _headings(self) -> list[str]:
        """A hex is lit together with its action's name."""
        spaces = self.game.state.catalog.main_spaces
        return [f"action.{spaces[name][0]}" for name in self.step.point if name in spaces] if self.step else []

    def _task(self) -> str:
        if self.step and self.step.do:
            return self.step.do
        return say(f"lessons.task.{self.way_on}") if self.way_on in ONWARD else ""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.room = self.room._replace(sky=self.room.sky.cut_right(card.BUTTONS + 24)[1])
        now = self.index, self.way_on
        self._same_task, self._drawn = self._drawn == now, now
        if not self._finished:
            self._draw_step(canvas)

    def _draw_step(self, canvas: Canvas) -> None:
        step, targets, parts = self.step, canvas.targets, layout(canvas.box, self.game.state)
        buttons = spotlight.boxes_of([self.way_on], targets)
        pointed = spotlight.boxes_of(step.point, targets) if step else buttons
        also = spotlight.merged(spotlight.boxes_of(step.also, targets)) if step else []
        piece = spotlight.boxes_of(self._piece(), targets)
        tray = spotlight.boxes_of(["tray"], targets)
        thing = [spotlight.union(pointed)] if pointed else []
        place = parts.sky._replace(h=max(parts.sky.h, card.LOWEST)).inset(6, 2)
        lit = [*thing, *also, *piece, *spotlight.boxes_of(self._headings(), targets), parts.prompt, self.room.usual]
        lit += spotlight.merged(spotlight.boxes_of(["boards", "rules", "menu"], targets))
        lit += spotlight.boxes_of(["log"], targets)
        if step:
            spotlight.dim(canvas, [*lit, *tray])
        for box in also:
            spotlight.ring(canvas, box, strong=False)
        for box in dict.fromkeys((*thing, *piece, *buttons)):
            spotlight.ring(canvas, box)
        card.draw(canvas, place, self.step_card())
        for box in thing:
            for start in piece:
                spotlight.trail(canvas, start, box, lit)
        for box in (buttons or thing) if self.wanted else thing:
            spotlight.arrow(canvas, box, [*lit, *tray, *buttons, place])

    def step_card(self) -> card.Card:
        """The card for the current step."""
        script, step = self.lesson.script, self.step
        number = self.index + bool(step)
        back = self._open(self.index - 1) if self.index else None
        onward = self._next if self.way_on == NEXT else None
        buttons = [
            Button("lesson.leave", say("lessons.leave"), self.shell.open_lessons),
            Button("lesson.back", say("lessons.back"), back, refusal=say("lessons.first_step")),
            Button(NEXT, say("lessons.next"), onward, True, refusal=card.marked(self._task() or say("lessons.watch"))),
        ]
        caption = say("lessons.step", number=number, steps=len(script.steps))
        text = step.text if step else say("lessons.between.held" if self.play.held else "lessons.between.playing")
        return card.Card(caption, script.title, number, len(script.steps), text, self._task(), buttons)
