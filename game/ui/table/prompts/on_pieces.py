"""Follow-up choices that are made on the piece itself."""

import math
from dataclasses import replace
from functools import partial

from game.catalog.vocabulary import CAPITAL
from game.rules import hexes
from game.rules.actions import construct as constructing
from game.rules.actions.anomalies import Anomaly, ReturnParadox
from game.rules.actions.time_travel import ReturnWarp
from game.rules.commands import SKIP
from game.rules.payment import net
from game.rules.phases.clean_up import TakeFromPool
from game.rules.steps import Decision
from game.ui.kit.geometry import Box
from game.ui.kit.widgets import Button
from game.ui.table import help, pieces
from game.ui.table.prompts.asking import Asking
from game.ui.table.prompts.tray import tray
from game.ui.table.view import Prompt, View


def construct(ask: Asking[constructing.Construct]) -> Prompt:
    picks = {}
    for command in ask.step.candidates(ask.state):
        tile = command.args[0]
        bills = constructing.bills(ask.state, ask.step.act, tile)
        note = ask.say("prompt.price", costs=[net(ask.state, ask.step.act, cost) for cost in bills[0]]) if bills else ""
        picks[f"offer.{tile}"] = ask.pick(command, note=note)
    return Prompt(ask.sentence("construct" if ask.step.buildings else "construct_superproject"), picks)


def site(ask: Asking[constructing.Site]) -> Prompt:
    return Prompt(
        ask.sentence("site", tile=ask.step.tile), ask.picks(lambda spot: f"spot.{spot}"), siting=ask.step.tile
    )


def from_pool(ask: Asking[Decision]) -> Prompt:
    return Prompt(ask.sentence(ask.step.kind), ask.picks(lambda piece: f"pool.{piece}"))


def salvage(ask: Asking[TakeFromPool]) -> Prompt:
    price = ask.step.price(ask.state)
    sentence = ask.sentence("salvage_paid" if price else "salvage", source=ask.step.act.source, goods={"water": price})
    return Prompt(sentence, ask.picks(lambda piece: f"pool.{piece}"))


def capital_action(ask: Asking[Decision]) -> Prompt:
    picks = ask.picks(lambda action: f"action.{action}")
    on_hexes = {
        space: replace(picks[f"action.{action}"], quiet=True)
        for action in CAPITAL
        for space in hexes.hexes(ask.state, action)
    }
    return Prompt(ask.sentence("capital_action"), {**picks, **on_hexes})


def copy_action(ask: Asking[Decision]) -> Prompt:
    """Every board's tiles are laid out together, as only one board is in view."""
    tiles = [command.args[0] for command in ask.options if command != SKIP]

    def draw(view: View, main: Box) -> None:
        columns = min(len(tiles), 5) if len(tiles) <= 25 else 6
        rows = math.ceil(len(tiles) / columns)
        body = tray(view, main, ask.say("tray.copy"), max(columns * 212, 420), rows * 76)
        for tile, cell in zip(tiles, body.grid(columns, rows, 6), strict=False):
            pieces.tile(view, cell, tile)
            view.piece(f"copy.{tile}", cell, partial(help.tile, ask.say, tile))

    return Prompt(ask.sentence("copy_action"), ask.picks(lambda tile: f"copy.{tile}"), tray=draw)


def focus(ask: Asking[Decision]) -> Prompt:
    return Prompt(ask.sentence("focus"), ask.picks(lambda era: f"era.{era}"))


def repay(ask: Asking[Decision]) -> Prompt:
    era = ask.seat.focus
    return Prompt(ask.sentence("repay", era=era), ask.picks(lambda tile: f"warp.{ask.who}.{era}.{tile}"))


def return_warp(ask: Asking[ReturnWarp]) -> Prompt:
    key = "return_warp_anomaly" if ask.step.act.source == "anomaly" else "return_warp"
    return Prompt(ask.sentence(key, count=ask.step.count), ask.picks(lambda warp: f"warp.{ask.who}.{warp}"))


def return_paradox(ask: Asking[ReturnParadox]) -> Prompt:
    commands = [command for command in ask.options if command != SKIP]
    buttons = [
        ask.button(f"return.{c.args[0]}", ask.say("button.return", count=int(c.args[0])), c, True) for c in commands
    ]
    return Prompt(ask.sentence("return_paradox"), {"paradoxes": ask.pick(commands[-1])}, buttons)


def anomaly(ask: Asking[Anomaly]) -> Prompt:
    on_spot = {built.spot: built.tile for built in ask.seat.tiles}
    covered = {built.tile: f"anomaly.{built.spot}" for built in ask.seat.tiles if built.spot in ask.seat.anomalies}
    losses = {covered.get(c.args[0], c.args[0]): ask.pick(c) for c in ask.options if c.verb == "lose"}
    if ask.draft.losing:
        return Prompt(
            ask.sentence("lose"), losses, [Button("instead", ask.say("button.take_anomaly"), ask.edit(losing=False))]
        )

    def piece(spot: str) -> str:
        return f"anomaly.{spot}" if spot in ask.seat.anomalies else on_spot.get(spot, f"spot.{spot}")

    sites = {piece(command.args[0]): ask.pick(command) for command in ask.options if command.verb == "site"}
    buttons = [Button("instead", ask.say("button.lose_building"), ask.edit(losing=True))] if losses else []
    return Prompt(ask.sentence("anomaly"), sites, buttons)


def remove_anomaly(ask: Asking[Decision]) -> Prompt:
    return Prompt(ask.sentence("remove_anomaly"), ask.picks(lambda spot: f"anomaly.{spot}"))
