"""House-rule files. docs/house-rules.md describes them."""

from difflib import get_close_matches
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from game.catalog.editions import HEADING, catalog_for, overlay_keys
from game.catalog.vocabulary import ORIGINAL
from game.core.documents import read_document
from game.core.errors import BadInput, clip
from game.core.house_rules import RuleFolder, house_rules_folder
from game.core.resources import resource
from game.core.schema import read
from game.core.yaml_files import yaml_files

WRAPPER = "house_rules"  # As in a setup, from which the mapping may have been copied.
GAME_KEYS = ("setup", "position", "moves", "lesson", "format", "state")


def house_rule_files() -> list[Path]:
    """The files in that folder, by name."""
    return yaml_files(house_rules_folder())


def rule_folder(edition: str) -> RuleFolder:
    """That folder, with its files checked against an edition."""
    example = resource("data") / "examples" / "house_rules.yaml"
    return RuleFolder(house_rules_folder(), example, partial(read_house_rules, edition=edition))


def read_house_rules(path: Path, edition: str = ORIGINAL) -> dict[str, Any]:
    """The mapping for a setup's `house_rules`, checked against that edition. It keeps the file's `name`."""
    document = read_document(path)
    with document.locating_errors():
        rules = read(dict[str, Any], document.value, {})
        if WRAPPER not in rules:
            catalog_for(edition, rules)
            return _named(rules)
        wrapped = read(dict[str, Any], rules.pop(WRAPPER), {}, WRAPPER)
        for key in rules:
            if key not in HEADING:
                raise BadInput("bad.outside_house_rules", key, key=key)
        catalog_for(edition, rules)
        try:
            catalog_for(edition, wrapped)
        except BadInput as error:
            raise error.within(WRAPPER) from None
        return _named({**rules, **wrapped})


def _named(rules: dict[str, Any]) -> dict[str, Any]:
    """A `name` is text or is absent, even if the file gave a year or left it blank."""
    name = rules.pop("name", None)
    return rules if name in (None, "") else {"name": str(name), **rules}


def is_house_rules(value: object) -> bool:
    """Whether a file's content is meant as house rules and not as a game, even if its keys are mistyped."""
    if not isinstance(value, dict) or value.keys() & {*GAME_KEYS, "seats", "seed"}:
        return False
    ours = (*overlay_keys(), WRAPPER)
    if value.keys() & ours:
        return True
    keys = [clip(key).lower() for key in islice(value, len(ours))]  # Matching is slow.
    nearest = [name for key in keys for name in get_close_matches(key, (*ours, *GAME_KEYS), 1)]
    return bool(nearest) and all(name in ours for name in nearest)
