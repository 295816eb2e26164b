"""The components, as frozen records. The annotations are the schema of data/loop/ and of house rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from game.core.schema import Among, Between, Domains, Length, OneOrMany

ERAS = ("dawn", "medieval", "renaissance", "industrial", "globalization", "robots", "end")  # Clockwise.
RING = len(ERAS)
FEWEST_AGENTS, FEWEST_ARTIFACTS = 2, 10
LOOPING = ("spiral", "star", "stripe")
DIMENSIONS = (*LOOPING, "black_hole")
ONE_OF = ("yours", "next", "previous", "adjacent", "anywhere", "foo", "vortex", "agent", "other_agent", "there")
EACH_OF = ("each_adjacent", "each_vortex", "each_agent")
AGENTS = ("you", "any", "another", "each")
CONDITIONS = ("done", "together", "foo", "vortex")
# Each word, with the keys that it takes beside `may` and `when`.
WORDS = {
    "add_energy": ("count", "at"), "remove_rift": ("count", "at"), "match_energy": ("at",), "match_rifts": ("at",),
    "push": ("count", "at"), "pull": ("count",), "destroy_clone": ("count", "at"), "swap_clones": ("at",),
    "move": ("count", "at", "who", "up_to", "carry"), "swap_agents": (), "swap_with_clone": ("at",),
    "draw": ("count", "who"), "discard": ("count", "who"), "destroy_card": ("count", "who"), "play": ("who",),
    "offer": ("count",), "acquire": ("at",), "use_offer": ("at",), "use_ally": (), "use_discard": (),
    "use_destroyed": (), "either": ("of",), "all": ("of", "who"),
}  # fmt: skip
NESTING = ("play", "use_offer", "use_ally", "use_discard", "use_destroyed")  # They set off another card.
DOMAINS: Domains = {
    "era": ERAS, "dimension": DIMENSIONS, "word": WORDS, "place": (*ONE_OF, *EACH_OF), "one_place": ONE_OF,
    "who": AGENTS, "condition": CONDITIONS,
    "deed": ("rift", "loop", "clone", "energy", "surround", "calm"), "where": ("any", "foo", "each", "tile"),
}  # fmt: skip

EraName = Annotated[str, Among("era")]
Name = Annotated[str, Length(0, 40)]
Reach = Annotated[int, Between(1, RING // 2)]
Few = Annotated[int, Between(0, 9)]


@dataclass(frozen=True, kw_only=True)
class Effect:
    do: Annotated[str, Among("word")]
    count: Annotated[int, Between(1, 9)] = 1
    at: Annotated[str, Among("place", ("",))] = ""  # Empty is your era; for a move, `count` eras away.
    who: Annotated[str, Among("who")] = "you"
    may: bool = False
    when: Annotated[str, Among("condition", ("",))] = ""
    up_to: bool = False
    carry: bool = False
    of: Annotated[tuple["Effect", ...], Length(0, 3)] = ()


Effects = Annotated[tuple[Effect, ...], Length(0, 4), OneOrMany()]


def within(effects: Sequence[Effect]) -> Iterator[Effect]:
    """The effects, and all that are nested in them."""
    for effect in effects:
        yield effect
        yield from within(effect.of)


@dataclass(frozen=True, kw_only=True)
class Card:
    name: Name = ""  # Ours have theirs in the text catalogue.
    dimension: Annotated[str, Among("dimension")]
    origin: EraName
    does: Effects


@dataclass(frozen=True, kw_only=True)
class Ability:
    action: Effects = ()  # Once a turn.
    after_loop: Effects = ()  # The turn's first.
    after_clone: Effects = ()  # For each that is destroyed in the agent's turn, from number `from_clone` on.
    from_clone: Annotated[int, Between(1, 9)] = 1
    cancel_rift: Annotated[str, Among("one_place", ("",))] = ""
    free_move: Reach = 1
    push: Reach = 1


@dataclass(frozen=True, kw_only=True)
class AgentTile:
    name: Name = ""
    home: EraName
    ability: Ability
    cards: Annotated[Mapping[str, Card], Length(3, 12)]


@dataclass(frozen=True, kw_only=True)
class Mission:
    deed: Annotated[str, Among("deed")]
    where: Annotated[str, Among("where")]
    target: Annotated[int, Between(1, RING)]
    once_a_turn: bool = False
    energy_everywhere: bool = False


@dataclass(frozen=True, kw_only=True)
class Arrivals:
    clones: Few
    artifacts: Few


@dataclass(frozen=True, kw_only=True)
class Box:
    """What a player may have to correct, as the rulebook leaves it to the printed components."""

    agents: Annotated[Mapping[str, AgentTile], Length(FEWEST_AGENTS, 10)]
    artifacts: Annotated[Mapping[str, Card], Length(FEWEST_ARTIFACTS, 200)]
    clones: Mapping[EraName, Annotated[tuple[EraName, ...], Length(0, 9)]]  # Where each appears; where it dies.
    cycles: Annotated[tuple[Arrivals, ...], Length(3, 3)]
    chutes: Annotated[tuple[Annotated[int, Between(1, 99)], ...], Length(3, 3)]  # Odds: previous, Foo's, next.
