"""Lays the table, and deals its secrets afresh for a player who must not see them."""

from collections.abc import Sequence

from game.core.chance import shuffled
from game.loop.catalog.catalog import Catalog
from game.loop.catalog.components import RING
from game.loop.rules import cards, missions, pieces, turn
from game.loop.rules.ring import NUMBER
from game.loop.rules.state import HAND, OPEN_MISSIONS, Agent, Journal, State

AT_SETUP = {2: (7, 2), 3: (5, 3), 4: (4, 4)}  # Clones and artifacts, by the number of agents.


def lay_table(catalog: Catalog, seed: int, names: Sequence[str], first: int, journal: Journal | None = None) -> State:
    """The setup of the Sabotage mode, with the first turn about to begin."""
    agents = [
        Agent(name, NUMBER[catalog.agents[name].home], shuffled(seed, name, sorted(catalog.agents[name].cards)))
        for name in names
    ]
    torn = shuffled(seed, "torn", range(RING))[:OPEN_MISSIONS]
    state = State(
        seed, agents, [int(era in torn) for era in range(RING)], [int(era not in torn) for era in range(RING)],
        clones=[()] * RING, offers=[()] * RING, tiles=list(shuffled(seed, "missions", catalog.missions)[:RING]),
        marks={}, bag=tuple(catalog.clones), deck=shuffled(seed, "deck", sorted(catalog.box.artifacts)),
        foo_deck=turn.foo_deck(seed, 0), active=first,
    )  # fmt: skip
    state.catalog, state.journal = catalog, journal
    for era in torn:
        missions.open_at(state, era)
    clones, artifacts = AT_SETUP[len(agents)]
    pieces.spawn(state, clones, "bag.0")
    cards.offer(state, artifacts)
    for seat in range(len(agents)):
        cards.draw(state, seat, HAND)
    state.pause()
    turn.begin(state)
    return state


def redealt(state: State, seed: int) -> State:
    """A copy with all that nobody has seen dealt afresh. Hands are open, so every agent knows the same."""
    view = state.copy()
    view.seed = seed
    view.deck = shuffled(seed, "deck", sorted(state.deck))
    view.foo_deck = shuffled(seed, "foo", sorted(state.foo_deck))
    for agent in view.agents:
        agent.deck = agent.deck[: agent.known] + shuffled(seed, agent.name, sorted(agent.deck[agent.known :]))
    unseen = [name for name in state.catalog.missions if name not in (*state.marks, *state.archived)]
    hidden = iter(shuffled(seed, "missions", unseen))
    view.tiles = [name if not name or name in state.marks else next(hidden) for name in state.tiles]
    return view
