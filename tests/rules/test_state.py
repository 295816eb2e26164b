"""`copy` passes fields by position, so these prove that every one arrives, and that none that changes is shared."""

from dataclasses import fields

import pytest

from game import Game
from game.rules.state import Seat, State


@pytest.mark.parametrize("kind", [Seat, State])
def test_a_copy_has_every_field_in_its_place(kind):
    original = kind.__new__(kind)
    for field in fields(kind):
        setattr(original, field.name, [] if field.name == "seats" else [field.name])
    copy = original.copy()
    lost = [field.name for field in fields(kind) if getattr(copy, field.name) != getattr(original, field.name)]
    assert lost == (["journal"] if kind is State else [])  # A copy records nothing.


def test_a_copy_shares_no_dict_or_list():
    state = Game.new({"seed": 1}).state
    copy = state.copy()
    for original, twin in ((state, copy), *zip(state.seats, copy.seats, strict=True)):
        for field in fields(original):
            declared = getattr(field.type, "__origin__", field.type)  # Inside `Annotated`, or without its arguments.
            if getattr(declared, "__origin__", declared) in (dict, list):
                assert getattr(twin, field.name) is not getattr(original, field.name), field.name
