"""The counts that a game was dealt with. It keeps them, as pieces on the table cannot obey a corrected box."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

from game.catalog.catalog import Catalog
from game.catalog.vocabulary import ERAS, MARKERS, Count, Marker
from game.core.errors import BadInput
from game.core.schema import Among, Between, Length
from game.rules.audit import at_most

T = TypeVar("T")
Piece = Annotated[str, Among("stock")]
# The buildings of a save that lists none. Any that were added later are not on its table.
FIRST_BUILDINGS = tuple(f"{row}{number:02}" for row in range(1, 5) for number in range(1, 16))
DeckSize = Annotated[int, Between(ERAS, 99)]


@dataclass(frozen=True, kw_only=True)
class ChronobotLimits:
    exosuits: Count
    exosuits_after_impact: Count
    warp_tiles: Count
    most_buildings: Count
    most_superprojects: Count
    most_anomalies: Count


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Every component value that `audit` holds a state against."""

    supply: Mapping[Piece, Count]
    unlimited: tuple[Piece, ...]
    each_breakthrough: Count
    exosuits: Count
    free_action_markers: Count | None
    mine_cards: DeckSize
    recruit_cards: DeckSize
    doomsday_steps: Annotated[Mapping[Marker, Annotated[int, Between(1, 6)]], Length(len(MARKERS), len(MARKERS))]
    chronobot: ChronobotLimits
    chronobot_time_travel_steps: Annotated[int, Between(2, 9)]
    buildings: tuple[Annotated[str, Among("building_id")], ...] = FIRST_BUILDINGS


BOX_KEYS = ("supply", "unlimited", "each_breakthrough", "exosuits", "free_action_markers")


def limits_of(catalog: Catalog) -> Limits:
    bot = catalog.chronobot
    return Limits(
        **{key: getattr(catalog.box, key) for key in BOX_KEYS},
        mine_cards=len(catalog.pools.mine),
        recruit_cards=len(catalog.pools.recruit),
        doomsday_steps={marker: len(track.symbols) for marker, track in catalog.doomsday.tracks.items()},
        chronobot=ChronobotLimits(**{key: getattr(bot, key) for key in ChronobotLimits.__dataclass_fields__}),
        chronobot_time_travel_steps=len(bot.time_travel_vp),
        buildings=tuple(sorted(catalog.buildings)),
    )


def with_limits(catalog: Catalog, limits: Limits) -> Catalog:
    """Today's costs, gains and points, within the limits of an earlier day."""
    if limits == limits_of(catalog):
        return catalog
    for piece in catalog.box.supply:
        if piece not in limits.supply:
            raise BadInput("bad.missing_key", "supply", name=piece)
    at_most(max(limits.chronobot.exosuits, limits.chronobot.exosuits_after_impact), limits.exosuits, "chronobot")
    pools, bot, tracks = catalog.pools, catalog.chronobot, {}
    for marker, track in catalog.doomsday.tracks.items():
        steps = limits.doomsday_steps[marker]
        vp = {path: _sized(points, steps) for path, points in track.vp.items()}
        tracks[marker] = replace(track, symbols=_sized(track.symbols, steps), vp=vp)
    time_travel_vp = _sized(bot.time_travel_vp, limits.chronobot_time_travel_steps)
    return replace(
        catalog,
        buildings={name: tile for name, tile in catalog.buildings.items() if name in limits.buildings},
        box=replace(catalog.box, **{key: getattr(limits, key) for key in BOX_KEYS}),
        pools=replace(
            pools, mine=_sized(pools.mine, limits.mine_cards), recruit=_sized(pools.recruit, limits.recruit_cards)
        ),
        doomsday=replace(catalog.doomsday, tracks=tracks),
        chronobot=replace(bot, **vars(limits.chronobot), time_travel_vp=time_travel_vp),
    )


def _sized(items: tuple[T, ...], size: int) -> tuple[T, ...]:
    return (items + items[-1:] * size)[:size]
