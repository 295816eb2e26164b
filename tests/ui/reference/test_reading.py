"""Searching, following links and scrolling, through real events."""

import os

import pygame
import pytest

from game.catalog.catalog import standard_catalog
from game.catalog.editions import catalog_for
from game.kit.canvas import Target
from game.ui.reference.book import book_for
from game.ui.scenes.rules import RulesScene
from tests.support.desk import SMALL, Desk, Typist
from tests.support.inspection import SIZES, assert_fits_every_size, fine_flaws, flaws
from tests.support.scenarios import menu

NAMES = list(book_for(standard_catalog()).pages)


def write(desk, text):
    for letter in text:
        desk.key(pygame.K_a)
        desk.type(letter)
        desk.stage.targets()


def listed(desk):
    return [target.name.removeprefix("entry.") for target in desk.stage.targets() if target.name.startswith("entry.")]


def focused(desk):
    desk.stage.targets()
    return desk.stage.hovered.name


SCENARIOS = {
    "search": menu("rules", lambda desk: write(desk, "tired worker")),
    "search_in_vain": menu("rules", lambda desk: desk.type("W" * 80)),
}


@pytest.fixture
def desk():
    with Desk() as desk:
        desk.click("rules")
        yield desk


@pytest.mark.parametrize("name", SCENARIOS)
def test_it_fits(name):
    with SCENARIOS[name](SMALL) as desk:
        assert_fits_every_size(desk)


def read_through(desk, name):
    assert desk.scene.explain(Target(f"link.{name}", desk.stage.canvas.box))
    while True:
        assert flaws(desk) + fine_flaws(desk) == [], name
        if not desk.enabled("down"):
            return
        desk.key(pygame.K_PAGEDOWN)


@pytest.mark.parametrize(("size", "text_size"), [*((size, "normal") for size in SIZES), (SMALL, "largest")])
def test_every_page_fits(desk, size, text_size):
    desk.resize(size)
    desk.shell.change("text_size", text_size)
    # The whole book takes seconds at each size, so beyond the tightest each size takes its share of the pages.
    whole = size == SIZES[0] or os.environ.get("EVERY_PAGE")
    for name in NAMES if whole else NAMES[SIZES.index(size) + (text_size != "normal") * 10 :: 40]:
        read_through(desk, name)


def test_the_pages_that_the_revised_edition_changes_fit(desk):
    old, catalog = book_for(standard_catalog()).pages, catalog_for("revised")
    changed = [name for name, page in book_for(catalog).pages.items() if page != old[name]]
    assert "leader.samira" in changed
    desk.shell.push("rules", catalog)
    for name in changed:
        read_through(desk, name)


@pytest.mark.parametrize(
    ("query", "page"),
    [
        ("313", "building.313"),
        ("#104", "building.104"),
        ("lab 41", "building.410"),
        ("EXOCR", "superproject.exocrawler"),
        ("żàïdá", "leader.zaida"),
        ("nature's", "evacuation.natures_resurgence"),
        ("supply", "action.supply"),
        ("paradox", "paradoxes"),
        ("motivated", "workers"),
        ("share the win", "scoring"),
    ],
)
def test_typing_brings_up_the_best_page(desk, query, page):
    write(desk, query)
    assert (desk.scene.shown.name, listed(desk)[0]) == (page, page)


def test_titles_come_before_text(desk):
    write(desk, "genius")
    assert listed(desk)[0] == "genius"
    assert "missed" in listed(desk)
    write(desk, " qqq")
    assert listed(desk) == []
    assert desk.reads("No page has all of those words")


def test_a_match_far_down_a_page_is_brought_into_view(desk):
    write(desk, "icons closer")
    assert desk.scene.shown.name == "icons"
    assert desk.reads("brings the Impact closer")


def test_erasing_a_search_returns_to_the_page_and_no_further(desk):
    desk.click("page.time", "card.focus")
    write(desk, "mine")
    for _ in range(9):
        desk.key(pygame.K_BACKSPACE)
    assert desk.scene.shown.name == "focus"


def test_links_and_back(desk):
    desk.click("page.actions", "card.action.mine", "link.engineer", "see.genius", "next")
    for page in ("exosuits", "genius", "engineer", "action.mine", "actions"):
        assert desk.scene.shown.name == page
        desk.click("back")
    assert not desk.enabled("back")


def test_back_restores_the_search_and_the_place_on_the_page(desk):
    write(desk, "chronobot")
    desk.click("entry.chronobot", "down")
    before = desk.texts()
    desk.click("see.bot_levels")
    assert desk.reads("Expert")
    desk.key(pygame.K_BACKSPACE)
    assert desk.texts() == before


def test_the_wheel_scrolls_what_it_is_over(desk):
    desk.click("page.modules", "card.module.doomsday", "entry.experiments")
    entries = listed(desk)
    desk.move("card.experiment.ai_research")
    desk.send(pygame.MOUSEWHEEL, y=-30)
    assert desk.enabled("card.experiment.pocket_universe")
    assert listed(desk) == entries
    desk.move("entry.experiments")
    desk.send(pygame.MOUSEWHEEL, y=-30)
    assert listed(desk)[-1] == "house_rules"
    assert desk.enabled("card.experiment.pocket_universe")


def test_the_bar_can_be_dragged(desk):
    desk.click("page.icons")
    (edge,) = (target.box.right for target in desk.stage.targets() if target.name == "next")
    x = (edge + 9) * desk.stage.canvas.scale
    desk.press((x, 200))
    desk.move((x, 690))
    desk.rest(0.1)
    assert desk.reads("Force Workers")
    desk.release((x, 150))
    desk.move((x, 690))
    desk.rest(0.1)
    assert desk.reads("Any Worker")


def test_it_works_by_keyboard_alone():
    with Typist() as desk:
        desk.click("rules")
        write(desk, "power pl")
        desk.key(pygame.K_RETURN)
        assert focused(desk) == "entry.power_plant"
        for _ in range(15):  # Past the end of what the list first showed.
            desk.key(pygame.K_DOWN)
        desk.key(pygame.K_RETURN)
        assert desk.scene.shown.name == "building.115"
        desk.click("link.gold", "page.icons")
        desk.key(pygame.K_END)
        assert desk.reads("Force Workers")
        desk.key(pygame.K_HOME)
        assert desk.reads("Any Worker")
        desk.key(pygame.K_PAGEDOWN)
        assert not desk.reads("Any Worker")
        desk.key(pygame.K_PAGEUP)
        assert desk.reads("Any Worker")
        desk.key(pygame.K_BACKSPACE)
        desk.key(pygame.K_BACKSPACE)
        assert desk.scene.shown.name == "building.115"
        desk.key(pygame.K_ESCAPE)
        assert desk.reads("Type to search")
        desk.key(pygame.K_ESCAPE)
        assert not isinstance(desk.scene, RulesScene)
