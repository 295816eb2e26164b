"""What the files in `data/` declare. docs/components.md explains the keys."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from game.catalog.vocabulary import (
    COLUMNS,
    Amount,
    Breakthrough,
    Capital,
    Cost,
    Costs,
    Count,
    Effects,
    Era,
    Gains,
    Measure,
    Modifiers,
    ModuleName,
    Points,
    Resource,
    Row,
    Shape,
    Worker,
)
from game.core.schema import Among, Between, Length, OneOrMany


@dataclass(frozen=True, kw_only=True)
class Operation:
    """Pay, gain, then do, in that order."""

    pay: Costs = ()
    gain: Gains = ()
    do: Effects = field(default_factory=dict)
    may: Effects = field(default_factory=dict)  # Can be declined.
    times: Amount = 1  # How often `do` happens.
    exchange: bool = False  # Needs its whole gain to be in the supply.
    pay_x: Annotated[str, Among("cost")] | None = None  # Pay x of this to set Focus with range x.
    gain_x: Annotated[str, Among("gain")] | None = None
    exact_x: bool = False  # Focus goes back all of the x Eras that were paid for.
    either: Mapping[str, "Operation"] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Specialist(Operation):
    """What one type of Worker, or a Genius, gets on top of an action."""

    worker: Worker
    modifiers: Modifiers = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Ability(Operation):
    worker: Annotated[tuple[Annotated[str, Among("worker", ("any",))], ...], OneOrMany()] = ()
    free: bool = False
    motivated: bool | Worker = False
    dies: bool = False
    specialist: Specialist | None = None
    modifiers: Modifiers = field(default_factory=dict)
    once: Operation | None = None  # When it is built.


@dataclass(frozen=True, kw_only=True)
class Action(Ability):
    exosuit: bool = False  # It is on the main board.
    module: ModuleName | None = None  # It exists only with this.
    hexes: tuple[Count, ...] = ()  # Water for each hex; a hex pool has none.
    last_hex_for_four: bool = False  # With fewer seats it has one hex less, as every Capital action does.


@dataclass(frozen=True, kw_only=True)
class Tile(Ability):
    vp: Points


@dataclass(frozen=True, kw_only=True)
class Superproject(Tile):
    cost: Cost
    exact: Breakthrough | None = None
    shapes: Annotated[tuple[Shape, ...], Length(2, 2)]


@dataclass(frozen=True, kw_only=True)
class Salvage:
    """In Clean up, take what is left in a pool: one piece for each price in Water."""

    takes: tuple[Annotated[str, Among("pooled")], ...]
    prices: tuple[Count, ...]


@dataclass(frozen=True, kw_only=True)
class Leader(Ability):
    clean_up: Salvage | None = None
    clean_up_gift: Operation | None = None
    clean_up_offer: Operation | None = None  # Can be declined.


@dataclass(frozen=True, kw_only=True)
class CollapsingTile(Ability):
    action: Capital


@dataclass(frozen=True, kw_only=True)
class Evacuation:
    needs: Annotated[Mapping[Measure, Amount], Length(1, 1)]
    vp: Count
    per: Annotated[Mapping[Measure, Amount], Length(1, 2)]
    each: Count


@dataclass(frozen=True, kw_only=True)
class Goal:
    most: Measure
    vp: Count
    module: ModuleName | None = None


@dataclass(frozen=True, kw_only=True)
class Hex:
    pay: Costs = ()
    lost: bool = False  # At the Impact.


@dataclass(frozen=True, kw_only=True)
class Board:
    spots: Annotated[Mapping[Row, Annotated[tuple[Cost, ...], Length(COLUMNS, COLUMNS)]], Length(4, 4)]
    morale_vp: Annotated[tuple[Points, ...], Length(7, 7)]
    morale_start: Annotated[int, Between(1, 7)]
    supply_water: Annotated[tuple[Count, ...], Length(7, 7)]
    top_morale_vp: Count
    time_travel_vp: Annotated[tuple[Points, ...], Length(9, 9)]
    hexes: Annotated[tuple[Hex, ...], Length(6, 6)]
    empty_hex_water: Count
    modifiers: Modifiers = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Assets:
    goods: Mapping[Annotated[str, Among("good")], Count] = field(default_factory=dict)
    active: tuple[Worker, ...] = ()
    tired: tuple[Worker, ...] = ()
    breakthroughs: Count = 0  # Drawn at random.


@dataclass(frozen=True, kw_only=True)
class Path(Assets):
    leaders: Annotated[tuple[str, ...], Length(1, 2)]
    evacuations: Annotated[tuple[str, ...], Length(1, 2)]
    b_side: str


@dataclass(frozen=True, kw_only=True)
class Pools:
    mine: Annotated[tuple[Annotated[tuple[Resource, ...], Length(1, 5)], ...], Length(7, 99)]
    recruit: Annotated[tuple[Annotated[tuple[Worker, ...], Length(1, 4)], ...], Length(7, 99)]
    mine_hexes: Annotated[tuple[Resource, ...], Length(3, 3)]
    recruit_bonus: Annotated[Mapping[Worker, Gains], Length(4, 4)]


@dataclass(frozen=True, kw_only=True)
class Box:
    supply: Mapping[Annotated[str, Among("stock")], Count]
    unlimited: tuple[Annotated[str, Among("stock")], ...] = ()  # These never run out.
    each_breakthrough: Count
    exosuits: Count
    free_action_markers: Count | None = None  # None: they never run out.
    warp_tiles: Mapping[str, Annotated[Mapping[Annotated[str, Among("warp_face")], Amount], Length(1, 1)]]
    paradox_die: Annotated[tuple[Count, ...], Length(6, 6)]
    ai_die: Annotated[tuple[Annotated[int, Between(2, 5)], ...], Length(6, 6)]  # Picks a Command token.


@dataclass(frozen=True, kw_only=True)
class Numbers:
    impact_after: Era
    starting_water: Annotated[tuple[Count, ...], Length(4, 4)]
    goals_in_play: Count
    paradox_limit: Amount
    warps_per_era: Amount
    warped_worker_water: Count
    anomaly_vp: Points
    warp_vp: Points
    breakthrough_vp: Points
    breakthrough_set_vp: Points
    last_evacuation_vp: Points
    most_evacuation_vp: Count | None = None


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules in which the editions differ, where no component says so."""

    focus_needs_past: bool  # A Power Plant cannot be used in Era 1.
    undealt_goals_first: bool  # A draft of Endgame Conditions is topped up from the cards that were not dealt.
    choices_before_preparation: bool  # Drafts and leaders are settled before Era 1's Preparation.


@dataclass(frozen=True, kw_only=True)
class SoloRules:
    """What every solo opponent's data declares."""

    exosuits: Count  # The most that it powers up.
    exosuits_after_impact: Count
    warp_tiles: Count
    most_buildings: Count  # Of each type.
    most_superprojects: Count
    most_anomalies: Count
    set_vp: Amount
    worker_priority: Annotated[tuple[Worker, ...], Length(4, 4)]
    resource_priority: Annotated[tuple[Resource, ...], Length(4, 4)]
    time_travel_vp: Annotated[tuple[Points, ...], Length(2, 9)]


@dataclass(frozen=True, kw_only=True, eq=False)
class Components:
    """The top-level keys of all the base game's data files together."""

    actions: Mapping[Annotated[str, Among("action")], Action]
    buildings: Mapping[str, Tile]
    superprojects: Annotated[Mapping[str, Superproject], Length(7, 99)]
    leaders: Mapping[str, Leader]
    collapsing: Mapping[str, CollapsingTile]
    evacuations: Mapping[str, Evacuation]
    goals: Mapping[str, Goal]
    boards: Mapping[str, Board]
    paths: Annotated[Mapping[str, Path], Length(4, 99)]
    pools: Pools
    box: Box
    numbers: Numbers
    rules: Rules
