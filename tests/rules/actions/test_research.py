"""Research."""

import pytest

from tests.support.rules import (
    ALL_BREAKTHROUGHS,
    ICONS,
    changes,
    offered,
    play,
    refusal,
    results,
    table,
)


def researching(gone=(), held="", **rolls):
    rival = " ".join(f"3{tile}" for tile in gone)
    return play(table(f"scientist exosuit {held}", rival, rolls=rolls), "place scientist research.1")


def test_one_die_is_set_but_never_to_the_wild_face():
    game = researching(held="9W", shape=["triangle"], icon=["genetics"])
    assert offered(game, "set") == {"circle", "triangle", "square", *ICONS}
    assert refusal(game, "set circle society") == "one_die_only"
    assert results(game, "set square") == changes("+square.genetics")
    assert results(game, "set warfare") == changes("+triangle.warfare")


def test_the_wild_face_gives_a_choice_among_the_tiles_that_are_left():
    game = researching(["circle.warfare", "circle.society"], icon=["any"])
    assert results(game, "set circle") == changes("+circle.time_travel | +circle.genetics | +circle.technology")


def test_when_the_tile_is_gone_either_die_is_rerolled_until_one_is_there():
    game = researching(["circle.warfare"], icon=["warfare", "warfare", "society"], shape=["circle", "square"])
    assert results(game, "set circle") == changes("+circle.society | +square.warfare")


def test_a_die_cannot_be_set_to_a_tile_or_face_that_is_gone():
    game = researching([f"circle.{icon}" for icon in ICONS] + ["square.society"], held="#411 W")
    assert refusal(game, "set circle") == refusal(game, "set square society") == "no_such_breakthrough"


@pytest.mark.parametrize("face", ["square", "society"])
def test_the_last_tile_is_always_found(face):
    assert results(researching(ALL_BREAKTHROUGHS[:-1]), f"set {face}") == changes("+square.society")


def test_research_needs_a_tile_in_the_supply():
    game = table("scientist exosuit", " ".join(f"3{tile}" for tile in ALL_BREAKTHROUGHS))
    assert refusal(game, "place scientist research.1") == "no_breakthroughs"
