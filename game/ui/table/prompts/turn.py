"""Placing a Worker, from either end of the move, and Free Actions."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.catalog.modules import ALL_WORKERS, UNMANNED
from game.catalog.vocabulary import EMPTY
from game.kit import theme
from game.kit.text import tinted
from game.kit.widgets import Button
from game.rules import hexes
from game.rules.actions import free, placement
from game.rules.commands import Command
from game.rules.phases.action_rounds import ExtraPlacement, Turn
from game.ui import glyphs, style
from game.ui.table.board.extensions import extensions
from game.ui.table.board.view import Pick, Prompt
from game.ui.table.controller import preview, routes
from game.ui.table.prompts.question import Question

Placing = Question[Turn] | Question[ExtraPlacement]


def _workers(question: Placing) -> dict[str, Pick]:
    """Any Active Worker can be picked up, if only to learn why it cannot go somewhere."""
    workers = list(question.seat.active)
    if isinstance(question.step, Turn):
        workers = [EMPTY] if question.step.empty else placement.figures(question.state, question.who)
    placeable = [] if question.carried else [command.args[0] for command in question.options if command.verb == "place"]
    note = question.say("prompt.pick_up")
    return {f"worker.{worker}": Pick(lambda: None, note=note, quiet=worker not in placeable) for worker in workers}


def _spaces(question: Placing) -> dict[str, Pick]:
    picks = {}
    for space in hexes.main_spaces(question.state) + placement.board_spaces(question.state, question.who):
        command = Command("place", (question.carried, space))
        fate = placement.fate(question.state, placement.act_for(question.state, question.who, question.carried, space))
        fate = placement.comes_back(question.seat, fate)
        note = "" if question.carried in UNMANNED or space == "anomaly" else question.say(f"prompt.fate.{fate}")
        picks[space] = question.pick(command, note=note)
    for spot in question.seat.anomalies:
        picks[f"anomaly.{spot}"] = question.pick(
            Command("place", (question.carried, "anomaly")), Command("remove", (spot,))
        )
    return picks


def _carrying(question: Placing) -> Prompt:
    picks = _spaces(question)
    key = "carrying" if any(pick.action for pick in picks.values()) else "carrying_nowhere"
    sentence = question.say(f"prompt.{key}", seat=question.who, worker=question.carried)
    return _shopping(question, Prompt(sentence, {**_workers(question), **picks}))


def _shopping(question: Placing, prompt: Prompt) -> Prompt:
    return replace(prompt, shopper=question.who, affordable=preview.affordable(question.state, question.who))


def _goals(question: Question[Turn], affordable: Iterable[str]) -> dict[str, Pick]:
    """What a move could start from. Whether it can really be had is worked out only when it is clicked."""
    state, note = question.state, question.say("prompt.click_goal")
    names = {command.args[1] for command in question.options if command.verb == "place"}
    actions = {state.catalog.main_spaces[space][0] for space in names if space in state.catalog.main_spaces}
    names |= {f"action.{action}" for action in actions}
    names |= {f"anomaly.{spot}" for spot in question.seat.anomalies if "anomaly" in names}
    names |= {f"offer.{tile}" for tile in affordable if actions & {"construct", "council"}}
    names |= {f"pool.{piece}" for piece in state.recruit_pool if actions & {"recruit", "council"}}
    names |= {f"pool.{piece}" for piece in state.mine_pool if "mine" in actions}
    return {name: Pick(question.edit(goal=name, amount=0), note=note, quiet=True, goal=True) for name in names}


def _proposal(question: Question[Turn], prompt: Prompt) -> Prompt:
    """The cheapest Worker and hex for the goal, marked on the table and ready to be confirmed."""
    state, say, answer = question.state, question.say, question.partial_answer
    cancel = Button("clear", say("button.cancel"), question.edit(goal="", amount=0))
    if not (found := routes.routes(state, question.who, question.options, answer.goal)):
        reason = say.refusal(routes.why_none(state, question.who, answer.goal))
        return replace(prompt, sentence=tinted(reason, theme.LOSS), buttons=[cancel])
    route, (kind, _, piece) = found[answer.amount % len(found)], answer.goal.partition(".")
    send = partial(question.send, *route.commands, *[Command("remove", (piece,))] * (kind == "anomaly" and bool(piece)))
    chosen = replace(question.pick(route.commands[0]), action=send, chosen=True, note=say("prompt.click_again"))
    worker = replace(prompt.picks[f"worker.{route.worker}"], chosen=True)
    picks = {**prompt.picks, route.space: chosen, answer.goal: chosen, f"worker.{route.worker}": worker}
    picks = {name: pick if pick.chosen else replace(pick, quiet=True) for name, pick in picks.items()}
    aim = {"tile": piece} if kind == "offer" else {"goods": {piece: 1}} if kind == "pool" else {}
    key = f"prompt.propose.{kind if aim else 'space'}{'_paid' * bool(route.price)}"
    if project := state.catalog.projects.get(piece):
        workers = style.goods({item: count for item, count in project.cost.items() if item in ALL_WORKERS})
        besides = f"{workers} {glyphs.breakthroughs(project)}".strip()
        key, aim = "prompt.propose.superproject", {"tile": piece, "besides": besides}
    sentence = say(key, seat=question.who, worker=route.worker, space=route.space, costs=[route.price], **aim)
    other = Button("other_worker", say("button.other_worker"), question.edit(amount=answer.amount + 1))
    buttons = [cancel, *[other] * (len(found) > 1), Button("confirm", say("button.send"), send, True)]
    return replace(prompt, sentence=sentence, picks=picks, buttons=buttons, prices=piece in state.catalog.projects)


def turn(question: Question[Turn]) -> Prompt:
    """Offer a turn's Workers and Free Actions, or the spaces for the Worker in hand."""
    if question.carried:
        return _carrying(question)
    note = question.say("prompt.click_to_use")
    frees = {
        name: question.pick(Command("free", (name,)), note=note, quiet=True)
        for name in free.own_sources(question.state, question.who)
    }
    for extension in extensions(question.state):
        frees |= extension.turn_picks(question)
    verbs = {command.verb if command.verb in ("place", "pass") else "free" for command in question.options}
    key = "empty" if question.step.empty else "place" if "place" in verbs else "free" if "free" in verbs else "pass"
    prompt = _shopping(question, Prompt(question.sentence(f"turn.{key}")))
    prompt = replace(prompt, picks={**_goals(question, prompt.affordable), **_workers(question), **frees})
    return _proposal(question, prompt) if question.partial_answer.goal else prompt


def extra_placement(question: Question[ExtraPlacement]) -> Prompt:
    """Offer the extra placement that an ability gives."""
    if question.carried:
        return _carrying(question)
    return Prompt(question.sentence("extra_main" if question.step.main_board else "extra_own"), _workers(question))
