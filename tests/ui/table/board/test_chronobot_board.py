"""The Chronobot's board and the draft's cards: what they show, and that all of it can be read and pointed at."""

import math
from itertools import combinations
from random import Random

import pytest

from game.catalog.catalog import standard_catalog
from game.kit.geometry import Box
from game.kit.text import line_height, unmarked
from game.ui.table.board import circuits
from tests.support.desk import LARGE, SMALL, Desk
from tests.support.inspection import assert_fits_every_size
from tests.support.scenarios import SCENARIOS, SOLO, first_choices, opening, scene

RULES = standard_catalog().chronobot
ONWARD = {name: space.next for name, space in RULES.spaces.items()}
ROOM = Box(0, 0, 1100, 164)
OWN = ("outlook", "token", "set", "space", "room", "chronobot", "building", "superproject", "card", "first")
FULL = {"buildings": [101, 102, 103, 201, 301, 401], "superprojects": ["cloning_vat"], "exosuits": 3}


def full_board(size):
    desk = Desk.at({"era": 6, "seats": [{}, FULL]}, size, [{"path": "harmony", "leader": "zaida"}], **SOLO)
    desk.click("seat.1")
    return desk


def own_targets(desk):
    return [target for target in desk.stage.targets() if target.name.partition(".")[0] in OWN]


SHOWN = {
    **{name: SCENARIOS[name] for name in ("draft_goals", "warp_order")},
    "full_board": full_board,
    "after_a_roll": scene(
        ("worker.scientist", "purify"), "end_turn", Desk.run_on, "seat.1", setup=SOLO, rolls={"chronobot": [3]}
    ),
    **{f"draft_{n}": opening(n, "continue", modules=["asset_draft"]) for n in (2, 3)},
    "last_cards": opening(4, first_choices(8), Desk.run_on, modules=["asset_draft"]),
}


@pytest.mark.parametrize("name", SHOWN)
def test_every_target_is_24_pixels_in_the_smallest_window(name):
    with SHOWN[name]((1280, 720)) as desk:
        own = own_targets(desk)
        assert len(own) >= 2
        assert [target.name for target in own if min(desk.stage.canvas.rect(target.box).size) < 24] == []


@pytest.mark.parametrize("name", ["after_a_roll", "draft_2", "draft_goals"])
def test_no_text_has_to_shrink_below_17(name):
    with SHOWN[name](LARGE) as desk:
        boxes = [desk.stage.canvas.rect(target.box) for target in own_targets(desk)]
        lines = [line for line in desk.stage.canvas.written if any(box.contains(line.rect) for box in boxes)]
        assert len(lines) >= 8
        assert [line.text for line in lines if line.rect.h < line_height(17)] == []


def test_a_full_board_fits_every_size():
    with full_board(SMALL) as desk:
        assert_fits_every_size(desk)


def test_a_rolled_token_is_shown_on_its_next_space():
    def told(name):
        tip = next(target for target in desk.stage.targets() if target.name == name).tip()
        return unmarked(" ".join(tip.lines))

    with SHOWN["after_a_roll"](SMALL) as desk:
        assert "rolls a" not in told("space.mine")
        assert all(words in told("space.life_support") for words in ("rolls a 3", "rolls a 4", "on to Recruit"))
        assert "on to Recruit" in told("token.3")


def test_the_printed_board_is_three_loops_whose_arrows_join_neighbours():
    laid = circuits.lay_out(ROOM, ONWARD, RULES.tokens)
    assert [len(circuit.cells) for circuit in laid] == [3, 8, 2]
    cells = {name: cell for circuit in laid for name, cell in circuit.cells.items()}
    arrows = [circuits.ends(cell, cells[ONWARD[name]]) for name, cell in cells.items()]
    assert max(math.dist(*arrow) for arrow in arrows) < 1.5 * circuits.GAP
    assert min(math.dist(a, b) for one, other in combinations(arrows, 2) for a in one for b in other) > 24


def test_any_rewiring_by_house_rules_shows_each_token_and_where_it_goes():
    rng = Random(1)
    for _ in range(300):
        onward = {name: rng.choice(list(ONWARD)) for name in ONWARD}
        laid = circuits.lay_out(ROOM, onward, RULES.tokens)
        names = [name for circuit in laid for name in circuit.cells]
        assert len(names) == len(set(names))
        assert set(RULES.tokens) <= set(names)
        assert all(onward[name] in circuit.cells for circuit in laid for name in circuit.cells)
        assert laid[-1].box.right == pytest.approx(ROOM.right)
