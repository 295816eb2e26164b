"""The frozen catalog that a game and its copies share."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from game.catalog.components import Ability, Components, Superproject, Tile
from game.catalog.difficulty import every_option
from game.catalog.modules import INSTALLED, OPPONENTS, domains, extended
from game.catalog.vocabulary import BREAKTHROUGHS, ROWS
from game.core.documents import Document, read_document
from game.core.errors import BadInput, Place, quote, unknown
from game.core.resources import resource
from game.core.schema import Among, Domains, read, reader_for

# A module's entries in these tables stay in every game's catalog, and name their module.
MARKED_WITH_MODULE = ("actions", "goals")
Provenance = Mapping[Annotated[str, Among("provenance")], str]


@dataclass(frozen=True, kw_only=True, eq=False)
class Catalog(Components):
    """Components, indexed by source: `building.104`, `leader.zaida`, or an action's bare name.

    A loaded catalog is of a subclass that also has each module's `components` as fields. It is equal only to itself,
    which makes it a fast cache key.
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
            **{
                f"{prefix}.{name}": ability
                for module in INSTALLED.values()
                for prefix, section in module.abilities.items()
                for name, ability in getattr(self, section).items()
            },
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
    def own_spaces(self) -> tuple[str, ...]:
        """Every space that a player's board may have."""
        spaces = (name for name, own in self.abilities.items() if own.worker and name not in self.tiles)
        return (*(name for name in spaces if not (name in self.actions and self.actions[name].exosuit)), *self.tiles)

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
        known = {
            **domains(),
            "building_id": self.buildings,
            "superproject_id": self.superprojects,
            "building": self.rows,
            "superproject": self.projects,
            "tile": self.tiles,
            "source": self.abilities,
            "main_space": self.main_spaces,
            "space": dict.fromkeys((*self.main_spaces, *self.own_spaces)),
            "leader": self.leaders,
            "collapsing": self.collapsing,
            "evacuation": self.evacuations,
            "goal": self.goals,
            "board": self.boards,
            "path": self.paths,
            "warp_tile": self.box.warp_tiles,
            "seat_path": dict.fromkeys((*self.paths, *(opponent.path for opponent in OPPONENTS.values()))),
            "option": every_option(),
            "difficulty": every_option(),  # The 2017 Chronobot adds its levels.
            "card": self.goals,
            "mine_card": range(len(self.pools.mine)),
            "recruit_card": range(len(self.pools.recruit)),
        }
        for module in INSTALLED.values():
            for domain, section in module.ids.items():
                known[domain] = dict.fromkeys((*known.get(domain, ()), *attrgetter(section)(self)))
        return known


class _Loaded(NamedTuple):
    catalog: Catalog
    additions: Mapping[Place, str]


def standard_catalog() -> Catalog:
    """The original edition, with the components of every installed module."""
    return _standard().catalog


def module_additions() -> Mapping[Place, str]:
    """Each place in the catalog that a module's data filled, such as `("box", "supply", NAME)`, with that module."""
    return _standard().additions


@cache
def _standard() -> _Loaded:
    return _load(resource("data"))


def load_catalog(folder: Path) -> Catalog:
    """Read the base game's data files from this folder, and add the modules' own."""
    return _load(folder).catalog


def _load(folder: Path) -> _Loaded:
    sections: dict[str, Any] = {}
    sources: dict[Place, Document] = {}
    additions: dict[Place, str] = {}
    files = [("", file) for file in sorted(folder.glob("*.yaml"))]
    files += [(name, file) for name, module in INSTALLED.items() for file in module.folder.glob("data.yaml")]
    for module, file in files:
        document = read_document(file)
        with document.locating_errors():
            for place in _add(sections, _sections(document.value), module):
                sources[place] = document
                additions |= {place: module} if module else {}
    try:
        schema = extended(Catalog, (module.components for module in INSTALLED.values()), eq=False)
        catalog = read(schema, sections, domains())
        check_references(catalog)
    except BadInput as error:
        places = (error.place[:length] for length in range(len(error.place), 0, -1))
        source = next((sources[place] for place in places if place in sources), Document(str(folder), None))
        with source.locating_errors():
            raise
    main_board_first = dict(sorted(catalog.actions.items(), key=lambda entry: not entry[1].exosuit))
    return _Loaded(replace(catalog, actions=main_board_first), additions)


def _add(table: dict[str, Any], entries: dict[str, Any], module: str, place: Place = ()) -> Iterator[Place]:
    """Add entries, and yield their places. A module may add inside a table, but nothing may replace a value."""
    for key, entry in entries.items():
        if key not in table:
            marked = len(place) == 1 and place[0] in MARKED_WITH_MODULE and isinstance(entry, dict)
            table[key] = {"module": module, **entry} if marked else entry
            yield (*place, key)
        elif module and isinstance(entry, dict) and isinstance(table[key], dict):
            table[key] = dict(table[key])  # A YAML alias may share it.
            yield from _add(table[key], entry, module, (*place, key))
        else:
            raise BadInput("bad.duplicate_key", *place, key, value=quote(key))


def _sections(value: object) -> dict[str, Any]:
    sections = read(dict[str, Any], value, {})
    if not sections.get("provenance"):
        raise BadInput("bad.missing_key", name="provenance")
    try:
        reader_for(Provenance)(sections.pop("provenance"), domains())
    except BadInput as error:
        raise error.within("provenance") from None
    return sections


def check_references(catalog: Catalog) -> None:
    """Raise `BadInput` if a component names another that does not exist."""
    for name in domains()["action"]:
        if name not in catalog.actions:
            raise BadInput("bad.missing_key", "actions", name=name)
    for name in catalog.buildings:
        if not (len(name) == 3 and name.isdecimal() and name[0] in "1234"):
            raise BadInput("bad.building_number", "buildings", name)
    for name, path in catalog.paths.items():
        _require_known(path.leaders, catalog.leaders, "paths", name, "leaders")
        _require_known(path.evacuations, catalog.evacuations, "paths", name, "evacuations")
        _require_known(("A", path.b_side), catalog.boards, "paths", name, "b_side")


def _require_known(names: Collection[str], known: Collection[str], *place: str) -> None:
    for name in names:
        if name not in known:
            raise unknown(name, known).within(*place)
