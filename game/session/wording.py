"""Puts events, refusals and help into a player's words. A value's name says how it is written."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.catalog.catalog import Catalog
from game.catalog.modules import NAMED_VALUES, OPPONENTS
from game.catalog.vocabulary import BREAKTHROUGHS, GOODS, WORKERS, Bundle
from game.core.errors import clip
from game.core.grammar import decorated
from game.core.text import english, has, joined, printable, say, separated
from game.rules.commands import Refusal
from game.rules.events import Event
from game.rules.state import State
from game.session.setup import HUMAN, MOST_SEATS, Setup, default_name

MOST_CHOICES_LISTED = 6
LISTED_LAST = ("cores", "water", "vp")
# Values that are ids, with the part of the text catalogue that names them.
IDS = {
    "row": "name", "face": "name", "phase": "phase", "goal": "goal", "measure": "measure",
    "bot_action": "chronobot.action", "failure": "chronobot.failure", "reason": "chronobot.reason",
}  # fmt: skip


def stored_names(setup: Setup) -> tuple[str, ...]:
    """The same in every language."""
    names = [printable(seat.name).strip() or default_name(who) for who, seat in enumerate(setup.seats)]
    if setup.solo_opponent:
        names.append(english().say(f"name.{OPPONENTS[setup.solo_opponent].path}"))
    return tuple(names)


def shown_name(stored: str) -> str:
    """The names that the game gives are translated, and those that were typed are not."""
    for who in range(MOST_SEATS):
        if stored == default_name(who):
            return say("name.player", number=who + 1)
    for opponent in OPPONENTS.values():
        if stored == english().say(f"name.{opponent.path}"):
            return say(f"name.{opponent.path}")
    return stored


def seat_names(setup: Setup) -> tuple[str, ...]:
    """Each seat's name, as shown in the current language."""
    return told_apart([*map(shown_name, stored_names(setup))], [seat.path for seat in setup.seats])


def table_names(setup: Setup, state: State) -> tuple[str, ...]:
    """As `seat_names`, for the window, where a computer that was given no name goes by its leader's."""
    stored = stored_names(setup)
    names = [*map(shown_name, stored)]
    for who, (seat, dealt) in enumerate(zip(setup.seats, state.seats, strict=False)):
        if seat.control != HUMAN and stored[who] == default_name(who):
            names[who] = say(f"name.leader.{dealt.leader}" if dealt.leader else f"name.{dealt.path}")
    return told_apart(names, [seat.path for seat in setup.seats])


def told_apart(names: Sequence[str], paths: Sequence[str]) -> tuple[str, ...]:
    """Players whose names read alike get their Paths added. A solo opponent, who comes last, keeps its name."""
    shown = list(names)
    for _ in names:  # A name with its Path may be what another player typed.
        looks = [" ".join(unicodedata.normalize("NFKC", name).casefold().split()) for name in shown]
        for who, path in enumerate(paths):
            if looks.count(looks[who]) > 1:
                shown[who] = say("name.with_path", name=shown[who], path=say(f"name.{path}"))
    return tuple(shown)


def in_order(bundle: Bundle) -> list[tuple[str, int]]:
    """Goods always read in the same order, however they were stored."""
    order = (*WORKERS, *BREAKTHROUGHS, *(good for good in reversed(GOODS) if good not in LISTED_LAST), *LISTED_LAST)
    return sorted(bundle.items(), key=lambda entry: (order.index(entry[0]) if entry[0] in order else -1, entry[0]))


def _read_out(item: str, words: str) -> str:
    """What a reader calls an item's icon."""
    return say(f"name.{item}") if has(f"name.{item}") else words


@dataclass(frozen=True)
class Wording:
    catalog: Catalog
    names: Sequence[str]
    decorate: Callable[[str, int, str], str] = lambda item, count, words: words  # The window adds icons.

    def __call__(self, key: str, /, **values: Any) -> str:
        return say(key, **{name: self._value(name, value) for name, value in values.items()})

    def event(self, event: Event) -> str:
        """Empty for an event that only paces the table."""
        return self(f"log.{event.kind}", **event.values) if has(f"log.{event.kind}") else ""

    def refusal(self, refusal: Refusal) -> str:
        """A refusal as a sentence."""
        return self(f"refused.{refusal.key}", **refusal.values)

    def item(self, item: str, count: int = 1) -> str:
        """A number of one item, in words."""
        if item in BREAKTHROUGHS:
            shape, icon = item.split(".")
            words = say("item.exact_breakthrough", count=count, shape=say(f"name.{shape}"), icon=say(f"name.{icon}"))
        else:
            words = say(f"item.{item}", count=count)
        return decorated(partial(self.decorate, item, count), words, lambda: _read_out(item, words))

    def goods(self, bundle: Bundle) -> str:
        """A bundle as a list in words."""
        return joined(self.item(item, count) for item, count in in_order(bundle))

    def alternatives(self, bundles: Sequence[Bundle]) -> str:
        """A plain "or" would be lost among the words of a longer alternative."""
        wide = len(bundles) > 2 or any(len(bundle) > 1 or "cube" in bundle for bundle in bundles)
        parts = map(self.goods, bundles)
        return separated(parts, "list.or_wide") if wide else joined(parts, "or")

    def name(self, source: str) -> str:
        """Of a tile, leader, action or space."""
        if source in self.catalog.rows:
            return say("name.building", kind=say(f"name.{self.catalog.rows[source]}"), number=source.partition(".")[2])
        if source.startswith("collapsing."):
            return say("name.collapsing")
        return say(f"name.{self.catalog.main_spaces.get(source, (source,))[0]}")

    def _value(self, name: str, value: Any) -> object:
        if name == "seat":
            return self.names[value]
        if name in ("goods", "more_goods"):
            return self.goods(value)
        if name == "costs":
            return self.alternatives(value)
        if name in ("tile", "source", "space"):
            return self.name(value)
        if name == "sources":
            return joined(map(self.name, value))
        if name == "workers":
            return joined((say(f"item.{worker}", count=1) for worker in value), "or")
        if name == "choices":
            return joined(
                [*value[:MOST_CHOICES_LISTED], *[say("refused.other_choices")] * (len(value) > MOST_CHOICES_LISTED)],
                "or",
            )
        if name == "command":
            return clip(value)
        if name == "worker":
            return self.item(value)
        if isinstance(value, int) and value < 0:
            return f"−{-value}"
        section = IDS.get(name) or NAMED_VALUES.get(name)
        return say(f"{section}.{value}") if section else value
