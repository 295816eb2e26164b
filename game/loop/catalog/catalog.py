"""The components of one game: data/loop/, under any house rules."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from typing import Any

from game.core.documents import read_document
from game.core.errors import BadInput, unknown
from game.core.resources import resource
from game.core.schema import read
from game.core.text import printable, say
from game.loop.catalog.checks import check
from game.loop.catalog.components import (
    DOMAINS,
    ERAS,
    FEWEST_AGENTS,
    FEWEST_ARTIFACTS,
    NESTING,
    RING,
    Box,
    Mission,
    Name,
    within,
)

GAME = "loop"  # What the key `game` says in each of its files.


class Catalog:
    """It is equal only to itself, so it makes a quick key for a cache."""

    def __init__(self, box: Box) -> None:
        self.box, self.agents, self.missions = box, box.agents, _missions()
        self.owners = {card: name for name, agent in box.agents.items() for card in agent.cards}
        self.cards = {**{card: box.agents[owner].cards[card] for card, owner in self.owners.items()}, **box.artifacts}
        # A card that sets off another cannot be set off in its turn, or two could call each other for ever.
        self.nesting = {name for name, card in self.cards.items() if any(e.do in NESTING for e in within(card.does))}
        # A clone is the number of its spawn era times seven, plus that of the era where it dies.
        self.clones = sorted(
            ERAS.index(era) * RING + ERAS.index(end) for era, ends in box.clones.items() for end in ends
        )

    def card_name(self, card: str) -> str:
        """As a player reads it."""
        return printable(self.cards[card].name) or say(f"loop.card.{card}")

    def agent_name(self, agent: str) -> str:
        """As a player reads it."""
        return printable(self.agents[agent].name) or say(f"loop.agent.{agent}.name")


@dataclass(frozen=True, kw_only=True)
class _Heading:
    game: str = GAME
    name: Name | None = ""
    stand_ins: bool = True


@cache
def _missions() -> Mapping[str, Mission]:
    return read(dict[str, Mission], read_document(resource("data") / GAME / "missions.yaml").value, DOMAINS)


@cache
def _shipped() -> Mapping[str, Any]:
    files = (resource("data") / GAME / f"{name}.yaml" for name in ("box", "agents", "artifacts"))
    return {key: value for file in files for key, value in read_document(file).value.items()}


def require_our_game(value: Mapping[str, Any]) -> None:
    """Raise BadInput if a file's `game` is another."""
    if str(value.get("game", GAME)).lower() != GAME:
        raise unknown(value["game"], [GAME]).within("game")


def catalog_for(house_rules: Mapping[str, Any] | None = None) -> Catalog:
    """The catalog under these house rules. An error's place is within them."""
    return _catalog(json.dumps(house_rules or {}))


@lru_cache(maxsize=16)
def _catalog(stored: str) -> Catalog:
    rules, heading_keys = json.loads(stored), [field.name for field in fields(_Heading)]
    for key in rules:
        if key not in (known := (*heading_keys, *_shipped())):
            raise unknown(key, known, is_key=True).within(key)
    require_our_game(rules)
    heading = read(_Heading, {key: rules.pop(key) for key in heading_keys if key in rules}, {})
    base = _shipped() if heading.stand_ins else {**_shipped(), "agents": {}, "artifacts": {}}
    merged = _merged(base, {key: value for key, value in rules.items() if value is not None})  # A section may be empty.
    for key, least in (("agents", FEWEST_AGENTS), ("artifacts", FEWEST_ARTIFACTS)):
        if not (heading.stand_ins or rules.get(key)):
            raise BadInput("loop.bad.too_few", "stand_ins", key=key, count=least)
    box = read(Box, merged, DOMAINS)
    check(box, rules)
    return Catalog(box)


def _merged(base: Mapping[str, Any], patch: Mapping[str, Any]) -> dict[str, Any]:
    """Keys merge and null removes. A list, an ability and a card's effects are replaced whole."""
    merged = dict(base)
    for key, value in patch.items():
        if value is None and key not in base:
            raise unknown(key, base, is_key=True).within(key)
        if value is None:
            del merged[key]
        elif isinstance(value, dict) and isinstance(base.get(key), dict) and key not in ("ability", "does"):
            try:
                merged[key] = _merged(base[key], value)
            except BadInput as error:
                raise error.within(key) from None
        else:
            merged[key] = value
    return merged
