"""Small records that states share, and so never change."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def value(cls: type[T]) -> type[T]:
    """mypy keeps it frozen. Freezing it at run time would make it three times slower to create."""
    return dataclass(slots=True, unsafe_hash=True)(cls)
