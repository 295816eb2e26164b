import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.catalog.catalog import standard_catalog
from game.kit import focus
from game.kit.dialogs import Dialog
from game.rules.steps import STEPS, Decision
from game.ui.table.board import layout as layout_module
from game.ui.table.board import platforms
from game.ui.table.board.extensions import Landmark
from game.ui.table.board.layout import layout
from game.ui.table.prompts import PROMPTS
from tests.support import expansion_scenarios, scenarios
from tests.support.desk import LARGE, SMALL, Desk
from tests.support.inspection import SIZES, assert_fits_every_size, fine_flaws, flaws, tips_cut_short
from tests.support.scenarios import scene

SCENARIOS = scenarios.SCENARIOS | expansion_scenarios.SCENARIOS
KINDS = {kind for kind, step in STEPS.items() if issubclass(step, Decision)}
CATALOG = standard_catalog()


def every_flaw(desk):
    return flaws(desk) + fine_flaws(desk)


@pytest.mark.parametrize("name", SCENARIOS)
def test_nothing_is_clipped_overlapping_or_unexplained(name):
    with SCENARIOS[name](SMALL) as desk:
        assert_fits_every_size(desk, every_flaw)


def test_every_kind_of_decision_has_a_prompt():
    from_modules = {kind for kind in KINDS if STEPS[kind].module} | {"draft"}  # The next test answers these too.
    assert set(PROMPTS) == KINDS - from_modules


@pytest.mark.parametrize("kind", sorted(KINDS))
def test_the_first_and_the_last_answer_to_every_kind_of_decision_can_be_given(kind):
    for index in (0, -1):  # The last is to decline, where that is allowed.
        with SCENARIOS[kind](SMALL) as desk:
            assert desk.table.play.asked.kind == kind
            command, before = desk.game.legal_commands()[index], len(desk.moves)
            desk.answer(command)
            assert desk.moves[before] == str(command)


@pytest.mark.parametrize("size", [(1024, 576), (1280, 1024), (2560, 1080)])
def test_the_table_follows_a_resize(size):
    with SCENARIOS["turn"](SMALL) as desk:
        desk.resize(size)
        desk.drag("worker.scientist", "purify")
        assert desk.moves == ["place scientist purify"]
        assert flaws(desk) == []


POOLS = ["pool.recruit", "pool.mine"]
ALWAYS = ["goods.water", "active", "market", "era.1", "seat.1", "evacuation_card"]


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("warp", [*POOLS, "construct.1", "mine.3", "goal.water"]),
        ("leader", POOLS),
        ("draft", POOLS),
        ("copy_action", POOLS),
        ("research", ["offer.superproject.exocrawler", "breakthroughs"]),
        ("pay_breakthroughs", ["offer.superproject.exocrawler"]),
        ("range", ["warp.0.1.gold"]),
        ("warp_order", ["slot.4.7"]),
        ("trajectory", ["save_earth.3", "seal_fate.1", "impact"]),
    ],
)
def test_a_tray_leaves_in_view_what_its_choice_depends_on(name, needed):
    with SCENARIOS[name](SMALL) as desk:
        assert desk.find("tray")
        assert {*ALWAYS, *needed} - {target.name for target in focus.in_reach(desk.stage.targets())} == set()


def test_each_site_for_a_superproject_is_one_box_over_its_two_spots():
    with SCENARIOS["site"](SMALL) as desk:
        boxes = {target.name: target.box for target in desk.stage.targets()}
        assert [name for name in boxes if name.startswith("spot.") and desk.enabled(name)] == [
            "spot.factory.1",
            "spot.lab.1",
        ]
        assert boxes["spot.lab.1"].right == pytest.approx(boxes["spot.life_support.2"].right)


def test_sites_that_share_a_spot_can_be_told_apart():
    with SCENARIOS["site_anywhere"](SMALL) as desk:
        assert desk.reads("Left and middle")
        assert desk.reads("Middle and right")
        desk.click("spot.lab.2")
        assert desk.moves[-1] == "site lab.2"


def tips_fit(desk):
    assert tips_cut_short(desk) == []


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("number", range(1, 16))
def test_every_building_fits_on_offer_and_on_the_board(number, size):
    offer, owned = ([row + n for row in (100, 200, 300, 400)] for n in (number, number % 15 + 1))
    with Desk.at({"offer": offer, "seats": [{"buildings": owned}]}, size) as desk:
        assert every_flaw(desk) == []
        tips_fit(desk)


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("start", range(0, 18, 3))
def test_every_superproject_leader_and_collapsing_tile_fits(start, size):
    names = list(CATALOG.superprojects) * 2
    tiles = {
        action: [name for name, tile in CATALOG.collapsing.items() if tile.action == action] * 2
        for action in ("construct", "recruit", "research")
    }
    position = {
        "era": 6,
        "timeline": names[start : start + 3],
        "collapsing": {action: own[start // 3 : start // 3 + 3] for action, own in tiles.items()},
        "seats": [{"superprojects": names[start + 3 : start + 6]}],
    }
    seats = [{"leader": p.leaders[start % 2], "evacuation": p.evacuations[start % 2]} for p in CATALOG.paths.values()]
    with Desk.at(position, size, seats, board_side="B", modules=["quantum_loops"] * (start > 12)) as desk:
        for who in range(4):
            desk.move(f"seat.{who}")
            assert every_flaw(desk) == []
        tips_fit(desk)


@pytest.mark.parametrize("start", range(0, 30, 7))
def test_every_experiment_fits(start):
    position = {"era": 6, "experiments": list(CATALOG.experiments)[start : start + 7]}
    with Desk.at(position, modules=["doomsday", "doomsday_enhancement"]) as desk:
        for size in SIZES[:4]:
            desk.resize(size)
            assert every_flaw(desk) == []
        tips_fit(desk)


@pytest.mark.parametrize("text", ["word " * 2000, "/" + "x" * 4000])
def test_a_dialog_keeps_its_buttons_on_screen_with_any_text(text):
    with Desk() as desk:
        desk.shell.change("text_size", "largest")
        desk.stage.push(Dialog(text, "Go on", lambda: None))
        for size in SIZES:
            desk.resize(size)
            assert flaws(desk) == []
            assert desk.find("confirm") != desk.find("cancel")


def test_the_world_takes_two_fifths_of_the_window():
    for size in SIZES:
        with SCENARIOS["turn"](size) as desk:
            desk.stage.targets()
            screen = desk.stage.canvas.box
            world = layout(screen, desk.game.state).world
            assert world.w * world.h >= 0.4 * screen.w * screen.h, size


@pytest.mark.parametrize("name", [*sorted(KINDS), "paradox", "draft_reveal", "trajectory"])
def test_a_tray_cuts_through_nothing(name):
    with SCENARIOS[name](SMALL) as desk:
        targets = desk.stage.targets()
        for index, tray in ((index, target) for index, target in enumerate(targets) if target.name == "tray"):
            assert [target.name for target in targets[:index] if target.box.overlap(tray.box)] == []


def test_there_is_room_for_three_landmarks_with_seven_superprojects_and_eight_warp_tiles_on_an_era(monkeypatch):
    added = SimpleNamespace(
        has_annex=False, timeline_height=0, landmarks=[Landmark(name, "districts/observatory") for name in "abc"]
    )
    with scene(era=6)(SMALL) as desk:
        names = [target.name for target in desk.stage.targets()]
        assert sum(name.startswith("offer.superproject") for name in names) == 7
        assert sum(bool(re.match(r"warp\.\d\.1\.", name)) for name in names) == 8
        crowded = layout_module._layout.__wrapped__(desk.stage.canvas.box, (added,))
        assert min(crowded.districts[name].w for name in "abc") >= platforms.WIDTH * 1.12
        own = {name: box for name, box in crowded.districts.items() if name not in "abc"}
        monkeypatch.setattr(layout_module, "_layout", lambda *_: replace(crowded, districts=own))
        desk.stage.redraw()
        assert every_flaw(desk) == []
