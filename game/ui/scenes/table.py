"""The table: it turns input into commands."""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.ai.advice import Advice
from game.core.autosave import Autosave
from game.core.folders import new_save_path
from game.core.thinker import Thinker
from game.kit.canvas import Canvas, Target
from game.kit.dialogs import Dialog
from game.kit.thumbnail import ROUGH, thumbnail
from game.kit.widgets import Button
from game.rules.commands import Command
from game.rules.steps import Decision
from game.session.game import Game
from game.session.results.recorder import Recorder
from game.session.wording import Wording
from game.ui.reference.book import book_for
from game.ui.reference.lookup import page_for_target
from game.ui.shell import Shell
from game.ui.table.animation.animator import Animator
from game.ui.table.board.view import Prompt
from game.ui.table.controller import routes
from game.ui.table.controller.command_sender import CommandSender
from game.ui.table.controller.play import POLL_SECONDS, Play
from game.ui.table.controller.suggester import Suggester
from game.ui.table.input import controls, drops, keys
from game.ui.table.input.hand import Hand
from game.ui.table.input.viewport import PAGE, Viewport
from game.ui.table.inspected_scene import InspectedScene
from game.ui.table.presenter import Presenter
from game.ui.table.prompts import moments
from game.ui.table.prompts.question import PartialAnswer, Question
from game.ui.table.prompts.suggestion import partial_answer_for, prompt_with_suggestion

# These can be clicked without skipping what is being shown.
ONLOOKING = ("menu", "rules", "undo", "seat", "back", "boards", "log", "recap")


class TableScene(InspectedScene):
    menu = "menu"
    keys = (
        "tab", "arrows", "enter", "escape", "space", "workers", "pass", "undo", "suggest", "explain", "all_prices",
        "boards", "log", "rules",
    )  # fmt: skip

    def __init__(self, shell: Shell, game: Game, save: Path | None) -> None:
        self.shell, self.game, self.autosave = shell, game, Autosave(shell.writer, game, save, Recorder(game))
        self.thinker = Thinker()
        self.play = Play(game, shell.settings, self.changed, self.thinker)
        self.suggester = Suggester(game, self.thinker, self._advised)
        self.hand, self.partial_answer, self._viewport, self._animator = (
            Hand(),
            PartialAnswer(),
            Viewport(),
            Animator(self, self.play),
        )
        self._presenter = Presenter(self.play, self.hand, self._viewport, shell.settings, self.cancel)
        self.sender = CommandSender(self.play, shell.settings, self.say, self._confirm, shell.stage.notify)
        self._unsaved = ""

    @property
    def say(self) -> Wording:
        return self._presenter.say

    @property
    def brief(self) -> Wording:
        return self._presenter.brief

    @property
    def attempt(self) -> str:
        return self.play.attempt

    def begin(self) -> None:
        """Start play, once the scene is on the stage."""
        gc.collect()  # The last table goes now, as collections are otherwise rare.
        self.changed()
        if self.game.is_over and not self.play.moment:
            self.show_results()

    def leave(self) -> None:
        """End the computer players' process."""
        self.thinker.close()

    def reopen(self) -> None:
        """After an error, open the same game in a new scene."""
        self.game.unseen = 0  # Showing the last move may be what failed.
        self.shell.open_table(self.game, self.autosave.path or new_save_path())

    def reword(self) -> None:
        self._presenter.rename()
        self.sender.say = self.say

    def changed(self) -> None:
        """After every command, undo and moment."""
        self.partial_answer = PartialAnswer()
        self._presenter.rename()
        self._viewport.keep_up(len(self.play.log), self.play.running)
        self.suggester.forget()
        by_hand = bool(self.hand.worker)
        self.hand.clear()
        self._animator.rewound()
        self.autosave.save()
        self.stage.show(self)  # Any hand-over screen is out of date.
        if self.play.secret or self.play.secrets_over:
            chooser = self.play.present if self.play.secret else None
            self.shell.push("hand_over", self.game, chooser, self._hand_over_buttons, self._handed_over)
        else:
            self._animator.perform(by_hand)

    def _hand_over_buttons(self) -> list[Button]:
        undo = Button("undo", self.say("button.undo"), self.undo if self.play.next_undo() else None)
        return [undo, Button("menu", self.say("button.menu"), self.open_menu)]

    def _handed_over(self) -> None:
        self.play.reveal_unseen = False
        self._animator.perform()

    # Commands

    def send(self, command: Command, *follow_ups: Command) -> None:
        """Make a move and its follow-ups."""
        self.sender.send(command, *follow_ups)

    def _confirm(self, question: str, label: str, then: Callable[[], None]) -> None:
        self.hand.clear()
        self.stage.push(Dialog(question, label, then))

    def undo(self) -> None:
        """Clear a half-given answer, or else take back the last move."""
        if self.partial_answer != PartialAnswer():
            self.partial_answer = PartialAnswer()
            self.stage.redraw()
        else:
            self.sender.undo()

    def go_on(self) -> None:
        """Skip ahead to the next moment, or to the results."""
        self.play.go_on()
        if self.game.is_over and not self.play.moment:
            self.show_results()

    def show_results(self) -> None:
        """Open the results above the table."""
        self.shell.push("results", self.game)

    def _question_for(self, step: Decision) -> Question[Decision]:
        options = self.game.legal_commands()
        return Question(
            self.play.state, step, options, self.say, self.brief, self.partial_answer, self.hand.worker, self.send
        )

    def _suggest(self) -> None:
        """Asked again, it lays the same suggestion out again."""
        self._advised(self.suggester.advice) if self.suggester.advice else self.suggester.ask()

    def _advised(self, advice: Advice) -> None:
        if self.play.asked:
            self.partial_answer = partial_answer_for(self._question_for(self.play.asked), advice.command)
        self._viewport.pinned = None
        self.autosave.save()
        self.stage.redraw()
        if self.stage.keyboard and not self.hand.worker:  # Enter then plays it.
            targets = self.stage.targets()
            self.stage.focus(keys.way_on(self._presenter.prompt, targets), tip=False)

    # Input

    def press(self, target: Target | None) -> bool:
        name = target.name if target else ""
        if self.play.running and name.startswith("worker.") and self._presenter.shown == self.play.present:
            if worker := self._skip_to(name):
                self._pick_up(worker)
            return True
        if self.play.running and name.partition(".")[0] not in ONLOOKING:
            self.go_on()  # Any other click during playback skips ahead and does nothing else.
            return True
        if target and target.action and name.startswith("worker."):
            self.cancel() if name == f"worker.{self.hand.worker}" else self._pick_up(target)
            return True
        if self.hand.worker and target and target.action and name not in self._presenter.prompt.picks:
            self.cancel()  # It is a button.
        elif self.hand.worker:
            self._drop(target)
            return True
        elif target and drops.looks_clickable(target, self.play.state):
            self.stage.notify(self._hint(target), target.box)
        return False

    def _skip_to(self, name: str) -> Target | None:
        """Skip the playback, and give this target if the same person can then use it."""
        who = self.play.present
        self.play.skip()
        if self.stage.scenes[-1] is self and self.play.present == who:
            return next((target for target in self.stage.targets() if target.name == name and target.action), None)
        return None

    def _hint(self, target: Target) -> str:
        """Why a click on a piece does nothing."""
        asked, state = self.play.asked, self.play.state
        if not (asked and asked.kind == "turn") or self._presenter.shown != asked.act.seat:
            return self._presenter.prompt.sentence
        if drops.is_goal(target.name, state, asked.act.seat):
            return self.say.refusal(routes.why_none(state, asked.act.seat, target.name))
        return self.say("prompt.worker_first")

    def _pick_up(self, target: Target) -> None:
        self.partial_answer = PartialAnswer()
        self.hand.pick_up(target.name.removeprefix("worker."), target.box.centre, self.stage.pointer)
        self.stage.speaker.play("pick_up")
        self.stage.redraw()

    def release(self, target: Target | None) -> None:
        if self.hand.let_go(self.stage.pointer):
            self._drop(target)

    def _drop(self, target: Target | None) -> None:
        space = drops.intended(target, self.stage.pointer, self.stage.targets(), self._presenter.prompt.picks)
        if target and target.name.startswith(("offer.", "pool.")) and self._drop_on_goal(target):
            return
        if space and space.action:
            space.action()
            return
        self.cancel()
        if space:
            self.stage.notify(space.refusal, space.box)
        elif target is None or not (target.name.startswith("worker.") or target.name == "active"):
            self.stage.notify(self.say("prompt.no_space"), target.box if target else None)

    def _drop_on_goal(self, target: Target) -> bool:
        """A Worker that is dropped on a tile on offer, or on a piece in a pool, goes to get it."""
        state, who, worker = self.play.state, self.play.present, self.hand.worker
        if not drops.is_goal(target.name, state, who):
            return False
        if found := routes.routes(state, who, self.game.legal_commands(), target.name, worker):
            self.send(*found[0].commands)
        else:
            self.cancel()
            self.stage.notify(self.say.refusal(routes.why_none(state, who, target.name, worker)), target.box)
        return True

    def escape(self) -> None:
        """One step back: the hand, a half-made choice, the move that asked it; with none of those, the menu."""
        undo, asked = self.play.next_undo(), self.play.asked
        if self.hand.worker or self._viewport.pinned is not None:
            self.cancel()
        elif self._viewport.log_back is not None:
            self._viewport.toggle_log()
            self.stage.redraw()
        elif self.partial_answer != PartialAnswer() or (
            asked and asked.act.source and undo and not (undo.seen or undo.another)
        ):
            self.undo()
        else:
            self.open_menu()

    def open_menu(self) -> None:
        """Open the game's menu above the table."""
        self.shell.push("game_menu")

    def explain(self, target: Target) -> bool:
        state = self.play.state
        page = None if self.hand.worker else page_for_target(book_for(state.catalog), state, target)
        if page:
            self.shell.push("rules", state.catalog, page)
        return page is not None

    def cancel(self) -> None:
        self.stage.motion.start(*self.hand.put_back(self.stage.pointer))
        self._viewport.pinned = None
        self.stage.redraw()

    def interrupt(self) -> None:
        if self.hand.worker:
            self.cancel()

    def key(self, key: int, modifiers: int) -> None:
        control = modifiers & pygame.KMOD_CTRL
        if not control and self.play.running and key in keys.WORKER_KEYS and not self._skip_to(keys.SHORTCUTS[key][0]):
            return
        if control and (key == pygame.K_y or (key == pygame.K_z and modifiers & pygame.KMOD_SHIFT)):
            self.sender.redo()
        elif control and key == pygame.K_z:
            self.undo()
        elif key == pygame.K_SPACE and not self.play.asked:
            self.go_on()
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._scroll_log(PAGE if key == pygame.K_PAGEUP else -PAGE)
        elif not control and (target := keys.shortcut(key, self.stage.targets())):
            self.stage.focus(target, tip=False)
            if not self.press(target) and target.action:
                self.stage.redraw()
                target.action()
            self.hand.pressed_at = None

    def tab_order(self, targets: Sequence[Target]) -> list[Target]:
        return keys.tab_order(self._presenter.prompt, targets)

    def keeps_focus(self, target: Target) -> bool:
        """While a draft is being put together or a board looked at, but not once the question has changed."""
        return self._presenter.same_question or (self.play.running and target.name.startswith("seat."))

    def hover(self, target: Target | None) -> None:
        if self._viewport.peek(None if self.hand.worker else target):
            self.stage.redraw()

    def scroll(self, target: Target | None, steps: int) -> None:
        if target and target.name.startswith(("log", "recap")):
            self._scroll_log(steps)

    def _scroll_log(self, steps: int) -> None:
        self._viewport.scroll_log(steps, len(self.play.log))
        self.stage.redraw()

    def update(self, seconds: float) -> None:
        self.play.update(seconds)
        self.suggester.update()
        at_rest = self.autosave.wants_picture and not (self.play.running or self.stage.motion.busy or self.hand.worker)
        if at_rest and not self.play.secret and (picture := self.stage.picture_of(self, ROUGH)):
            self.autosave.save_picture(partial(thumbnail, picture))
        if self.autosave.failure != self._unsaved:
            self._unsaved = self.autosave.failure
            self.stage.redraw()

    def wait(self) -> float | None:
        return POLL_SECONDS if self.suggester.thinking else self.play.wait()

    # What the presenter draws

    def prompt(self) -> Prompt:
        """What the table asks or tells just now."""
        play, say = self.play, self.say
        if play.moment:
            return moments.shown(play, play.moment, say, self.brief, self.go_on)
        if play.asked:
            return prompt_with_suggestion(self._question_for(play.asked), self.suggester)
        if play.decision:
            return moments.thinking(play, self.brief)
        return Prompt(say("moment.over"), buttons=[Button("results", say("button.results"), self.show_results, True)])

    def buttons(self) -> list[Button]:
        """The buttons that are always there, each enabled if it can be used now."""
        actions: dict[str, controls.Action] = {
            "boards": self._open_boards,
            "rules": partial(self.shell.push, "rules", self.game.state.catalog),
            "menu": self.open_menu,
            "undo": self.undo if self.play.next_undo() or self.partial_answer != PartialAnswer() else None,
            "redo": self.sender.redo if self.game.can_redo else None,
            "suggest": self._suggest if self.play.asked else None,
        }
        return [*controls.standing(self.say, actions), controls.passing(self.say, self.play, self.send)]

    def _open_boards(self) -> None:
        view = self._presenter.view(self.stage.canvas)
        self.shell.push("boards", view, [seat.control for seat in self.game.setup.seats])

    def draw(self, canvas: Canvas) -> None:
        warning = self.shell.save_as_button() if self._unsaved else None
        all_prices = self.shows_all_prices(self.shell.settings)
        self.room = self._presenter.draw(canvas, self.prompt(), self.buttons(), warning, all_prices)
        self._animator.saw(canvas, self._presenter.shown)

    def draw_moving(self, canvas: Canvas) -> None:
        self._presenter.draw_hand(canvas, self.stage)
