"""A language's folder as the first release read it. test_translation.py has what has been added."""

import json

import pytest

from game import Game
from game.cli import main
from game.core import text
from game.core.atomic_files import write_json
from game.core.schema import plain
from game.core.text import ENGLISH, english, say, set_language, text_folder
from game.session import languages
from game.session.languages import Translation, language_for, language_names
from game.session.profile.settings import LastSetup, Settings, load_settings, settings_path
from game.session.profile.setup_form import setup_for
from game.session.results.records import seat_results
from game.session.saving import saves
from game.ui import app
from game.ui.reference.book import Book
from tests.support.desk import Desk, Typist
from tests.support.inspection import assert_fits_every_size
from tests.support.playing import played
from tests.test_docs import blocks

HEADING, SENTENCES = (block for block in blocks("languages.md", "yaml") if block.startswith("# data/text/pl/"))
STEP = "lesson.workers.steps.aim.text"


@pytest.fixture
def polish(tmp_path, monkeypatch):
    """The manual's example, beside English."""
    (tmp_path / "text" / "pl").mkdir(parents=True)
    (tmp_path / "text" / ENGLISH).mkdir()
    (tmp_path / "text" / ENGLISH / "language.yaml").write_bytes((text_folder() / "en/language.yaml").read_bytes())
    (tmp_path / "text" / "pl" / "language.yaml").write_text(HEADING, "utf-8")
    (tmp_path / "text" / "pl" / "game.yaml").write_text(SENTENCES, "utf-8")
    monkeypatch.setattr(languages, "text_folder", lambda: tmp_path / "text")
    monkeypatch.setattr(text, "_language", None)
    return tmp_path / "text" / "pl"


def keep(**changes):
    settings_path().parent.mkdir(exist_ok=True)
    write_json(settings_path(), plain(Settings(**changes)))


def test_what_a_language_lacks_stays_english(polish):
    assert Translation(polish).faults == []
    set_language(language_for("pl"))
    assert (say("menu.new_game"), say("menu.quit"), say("item.genius", count=5)) == ("Nowa gra", "Quit", "5 Geniuses")


def test_polish_plurals(polish):
    set_language(language_for("pl"))
    nouns = {"egzoszkielet": [1], "egzoszkielety": [2, 3, 4, 22, 104], "egzoszkieletów": [0, 5, 11, 12, 14, 21, 112]}
    for noun, counts in nouns.items():
        for count in counts:
            assert say("log.powered", seat="Ada", count=count) == f"Ada zasila {count} {noun}."


def test_a_folder_needs_no_heading(polish):
    (polish / "language.yaml").unlink()
    assert language_names() == {"en": "English", "pl": "pl"}
    assert language_for("pl").say("menu.new_game") == "Nowa gra"


MISTAKES = [
    ('log: {passed: "{gracz} pasuje."}', "log.passed", "has no '{gracz}'. It has {seat}."),
    ("log: {passed: Pas.}", "log.passed", "has '{seat}', so this one needs it"),
    ('menu: {quit: "{seat}"}', "menu.quit", "has no '{seat}'."),
    ("menu: {qiut: Koniec}", "menu.qiut", "menu.quit"),
    ("menu: {quit: }", "menu.quit", "needs a value"),
    ("menu: {quit: [Koniec]}", "menu.quit", "is needed"),
    ('menu: {quit: "a\\0"}', "menu.quit", "can be drawn"),
    ("menu: {quit: {one: a, few: b, many: c}}", "menu.quit.one", "counts nothing"),
    ("menu: {new_game: Gra}", "menu.new_game", "twice"),
    ("item: {genius: {one: a, many: c}}", "item.genius.many", "needs the form “few”"),
    ("item: {genius: {other: a}}", "item.genius.other", "'other'"),
    ('item: {genius: {one: a, few: "{n}", many: c}}', "item.genius.few", "has no '{n}'"),
    ("reference: {page: {module.fixed_paradox: {text: <woda>}}}", "reference.page.module.fixed_paradox.text", "<woda>"),
    ("reference: {page: {module.fixed_paradox: {text: = x}}}", "reference.page.module.fixed_paradox.text", "= x"),
    (f'{STEP}: "{{woda}}"', STEP, "'woda' is unknown"),
    ("lesson: {workers: {steps: {aim: {txt: Cel.}}}}", "lesson.workers.steps.aim.txt", STEP),
    (f"lesson: {{workers: {{about: {'a' * 141}}}}}", "lesson.workers.about", "140"),
]


@pytest.mark.parametrize(("written", "place", "cause"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_is_named_and_left_out(polish, written, place, cause):
    sound = language_for("pl").own
    (polish / "more.yaml").write_text(f"# More\n{written}\n", "utf-8")
    fault = str(Translation(polish).faults[0])
    assert fault.startswith(f"{polish / 'more.yaml'}, line 2, {place}: ") and cause in fault
    assert language_for("pl").own == sound


@pytest.mark.parametrize(
    ("file", "written", "cause"),
    [
        ("more.yaml", "menu: [", "more.yaml"),
        ("more.yaml", "- menu", "more.yaml"),
        ("language.yaml", "language: {name: Polski, plurals: {one: (}}", "language.plurals.one"),
        ("language.yaml", "language: {name: Polski}", "plurals"),
    ],
)
def test_a_damaged_file_costs_only_itself(polish, file, written, cause, capsys):
    (polish / file).write_text(written, "utf-8")
    assert main(["check", str(polish)]) == 2 and cause in capsys.readouterr().err
    set_language(language_for("pl"))
    assert say("menu.new_game") == "Nowa gra" and say("log.powered", seat="Ada", count=2).startswith("Ada")


def test_check_finds_a_step_that_does_not_fit_its_card(polish, capsys):
    (polish / "more.yaml").write_text(f"{STEP}: {'Bardzo długo. ' * 200}", "utf-8")
    assert main(["check", str(polish)]) == 2
    assert capsys.readouterr().err == f"{polish / 'more.yaml'}, line 1, {STEP}: This is too long for the card.\n"


def test_a_language_that_changes_every_sentence_plays_a_game_and_stores_the_same(polish, tmp_path):
    def game_and_files():
        game = played(Game.new(setup_for(LastSetup(), 7)))
        return game, saves.encode(game.save_data()), seat_results(game)

    game, *stored = game_and_files()
    game.save(tmp_path / "english.json")
    (polish / "language.yaml").unlink()
    (polish / "game.yaml").write_text(json.dumps({key: f"Ż\n{words}" for key, words in english().own.items()}))
    assert Translation(polish).faults == []
    set_language(language_for("pl"))
    assert game.is_over and game_and_files()[1:] == tuple(stored)
    assert all(line.startswith("Ż") for line in Game.load(tmp_path / "english.json").log_lines())
    assert game.wording().names == ("Ż\nPlayer 1", "Ż\nChronobot")
    assert all(page.lead.startswith("Ż") for page in Book(game.state.catalog).pages.values())


@pytest.mark.parametrize("player", [Desk, Typist])
def test_settings_offer_the_languages(polish, player):
    with player() as desk:
        desk.click("settings", "language.pl")
        assert desk.reads("Polski") and desk.reads("model-made")
        desk.click("close")
        assert desk.reads("Nowa gra")
    assert load_settings()[0].language == "pl"


def test_one_language_needs_no_row_and_many_fit(polish):
    (polish / "game.yaml").unlink()
    (polish / "language.yaml").unlink()
    with Desk() as desk:
        desk.click("settings")
        assert not desk.reads("Language")
        for number in range(15):
            polish.with_name(f"x{number}").mkdir()
            (polish.with_name(f"x{number}") / "language.yaml").write_text(HEADING, "utf-8")
        desk.click("close", "settings", "language.x9")
        assert_fits_every_size(desk)


@pytest.mark.parametrize(("code", "label"), [("pl", "Nowa gra"), ("gone", "New game"), ("../text/pl", "New game")])
def test_the_window_starts_in_the_chosen_language(polish, code, label, monkeypatch):
    keep(language=code)
    shown = []

    def look(loop, recover):
        stage = loop._stage
        stage.targets()
        shown.extend([stage.message, *(written.text for written in stage.canvas.written)])

    monkeypatch.setattr(app.Loop, "run", look)
    monkeypatch.setattr(app.signal, "signal", lambda *_: None)
    monkeypatch.setattr(app.pygame, "quit", lambda: None)  # Other tests share its fonts.
    app.play(None, (1280, 720))
    assert shown[0] == "" and label in shown


def test_a_lesson_is_taken_in_the_language(polish):
    (polish / "more.yaml").write_text(f'{STEP}: "{{woda}}"', "utf-8")
    set_language(language_for("pl"))
    with Desk() as desk:
        desk.click("learn", "lesson.workers")
        assert desk.reads("Robotnicy i egzoszkielety") and not desk.reads("woda")


@pytest.mark.parametrize("ending", [".yml", ".YAML", ".yaml.txt"])
def test_a_file_is_read_under_any_usual_ending(polish, ending, capsys):
    for file in [*polish.iterdir()]:
        file.rename(file.with_suffix("").with_name(file.stem + ending))
    assert language_names()["pl"] == "Polski" and language_for("pl").say("menu.new_game") == "Nowa gra"
    (polish / f"more{ending}").write_text("menu:\n  new_gam: Nowa gra")
    assert main(["check", str(polish)]) == 2 and f"more{ending}, line 2" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('load: {date: "%Q"}', "'%Q' is not a part of a date"),
        ('tip: {undo: "[[key.cofnij]]"}', "not the name of a key"),
        ('key_names: {undo: {pc: "[[key.undo]]"}}', "not the name of a key"),
    ],
)
def test_a_date_field_or_a_key_that_is_not_known_is_a_fault(polish, entry, cause):
    (polish / "more.yaml").write_text(entry)
    assert [cause in str(fault) for fault in Translation(polish).faults] == [True]


def test_a_sentence_may_name_its_keys_either_way(polish):
    (polish / "more.yaml").write_text('tip: {undo: "Cofnij (Ctrl+Z).", redo: "Ponow ([[key.redo]])."}')
    language = language_for("pl")
    redo = "Shift+Cmd+Z" if text.KEYBOARD == "mac" else "Ctrl+Y"
    assert (language.say("tip.undo"), language.say("tip.redo")) == ("Cofnij (Ctrl+Z).", f"Ponow ({redo}).")


def test_a_sentence_that_only_an_earlier_release_had_is_passed_over(polish):
    (polish / "old.yaml").write_text("table: {note: {mine: Kopalnia}, start: Start, free: Za darmo}", "utf-8")
    translation = Translation(polish)
    assert translation.faults == [] and translation.language.say("table.free") == "Za darmo"
    assert [key for key in english().own if f"{key}.".startswith(languages.retired())] == []
