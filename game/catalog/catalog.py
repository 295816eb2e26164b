"""The frozen catalog that a game and its copies share."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any

from game.catalog.components import Ability, Components, Superproject, Tile
from game.catalog.vocabulary import BREAKTHROUGHS, DOMAINS, PLAIN_SLOT, ROWS
from game.core.documents import Document, read_document
from game.core.errors import BadInput, quote, unknown
from game.core.resources import resource
from game.core.schema import Among, Domains, read, reader_for

Provenance = Mapping[Annotated[str, Among("provenance")], str]


@dataclass(frozen=True, kw_only=True, eq=False)
class Catalog(Components):
    """Components, indexed by source: `building.104`, `leader.zaida`, or an action's bare name.

    It is equal only to itself, so that it is a quick key for whatever the rules work out from it.
    """

    @cached_property
    def tiles(self) -> Mapping[str, Tile]:
        return {**{f"building.{name}": tile for name, tile in self.buildings.items()}, **self.projects}

    @cached_property
    def projects(self) -> Mapping[str, Superproject]:
        return {f"superproject.{name}": tile for name, tile in self.superprojects.items()}

    @cached_property
    def rows(self) -> Mapping[str, str]:
        """Each building's row, which is the first digit of its number."""
        return {f"building.{name}": ROWS[int(name[0]) - 1] for name in self.buildings}

    @cached_property
    def abilities(self) -> Mapping[str, Ability]:
        return {
            **self.actions,
            **self.tiles,
            **{f"leader.{name}": leader for name, leader in self.leaders.items()},
            **{f"collapsing.{name}": tile for name, tile in self.collapsing.items()},
            **{f"experiment.{name}": card for name, card in self.experiments.items()},
            **{f"slot.{name}": effect for name, effect in self.slot_effects.items()},
        }

    @cached_property
    def main_spaces(self) -> Mapping[str, tuple[str, int]]:
        """Each main board space's action and hex, counted from 0. A hex pool has hex -1."""
        spaces = {}
        for name, action in self.actions.items():
            if action.exosuit:
                spaces.update({f"{name}.{i + 1}": (name, i) for i in range(len(action.hexes))} or {name: (name, -1)})
        return spaces

    @cached_property
    def hex_prices(self) -> Mapping[str, int]:
        return {space: self.actions[name].hexes[i] for space, (name, i) in self.main_spaces.items() if i >= 0}

    @cached_property
    def stock(self) -> Mapping[str, int]:
        """Every piece that the box limits."""
        limited = {piece: count for piece, count in self.box.supply.items() if piece not in self.box.unlimited}
        return {**limited, **dict.fromkeys(BREAKTHROUGHS, self.box.each_breakthrough)}

    @cached_property
    def domains(self) -> Domains:
        return {
            **DOMAINS,
            "building_id": self.buildings,
            "superproject_id": self.superprojects,
            "building": self.rows,
            "superproject": self.projects,
            "tile": self.tiles,
            "source": self.abilities,
            "main_space": self.main_spaces,
            "space": dict.fromkeys((*self.main_spaces, "supply", "anomaly", *self.tiles)),
            "leader": self.leaders,
            "collapsing": self.collapsing,
            "evacuation": self.evacuations,
            "goal": self.goals,
            "board": self.boards,
            "path": self.paths,
            "warp_tile": self.box.warp_tiles,
            "level": self.chronobot.levels,
            "chronobot_space": self.chronobot.spaces,
            "experiment": self.experiments,
            "timeline_tile": self.timeline_tiles,
            "card": dict.fromkeys((*self.goals, *self.asset_cards)),
            "mine_card": range(len(self.pools.mine)),
            "recruit_card": range(len(self.pools.recruit)),
        }


@cache
def standard_catalog() -> Catalog:
    return load_catalog(resource("data"))


def load_catalog(folder: Path) -> Catalog:
    sections: dict[str, Any] = {}
    homes: dict[str | int, Document] = {}
    for file in sorted(folder.glob("*.yaml")):
        document = read_document(file)
        with document.locating_errors():
            for name, section in _sections(document.value).items():
                if name in sections:
                    raise BadInput("bad.duplicate_key", name, value=quote(name))
                sections[name], homes[name] = section, document
    try:
        catalog = read(Catalog, sections, DOMAINS)
        check_references(catalog)
    except BadInput as error:
        with homes.get(error.place[0] if error.place else "", Document(str(folder), None)).locating_errors():
            raise
    return catalog


def _sections(value: object) -> dict[str, Any]:
    sections = read(dict[str, Any], value, DOMAINS)
    if not sections.get("provenance"):
        raise BadInput("bad.missing_key", name="provenance")
    try:
        reader_for(Provenance)(sections.pop("provenance"), DOMAINS)
    except BadInput as error:
        raise error.within("provenance") from None
    return sections


def check_references(catalog: Catalog) -> None:
    def check(names: Collection[str], known: Collection[str], *place: str) -> None:
        for name in names:
            if name not in known:
                raise unknown(name, known).within(*place)

    for name in catalog.buildings:
        if not (len(name) == 3 and name.isdecimal() and name[0] in "1234"):
            raise BadInput("bad.building_number", "buildings", name)
    for name, path in catalog.paths.items():
        check(path.leaders, catalog.leaders, "paths", name, "leaders")
        check(path.evacuations, catalog.evacuations, "paths", name, "evacuations")
        check(("A", path.b_side), catalog.boards, "paths", name, "b_side")
    for name, track in catalog.doomsday.tracks.items():
        check(track.vp, catalog.paths, "doomsday", "tracks", name, "vp")
        for owner, steps in track.vp.items():
            if len(steps) != len(track.symbols):
                place = ("doomsday", "tracks", name, "vp", owner)
                raise BadInput("bad.length_exact", *place, found=len(steps), low=len(track.symbols))
    for name, slots in catalog.timeline_tiles.items():
        check(slots, (PLAIN_SLOT, *catalog.slot_effects), "timeline_tiles", name)
    spaces = catalog.chronobot.spaces
    check(catalog.chronobot.tokens, spaces, "chronobot", "tokens")
    for name, space in spaces.items():
        check([space.next], spaces, "chronobot", "spaces", name, "next")
