"""The decks and the Adventure action. upgrades.py has the Upgrade boards, and rewards.py the cards' own effects."""

from collections.abc import Collection
from typing import Annotated, Any

from game.catalog.vocabulary import Count
from game.core.chance import shuffled
from game.core.errors import BadInput, require_unique
from game.core.schema import Between
from game.rules import board, hooks
from game.rules.abilities import Effect, effect
from game.rules.audit import at_most
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.dice import roll
from game.rules.modules.pioneers import components, prospects, rewards, upgrades
from game.rules.modules.pioneers.components import DECKS, Deck
from game.rules.modules.pioneers.state import (
    NAME,
    Gear,
    PioneersState,
    equip,
    frontier,
    gear,
    next_bonus,
    power,
    slots,
    update,
)
from game.rules.payment import cost_refusal, pay_water
from game.rules.state import State
from game.rules.steps import Act, Decision, Step, step

Total = Annotated[int, Between(-9, 9999)]


def _deal(state: State, tops: Collection[str] = ()) -> None:
    """Shuffle each deck under those of its cards that are in `tops`."""
    cards, gone = (
        components.of(state.catalog).adventures,
        {name for own in frontier(state).gear for name in own.adventures},
    )
    order = dict.fromkeys((*tops, *shuffled(state.seed, "adventures", cards)))
    update(state, decks={d: tuple(name for name in order if cards[name].deck == d and name not in gone) for d in DECKS})


@hooks.TABLE.of(NAME)
def _set_up(state: State) -> None:
    state.set_module_state(NAME, PioneersState({}, (), (Gear(),) * len(state.seats)))
    _deal(state)


@hooks.POSITION.of(NAME)
def _set_out(state: State, position: Any) -> None:
    require_unique((*position.adventures, *(name for seat in position.seats for name in seat.adventures)), "adventures")
    update(state, gear=tuple(Gear(seat.upgrades, seat.sensors, seat.adventures) for seat in position.seats))
    _deal(state, position.adventures)
    for seat in state.seats:
        board.refresh(state, seat)


def _deck_refusal(state: State, act: Act, deck: str, due: int = 0) -> Refusal | None:
    if not frontier(state).decks[deck]:
        return refuse("deck_empty")
    return cost_refusal(state, act, [{"water": components.of(state.catalog).pioneers.prices[deck]}], due)


def _refusal(state: State, act: Act, due: int) -> Refusal | None:
    near = _deck_refusal(state, act, DECKS[0], due)
    return near if near and _deck_refusal(state, act, DECKS[1], due) else None


@effect("adventure", _refusal, worker_independent=True)
@effect("more_adventures", _refusal, worker_independent=True)
def _adventure(state: State, this: Effect) -> None:
    state.push(*[ChooseDeck(act=Act(this.act.seat, "adventure"), optional=this.optional)] * this.amount)


def take_slot(state: State, who: int) -> int:
    """Put a Path marker on the highest free Power slot. Returns the seat's Power with it."""
    total, markers = power(state, who) + next_bonus(state), frontier(state).markers
    if len(markers) < len(components.of(state.catalog).pioneers.power_slots):
        update(state, markers=(*markers, who))
    state.tell("set_out", seat=who, power=total)
    return total


@step("adventure_deck", NAME)
class ChooseDeck(Decision):
    always_asked = True

    def candidates(self, state: State) -> list[Command]:
        return commands_for("deck", DECKS)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return _deck_refusal(state, self.act, command.args[0])

    def answer(self, state: State, command: Command) -> None:
        deck, total = command.args[0], take_slot(state, self.act.seat)
        pay_water(state, self.act, components.of(state.catalog).pioneers.prices[deck])
        state.push(Draw(act=self.act, deck=deck, power=total))


@step("draw_adventures", NAME)
class Draw(Step):
    """The computer judges an Adventure here, by what the deck may hold, and so never by the cards to come."""

    ends_move = True
    act: Act
    deck: Deck
    power: Total

    def run(self, state: State) -> None:
        count = min(1 + len(gear(state, self.act.seat).sensors), len(frontier(state).decks[self.deck]))
        state.tell("adventures_drawn", seat=self.act.seat, count=count)
        state.push(Attempt(act=self.act, deck=self.deck, power=self.power, count=count))


def put_under(state: State, deck: str, count: int, kept: str) -> None:
    """Move the top cards of a deck to its bottom, in the order drawn, but for one that is `kept`."""
    cards = frontier(state).decks[deck]
    rest = (*cards[count:], *(name for name in cards[:count] if name != kept))
    update(state, decks={**frontier(state).decks, deck: rest})


def roll_die(state: State, who: int, power: int) -> int:
    """Roll the Adventure die, and return the total Power."""
    rolled = int(roll(state, "adventure"))
    state.tell("adventure_rolled", seat=who, rolled=rolled, power=power + rolled)
    return power + rolled


def succeed(state: State, who: int, name: str) -> None:
    """The seat keeps the card."""
    equip(state, who, adventures=(*gear(state, who).adventures, name))
    board.refresh(state, state.seats[who])
    state.tell("adventure_won", seat=who, source=f"adventure.{name}")


@step("adventure", NAME)
class Attempt(Decision):
    """The cards that were drawn stay on top of their deck until one is chosen."""

    always_asked = by_odds = True
    deck: Deck
    power: Total
    count: Count

    def drawn(self, state: State) -> tuple[str, ...]:
        """The cards to choose from."""
        return frontier(state).decks[self.deck][: self.count]

    def candidates(self, state: State) -> list[Command]:
        return commands_for("attempt", self.drawn(state))

    def answer(self, state: State, command: Command) -> None:
        who, name = self.act.seat, command.args[0]
        card = components.of(state.catalog).adventures[name]
        won = roll_die(state, who, self.power) >= card.power
        put_under(state, self.deck, self.count, name)
        if won:
            succeed(state, who, name)
        else:
            update(state, decks={**frontier(state).decks, self.deck: (*frontier(state).decks[self.deck], name)})
            state.tell("adventure_lost", seat=who, source=f"adventure.{name}")
        state.push(*rewards.steps_of(Act(who, f"adventure.{name}"), card.success if won else card.failure))


@hooks.CARDS.of(NAME)
def _cards(state: State, who: int) -> list[str]:
    cards = components.of(state.catalog).adventures
    return [*upgrades.sources(state, who), *(f"adventure.{n}" for n in gear(state, who).adventures if cards[n].lasts)]


@hooks.CLEAN_UP.of(NAME)
def _free_the_slots(state: State) -> None:
    update(state, markers=())


@hooks.MEASURES.of(NAME)
def _measures(state: State, who: int) -> dict[str, int]:
    return {"adventures": len(gear(state, who).adventures)}


@hooks.GAMBLE.of(NAME)
def _gamble(state: State) -> tuple[int, int] | None:
    pending = state.steps[-1] if state.steps else None
    if not isinstance(pending, Draw):
        return None
    return pending.act.seat, prospects.expected(state, pending.act.seat, pending.deck, pending.power)


@hooks.COUNTS.of(NAME)
def _counts(state: State, who: int) -> dict[str, int]:
    counts, gamble = prospects.counts(state, who), _gamble(state)
    return {**counts, "adventure.expected": gamble[1]} if gamble and gamble[0] == who else counts


@hooks.HIDE.of(NAME)
def _hide(state: State, who: int) -> None:
    pending = state.steps[-1] if state.steps else None
    _deal(state, pending.drawn(state) if isinstance(pending, Attempt) and pending.act.seat == who else ())


@hooks.SNAPSHOT.of(NAME)
def _snapshot(state: State) -> dict[str, Any]:
    return {"power_slots": list(frontier(state).markers)}


@hooks.SEAT_SNAPSHOT.of(NAME)
def _seat_snapshot(state: State, who: int) -> dict[str, Any]:
    own = gear(state, who)
    held = {"adventures": own.adventures, "upgrades": own.upgrades, "sensors": own.sensors}
    return {"power": power(state, who), **{key: list(pieces) for key, pieces in held.items()}}


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    own = frontier(state)
    if len(own.gear) != len(state.seats):
        raise BadInput("bad.inconsistent", "module_state", NAME)
    piles = (*own.decks.values(), *(seat.adventures for seat in own.gear))
    require_unique((name for pile in piles for name in pile), "adventures")
    for who, seat in enumerate(own.gear):
        at_most(len(seat.upgrades), sum(full for _, full in slots(state, who)), "seats", who, "upgrades")
        require_unique((tile.partition(".")[0] for tile in seat.sensors), "seats", who, "sensors")
