import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT

from game.core import text
from game.kit import fonts
from game.kit.keyboard import press_of
from game.kit.text import Style, _as_read
from game.kit.text_field import TextField
from game.ui.app import new_canvas
from tests.support.desk import Desk
from tests.support.inspection import flaws

HELD = {"ctrl": KMOD_LCTRL, "shift": KMOD_LSHIFT, "alt": KMOD_LALT, "cmd": KMOD_LGUI}


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(text, "KEYBOARD", "pc")
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


def edited(start, keys, longest=24):
    """The text with its selection in brackets, or its caret as a bar."""
    field = TextField(start, longest)
    for word in keys.split():
        *held, name = word.split("+")
        if key := getattr(pygame, f"K_{name}", None) if held or name.isupper() else None:
            assert field.key(press_of(pygame.Event(pygame.KEYDOWN, key=key, mod=sum(map(HELD.get, held)))))
        else:
            field.insert(name)
    own, chosen = field.text, field.selection
    return own[: chosen.start] + (f"[{own[chosen]}]" if own[chosen] else "|") + own[chosen.stop :]


@pytest.mark.parametrize(
    ("start", "keys", "result"),
    [
        ("Aa", "LEFT d", "Ad|a"),
        ("Ada", "HOME LEFT DELETE", "|da"),
        ("Ada", "RIGHT DELETE BACKSPACE", "Ad|"),
        ("Ada Bo", "shift+LEFT shift+LEFT", "Ada [Bo]"),
        ("Ada Bo", "ctrl+shift+LEFT LEFT", "Ada |Bo"),
        ("Ada Bo", "HOME ctrl+RIGHT shift+END x", "Adax|"),
        ("Ada Bo", "ctrl+BACKSPACE", "Ada |"),
        ("Ada Bo", "ctrl+shift+LEFT ctrl+x HOME ctrl+v", "Bo|Ada "),
        ("Ada", "ctrl+a ctrl+INSERT END shift+INSERT", "AdaAda|"),
        ("Ada", "ctrl+a ctrl+v", "[Ada]"),
        ("Ada", "ctrl+a x ctrl+z", "Ada|"),
        ("Ada", "x y ctrl+z ctrl+z ctrl+y", "Adax|"),
        ("", "e\u0301", "é|"),
        ("aq\u0301", "LEFT", "a|q\u0301"),
        ("aq\u0301", "BACKSPACE", "a|"),
        ("x" * 22, "HOME abc", "ab|" + "x" * 22),
    ],
)
def test_editing(start, keys, result):
    assert edited(start, keys) == result


@pytest.mark.parametrize(
    ("keys", "result"),
    [("alt+LEFT", "Ada |Bo"), ("cmd+LEFT", "|Ada Bo"), ("cmd+BACKSPACE", "|"), ("cmd+a", "[Ada Bo]")],
)
def test_editing_on_a_mac(keys, result, monkeypatch):
    monkeypatch.setattr(text, "KEYBOARD", "mac")
    assert edited("Ada Bo", keys) == result


def test_what_is_pasted_becomes_one_clean_line(clipboard):
    clipboard.append(" Ada\nLove\0la\u200bce\r\n")
    assert edited("", "ctrl+v") == "Ada Lovelace|"


@pytest.fixture
def desk():
    with Desk() as desk:
        desk.click("new_game", "players.2", "name.0")
        yield desk


def names(desk):
    return [seat.name for seat in desk.shell.settings.last_setup.seats[:2]]


def compose(desk, text):
    desk.send(pygame.TEXTEDITING, text=text, start=len(text), length=0)


def test_a_composition_is_shown_keeps_its_keys_and_is_not_lost_by_clicking_away(desk):
    compose(desk, "민")
    assert desk.reads("민") and names(desk) == ["", ""]
    for key in (pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_UP):
        desk.key(key)
    desk.type("민")
    compose(desk, "준")
    assert desk.reads("민준")
    desk.click("name.1")
    compose(desk, "や")
    desk.key(pygame.K_ESCAPE)
    desk.type("Bo")
    assert names(desk) == ["민준", "Bo"]


def test_the_pointer_places_the_caret_and_selects(desk):
    desk.type("Ada Lovelace")
    x, y = desk.find("name.0")
    left = desk.stage.canvas.rect(desk.stage.typing.target.box).x + 4
    desk.press((left, y))
    desk.release((left, y))
    desk.type("Dr ")
    assert names(desk)[0] == "Dr Ada Lovelace"
    desk.stage.now = lambda: 1e6
    for _ in range(2):
        desk.press((left + 40, y))
        desk.release((left + 40, y))
    desk.type("A")
    assert names(desk)[0] == "Dr A Lovelace"
    desk.press((x + 100, y))
    desk.release((left, y))
    desk.type("Bo")
    assert names(desk)[0] == "Bo"


def test_tab_goes_on_from_a_field_that_was_clicked(desk):
    desk.key(pygame.K_TAB)
    assert desk.stage.hovered.name.startswith("path.0") and desk.stage.typing.field is None


def test_the_seed_takes_the_digits_of_any_script(desk):
    desk.click("seed")
    desk.type("１２ x٣")
    assert desk.shell.settings.last_setup.seed == 123


def test_in_the_reference_left_edits_the_search(desk):
    desk.shell.push("rules", desk.scene._catalog)
    desk.type("wrp")
    desk.key(pygame.K_LEFT)
    desk.key(pygame.K_LEFT)
    desk.type("a")
    assert desk.scene.history.here.query == "warp"


def test_seats_with_one_name_are_told_apart(desk):
    desk.type("Ada")
    desk.click("name.1")
    desk.type("ada ")
    assert (
        desk.reads("will be called Ada (Harmony)")
        and desk.reads("will be called ada (Dominance)")
        and flaws(desk) == []
    )
    desk.click("first.1", "start")
    assert desk.reads("Ada (Harmony)") and desk.reads("ada (Dominance)")


def test_a_name_that_no_font_can_draw_gets_a_warning(desk, monkeypatch):
    monkeypatch.setattr(fonts, "system_font_files", list)
    desk.stage.canvas = new_canvas()
    desk.type("Żaneta Жук 민준")
    assert not desk.reads("no font")
    desk.type("山川")
    assert desk.reads("no font for 2 of these letters") and flaws(desk) == []


@pytest.mark.parametrize("letters", ["민준", "山川", "🚀🎲", "אב"])
def test_a_system_font_draws_what_ours_lacks(letters):
    own = new_canvas().typesetter.fonts
    if own.missing(letters):
        pytest.skip("needs a font for these letters")
    images = [own.render(f"A{letter}", 24, False, (255, 255, 255)) for letter in (*letters, fonts.NO_LETTER)]
    assert len({pygame.image.tobytes(image, "RGBA") for image in images}) == 3
    assert all(image.height == own.height(24) and image.width < 48 for image in images[:2])


def test_the_words_of_a_hebrew_name_read_from_the_right_within_an_english_sentence():
    line = new_canvas().typesetter.lines("Well, דוד לוי, pass.", Style(20, (0, 0, 0), False, 0), None)[0]
    assert [run.text for run in _as_read(line) if run.text != " "] == ["Well,", "לוי", "דוד", ",", "pass."]


def test_a_system_font_that_cannot_be_used_is_passed_over(tmp_path, monkeypatch):
    (tmp_path / "broken.ttf").write_text("not a font")
    monkeypatch.setattr(fonts, "system_font_files", lambda: [str(tmp_path / "broken.ttf"), str(tmp_path / "gone.ttf")])
    assert new_canvas().typesetter.fonts.missing("Aż민山") == ["山"]
