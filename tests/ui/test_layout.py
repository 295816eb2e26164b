import pytest

from game.catalog.catalog import standard_catalog
from game.rules.steps import STEPS, Decision
from game.ui.kit import widgets
from game.ui.scenes.dialogs import Dialog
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
    assert set(PROMPTS) == KINDS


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
