import pytest

from game.catalog.catalog import standard_catalog
from game.kit import focus, widgets
from game.kit.dialogs import Dialog
from game.kit.widgets import Button
from game.rules.steps import STEPS, Decision
from game.ui.scenes.table import TableScene
from game.ui.table.prompts import PROMPTS
from tests.support.desk import LARGE, SMALL, Desk
from tests.support.inspection import SIZES, assert_fits_every_size, fine_flaws, flaws
from tests.support.scenarios import SCENARIOS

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


def test_a_fifth_button_fits_in_the_top_bar(monkeypatch):
    usual = TableScene.buttons
    monkeypatch.setattr(TableScene, "buttons", lambda table: [Button("more", "Suggest", print), *usual(table)])
    with SCENARIOS["doomsday"](SMALL) as desk:
        assert_fits_every_size(desk, every_flaw)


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
    desk.stage.paint(desk.surface)
    canvas, screen = desk.stage.canvas, desk.surface.get_rect()
    for target in [target for target in desk.stage.targets() if target.tip]:
        canvas.written = []
        widgets.tooltip(canvas, target.tip(), target.box, target.region)
        assert all(screen.contains(text.rect) and not text.cut for text in canvas.written), target.name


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
    with Desk.at(position, size, seats, board_side="B") as desk:
        for who in range(4):
            desk.move(f"seat.{who}")
            assert every_flaw(desk) == []
        tips_fit(desk)


@pytest.mark.parametrize("start", range(0, 20, 7))
def test_every_experiment_fits(start):
    position = {"era": 6, "experiments": list(CATALOG.experiments)[start : start + 7]}
    with Desk.at(position, modules=["doomsday"]) as desk:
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


@pytest.mark.parametrize("name", ["turn", "doomsday"])
def test_a_tip_from_the_market_or_the_main_board_leaves_the_prompt_and_the_goods_in_view(name):
    with SCENARIOS[name](SMALL) as desk:
        canvas, targets = desk.stage.canvas, desk.stage.targets()
        prompt = next(target.box for target in targets if target.name == "pass")
        for target in targets:
            if target.name.startswith("offer.building") or target.name in CATALOG.main_spaces:
                canvas.written = []
                widgets.tooltip(canvas, target.tip(), target.box, target.region)
                assert max(text.rect.bottom for text in canvas.written) <= canvas.rect(prompt).top, target.name
