"""The table: it turns input into commands."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game.core.autosave import Autosave
from game.core.commands import Command
from game.core.folders import new_save_path
from game.core.text import say
from game.kit import widgets
from game.kit.canvas import Canvas, Target, Tip
from game.kit.dialogs import Dialog
from game.kit.geometry import Box, Point
from game.kit.thumbnail import ROUGH, thumbnail
from game.kit.travel import DRAG_FROM
from game.kit.widgets import Button
from game.loop.catalog.components import ERAS
from game.loop.rules.actions import END
from game.loop.rules.effects import seat_of
from game.loop.screens import animations, card_faces, gestures, style, tips
from game.loop.screens.board_scene import BoardScene, Prompt
from game.loop.screens.controls import Controls, ways_to_move
from game.loop.screens.guide import LESSON, Guide
from game.loop.screens.host import Host
from game.loop.screens.layout import FIGURE, TOKEN, layout
from game.loop.screens.play import Moment, Play
from game.loop.screens.previews import is_futile, reaches
from game.loop.screens.view import Action, View
from game.loop.session.game import LoopGame
from game.loop.session.records import Recorder

STANDING = ("undo", "redo", "suggest", "log", "rules", "menu", "save_as", "guide.next", "guide.leave")
SHORTCUTS = {
    pygame.K_e: "end", pygame.K_a: "ability", pygame.K_h: "suggest", pygame.K_l: "log", pygame.K_r: "rules",
    pygame.K_m: "menu", pygame.K_z: "loop.spiral", pygame.K_x: "loop.star", pygame.K_c: "loop.stripe",
}  # fmt: skip
STILL_HURRYING = 0.5  # Seconds. Clicks that skip the playback must pause this long before one makes a move.
MOST_PLANNED = 7  # Steps of a suggestion that are listed.


class TableScene(BoardScene):
    menu = "loop.menu"
    keys = (
        "tab",
        "arrows",
        "loop_enter",
        "loop_escape",
        "loop_space",
        "loop_cards",
        "loop_loop",
        "loop_end",
        "undo",
        "suggest",
        "explain",
        "loop_log",
        "rules",
    )

    def __init__(self, host: Host, game: LoopGame, save: Path | None) -> None:
        self._host, self.game, self.say = host, game, style.wording(game.setup)
        self.autosave = Autosave(host.writer, game, save, Recorder(game))
        self.play = Play(game, self._changed, self._shown)
        self.guide: Guide | None = None
        self.held = ""  # The name of the piece in hand.
        self._pressed_at: Point | None = None
        self._ways: list[Command] = []  # A move that waits for the choice of how to pay.
        self._hurried = -math.inf
        self._by_hand, self._unsaved, self._results_shown = False, "", False

    @property
    def attempt(self) -> str:
        return self.play.attempt

    def begin(self) -> None:
        """Start play, once the scene is on the stage. A new game shows Dr. Foo's first phase."""
        self._changed()
        self._shown(self.play.moment) if self.game.history else self.play.show_last_command()

    def start_guide(self) -> None:
        """Guide the first turn of the game that the guide's script sets up."""

        def ended(finished: bool) -> None:
            self.guide = None
            if finished:
                self._host.finish_lesson(LESSON)

        self.guide = Guide(self.play, ended)

    def leave(self) -> None:
        """End the computer's process."""
        self.play.thinker.close()

    def reopen(self) -> None:
        """After an error, open the same game in a new scene."""
        self._host.open_table(self.game, self.autosave.path or new_save_path())

    def reword(self) -> None:
        self.say = style.wording(self.game.setup)

    def _changed(self) -> None:
        self.autosave.save()
        self.stage.redraw()

    def _shown(self, moment: Moment) -> None:
        stage, by_hand, self._by_hand = self.stage, self._by_hand, False
        self.held, self._pressed_at, self._ways = "", None, []
        stage.motion.finish()
        stage.move_on()
        animation = animations.Animation(self._view(stage.canvas.box), stage.last_picture(self), by_hand)
        stage.motion.start(*animation.effects(moment.events))
        for name in animations.sounds(moment.events):
            stage.speaker.play(name)
        self._results_shown &= self.game.is_over
        stage.redraw()

    def _show_results(self) -> None:
        self._results_shown = True
        self._host.push("loop.results", self.game, self.autosave.recorder)

    # Commands

    def _controls(self) -> Controls:
        options = self.game.legal_commands() if self.play.asked and not self._ways else ()
        return Controls(
            self.game.state, self.guide.allowed(options) if self.guide else options, self.held, self._choose
        )

    def _choose(self, commands: list[Command]) -> None:
        idle = commands == [END] and not self.play.has_acted()
        if len(commands) > 1:
            self.held, self._ways, self._by_hand = "", commands, False
            self.stage.redraw()
        elif idle and self._host.settings.confirmations:
            self.stage.push(Dialog(say("loop.ask.idle"), say("loop.button.end"), partial(self.send, END)))
        elif self._host.settings.confirmations and is_futile(self.game.state, commands[0]):
            self.cancel()
            self.stage.push(Dialog(say("caution.futile"), say("button.do_anyway"), partial(self.send, commands[0])))
        else:
            self.send(commands[0])

    def send(self, command: Command) -> None:
        """Make a legal move."""
        if self.guide:
            self.guide.next()
        self.play.send(command)

    def _undo(self) -> None:
        if self.play.undo_reveals():
            self.stage.push(Dialog(say("loop.ask.rewind"), say("button.undo"), self.play.undo))
        else:
            self.play.undo()

    # Input

    def _pick_up(self, piece: str) -> None:
        self.held, self._pressed_at = piece, self.stage.pointer
        self.stage.speaker.play("pick_up")
        self.stage.redraw()

    def _era_under_pointer(self) -> Target | None:
        """A piece that stands in an era counts as the era."""
        eras = (target for target in self.stage.targets() if target.name.startswith("era."))
        return next((target for target in eras if target.box.holds(self.stage.pointer)), None)

    def press(self, target: Target | None) -> bool:
        name = target.name if target else ""
        if name in STANDING or name == "results":
            self.cancel()
        elif not self.play.asked:
            if not self.guide:
                self._hurried = self.stage.now()
                self.play.hurry()
            return True
        elif not self.stage.keyboard and (now := self.stage.now()) - self._hurried < STILL_HURRYING:
            self._hurried = now
            return True
        elif self.held:
            self._put_down(target)
            return True
        elif target and target.action and (name in self._controls().movable or name.startswith("card.")):
            self._pick_up(name)
            return True
        elif target and not target.action and (era := self._era_under_pointer()) and era.action and not self._acting():
            era.action()
            return True
        return False

    def _acting(self) -> bool:
        return self.game.state.steps[-1].kind == "action"

    def release(self, target: Target | None) -> None:
        start, self._pressed_at = self._pressed_at, None
        if not (start and self.held):
            return
        if math.dist(start, self.stage.pointer) > DRAG_FROM and not (target and target.name == self.held):
            self._by_hand = not self.held.startswith("card.")
            self._put_down(target)
        elif commands := self._controls().only_way(self.held):
            self._choose(commands)

    def _put_down(self, target: Target | None) -> None:
        controls, held, era = self._controls(), self.held, self._era_under_pointer()
        if held.startswith("card.") and layout(self.stage.canvas.box).ring.holds(self.stage.pointer):
            self._play_at(controls.meant(held)[0], era)
        elif commands := next(filter(None, (controls.meant(held, goal.name) for goal in (target, era) if goal)), None):
            self._choose(commands)
        else:
            self._by_hand = False
            self.cancel()
            if era and not (target and target.name == held):
                self.stage.notify(era.refusal or say("loop.ask.not_there"), era.box)

    def _play_at(self, command: Command, era: Target | None) -> None:
        """A card that is dropped on another era must reach it, and takes it for its first choice."""
        state, name = self.game.state, era.name if era else ""
        own = f"era.{ERAS[state.agents[state.active].era]}"
        if era and self._acting() and name != own and not reaches(state, command, name.removeprefix("era.")):
            self.cancel()
            self.stage.notify(say("loop.ask.out_of_reach"), era.box)
            return
        self._choose([command])
        if self.game.state is not state and self.play.asked and not self._acting():
            meant = [g.command for g in self._controls().all if name and name in (g.piece, g.onto)]
            if len(meant) == 1:
                self.send(meant[0])

    def cancel(self) -> None:
        self.held, self._pressed_at, self._ways = "", None, []
        self.stage.redraw()

    def interrupt(self) -> None:
        self.cancel()

    def escape(self) -> None:
        """One step back: the piece in hand, or the card that is asking; with neither, the menu."""
        halfway = self.play.asked and self.game.state.steps[-1].card and self.play.undoable() == 1
        if self.held or self._ways:
            self.cancel()
        elif halfway and not (self.guide or self.play.undo_reveals()):
            self.play.undo()
        else:
            self._host.push("game_menu")

    def explain(self, target: Target) -> bool:
        if not self.held:
            self._host.push("loop.rules", self.game.state.catalog, target.name)
        return not self.held

    def key(self, key: int, modifiers: int) -> None:
        targets = self.stage.targets()
        cards = [target.name for target in targets if target.name.startswith("card.")]
        if modifiers & pygame.KMOD_CTRL:
            name = {pygame.K_z: "redo" if modifiers & pygame.KMOD_SHIFT else "undo", pygame.K_y: "redo"}.get(key)
        elif key == pygame.K_SPACE:
            name = next((target.name for target in targets if target.primary), None)
            if not (name or self.play.asked or self.guide):
                self.play.hurry()
        else:
            name = cards[key - pygame.K_1] if 0 <= key - pygame.K_1 < min(len(cards), 9) else SHORTCUTS.get(key)
        target = next((target for target in reversed(targets) if target.name == name), None)
        if target and target.action:
            self.stage.redraw()
            target.action()
        elif target and target.refusal:
            self.stage.notify(target.refusal, target.box)

    def tab_order(self, targets: Sequence[Target]) -> list[Target]:
        """The cards come first, then the rest of what is asked, then the buttons that are always there."""

        def rank(target: Target) -> int:
            first = target.name.startswith(("card.", "by.")) or target.name in ("guide.next", "follow")
            return 0 if first else 3 if target.name in STANDING else 2 if target.name in ("end", "skip") else 1

        return sorted((target for target in targets if target.action), key=rank)

    def keeps_focus(self, target: Target) -> bool:
        return target.action is not None and target.name != "log" and not target.name.startswith("era.")

    def update(self, seconds: float) -> None:
        stage, play = self.stage, self.play
        play.update(seconds * stage.motion.speed)
        at_rest = not (play.running or stage.motion.busy or self.held)
        if at_rest and self.autosave.wants_picture and (picture := stage.picture_of(self, ROUGH)):
            self.autosave.save_picture(partial(thumbnail, picture))
        if self.autosave.failure != self._unsaved:
            self._unsaved = self.autosave.failure
            stage.redraw()
        if at_rest and self.game.is_over and not self._results_shown:
            self._show_results()

    def wait(self) -> float | None:
        return self.play.wait()

    # Drawing

    def _view(self, screen: Box) -> View:
        state, controls = self.play.moment.view, self._controls()
        deciding = bool(state.steps) and not self.play.running
        marked = self.guide.marks() if self.guide else []
        for command in self.play.plan[:1] if self.play.asked else ():
            marked += gestures.gesture_for(state, command)[1:]
        actions: dict[str, Action] = {
            **controls.actions(self._pick_up),
            "log": partial(self._host.push, "loop.log", self.say, self.play.log),
        }
        return View(
            state, self.say, layout(screen), self.play.log, state.steps[-1].seat if deciding else state.active,
            gestures.cards_to_choose(state, self.game.legal_commands()) if deciding else (), actions,
            self.guide.refusals() if self.guide else controls.refusals(), controls.quiet(), marked, self.held,
        )  # fmt: skip

    def draw(self, canvas: Canvas) -> None:
        view = self._view(canvas.box)
        self.draw_table(canvas, view, self._prompt(view), self._resting(view), team=not self.guide)
        if self.guide:
            self.guide.draw(canvas, view.layout.team)
        specs = self._standing_buttons()
        for spec, cell in zip(specs, view.layout.buttons.grid(2, 3, 8), strict=True):
            widgets.button(canvas, cell, spec, 22)

    def _prompt(self, view: View) -> Prompt:
        play, state = self.play, view.state
        if play.running:
            return Prompt(
                self.say.event(next((e for e in play.moment.events if e.kind == "vortex"), play.moment.events[-1]))
            )
        if state.over:
            return Prompt(
                say(f"loop.log.{state.outcome}"), [Button("results", say("button.results"), self._show_results, True)]
            )
        if not play.asked:
            return Prompt(say("loop.ask.computer", seat=self.say.names[view.seat]))
        if self._ways:
            back = Button("back", say("button.back"), self.cancel)
            return Prompt(
                say("loop.ask.how", era=self.say.era(self._ways[0].args[0])),
                [back, *ways_to_move(self._ways, self.send)],
            )
        if play.plan:
            buttons = [
                *(replace(b, primary=False) for b in self._controls().buttons(self.say)),
                Button("follow", say("loop.button.follow"), partial(self.send, play.plan[0]), True),
            ]
            return Prompt(say("loop.ask.suggested", move=gestures.described(state, self.say, play.plan[0])), buttons)
        sentence = (
            say("loop.ask.put_down") if self.held in self._controls().movable else gestures.question(state, self.say)
        )
        return Prompt(sentence, self._controls().buttons(self.say))

    def _resting(self, view: View) -> Tip:
        plan, state = self.play.plan, view.state
        if plan and self.play.asked:
            steps = [gestures.described(state, self.say, command) for command in plan[:MOST_PLANNED]]
            return Tip(say("loop.label.plan"), steps + ["…"] * (len(plan) > MOST_PLANNED))
        card = state.steps[-1].card if state.steps else ""
        return tips.card(self.say, card) if card else tips.foo(view)

    def _standing_buttons(self) -> list[Button]:
        play, free = self.play, not self.guide

        def button(name: str, action: Callable[[], None] | None, label: str = "", refusal: str = "") -> Button:
            hint = say("loop.tip.suggest" if name == "suggest" else f"tip.{name}")
            return Button(
                name,
                label or say(f"button.{name}"),
                action,
                hint=hint,
                refusal=refusal if free else say("loop.guide.follow"),
            )

        label = say("loop.button.thinking" if play.thinking and play.asked else "advice.button")
        log = Button(
            "log", say("button.log"), partial(self._host.push, "loop.log", self.say, play.log), hint=say("loop.tip.log")
        )
        return [
            button("undo", self._undo if play.undoable() and free else None, refusal=say("refused.nothing_to_undo")),
            button("redo", play.redo if self.game.can_redo else None, refusal=say("refused.nothing_to_redo")),
            button("suggest", play.suggest if play.asked and free else None, label, say("advice.not_now")),
            self._host.save_as_button() if self._unsaved else log,
            button("rules", partial(self._host.push, "loop.rules", self.game.state.catalog)),
            button("menu", partial(self._host.push, "game_menu")),
        ]

    def draw_tip(self, canvas: Canvas, tip: Tip, target: Target) -> None:
        if not (target.name == "suggest" and self.play.plan and self.play.asked):  # It would hide the plan.
            super().draw_tip(canvas, tip, target)

    def draw_moving(self, canvas: Canvas) -> None:
        kind, _, name = self.held.partition(".")
        pointer = self.stage.pointer
        if kind == "card" and self._pressed_at and math.dist(self._pressed_at, pointer) > DRAG_FROM:
            card_faces.draw(canvas, Box.around(pointer, 110, 160).moved(40, 50), self.say, name)
        elif kind == "clone":
            canvas.sprite(style.sprite(f"clone.{name.partition(':')[2]}"), Box.around(pointer, TOKEN * 1.3))
        elif kind == "agent":
            look = style.looks(self.say.catalog, [seat.agent for seat in self.game.setup.agents])[
                seat_of(self.game.state, name)
            ]
            canvas.sprite(
                f"loop_agents/figure.{look}", Box.around(pointer, FIGURE[0] * 1.3, FIGURE[1] * 1.3).moved(0, -24)
            )
