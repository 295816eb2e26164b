"""What a move would pay and gain, and what a player could afford. Neither looks past a roll or a choice."""

from game.rules import engine
from game.rules.actions import construct
from game.rules.commands import Command
from game.rules.events import Journal
from game.rules.modules import doomsday
from game.rules.payment import total
from game.rules.state import State
from game.rules.steps import Act
from game.session.wording import Wording


def outcome(state: State, command: Command, say: Wording) -> list[str]:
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
        elif event.kind in ("evacuated", "experimented"):
            gained = total(gained, {"vp": event.values["count"]})
    return [say(key, goods=goods) for key, goods in (("prompt.will_pay", paid), ("prompt.will_gain", gained)) if goods]


def can_construct(state: State, who: int, tile: str) -> bool:
    """On a hex that costs nothing, with the best builder who is Active."""
    builders = {"genius", "engineer"} & set(state.seats[who].active)
    return construct.tile_refusal(state, Act(who, "construct", "engineer" if builders else "scientist"), tile) is None


def can_experiment(state: State, who: int, name: str) -> bool:
    return doomsday.card_refusal(state, Act(who, "experiment"), name) is None
