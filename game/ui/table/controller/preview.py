"""What a move would pay and gain, and what a player could afford. Neither looks past a roll or a choice."""

from game.catalog.modules import event_kind
from game.catalog.vocabulary import ROWS
from game.rules import engine, market
from game.rules.actions.construct import tile_refusal
from game.rules.commands import Command, Refusal
from game.rules.events import Journal
from game.rules.payment import total
from game.rules.state import State
from game.rules.steps import Act
from game.session.wording import Wording


def outcome(state: State, command: Command, say: Wording) -> list[str]:
    """In words, what a command would cost and bring, up to its first roll or reveal."""
    trial = state.copy()
    trial.journal = journal = Journal()
    engine.play(trial, command)
    paid: dict[str, int] = {}
    gained: dict[str, int] = {}
    for event in journal.events:
        if event.reveals or event.kind == "turn_ended":
            break
        if event.kind in ("paid", "repaid"):
            paid = total(paid, event.values["goods"])
        elif event.kind in ("gained", "mined"):
            gained = total(gained, event.values["goods"])
        elif event.kind == "evacuated" or event_kind(event.kind).scores:
            gained = total(gained, {"vp": event.values["count"]})
    return [say(key, goods=goods) for key, goods in (("prompt.will_pay", paid), ("prompt.will_gain", gained)) if goods]


def best_builder(state: State, who: int) -> Act:
    """On a hex that costs nothing."""
    worker = next((worker for worker in ("engineer", "genius") if worker in state.seats[who].active), "scientist")
    return Act(who, "construct", worker)


def affordable(state: State, who: int) -> frozenset[str]:
    """The tiles that a seat could pay for, on a hex that costs nothing."""
    act, in_focus = best_builder(state, who), state.timeline[state.seats[who].focus - 1]
    offers = [*(market.on_offer(state, row) for row in ROWS), [in_focus] if in_focus else []]
    # Both buildings of a row cost the same.
    return frozenset(tile for tiles in offers if tiles and not tile_refusal(state, act, tiles[0]) for tile in tiles)


def lacking(state: State, who: int, refusal: Refusal) -> dict[str, int]:
    """What is missing from a price that can be paid in only one way."""
    costs, held = refusal.values.get("costs", ()), state.seats[who].goods
    plain = len(costs) == 1 and costs[0].keys() <= held.keys()
    return total(costs[0], {good: -count for good, count in held.items()}) if plain else {}
