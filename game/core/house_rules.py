"""House rules as a setup holds them, and the folder of their files."""

import os
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from game.core.atomic_files import write_file
from game.core.documents import MOST_DEPTH
from game.core.errors import BadInput, Unwritable, quote
from game.core.folders import config_folder
from game.core.schema import Domains, ReadBy, read

LARGEST_NUMBER = 10**30


def _detached(value: object, depth: int = 0) -> Any:
    """A copy as a save will give it back, which the caller can no longer change."""
    if depth > MOST_DEPTH:
        raise BadInput("bad.too_deep", most=MOST_DEPTH)
    if isinstance(value, list | tuple):
        return [_detached(item, depth + 1) for item in value]
    if isinstance(value, Mapping):
        copy = {}
        for key, item in value.items():
            name = read(str, key, {})
            if name in copy:
                raise BadInput("bad.duplicate_key", name, value=quote(key))
            try:
                copy[name] = _detached(item, depth + 1)
            except BadInput as error:
                raise (error if error.key == "bad.too_deep" else error.within(name)) from None
        return copy
    if value is None or isinstance(value, str | float) or (isinstance(value, int) and abs(value) < LARGEST_NUMBER):
        return value
    raise BadInput("bad.not_plain", value=quote(value))


def read_plain(value: object, _: Domains) -> Any:
    """A mapping of plain values, whatever its keys mean."""
    if not isinstance(value, Mapping):
        raise BadInput("bad.not_mapping", value=quote(value))
    return _detached(value)


HouseRules = Annotated[Mapping[str, Any], ReadBy(read_plain)]


def house_rules_folder() -> Path:
    """The folder where players keep their house-rule files."""
    return config_folder() / "house_rules"


class RuleFolder(NamedTuple):
    path: Path
    example: Path  # A shipped file.
    read: Callable[[Path], dict[str, Any]]

    def write_example(self) -> Path:
        """Put a copy of the example in the folder, under a name that is not taken."""
        names = (f"example{f'-{number}' * (number > 1)}.yaml" for number in count(1))
        file = next(self.path / name for name in names if not os.path.lexists(self.path / name))
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            write_file(file, self.example.read_bytes())
        except OSError as error:
            raise Unwritable(file, error) from None
        return file
