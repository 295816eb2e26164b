"""Turns the open decision into things to click and to drag."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.commands import Command
from game.core.text import say
from game.kit.widgets import Button
from game.loop.catalog.components import ERAS, LOOPING
from game.loop.rules import actions
from game.loop.rules.effects import effect_of
from game.loop.rules.state import State
from game.loop.screens import gestures, style
from game.loop.screens.gestures import Gesture
from game.loop.screens.previews import is_futile
from game.loop.screens.view import Action
from game.loop.session.wording import Wording

IN_THE_PROMPT = ("choose", "accept", "archive", "skip", "end")


class Controls:
    """`choose` is given the commands that a gesture could mean. There are two where a move could be free or paid."""

    def __init__(
        self, state: State, options: Sequence[Command], held: str, choose: Callable[[list[Command]], None]
    ) -> None:
        self._state, self._options, self._choose = state, options, choose
        self.all = [gestures.gesture_for(state, command) for command in options]
        self.movable = {gesture.piece for gesture in self.all if gesture.onto}
        # With only one piece to move, it need not be picked up first.
        self._moving = held or (min(self.movable) if len(self.movable) == 1 else "")
        self._held = held
        self._acting = bool(options) and state.steps[-1].kind == "action"

    def meant(self, piece: str, onto: str = "") -> list[Command]:
        """The commands that this gesture gives."""
        return [gesture.command for gesture in self.all if (gesture.piece, gesture.onto) == (piece, onto)]

    def only_way(self, piece: str) -> list[Command]:
        """The command of a piece that has just one, so that a click is enough."""
        own = [gesture.command for gesture in self.all if gesture.piece == piece]
        return own if len(own) == 1 and not (self._acting and piece in self.movable) else []

    def actions(self, pick_up: Callable[[str], None]) -> dict[str, Action]:
        """By target."""
        goals = {g.onto: self.meant(g.piece, g.onto) for g in self.all if g.onto and g.piece == self._moving}
        found: dict[str, Action] = {name: partial(self._choose, commands) for name, commands in goals.items()}
        for gesture in self.all if self._held not in self.movable else ():
            if not gesture.onto:
                found[gesture.piece] = partial(self._choose, [gesture.command])
            else:
                found[gesture.piece] = partial(pick_up, gesture.piece)
                found.pop(self._era_of(gesture.piece), None)  # To stay put, pick the piece up and put it down again.
            if gesture.command.verb in ("use", "acquire"):
                found |= {f"{where}.{gesture.command.args[0]}": found[gesture.piece] for where in ("offer", "held")}
        return found

    def _era_of(self, piece: str) -> str:
        kind, _, name = piece.partition(".")
        if kind == "clone":
            return f"era.{name.partition(':')[0]}"
        return f"era.{ERAS[next(agent.era for agent in self._state.agents if agent.name == name)]}"

    def _worth_doing(self, verbs: Sequence[str]) -> set[str]:
        own = (gesture for gesture in self.all if gesture.command.verb in verbs)
        return {gesture.piece for gesture in own if not is_futile(self._state, gesture.command)}

    def quiet(self) -> set[str]:
        """In the action phase so much can be done that only a card, ability or LOOP that would do something glows."""
        if not self._acting or self._held in self.movable:
            return set()
        idle = {gesture.piece for gesture in self.all} - self._worth_doing(("play", "ability", "loop")) - self.movable
        return {*idle, *(f"era.{name}" for name in ERAS)}

    def refusals(self) -> dict[str, str]:
        """Why each thing that a player might try in the action phase cannot be done."""
        if not self._acting:
            return {}
        state, agent = self._state, self._state.agents[self._state.active]
        verb = "free_move" if agent.free_move else "move"
        tried = [Command("play", (card,)) for card in agent.exhausted] + [Command("loop", (name,)) for name in LOOPING]
        tried += [Command(verb, (name,)) for era, name in enumerate(ERAS) if era != agent.era] + [actions.ABILITY]
        found = {}
        for command in tried:
            if command not in self._options and (refusal := actions.refusal(state, command)):
                gesture = gestures.gesture_for(state, command)
                found[gesture.onto or gesture.piece] = say(f"refused.{refusal.key}", **refusal.values)
        own = actions.ability_of(state, state.active).action if actions.ABILITY in self._options else ()
        borrows = any(effect.do == "use_offer" for effect in own)
        found |= {
            f"offer.{card}": say("loop.ask.ability_first" if borrows else "loop.ask.not_yet")
            for offers in state.offers
            for card in offers
        }
        return found

    def buttons(self, words: Wording) -> list[Button]:
        """The answers that are no piece."""
        return [self._button(words, gesture) for gesture in self.all if gesture.command.verb in IN_THE_PROMPT]

    def _button(self, words: Wording, gesture: Gesture) -> Button:
        verb, action = gesture.command.verb, partial(self._choose, [gesture.command])
        if verb == "choose":
            return Button(
                gesture.piece,
                words.effect(effect_of(self._state.steps[-1]).of[int(gesture.command.args[0]) - 1]),
                action,
            )
        spent = verb == "end" and not self._worth_doing(("play", "ability"))
        return Button(gesture.piece, say(f"loop.button.{verb}"), action, spent or verb in ("accept", "archive"))


def ways_to_move(commands: Sequence[Command], send: Callable[[Command], None]) -> list[Button]:
    """A free move that is kept can leave an era with no energy, so the player chooses."""
    icons = {"free_move": "battery", "move": "energy"}
    return [
        Button(
            f"by.{c.verb}",
            f"{style.glyph(icons[c.verb])} {say(f'loop.button.{c.verb}')}",
            partial(send, c),
            c.verb == "free_move",
        )
        for c in commands
    ]
