"""What the reference says."""

import re
from dataclasses import fields, replace

import pytest

from game.catalog.catalog import standard_catalog
from game.catalog.editions import catalog_for
from game.catalog.modules import MODULES, domains
from game.catalog.vocabulary import BREAKTHROUGHS, EDITIONS, GOODS, PHASES, WORKERS
from game.core.text import sentences
from game.kit.text import ATOM, ICON, LABEL, unmarked
from game.ui.reference.book import Book
from game.ui.reference.notes import edition_word, vocabulary
from game.ui.reference.page import Gallery
from tests.support.desk import shared_canvas

BOOK = Book(standard_catalog())
FAMILIES = {
    "actions": "action", "buildings": "building", "superprojects": "superproject", "leaders": "leader",
    "collapsing": "collapsing", "evacuations": "evacuation", "goals": "goal", "boards": "board", "paths": "path",
    "experiments": "experiment", "slot_effects": "slot", "timeline_tiles": "timeline_tile", "asset_cards": "asset_card",
    "adventures": "adventure", "loops": "loop", "rifts": "rift",
}  # fmt: skip
SECTIONS = {
    "pools": "mine_pool", "box": "stock", "numbers": "scoring", "chronobot": "chronobot", "doomsday": "doomsday_track",
    "draft_kit": "module.asset_draft", "chronobot_2020": "chronobot_2020", "chronossus": "chronossus",
    "rules": "revised", "pioneers": "action.adventure", "guardian_prices": "module.guardians",
    "hypersync": "module.hypersync", "supercharges": "action.hypersync", "quantum": "module.quantum_loops",
    **dict.fromkeys(("upgrade_boards", "power_upgrades", "sensor_upgrades"), "upgrade_boards"),
}  # fmt: skip
# Text about files, settings and the command line, which speaks of no rule.
NOT_THE_GAME = ("bad.", "cli.", "fatal.", "fault.", "saves.", "load.", "save_as.", "settings.", "keys.", "menu.")
NOT_THE_GAME += ("loop.", "new_game.box.")  # The LOOP has its own reference, and a box is no term.
RUNG = re.compile(r"ladder\.\w+\.name")  # A title, such as The Old Rival.
NOT_TERMS = {
    "Ctrl", "Shift", "Tab", "Enter", "Escape", "Backspace", "Space", "Page", "Up", "Down", "Left", "Right",
    "Home", "End", "YAML", "II", "III", "LOOP",
}  # fmt: skip


def told(name, book=BOOK):
    return " ".join(unmarked("\n".join(book.pages[name].texts()).replace("\n", " ")).split())


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_component_has_a_page(edition):
    catalog = catalog_for(edition)
    assert {field.name for field in fields(catalog)} == {*FAMILIES, *SECTIONS}
    names = [f"{kind}.{name}" for family, kind in FAMILIES.items() for name in getattr(catalog, family)]
    for kind, own in {
        "phase": PHASES, "module": MODULES, "die": domains()["die"], "bot": domains()["chronobot_action"],
        "action_tile": standard_catalog().domains["action_tile"], "objective": standard_catalog().domains["objective"],
        "breakthrough": BREAKTHROUGHS,
        "warp_tile": catalog.box.warp_tiles,
    }.items():  # fmt: skip
        names += [f"{kind}.{name}" for name in own]
    pages = Book(catalog).pages
    assert [name for name in (*names, *SECTIONS.values(), *WORKERS, *GOODS) if name not in pages] == []
    assert [name for name in names if not pages[name].blocks] == []


def terms_without_a_page(texts):
    """A capital within a sentence marks a term of the game. A button's own label is not one."""
    labels = {text for key, text in sentences().items() if not key.startswith("reference.") and text.isalpha()}
    named = {text for key, text in sentences().items() if key.startswith(("name.", "phase.", "measure.", "score."))}
    found, everyday = set(), set(re.findall(r"\b[a-z]+", " ".join(sentences().values())))
    for text in (re.sub(r"\n +", " ", text) for text in texts):
        for start, end, _ in BOOK.mentions(text):
            text = text[:start] + "x" * (end - start) + text[end:]
        found |= set(re.findall(r"(?<=[\w,;] )[A-Z][A-Za-z]+", text))
        # A value that is put in may be a whole sentence, so an everyday word can follow it.
        found |= {word for word in re.findall(r"(?<=} )[A-Z][A-Za-z]+", text) if word.lower() not in everyday}
    return found - NOT_TERMS - (labels - named)


def test_every_term_that_the_window_uses_has_a_page():
    texts = [text for key, text in sentences().items() if not key.startswith(NOT_THE_GAME) and not RUNG.fullmatch(key)]
    assert len(texts) > 1000
    assert terms_without_a_page(texts) == set()
    assert terms_without_a_page(["Spend a Flux Core."]) == {"Flux"}


def test_every_name_that_the_table_shows_has_a_page():
    families = ("name.", "phase.", "goal.", "score.", "measure.")
    names = [text for key, text in sentences().items() if key.startswith(families) and text[0].isupper()]
    assert [name for name in names if not BOOK.mentions(name)] == ["Player {number}", "Total"]


def test_a_page_speaks_of_each_term_that_leads_to_it():
    def silent(page, term):
        return term.lower()[:-1][:6] not in f"{page.title} {told(page.name)}".lower()

    assert [(page.name, term) for page in BOOK.pages.values() for term in page.terms if silent(page, term)] == []


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_link_and_picture_exists_and_no_two_titles_are_alike(edition):
    pages, atlas = Book(catalog_for(edition)).pages, shared_canvas().sprites.atlas
    for page in pages.values():
        cards = [name for block in page.blocks if isinstance(block, Gallery) for name in block.pages]
        atoms = ATOM.findall(" ".join((*page.texts(), page.art.stamp, page.art.caption)))
        assert {*page.see, *cards} <= pages.keys(), page.name
        assert {page.art.sprite, *(a[1:].split(LABEL)[0] for a in atoms if a[0] == ICON)} <= atlas.keys(), page.name
        assert not re.search(r"[{}<>]|None", told(page.name)), page.name
    assert len({page.title for page in pages.values()}) == len(pages)


def test_every_ruling_is_shown_somewhere():
    used = set()
    for catalog in map(catalog_for, EDITIONS):
        used |= {edition_word(catalog, word) for own in catalog.abilities.values() for word in vocabulary(own)}
        used |= {word for board in catalog.boards.values() for word in board.modifiers}
    notes = {key.removeprefix("reference.note.") for key in sentences() if key.startswith("reference.note.")}
    assert notes - used == set()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("building.313", "Pay 1 Uranium to gain 6 Water and 1 VP"),
        ("building.310", "The Worker is lost in Clean up"),
        ("superproject.continuum_stabilizer", "up to 3 of your Warp tiles"),
        ("evacuation.industrial_revolution", "It scores 5 VP, plus 2 VP for each set of Engineer and Titanium"),
        ("experiment.irrigation_systems", "Pay 4 Water"),
        ("leader.wolfe", "at 2 Water each"),
        ("scientist", "It cannot take these: Recruit."),
        ("administrator", "It cannot take these: Construct and Research."),
        ("engineer", "It stays Motivated on Mine Resource."),
        ("action.council", "Left −2 Right −1"),
        ("scoring", "Anomalies: −3 each"),
        ("first_player", "0, 1, 1 and 2 extra Water"),
        ("chronobot", "it gets 6 Exosuits, or 4 after the Impact"),
        ("module.asset_draft", "8, 5 or 4 cards"),
        ("stock", "Water 70 Titanium 25"),
    ],
)
def test_it_says_what_the_rulebook_does(name, words):
    assert words in told(name)


def test_pages_follow_the_edition():
    revised = Book(catalog_for("revised"))
    assert "must be your very next move" in told("leader.valerian")
    assert "must be your very next move" not in told("leader.valerian", revised)
    assert "count as Geniuses" in told("leader.valerian", revised)
    assert "nor more than 30 VP" in told("action.evacuate", revised)
    assert "Water No limit" in told("stock", revised)
    assert "Path markers never run out" in told("free_actions", revised)
    assert told("revised") == told("revised", revised)


@pytest.mark.parametrize(
    ("rules", "name", "words"),
    [
        ({"buildings": {"201": {"vp": 9, "gain": {"gold": 4}}}}, "building.201", "It scores 9 VP"),
        ({"buildings": {"201": {"gain": {"gold": 4}}}}, "building.201", "House rules have changed this"),
        ({"actions": {"purify": {"gain": {"water": 5}}}}, "action.purify", "Gain 5 Water"),
        ({"actions": {"research": {"worker": "engineer"}}}, "scientist", "cannot take these: Recruit and Research"),
        ({"numbers": {"impact_after": 3}}, "impact", "Clean up of Era 3"),
        ({"numbers": {"warp_vp": -5}}, "warp_tile.gold", "scores −5 VP"),
        ({"box": {"paradox_die": [0, 0, 0, 3, 3, 3]}}, "phase.paradox", "brings 0 or 3 Paradoxes"),
        ({"box": {"free_action_markers": 2}}, "free_actions", "You have 2 Path markers"),
        ({"chronobot": {"water": {"water": 7}}}, "bot.water", "It gains 7 Water"),
        ({"boards": {"A": {"top_morale_vp": 8}}}, "board.A", "gives 8 VP"),
    ],
)
def test_pages_follow_house_rules(rules, name, words):
    assert words not in told(name)
    assert words in told(name, Book(catalog_for(house_rules=rules)))


@pytest.mark.parametrize("section", ["numbers", "chronobot", "chronobot_2020", "chronossus", "box", "doomsday"])
def test_every_plain_number_in_the_data_is_quoted_from_it(section):
    printed = getattr(standard_catalog(), section)
    numbers = {field.name: n for field in fields(printed) if isinstance(n := getattr(printed, field.name), int)}
    assert numbers
    for key, number in numbers.items():
        book = Book(replace(standard_catalog(), **{section: replace(printed, **{key: number + 1})}))
        assert any(list(page.texts()) != list(book.pages[name].texts()) for name, page in BOOK.pages.items()), key


def test_the_prose_holds_no_figure_of_its_own():
    prose = " ".join(text for key, text in sentences().items() if key.startswith("reference.") and key[-4:] != ".one")
    prose = re.sub(r"\{\w+\}|2017|2020|\bC\d\d\b", "", prose)  # Slots, and the names of opponents and Action tiles.
    assert set(re.findall(r"\w* ?\d+", prose)) == {"Level 1", "Level 2", "F1", "F2"}


def test_a_path_has_nine_warp_tiles_whatever_modules_are_installed():
    assert "Each Path has 9." in told("warp_tiles")
