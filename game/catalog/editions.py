"""The catalog of one game: the files in `data/`, then its edition's file, then its house rules."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from typing import Annotated, Any

from game.catalog.catalog import Catalog, Provenance, check_references, standard_catalog
from game.catalog.modules import domains
from game.catalog.playability import check_playable
from game.catalog.selection import for_modules, mentioned_modules, require_modules_of_words
from game.catalog.vocabulary import EDITIONS, ORIGINAL
from game.core.documents import read_document
from game.core.errors import unknown
from game.core.house_rules import read_plain
from game.core.overlay import overlaid
from game.core.resources import resource
from game.core.schema import Length, read

KEPT_CATALOGS = 16


@dataclass(frozen=True, kw_only=True)
class _Heading:
    """What an overlay may say about itself."""

    name: Annotated[str, Length(0, 200)] | None = None
    provenance: Provenance | None = None


HEADING = tuple(field.name for field in fields(_Heading))


def overlay_keys() -> tuple[str, ...]:
    """The top-level keys that an edition or house rules may have."""
    return (*(field.name for field in fields(standard_catalog())), *HEADING)


def catalog_for(edition: str = ORIGINAL, house_rules: Mapping[str, Any] | None = None) -> Catalog:
    """The components of an edition under these house rules, with those of every module.

    A module's checks are made only if the house rules mention it, so that a new module never refuses an old file.
    An error's place is within the house rules.
    """
    if edition not in EDITIONS:
        raise unknown(edition, EDITIONS)
    if not house_rules:
        return _printed(edition)
    return _house_ruled(edition, json.dumps(read_plain(house_rules, {})))


def game_catalog(edition: str, house_rules: Mapping[str, Any], modules: tuple[str, ...]) -> Catalog:
    """The components of one game: as `catalog_for`, but without what the modules that are off add to the base game."""
    catalog = catalog_for(edition, house_rules)
    if house_rules:
        _check_for_game(edition, json.dumps(read_plain(house_rules, {})), modules)
    return for_modules(catalog, modules)


@cache
def _printed(edition: str) -> Catalog:
    if edition == ORIGINAL:
        return standard_catalog()
    document = read_document(resource("data") / "editions" / f"{edition}.yaml")
    with document.locating_errors():
        return _laid_over(standard_catalog(), document.value)


@lru_cache(maxsize=KEPT_CATALOGS)
def _house_ruled(edition: str, stored: str) -> Catalog:
    printed, house_rules = _printed(edition), json.loads(stored)
    catalog = _laid_over(printed, house_rules)
    check_playable(catalog, printed, house_rules, mentioned_modules(house_rules))
    return catalog


@lru_cache(maxsize=KEPT_CATALOGS)
def _check_for_game(edition: str, stored: str, modules: tuple[str, ...]) -> None:
    printed, house_rules = _printed(edition), json.loads(stored)
    require_modules_of_words(printed, _components_of(house_rules), modules)
    check_playable(_house_ruled(edition, stored), printed, house_rules, modules)


def _components_of(overlay: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in overlay.items() if key not in HEADING}


def _laid_over(base: Catalog, overlay: Mapping[str, Any]) -> Catalog:
    for key in overlay:
        if key not in overlay_keys():
            raise unknown(key, overlay_keys(), is_key=True).within(key)
    read(_Heading, {key: value for key, value in overlay.items() if key in HEADING}, domains())
    catalog = overlaid(base, _components_of(overlay), domains())
    check_references(catalog)
    return catalog
