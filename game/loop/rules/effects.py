"""Sets a card's effects going, in order: their conditions, whose they are, and the words that set off other cards."""

from collections.abc import Iterable
from dataclasses import replace

from game.core.commands import Command, commands_for
from game.loop.catalog.components import EACH_OF, Effect
from game.loop.rules.engine import choice, work
from game.loop.rules.ring import places
from game.loop.rules.state import NOWHERE, State, Step

ONE_AT_A_TIME = ("push", "pull", "destroy_clone", "discard", "destroy_card")  # Each of `count` is its own choice.
ACCEPT = Command("accept")


def effect_of(step: Step) -> Effect:
    """That of a step that has one."""
    assert step.effect is not None
    return step.effect


def eras_of(state: State, step: Step) -> list[int]:
    """The eras that a word's step may choose from."""
    return places(state, step.seat, effect_of(step).at) if step.era == NOWHERE else [step.era]


def seats_meant(state: State, seat: int, who: str) -> list[int]:
    """ "Any agent" includes you, and "another agent" does not."""
    return [seat] if who == "you" else state.clockwise(seat)[who == "another" :]


def seat_of(state: State, name: str) -> int:
    """The seat of an agent that a command names."""
    return [agent.name for agent in state.agents].index(name)


def resolve(state: State, seat: int, effects: Iterable[Effect], card: str) -> None:
    """Apply effects from where this seat's agent stands."""
    state.push(*[Step("effect", seat, effect, card) for effect in effects])


def play_card(state: State, seat: int, card: str) -> None:
    """It is exhausted first."""
    state.agents[seat].exhausted += (card,)
    state.tell("played", seat=seat, card=card)
    resolve(state, seat, state.catalog.cards[card].does, card)


def _holds(state: State, seat: int, condition: str) -> bool:
    here = state.agents[seat].era
    if condition == "together":
        return [agent.era for agent in state.agents].count(here) > 1
    return {"done": state.done, "foo": here == state.foo, "vortex": here in state.vortexes}[condition]


@work("effect")
def _effect(state: State, step: Step) -> None:
    effect, seat = effect_of(step), step.seat
    applies, state.done = not effect.when or _holds(state, seat, effect.when), False
    if step.era != NOWHERE:
        state.there = step.era
    if not applies:
        return
    if effect.do == "move" and effect.who == "each":
        state.push(*[Step("move", seat, effect, step.card, among=(other,)) for other in state.clockwise(seat)])
    elif effect.who == "you" or effect.do == "move":  # A move names its agent itself.
        _start(state, seat, effect, step.card)
    elif effect.who == "each" and effect.do == "draw":  # The order cannot matter.
        for other in reversed(state.clockwise(seat)):
            _start(state, other, replace(effect, who="you"), step.card)
    else:
        state.push(Step("agent", seat, effect, step.card, among=tuple(seats_meant(state, seat, effect.who))))


def _start(state: State, seat: int, effect: Effect, card: str) -> None:
    times = effect.count if effect.do in ONE_AT_A_TIME else 1
    eras = places(state, seat, effect.at) if effect.at in EACH_OF else [NOWHERE]
    if effect.do == "add_energy" and len(eras) > 1:  # The cubes go down together, so a mission's own is counted last.
        eras.sort(
            key=lambda era: (
                state.tiles[era] in state.marks and state.catalog.missions[state.tiles[era]].energy_everywhere
            )
        )
    state.push(*[Step(effect.do, seat, effect, card, era, times) for era in eras])


@choice("agent", lambda state, step: commands_for("agent", [state.agents[seat].name for seat in step.among]))
def _agent(state: State, step: Step, command: Command) -> None:
    """Where each agent acts, one finishes before the next is chosen."""
    effect, seat = effect_of(step), seat_of(state, command.args[0])
    if effect.who == "each":
        state.push(replace(step, among=tuple(other for other in step.among if other != seat)))
    _start(state, seat, replace(effect, who="you", may=False), step.card)


@choice("either", lambda state, step: commands_for("choose", range(1, len(effect_of(step).of) + 1)))
def _either(state: State, step: Step, command: Command) -> None:
    resolve(state, step.seat, [effect_of(step).of[int(command.args[0]) - 1]], step.card)


@choice("all", lambda state, step: [ACCEPT])
def _all(state: State, step: Step, command: Command) -> None:
    resolve(state, step.seat, effect_of(step).of, step.card)


def _plain(state: State, verb: str, cards: Iterable[str]) -> list[Command]:
    return commands_for(verb, [card for card in cards if card not in state.catalog.nesting])


def _ready(state: State, step: Step) -> list[Command]:
    agent = state.agents[step.seat]
    return _plain(state, "play", [card for card in agent.hand if card not in agent.exhausted])


@choice("play", _ready)
def _play(state: State, step: Step, command: Command) -> None:
    play_card(state, step.seat, command.args[0])


def _usable(state: State, step: Step) -> list[Command]:
    if step.kind == "use_offer":
        return _plain(state, "use", [card for era in eras_of(state, step) for card in state.offers[era]])
    if step.kind == "use_ally":
        others = seats_meant(state, step.seat, "another")
        return _plain(state, "use", [card for seat in others for card in state.agents[seat].hand])
    return _plain(state, "use", state.agents[step.seat].discard if step.kind == "use_discard" else state.destroyed[:1])


@choice("use_offer", _usable)
@choice("use_ally", _usable)
@choice("use_discard", _usable)
@choice("use_destroyed", _usable)
def _use(state: State, step: Step, command: Command) -> None:
    """The card stays where it is, and works from where its user stands."""
    card = command.args[0]
    state.tell("used", seat=step.seat, card=card)
    resolve(state, step.seat, state.catalog.cards[card].does, card)
