"""Polish, Russian and Korean as they ship: whole, up to date, fitting, and changed at once."""

import json
import re

import pygame
import pytest

from game import Game
from game.catalog.catalog import standard_catalog
from game.cli import main
from game.core import text
from game.core.text import ENGLISH, language, set_language, text_folder
from game.kit.scene import Scene
from game.kit.text import Style, kept_together, unmarked
from game.loop.screens.table import TableScene as LoopTable
from game.session.languages import language_for, language_names, nearest_code, start_in
from game.session.profile.settings import load_settings
from game.session.results.records import seat_results
from game.session.saving import saves
from game.ui import app
from game.ui.reference.book import Book
from game.ui.reference.search import Index
from game.ui.scenes.table import TableScene
from tests.support import proofs
from tests.support.desk import LARGE, SMALL, Desk, shared_canvas
from tests.support.inspection import pixels, tips, tips_cut_short
from tests.support.playing import DUEL, played
from tests.support.proofs import SCREENS, SMALLEST, drawn_flaws, speaking

CODES = ("pl", "ru", "ko")
LANGUAGES = {code: language_for(code) for code in CODES}


def test_each_is_named_in_its_own_words():
    assert language_names() == {"en": "English", "ko": "한국어", "pl": "Polski", "ru": "Русский"}


@pytest.mark.parametrize("code", (ENGLISH, *CODES))
def test_check_finds_nothing_missing_broken_or_outdated(code, capsys):
    folder = text_folder() / code
    assert main(["check", str(folder)]) == 0
    assert capsys.readouterr() == (f"{folder} is fine.\n", "")


@pytest.mark.parametrize("code", CODES)
def test_the_shipped_fonts_have_every_letter(code):
    own = LANGUAGES[code]
    letters = "".join((*own.own.values(), *(form for forms in own.forms.values() for form in forms.values())))
    assert shared_canvas().typesetter.fonts.borrowed(letters) == []


def unexpected(found):
    """As in English, a typed name may end in dots."""
    return [flaw for flaw in found if not (flaw.startswith("dots") and "Żółć" in flaw)]


@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_fits_in_every_language(name):
    """A table is set up once and then changes its language, as it does for a player. Other screens open afresh."""

    def look(desk, codes):
        for size in (SMALLEST, LARGE):
            desk.resize(size)
            for code in codes:
                set_language(LANGUAGES[code])
                desk.stage.reword()
                assert unexpected(drawn_flaws(desk)) == [], (code, size)

    with speaking(LANGUAGES["pl"]), SCREENS[name](SMALLEST) as desk:
        is_table = [type(scene) for scene in desk.stage.scenes] in ([TableScene], [LoopTable])
        look(desk, CODES if is_table else CODES[:1])
    for code in () if is_table else CODES[1:]:
        with speaking(LANGUAGES[code]), proofs.own_home(), SCREENS[name](SMALLEST) as desk:
            look(desk, [code])


@pytest.mark.parametrize("code", (ENGLISH, *CODES))
def test_every_superproject_is_named_whole_beside_its_price_on_the_narrowest_card(code):
    with speaking(code), SCREENS["all_prices"](SMALLEST) as desk:
        state = desk.game.state
        projects = [*state.catalog.projects]
        for size in (SMALLEST, LARGE):
            desk.resize(size)
            for first in range(0, len(projects), 5):
                state.timeline = (*(projects * 2)[first : first + 5], *state.timeline[5:])
                desk.stage.reword()
                assert unexpected(drawn_flaws(desk)) == [], size
                assert all(desk.reads(text.say(f"name.{name}").split()[-1]) for name in state.timeline[:5])


def test_a_long_word_for_the_impact_ends_before_the_next_era():
    with speaking(LANGUAGES["pl"]), SCREENS["power_up_b"](LARGE) as desk:
        strip = next(target.box for target in desk.stage.targets() if target.name == "impact")
        (label,) = (written.rect for written in desk.stage.canvas.written if written.text == "Uderzenie")
        assert label.right <= desk.stage.canvas.rect(strip).right


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("name", ["fullest", "chronossus_modules", "loop_crowded"])
def test_and_so_do_the_tips(name, code):
    with speaking(LANGUAGES[code]), SCREENS[name](SMALLEST) as desk:
        assert tips_cut_short(desk) == []


@pytest.mark.parametrize("code", CODES)
def test_and_both_references(code):
    """Every fifth page of Anachrony's: `tests.support.proofs` draws them all."""
    with speaking(LANGUAGES[code]):
        with SCREENS["rules"](SMALLEST) as desk:
            pages = [*Book(standard_catalog()).pages][CODES.index(code) :: 5]
            assert [flaw for page in pages for flaw in proofs.page_flaws(desk, page)] == []
        with SCREENS["loop_rules"](SMALLEST) as desk:
            assert proofs.loop_page_flaws(desk) == []


@pytest.mark.parametrize("code", CODES)
def test_a_game_is_told_with_every_case_and_stored_the_same(code):
    def stored():
        game = played(Game.new({"seed": 3, "opponent": "chronossus", "modules": ["pioneers", "quantum_loops"]}))
        return game, saves.encode(game.save_data()), seat_results(game)

    _, *in_english = stored()
    with speaking(LANGUAGES[code]), proofs.missing_forms() as missing:
        game, *translated = stored()
        told = " ".join(game.log_lines())
        Book(standard_catalog())
    assert translated == in_english and missing == set()
    assert code == "pl" or not re.search(r"[a-z]{3}|\(가\)|\(를\)", told)


def open_settings(desk):
    if isinstance(desk.scene, TableScene | LoopTable) or desk.enabled("menu"):
        desk.click("menu")
    desk.click("settings")


def a_lesson(size):
    desk = Desk(size)
    desk.click("learn", "lesson.workers")
    return desk


@pytest.mark.parametrize("name", ["menu", "turn", "hand_over", "chronossus_turn", "loop_menu", "loop_guide", "lesson"])
def test_settings_change_the_language_at_once(name):
    def seen(desk):
        return "menu" in name or pixels(desk), desk.texts(), tips(desk)  # A menu keeps no picture of its words.

    scenario = SCREENS.get(name, a_lesson)
    with speaking(LANGUAGES["ru"]), proofs.own_home(), scenario(SMALL) as desk:
        expected = seen(desk)
    with scenario(SMALL) as desk:
        shown: Scene = desk.scene
        open_settings(desk)
        desk.click("language.ru")
        assert desk.reads("Язык")
        while desk.scene is not shown:
            desk.key(pygame.K_ESCAPE)
        assert seen(desk) == expected
    assert load_settings()[0].language == "ru"


def launched(monkeypatch, locales, *arguments):
    """The language in which the window opens. It stores its settings, as it does when it has found its place."""
    found = []

    def look(loop, recover):
        found.append(language().code)
        recover.__self__.keep_settings()

    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    monkeypatch.setattr(app.Loop, "run", look)
    monkeypatch.setattr(app.signal, "signal", lambda *_: None)
    monkeypatch.setattr(app.pygame, "quit", lambda: None)  # Other tests share its fonts.
    assert main([*arguments, "--size", "1280x720"]) == 0
    return found[0]


def test_only_the_first_launch_follows_the_system_and_an_override_is_not_kept(monkeypatch):
    system = [{"language": "uk", "country": "UA"}, {"language": "ko", "country": None}]
    assert launched(monkeypatch, system, "--language", "ru") == "ru"
    assert launched(monkeypatch, [{"language": "pl", "country": "PL"}]) == "ko"
    assert launched(monkeypatch, [], "loop", "--language", "EN") == "en"


@pytest.mark.parametrize(
    ("wanted", "code"), [(["pl_PL"], "pl"), (["de_DE", "ru-RU"], "ru"), (["en_US", "pl"], "en"), ([], "en")]
)
def test_the_nearest_language(wanted, code):
    assert nearest_code(wanted) == code


def test_replay_and_screenshot_take_a_language(tmp_path, capsys):
    played(Game.new(DUEL)).save(file := tmp_path / "game.json")

    def run(*arguments):
        assert main([arguments[0], str(file), *arguments[1:]]) == 0
        return capsys.readouterr().out

    assert "Ada pasuje." in run("replay", "--language", "pl") and "Ada passed." in run("replay")
    assert json.loads(run("replay", "--json", "--language", "ko")) == json.loads(run("replay", "--json"))
    for code in ("en", "ko"):
        run("screenshot", "--size", "1280x720", "--out", str(tmp_path / code), "--language", code)
    assert (tmp_path / "en").read_bytes() != (tmp_path / "ko").read_bytes()
    with pytest.raises(SystemExit) as stopped:
        main(["replay", str(file), "--language", "de"])
    assert stopped.value.code == 2 and "'de' is unknown. It can be en, ko, pl, ru" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("code", "queries"),
    [
        ("pl", ["egzoszkieletów", "fabryce", "Wodzie", "naukowcem", "radzie swiatowej"]),
        ("ru", ["экзоскелетами", "заводе", "водой", "ученого", "всемирного совета"]),
        ("ko", ["엑소수트를", "공장에서", "물을", "과학자가", "세계 의회에서"]),
    ],
)
def test_the_reference_finds_and_links_inflected_forms(code, queries):
    pages = ["exosuits", "factory", "water", "scientist", "action.council"]
    with speaking(LANGUAGES[code]):
        book = Book(standard_catalog())
        index = Index(book)
        assert [index.search(query)[0].page.name for query in queries] == pages
        assert [mention.page for mention in book.mentions(", ".join(queries))] == pages


def test_korean_lines_break_between_words_and_not_before_a_bound_noun():
    def lines(words, letters):
        typesetter = shared_canvas().typesetter
        width = typesetter.fonts.width("가" * letters, 20, False) + 3
        return [
            unmarked("".join(run.text for run in line))
            for line in typesetter.lines(words, Style(20, (0,) * 3, False, 0), width)
        ]

    assert lines("일꾼을 놓을 수 있습니다.", 6) == ["일꾼을", "놓을 수", "있습니다."]
    assert lines("엑소크로울러입니다.", 9) == ["엑소크로울러입니", "다."]


def test_a_line_does_not_end_on_a_preposition_of_one_letter():
    assert kept_together("Praca w Kopalni i вода в эре, a Lab") == "Praca w\xa0Kopalni i\xa0вода в\xa0эре, a Lab"


@pytest.mark.parametrize("code", CODES)
def test_the_menu_shows_before_the_rest_of_its_language_is_read(code):
    with speaking(LANGUAGES[code]), Desk() as desk:
        expected = desk.texts()
    start_in(code)
    with Desk() as desk:
        assert desk.texts() == expected and text._whole
    assert text.say("item.genius", count=5) == LANGUAGES[code].say("item.genius", count=5)
