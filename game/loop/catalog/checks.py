"""Refuses house rules whose cards could not mean what they say."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from game.core.errors import BadInput, quote
from game.core.text import has, printable
from game.loop.catalog.components import (
    EACH_OF,
    RING,
    WORDS,
    AgentTile,
    Box,
    Card,
    Effect,
    within,
)

ID = re.compile(r"[a-z][a-z0-9_]{0,39}")
SPREADS = ("add_energy", "remove_rift", "match_energy", "match_rifts", "push", "destroy_clone")  # Over several eras.


def check(box: Box, rules: Mapping[str, Any]) -> None:
    """Raise BadInput at the first fault."""
    _check_ids(box, rules)
    for name, agent in box.agents.items():
        _check_name(name, agent, f"loop.agent.{name}.name", "agents", name)
        for key in ("action", "after_loop", "after_clone"):
            _check_effects(getattr(agent.ability, key), "agents", name, "ability", key)
            _check_order(getattr(agent.ability, key), key != "action", "agents", name, "ability", key)
        if agent.ability.from_clone > 1 and not agent.ability.after_clone:
            raise BadInput("bad.unplayable.needs_key", "agents", name, "ability", key="from_clone", other="after_clone")
        for own, card in agent.cards.items():
            _check_card(own, card, "agents", name, "cards", own)
    for name, card in box.artifacts.items():
        _check_card(name, card, "artifacts", name)
    for era, ends in box.clones.items():
        if era in ends:
            raise BadInput("loop.bad.dies_at_birth", "clones", era)


def _check_ids(box: Box, rules: Mapping[str, Any]) -> None:
    """Of two cards with one id, the fault is the one that the house rules have."""
    places: list[tuple[str, ...]] = [("artifacts", card) for card in box.artifacts]
    places += [("agents", name, "cards", card) for name, agent in box.agents.items() for card in agent.cards]
    seen = set()
    for place in sorted(places, key=lambda place: _has(rules, place)):
        if place[-1] in seen:
            raise BadInput("bad.twice", *place, value=quote(place[-1]))
        seen.add(place[-1])


def _has(rules: Any, place: Sequence[str]) -> bool:
    return not place or (isinstance(rules, dict) and place[0] in rules and _has(rules[place[0]], place[1:]))


def _check_name(name: str, piece: Card | AgentTile, key: str, *place: str) -> None:
    if not ID.fullmatch(name):
        raise BadInput("loop.bad.id", *place, value=quote(name))
    if not (printable(piece.name).strip() or has(key)):
        raise BadInput("bad.missing_key", *place, name="name")


def _check_card(name: str, card: Card, *place: str) -> None:
    _check_name(name, card, f"loop.card.{name}", *place)
    if not card.does:
        raise BadInput("loop.bad.no_effect", *place, "does")
    _check_effects(card.does, *place, "does")
    _check_order(card.does, False, *place, "does")


def _check_order(effects: Sequence[Effect], era_is_named: bool, *place: str) -> None:
    """Some words look back at an earlier effect."""
    if effects and effects[0].when == "done":
        raise BadInput("loop.bad.nothing_done", *place, 0)
    for index, top in enumerate(effects):
        for effect in within([top]):
            if effect.at == "there" and not era_is_named:
                raise BadInput("loop.bad.nothing_there", *place, index)
            era_is_named |= effect.do in ("draw", "offer")


def _check_effects(effects: Sequence[Effect], *place: str | int) -> None:
    for index, effect in enumerate(effects):
        word, here, plain = effect.do, (*place, index), Effect(do=effect.do)
        for key in ("count", "at", "who", "up_to", "carry", "of"):
            if getattr(effect, key) != getattr(plain, key) and key not in WORDS[word]:
                raise BadInput("loop.bad.idle_key", *here, key, key=key, word=word)
        if effect.at in EACH_OF and word not in SPREADS:
            raise BadInput("loop.bad.one_era", *here, "at", word=word)
        if "of" in WORDS[word] and len(effect.of) < 2:
            raise BadInput("loop.bad.needs_parts", *here, word=word)
        if word == "move" and effect.at and (effect.count > 1 or effect.up_to):
            raise BadInput("loop.bad.move_twice", *here)
        if word == "move" and effect.count > RING // 2:
            raise BadInput("bad.out_of_range", *here, "count", value=effect.count, low=1, high=RING // 2)
        if word == "play" and effect.who == "you":
            raise BadInput("bad.missing_key", *here, name="who")
        if place.count("of") > 1:
            raise BadInput("bad.too_deep", *here, most=2)
        _check_effects(effect.of, *here, "of")
