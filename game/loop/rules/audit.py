"""Checks that a state could have come about: no piece is lost or doubled, and its pending work can be done."""

from collections import Counter
from collections.abc import Iterable

from game.core.errors import BadInput, require_unique
from game.loop.catalog.components import RING, WORDS
from game.loop.rules.engine import CHOICES
from game.loop.rules.ring import kill_era
from game.loop.rules.state import CUBES, NOWHERE, OPEN_MISSIONS, TO_WIN, WON, State

PHASES = ("end_turn", "archive", "acquire_phase")  # The bottom of the stack.
WITH_EFFECT = (*WORDS, "effect", "agent")


def _require(holds: object, *place: str | int) -> None:
    if not holds:
        raise BadInput("bad.inconsistent", *place)


def _conserved(found: Iterable[object], box: Iterable[object]) -> None:
    held, wanted = Counter(found), Counter(box)
    for piece in (*held, *wanted):
        if held[piece] != wanted[piece]:
            raise BadInput("bad.not_conserved", piece=piece, found=held[piece], most=wanted[piece])


def audit(state: State) -> None:
    """Raise BadInput if the state is not sound."""
    catalog = state.catalog
    piles = [state.deck, state.destroyed, state.reward, *state.offers]
    piles += [pile for agent in state.agents for pile in (agent.deck, agent.hand, agent.discard)]
    starters = [card for agent in state.agents for card in catalog.agents[agent.name].cards]
    _conserved((card for pile in piles for card in pile), (*catalog.box.artifacts, *starters))
    _require(len(state.bag) + sum(map(len, state.clones)) == len(catalog.clones), "clones")
    _require(sum(state.energy) <= CUBES, "energy")
    _require(sum(state.rifts) + len(state.falling) <= CUBES, "falling")
    for era in range(RING):
        _require(all(kill_era(clone) != era for clone in state.clones[era]), "clones", era)
    for seat, agent in enumerate(state.agents):
        require_unique(agent.exhausted, "agents", seat, "exhausted")
        _require({*agent.exhausted} <= {*agent.hand} and agent.known <= len(agent.deck), "agents", seat)
    _audit_missions(state)
    require_unique(state.foo_deck, "foo_deck")
    _require(len(state.foo_deck) == -state.turn % RING and state.foo not in (NOWHERE, *state.foo_deck), "foo_deck")
    _audit_steps(state)


def _audit_missions(state: State) -> None:
    standing = [name for name in state.tiles if name]
    require_unique((*standing, *state.archived), "tiles")
    require_unique(state.vortexes, "vortexes")
    _require(not any(state.tiles[era] for era in state.vortexes), "vortexes")
    _require({*state.marks} <= {*standing} and len(state.marks) <= OPEN_MISSIONS, "marks")
    _require(state.over or len(state.marks) == min(OPEN_MISSIONS, len(standing)), "marks")
    _require(all(len(marks) <= state.catalog.missions[name].target for name, marks in state.marks.items()), "marks")
    _require((len(state.archived) == TO_WIN) == (state.outcome == WON), "archived")


def _audit_steps(state: State) -> None:
    kinds = [step.kind for step in state.steps]
    _require(state.over != bool(kinds), "steps")
    if not kinds:
        return
    _require(kinds[-1] in CHOICES and "foo" not in kinds, "steps")
    for index, step in enumerate(state.steps):
        in_order = (
            step.kind == PHASES[0] if index == 0 else step.kind not in PHASES or PHASES[index:][:1] == (step.kind,)
        )
        within_action = step.kind in (*WITH_EFFECT, "carry")
        _require(in_order and (step.effect is not None) == (step.kind in WITH_EFFECT), "steps", index)
        _require(not within_action or "settle" in kinds[:index], "steps", index)
        _require(step.kind not in WORDS or (step.effect and step.effect.do == step.kind), "steps", index)
        _require(step.kind == "carry" or all(seat < len(state.agents) for seat in step.among), "steps", index)
        _require(step.kind not in (*PHASES, "settle", "action") or step.seat == state.active, "steps", index)
        _require(step.left == 1 or step.kind in WORDS, "steps", index)
