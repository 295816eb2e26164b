"""Moves cards between the decks, the hands, the eras and the piles."""

from game.core.chance import shuffled
from game.loop.catalog.components import ERAS
from game.loop.rules.ring import NUMBER
from game.loop.rules.state import Cards, State


def without(cards: Cards, card: str) -> Cards:
    """The cards, less this one."""
    return tuple([other for other in cards if other != card])


def origin(state: State, card: str) -> int:
    """The era where a card is offered."""
    return NUMBER[state.catalog.cards[card].origin]


def _reshuffled(state: State, pile: Cards) -> Cards:
    """The order that the pile was made in cannot steer the shuffle."""
    return shuffled(state.seed, f"pile.{state.turn}.{min(pile)}", sorted(pile))


def draw(state: State, seat: int, count: int) -> None:
    """An empty deck is made anew from the discards. Drawn cards are ready."""
    agent = state.agents[seat]
    for _ in range(min(count, len(agent.deck) + len(agent.discard))):
        if not agent.deck:
            agent.deck, agent.discard = _reshuffled(state, agent.discard), ()
            state.tell("reshuffled", seat=seat)
        card, agent.deck = agent.deck[0], agent.deck[1:]
        agent.hand += (card,)
        state.there = origin(state, card)
        state.tell("drew", seat=seat, card=card, known=agent.known > 0)
        agent.known = max(agent.known - 1, 0)


def take_from_hand(state: State, seat: int, card: str) -> None:
    """Ready or exhausted."""
    agent = state.agents[seat]
    agent.hand, agent.exhausted = without(agent.hand, card), without(agent.exhausted, card)


def put_on_deck(state: State, seat: int, card: str) -> None:
    """On top, so it is the next to be drawn."""
    agent = state.agents[seat]
    agent.deck, agent.known = (card, *agent.deck), agent.known + 1


def acquire(state: State, seat: int, card: str) -> None:
    """Take a card that is on offer."""
    era = next(era for era, offers in enumerate(state.offers) if card in offers)
    state.offers[era] = without(state.offers[era], card)
    put_on_deck(state, seat, card)
    state.tell("acquired", seat=seat, card=card, era=ERAS[era])


def destroy(state: State, card: str) -> None:
    """A card that has been taken up goes on the pile of destroyed cards."""
    state.destroyed = (card, *state.destroyed)
    state.tell("card_destroyed", card=card)


def reveal(state: State, count: int) -> Cards:
    """From the main deck, which is made anew from the destroyed cards when it is empty."""
    cards = []
    for _ in range(min(count, len(state.deck) + len(state.destroyed))):
        if not state.deck:
            state.deck, state.destroyed = _reshuffled(state, state.destroyed), ()
        cards.append(state.deck[0])
        state.deck = state.deck[1:]
    return tuple(cards)


def offer(state: State, count: int) -> None:
    """Each goes to its origin era. One in a vortex stays until `clear_vortexes`."""
    for card in reveal(state, count):
        state.there = origin(state, card)
        state.offers[state.there] += (card,)
        state.tell("offered", card=card, era=ERAS[state.there])


def clear_vortexes(state: State) -> None:
    """Destroy the cards on offer in them."""
    for era in state.vortexes:
        for card in state.offers[era]:
            destroy(state, card)
        state.offers[era] = ()
