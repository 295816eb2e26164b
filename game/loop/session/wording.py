"""Puts events, cards, abilities and missions into words. A card's text comes from its declaration."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.grammar import decorated
from game.core.text import has, joined, say
from game.loop.catalog.catalog import Catalog
from game.loop.catalog.components import DIMENSIONS, ERAS, Effect
from game.loop.rules.state import Event

Decorate = Callable[[str, str], str]  # Given an icon's name and the words that it goes with.
PIECES = {"energy": "energy", "rifts": "rift", "clones": "clone", "cards": "card"}  # By their slots in a sentence.


class Wording:
    def __init__(self, catalog: Catalog, names: Sequence[str], decorate: Decorate = lambda _, words: words) -> None:
        self.catalog, self.names, self._icons = catalog, names, decorate

    def _decorate(self, icon: str, words: str) -> str:
        return decorated(partial(self._icons, icon), words)

    def era(self, name: str) -> str:
        """An era's name."""
        return self._decorate(name, say(f"loop.era.{ERAS[ERAS.index(name)]}"))

    def dimension(self, name: str) -> str:
        """A dimension's name."""
        return self._decorate(name, say(f"loop.dimension.{DIMENSIONS[DIMENSIONS.index(name)]}"))

    def _counted(self, count: int) -> dict[str, str]:
        return {slot: self._decorate(icon, say(f"loop.piece.{icon}", count=count)) for slot, icon in PIECES.items()}

    def event(self, event: Event) -> str:
        """A line of the log."""
        values = dict(event.values)
        words: dict[str, Callable[[str], str]] = {
            "era": self.era, "start": self.era, "dies": self.era, "dimension": self.dimension,
            "card": self.catalog.card_name, "mission": lambda name: say(f"loop.mission.{name}.name"),
        }  # fmt: skip
        values |= {key: words[key](value) for key, value in values.items() if key in words}
        if "seat" in values:
            values["seat"] = self.names[values["seat"]]
        if "rifts" in values:
            fallen = sorted(values["rifts"].items(), key=lambda share: ERAS.index(share[0]))
            shares = [say("loop.log.share", count=n, era=self.era(era)) for era, n in fallen if n]
            values["shares"] = joined(shares)
        if "count" in values:
            values |= self._counted(int(values["count"]))
        return say(f"loop.log.{event.kind}", **values)

    def card(self, name: str) -> str:
        """What a card does."""
        return self.effects(self.catalog.cards[name].does)

    def effects(self, effects: Sequence[Effect]) -> str:
        """One sentence for each, in order."""
        return " ".join(self.effect(effect) for effect in effects)

    def effect(self, effect: Effect, theirs: bool = False) -> str:
        """As a sentence. It is `theirs` if another agent is told to do it."""
        return say("loop.effect.sentence", clause=self._with_terms(effect, theirs))

    def _with_terms(self, effect: Effect, theirs: bool) -> str:
        """With its condition, and "you may"."""
        clause = self._clause(effect, theirs)
        if effect.may:
            clause = say(
                "loop.effect.may" if effect.who == "you" or effect.do == "move" else "loop.effect.if_you_wish",
                clause=clause,
            )
        if effect.when:
            clause = say(f"loop.effect.when.{effect.when}", clause=clause)
        return clause

    def _clause(self, effect: Effect, theirs: bool) -> str:
        """The bare order, in lower case."""
        word, who = effect.do, say(f"loop.who.{effect.who}")
        theirs = theirs or (effect.who != "you" and word != "move")
        place = effect.at if effect.at not in ("", "yours") else "theirs" if theirs else "yours"
        values = {"count": effect.count, "at": say(f"loop.at.{place}"), **self._counted(effect.count)}
        if word == "move":
            return self._move(effect, who, place)
        if effect.who != "you" and has(f"loop.effect.by_agent.{word}"):
            return say(f"loop.effect.by_agent.{word}", who=who, **values)
        if effect.of:
            parts = [self._with_terms(part, theirs) for part in effect.of]
            clause = joined(parts, "or_else" if word == "either" else "and_then")
        else:
            clause = say(
                f"loop.effect.theirs.{word}" if theirs and has(f"loop.effect.theirs.{word}") else f"loop.effect.{word}",
                **values,
            )
        return clause if effect.who == "you" else say("loop.effect.ordered", who=who, clause=clause)

    def _move(self, effect: Effect, who: str, place: str) -> str:
        far = say("loop.effect.up_to" if effect.up_to else "loop.effect.eras", count=effect.count)
        way = say(f"loop.to.{place}") if effect.at else far
        clause = (
            say("loop.effect.move", way=way) if effect.who == "you" else say("loop.effect.move_agent", who=who, way=way)
        )
        return say("loop.effect.carry", clause=clause, **self._counted(1)) if effect.carry else clause

    def ability(self, agent: str) -> str:
        """What is on an agent's tile."""
        own = self.catalog.agents[agent].ability
        parts = [say("loop.ability.action", does=self.effects(own.action))] * bool(own.action)
        parts += [say("loop.ability.after_loop", does=self.effects(own.after_loop))] * bool(own.after_loop)
        if own.after_clone:
            parts.append(say("loop.ability.after_clone", count=own.from_clone, does=self.effects(own.after_clone)))
        if own.cancel_rift:
            parts.append(say("loop.ability.cancel_rift", at=say(f"loop.at.{own.cancel_rift}"), **self._counted(1)))
        parts += [say("loop.ability.free_move", count=own.free_move)] * (own.free_move > 1)
        parts += [say("loop.ability.push", count=own.push)] * (own.push > 1)
        return " ".join(parts) or say("loop.ability.none")
