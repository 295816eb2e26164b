"""House-rule files, in which an owner can enter the printed cards."""

from pathlib import Path
from typing import Any

from game.core.documents import read_document
from game.core.house_rules import RuleFolder, house_rules_folder
from game.core.resources import resource
from game.core.schema import read
from game.loop.catalog.catalog import GAME, catalog_for


def is_house_rules(value: dict[str, Any]) -> bool:
    """Whether the content of one of this game's files is meant as house rules."""
    return not value.keys() & {"setup", "moves", "format", "state", "report"}


def read_house_rules(path: Path) -> dict[str, Any]:
    """The mapping for a setup's `house_rules`, checked."""
    document = read_document(path)
    with document.locating_errors():
        rules = read(dict[str, Any], document.value, {})
        catalog_for(rules)
        return rules


def rule_folder() -> RuleFolder:
    """The LOOP's files have a folder of their own, among Anachrony's."""
    return RuleFolder(house_rules_folder() / GAME, resource("data") / GAME / "example.yaml", read_house_rules)
