"""Follow-up choices that are made on the piece itself."""

import math
from dataclasses import replace
from functools import partial

from game.catalog.vocabulary import CAPITAL
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.rules import hexes
from game.rules.actions import construct as constructing
from game.rules.actions.time_travel import ReturnWarp
from game.rules.commands import SKIP, Command
from game.rules.paradoxes import Anomaly, ReturnParadox
from game.rules.payment import net
from game.rules.phases.clean_up import LeaderOffer, TakeFromPool
from game.rules.steps import Decision
from game.ui import descriptions
from game.ui.table.board import pieces
from game.ui.table.board.view import Pick, Prompt, Tray, View
from game.ui.table.prompts.question import Question


def construct(question: Question[constructing.Construct]) -> Prompt:
    """Ask for a building or Superproject, with each one's price."""
    picks = {}
    for command in question.step.candidates(question.state):
        tile = command.args[0]
        price_parts = constructing.price_parts(question.state, question.step.act, tile)
        note = (
            question.say(
                "prompt.price", costs=[net(question.state, question.step.act, cost) for cost in price_parts[0]]
            )
            if price_parts
            else ""
        )
        picks[f"offer.{tile}"] = question.pick(command, note=note)
    return Prompt(
        question.sentence("construct" if question.step.buildings else "construct_superproject"), picks, prices=True
    )


def site(question: Question[constructing.Site]) -> Prompt:
    """Ask for the spot to build on."""
    return Prompt(
        question.sentence("site", tile=question.step.tile),
        question.picks(lambda spot: f"spot.{spot}"),
        siting=question.step.tile,
    )


def from_pool(question: Question[Decision]) -> Prompt:
    """Ask for a piece from the Recruit or Mine pool."""
    return Prompt(question.sentence(question.step.kind), question.picks(lambda piece: f"pool.{piece}"))


def salvage(question: Question[TakeFromPool]) -> Prompt:
    """Ask for a piece that a Leader takes from a pool at Clean-up."""
    price = question.step.price(question.state)
    sentence = question.sentence(
        "salvage_paid" if price else "salvage", source=question.step.act.source, goods={"water": price}
    )
    return Prompt(sentence, question.picks(lambda piece: f"pool.{piece}"))


def capital_action(question: Question[Decision]) -> Prompt:
    """Ask which Capital action to copy."""
    return Prompt(question.sentence("capital_action"), capital_picks(question))


def capital_picks(question: Question[Decision]) -> dict[str, Pick]:
    """Each Capital action, on its name and on its hexes."""
    picks = {}
    for action in CAPITAL:
        picks[f"action.{action}"] = pick = question.pick(Command("copy", (action,)))
        picks |= dict.fromkeys(hexes.hexes(question.state, action), replace(pick, quiet=True))
    return picks


def copy_action(question: Question[Decision]) -> Prompt:
    """Every board's tiles are laid out together, as only one board is in view."""
    tiles = [command.args[0] for command in question.options if command != SKIP]
    columns = min(len(tiles), 4) if len(tiles) <= 12 else 6
    rows = math.ceil(len(tiles) / columns)

    def draw(view: View, body: Box) -> None:
        for tile, cell in zip(tiles, body.grid(columns, rows, 6), strict=False):
            pieces.tile(view, cell, tile)
            view.piece(f"copy.{tile}", cell, partial(descriptions.tile, question.say, tile))

    return Prompt(
        question.sentence("copy_action"),
        question.picks(lambda tile: f"copy.{tile}"),
        tray=Tray(question.say("tray.copy"), columns * 212, rows * 64, draw, pools=True),
    )


def focus(question: Question[Decision]) -> Prompt:
    """Ask for the Era to Focus on."""
    return Prompt(question.sentence("focus"), question.picks(lambda era: f"era.{era}"))


def repay(question: Question[Decision]) -> Prompt:
    """Ask which Warp tile in Focus to repay."""
    era = question.seat.focus
    return Prompt(question.sentence("repay", era=era), question.picks(lambda tile: f"warp.{question.who}.{era}.{tile}"))


def return_warp(question: Question[ReturnWarp]) -> Prompt:
    """Ask which Warp tile to take back without paying."""
    key = "return_warp_anomaly" if question.step.act.source == "anomaly" else "return_warp"
    return Prompt(
        question.sentence(key, count=question.step.count), question.picks(lambda warp: f"warp.{question.who}.{warp}")
    )


def return_paradox(question: Question[ReturnParadox]) -> Prompt:
    """Ask how many Paradoxes to return."""
    commands = [command for command in question.options if command != SKIP]
    buttons = [
        question.button(f"return.{c.args[0]}", question.say("button.return", count=int(c.args[0])), c, True)
        for c in commands
    ]
    return Prompt(question.sentence("return_paradox"), {"paradoxes": question.pick(commands[-1])}, buttons)


def anomaly(question: Question[Anomaly]) -> Prompt:
    """Ask where an Anomaly goes, or what to lose instead."""
    on_spot = {built.spot: built.tile for built in question.seat.tiles}
    covered = {
        built.tile: f"anomaly.{built.spot}" for built in question.seat.tiles if built.spot in question.seat.anomalies
    }
    losses = {covered.get(c.args[0], c.args[0]): question.pick(c) for c in question.options if c.verb == "lose"}
    if question.partial_answer.losing:
        return Prompt(
            question.sentence("lose"),
            losses,
            [Button("instead", question.say("button.take_anomaly"), question.edit(losing=False))],
        )

    def piece(spot: str) -> str:
        return f"anomaly.{spot}" if spot in question.seat.anomalies else on_spot.get(spot, f"spot.{spot}")

    sites = {piece(command.args[0]): question.pick(command) for command in question.options if command.verb == "site"}
    buttons = [Button("instead", question.say("button.lose_building"), question.edit(losing=True))] if losses else []
    return Prompt(question.sentence("anomaly"), sites, buttons)


def remove_anomaly(question: Question[Decision]) -> Prompt:
    """Ask which Anomaly to remove."""
    return Prompt(question.sentence("remove_anomaly"), question.picks(lambda spot: f"anomaly.{spot}"))


def leader_offer(question: Question[LeaderOffer]) -> Prompt:
    """Ask whether to take a Leader's offer at Clean-up."""
    operation, accept = question.step.operation(question.state), question.options[0]
    sentence = question.sentence(
        "leader_offer",
        source=question.step.act.source,
        effect=" ".join(descriptions.operation(question.brief, operation)),
    )
    label = question.brief("button.accept", goods=operation.pay[0] if operation.pay else {})
    return Prompt(sentence, {"leader": question.pick(accept)}, [question.button("accept", label, accept, primary=True)])
