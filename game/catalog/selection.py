"""Keeps the modules that a game does not use out of its catalog, so that a new module changes no older game."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import is_dataclass, replace
from functools import lru_cache
from typing import Any

from game.catalog.catalog import MARKED_WITH_MODULE, Catalog, module_additions
from game.catalog.modules import INSTALLED, domains, domains_in_play
from game.core.errors import BadInput, Place, quote
from game.core.overlay import overlaid


def _without(value: Any, place: Place) -> Any:
    """A copy of a record or mapping that lacks the entry at `place`. Ids match in any letter case."""
    key, rest = str(place[0]), place[1:]
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{key: _without(getattr(value, key), rest)}) if rest else value
    if not isinstance(value, Mapping):
        return value
    kept = {name: entry for name, entry in value.items() if rest or name.lower() != key.lower()}
    return {name: _without(entry, rest) if name.lower() == key.lower() else entry for name, entry in kept.items()}


@lru_cache(maxsize=64)
def for_modules(catalog: Catalog, modules: tuple[str, ...]) -> Catalog:
    """The catalog without the pieces, tiles and Paths that other modules add to the base game's tables."""
    for place, module in module_additions().items():
        if module not in modules and len(place) > 1 and place[0] not in MARKED_WITH_MODULE:
            catalog = _without(catalog, place)
    return catalog


def _words(value: object) -> Iterator[str]:
    if isinstance(value, Mapping):
        value = [*value, *value.values()]
    if isinstance(value, list):
        for item in value:
            yield from _words(item)
    elif isinstance(value, str):
        yield value.lower()


def mentioned_modules(house_rules: Mapping[str, Any]) -> tuple[str, ...]:
    """The modules whose components or words appear in these house rules."""
    words = set(_words(house_rules))
    named = {module for place, module in module_additions().items() if str(place[-1]).lower() in words}
    for name, module in INSTALLED.items():
        if words & {*module.goods, *module.workers, *module.effects, *module.modifiers, *module.measures}:
            named.add(name)
    return tuple(name for name in INSTALLED if name in named)


def require_modules_of_words(printed: Catalog, overlay: Mapping[str, Any], modules: Collection[str]) -> None:
    """Refuse a sound overlay that gives a component in play a good, Worker or effect of a module that is off."""
    for place, module in module_additions().items():
        if module not in modules:
            overlay = _without(overlay, place)
    try:
        overlaid(printed, overlay, {**domains(), **domains_in_play(modules)})
    except BadInput as error:
        word = str(error.values.get("value")).lower()
        for name, own in INSTALLED.items():
            if word in map(quote, (*own.goods, *own.workers, *own.effects, *own.loans)):
                raise BadInput("bad.needs_module", *error.place, name=name) from None
        raise
