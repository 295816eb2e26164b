"""The counts of an opponent's components that a save keeps."""

from dataclasses import dataclass, fields, replace
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.modules import SavedLimits, resized
from game.catalog.vocabulary import Count
from game.core.schema import Between
from game.rules.audit import at_most


@dataclass(frozen=True, kw_only=True)
class _Limits:
    exosuits: Count
    exosuits_after_impact: Count
    warp_tiles: Count
    most_buildings: Count
    most_superprojects: Count
    most_anomalies: Count
    time_travel_steps: Annotated[int, Between(2, 9)]


COUNTS = tuple(field.name for field in fields(_Limits) if field.name != "time_travel_steps")


def saved_limits(section: str) -> SavedLimits:
    """For the opponent whose data is under this key."""

    def of(catalog: Catalog) -> _Limits:
        rules = getattr(catalog, section)
        return _Limits(**{key: getattr(rules, key) for key in COUNTS}, time_travel_steps=len(rules.time_travel_vp))

    def applied(catalog: Catalog, limits: _Limits) -> Catalog:
        at_most(max(limits.exosuits, limits.exosuits_after_impact), catalog.box.exosuits, "modules", section)
        rules, counts = getattr(catalog, section), {key: getattr(limits, key) for key in COUNTS}
        track = resized(rules.time_travel_vp, limits.time_travel_steps)
        return replace(catalog, **{section: replace(rules, **counts, time_travel_vp=track)})

    return SavedLimits(_Limits, of, applied)
