"""Suggest a move: asks what `hard` would do, and shows the answer on the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.ai.advice import Advice, advise
from game.ai.players import view_for_computer
from game.ai.thinker import Thinker, Thought
from game.rules.actions import free
from game.rules.commands import Command, bundle_of
from game.rules.phases import power_up, warp
from game.session.game import Game
from game.ui.kit.widgets import Button
from game.ui.table.prompts import goods, prompt_for
from game.ui.table.prompts.asking import Asking, Draft, sends
from game.ui.table.view import Prompt


class Suggester:
    def __init__(self, game: Game, thinker: Thinker, on_advice: Callable[[Advice], None]) -> None:
        self._game, self._thinker, self._on_advice = game, thinker, on_advice
        self._thought: Thought[Advice] | None = None
        self.advice: Advice | None = None

    @property
    def thinking(self) -> bool:
        return self._thought is not None

    def ask(self) -> None:
        if not (self._thought or self.advice):
            self._thought = self._thinker.think(advise, view_for_computer(self._game))

    def forget(self) -> None:
        if self._thought:
            self._thinker.cancel()
        self._thought = self.advice = None

    def prompt(self, ask: Asking[Any]) -> Prompt:
        """The decision's own, with whatever has been suggested."""
        prompt = prompt_for(ask)
        if self.thinking:
            return replace(prompt, sentence=ask.say("advice.thinking"))
        return _with_advice(prompt, ask, self.advice) if self.advice else prompt

    def update(self) -> None:
        """A hint is counted once it is shown."""
        if self._thought and self._thought.done.is_set():
            thought, self._thought = self._thought, None
            if thought.error:
                raise thought.error
            if thought.answer:
                self.advice = thought.answer
                self._game.hints += 1
                self._on_advice(thought.answer)


def draft_for(ask: Asking[Any], command: Command) -> Draft:
    """The choice put together on the table, ready to be confirmed or changed."""
    if command.verb == "power_up":
        count, payment, bought = power_up.meaning(command)
        return Draft(powering=power_up.filling(ask.state, ask.seat, count, payment), amount=bought)
    if command.verb == "warp" or (command.verb == "keep" and len(command.args) > 1):
        return Draft(tiles=list(warp.picked(command)))
    if command.verb in ("pay", "gain"):
        return Draft(basket=goods.basket_for(ask.options, command))
    return Draft(amount=int(command.args[0])) if command.verb == "range" else Draft()


def _with_advice(prompt: Prompt, ask: Asking[Any], advice: Advice) -> Prompt:
    command, picks, buttons = advice.command, dict(prompt.picks), list(prompt.buttons)
    if command.verb == "place" and not ask.carried:  # The space can be clicked without picking the Worker up.
        worker, space = command.args
        picks[f"anomaly.{ask.seat.anomalies[0]}" if space == "anomaly" else space] = ask.pick(command)
        picks[f"worker.{worker}"] = replace(picks[f"worker.{worker}"], chosen=True)
    picks |= {name: replace(pick, chosen=True) for name, pick in picks.items() if sends(pick.action, command)}
    if not ask.carried:  # Only the suggestion glows, so that it stands out by more than its colour.
        picks |= {name: replace(pick, quiet=True) for name, pick in picks.items() if not pick.chosen}
    buttons = [replace(button, primary=sends(button.action, command)) for button in buttons]
    if not any(button.primary for button in buttons):
        follow = partial(ask.send, command)
        buttons.append(Button("follow", ask.say("advice.follow"), follow, True, hint=ask.say("advice.follow_hint")))
    reason = ask.say(f"advice.because.{advice.reason.kind}", **advice.reason.values)
    sentence = ask.say("advice.sentence", move=_in_words(ask, command), why=reason)
    return replace(prompt, sentence=sentence, picks=picks, buttons=buttons)


def _in_words(ask: Asking[Any], command: Command) -> str:
    verb, args, values = command.verb, command.args, dict[str, object]()
    if verb == "set" and len(args) == 1:
        return ask.say("advice.move.set", face=args[0])
    if verb == "site" and ask.step.kind in ("anomaly", "site"):
        return ask.say(f"advice.move.{ask.step.kind}", row=args[0].partition(".")[0])
    if ask.step.kind == "return_warp" and args:
        era, tile = args[0].split(".")
        return ask.say("advice.move.return", goods=warp.assets(ask.state, [tile]), era=era)
    if verb == "set":
        verb, values = "take", {"goods": {".".join(args): 1}}
    elif verb == "place":
        values = {"worker": args[0], "space": args[1]}
    elif verb == "free":
        values = {"source": free.act_for(ask.state, ask.who, args[0]).source}
    elif verb in ("construct", "copy", "lose", "leader"):
        values = {"source": f"leader.{args[0]}" if verb == "leader" else args[0]}
    elif verb in ("pay", "gain", "recruit", "mine", "take"):
        values = {"goods": bundle_of(args)}
    elif verb in ("warp", "repay") and (tiles := warp.picked(command)):
        values = {"goods": warp.assets(ask.state, tiles)}
    elif verb in ("power_up", "focus", "range"):
        values = {"count": int(args[0])}
    elif verb == "warp":
        verb = "warp_none"
    elif verb not in ("pass", "skip", "accept"):
        verb = "marked"
    return ask.say(f"advice.move.{verb}", **values)
