"""Shows a suggested move in the prompt."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.ai.advice import Advice
from game.ai.weights import VP
from game.core import text
from game.core.text import has
from game.kit.widgets import Button
from game.rules.actions import free
from game.rules.commands import Command, bundle_of
from game.rules.phases import power_up, warp
from game.session.wording import Wording
from game.ui.table.board.extensions import extensions
from game.ui.table.board.view import Alternative, Prompt
from game.ui.table.controller.suggester import Suggester
from game.ui.table.prompts import goods, prompt_for
from game.ui.table.prompts.question import PartialAnswer, Question, sends


def prompt_with_suggestion(question: Question[Any], suggester: Suggester) -> Prompt:
    """The decision's own prompt, with whatever has been suggested."""
    prompt = prompt_for(question)
    if question.partial_answer.goal:
        return prompt
    if suggester.thinking:
        return replace(prompt, sentence=question.say("advice.thinking"))
    if not suggester.advice:
        return prompt
    # A Worker in hand needs the sky, and a lone suggestion says all that it has in the bar.
    offered = suggester.offered if len(suggester.offered) > 1 and not question.carried else ()
    cards = [_alternative(question, advice, suggester) for advice in offered]
    return replace(with_advice(prompt, question, suggester.advice), alternatives=cards)


def _alternative(question: Question[Any], advice: Advice, suggester: Suggester) -> Alternative:
    say, move = question.brief, in_words(replace(question, say=question.brief), advice.command)
    if advice is suggester.offered[0]:
        verdict = say("advice.best")
    else:
        verdict = say("advice.level") if advice.behind < VP // 10 else say("advice.behind", vp=in_vp(advice.behind))
    choose = partial(suggester.choose, advice)
    return Alternative(move[:1].upper() + move[1:], verdict, why(say, advice), advice is suggester.advice, choose)


def in_vp(hundredths: int) -> str:
    """To the nearest tenth."""
    whole, tenths = f"{hundredths / VP:.1f}".split(".")
    return text.say("list.decimal", whole=whole, tenths=tenths)


def why(say: Wording, advice: Advice) -> str:
    """The reason for a move, and the plan behind it."""
    return " ".join(say(f"advice.because.{own.kind}", **own.values) for own in (advice.reason, advice.plan) if own)


def partial_answer_for(question: Question[Any], command: Command) -> PartialAnswer:
    """The choice put together on the table, ready to be confirmed or changed."""
    if command.verb == "power_up":
        count, payment, bought = power_up.meaning(command)
        return PartialAnswer(powering=power_up.filling(question.state, question.seat, count, payment), amount=bought)
    if command.verb == "warp" or (command.verb == "keep" and len(command.args) > 1):
        return PartialAnswer(tiles=list(warp.picked(command)))
    if command.verb in ("pay", "gain"):
        return PartialAnswer(basket=goods.basket_for(question.options, command))
    return PartialAnswer(amount=int(command.args[0])) if command.verb == "range" else PartialAnswer()


def with_advice(prompt: Prompt, question: Question[Any], advice: Advice, key: str = "advice.sentence") -> Prompt:
    """The prompt with a move marked on the table, and told in the sentence of this key."""
    command, picks, buttons = advice.command, dict(prompt.picks), list(prompt.buttons)
    if command.verb == "place" and not question.carried:  # The space can be clicked without picking the Worker up.
        worker, space = command.args
        picks[f"anomaly.{question.seat.anomalies[0]}" if space == "anomaly" else space] = question.pick(command)
        picks[f"worker.{worker}"] = replace(picks[f"worker.{worker}"], chosen=True)
    picks |= {name: replace(pick, chosen=True) for name, pick in picks.items() if sends(pick.action, command)}
    if not question.carried:  # Only the suggestion glows, so that it stands out by more than its colour.
        picks |= {name: replace(pick, quiet=True) for name, pick in picks.items() if not pick.chosen}
    buttons = [replace(button, primary=sends(button.action, command)) for button in buttons]
    if not any(button.primary for button in buttons):
        follow = partial(question.send, command)
        buttons.append(
            Button("follow", question.say("advice.follow"), follow, True, hint=question.say("advice.follow_hint"))
        )
    sentence = question.say(key, move=in_words(question, command), why=why(question.brief, advice))
    return replace(prompt, sentence=sentence, picks=picks, buttons=buttons)


def in_words(question: Question[Any], command: Command, marked: bool = True) -> str:
    """A move as what one does. One that has no words of its own is pointed to, if it is `marked` on the table."""
    verb, args, values = command.verb, command.args, dict[str, object]()
    named = (extension.answer_name(question, command) for extension in extensions(question.state))
    if (answer := next((name for name in named if name is not None), None)) is not None:
        own = f"advice.move.{question.step.kind}"
        return question.say(own if question.step.module and has(own) else f"advice.move.{verb}", answer=answer)
    if verb == "set" and len(args) == 1:
        return question.say("advice.move.set", face=args[0])
    if verb == "site" and question.step.kind in ("anomaly", "site"):
        return question.say(f"advice.move.{question.step.kind}", row=args[0].partition(".")[0])
    if question.step.kind == "return_warp" and args:
        era, tile = args[0].split(".")
        return question.say("advice.move.return", goods=warp.assets(question.state, [tile]), era=era)
    if verb == "set":
        verb, values = "take", {"goods": {".".join(args): 1}}
    elif verb == "place":
        values = {"worker": args[0], "space": args[1]}
    elif verb == "free":
        values = {"source": free.act_for(question.state, question.who, args[0]).source}
    elif verb in ("construct", "copy", "lose", "leader"):
        values = {"source": f"leader.{args[0]}" if verb == "leader" else args[0]}
    elif verb in ("pay", "gain", "recruit", "mine", "take"):
        values = {"goods": bundle_of(args)}
    elif verb in ("warp", "repay") and (tiles := warp.picked(command)):
        values = {"goods": warp.assets(question.state, tiles)}
    elif verb in ("power_up", "focus", "range"):
        values = {"count": int(args[0])}
    elif verb == "warp":
        verb = "warp_none"
    elif verb not in ("pass", "skip", "accept"):
        verb = "marked" if marked else "unnamed"
    return question.say(f"advice.move.{verb}", **values)
