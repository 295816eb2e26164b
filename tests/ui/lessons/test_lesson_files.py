"""Lesson files: the manual's example works, and each kind of mistake is named with its place."""

from dataclasses import fields

import pytest
import yaml

from build_tools.pictures import lesson_pictures
from game import Game
from game.cli import main
from game.core.documents import read_document
from game.core.errors import BadInput
from game.core.text import leaves, sentences
from game.session import lessons
from game.session.lessons import Script, Step, lesson_files, read_lesson
from game.ui.lesson_check import check_lesson
from tests.test_docs import blocks, text

EXAMPLE, TRANSLATION = blocks("lessons.md", "yaml")


@pytest.fixture
def written(tmp_path):
    def written(old="", new=""):
        assert old in EXAMPLE
        (tmp_path / "10-water.yaml").write_text(EXAMPLE.replace(old, new, 1), encoding="utf-8")
        return tmp_path / "10-water.yaml"

    return written


def test_the_manuals_example_is_checked_and_pictured_without_touching_the_players_files(written, tmp_path, home):
    check_lesson(read_document(written()))
    lesson_pictures.main([str(tmp_path / "out"), str(written()), "--size", "1280", "720"])
    pictures = sorted(file.name for file in (tmp_path / "out").iterdir())
    assert pictures == ["10-water-01-purify.png", "10-water-02-gained.png", "10-water-03-end.png"]
    assert list(home.iterdir()) == []


def test_the_manual_has_every_key_and_lesson():
    words = [f"`{field.name}`" for kind in (Script, Step) for field in fields(kind)]
    words += [f"| {read_lesson(read_document(file)).script.title} |" for file in lesson_files()]
    assert [word for word in words if word not in text("lessons.md")] == []


@pytest.mark.parametrize("file", lesson_files(), ids=lambda file: file.stem)
def test_replay_plays_a_lesson(file, capsys):
    assert main(["replay", str(file)]) == 0
    assert "Player 1 placed" in capsys.readouterr().out


MISTAKES = [
    ("title:", "titel:", "line 8, lesson.titel", "Did you mean “title”?"),
    ("  about: One turn, from start to end.\n", "", "line 7, lesson", "about"),
    ("buildings/303", "buildings/3033", "line 10, lesson.picture", "buildings/303"),
    ("point: purify", "point: purfy", "line 13, lesson.steps[0].point", "Did you mean “purify”?"),
    ("point: purify", "point: []", "line 13, lesson.steps[0].point", "length is 0"),
    ("point: purify", "point: purify\n      also: [mine.9]", "line 14, lesson.steps[0].also", "'mine.9' is unknown"),
    ("{scientist}", "{sientist}", "line 14, lesson.steps[0].text", "Did you mean “scientist”?"),
    ("{scientist}", "{scientist", "line 14, lesson.steps[0].text", "'{' has no partner"),
    ("*Scientist*", "*Scientist", "line 14, lesson.steps[0].text", "'*' has no partner"),
    ("Here it is.", "' '", "line 19, lesson.steps[1].text", "empty"),
    ("Here it is.", "{water}", "line 19, lesson.steps[1].text", "Put it in quotes"),
    ("Here it is.", "", "line 19, lesson.steps[1].text", "empty"),
    ("Here it is.", "Here it is. " * 200, "line 19, lesson.steps[1].text", "too long for the card"),
    ("id: gained", "id: purify", "line 16, lesson.steps[1].id", "twice"),
    ("id: gained", "id: a.b", "line 16, lesson.steps[1].id", "cannot be an id"),
    ("during: turn", "during: impact", "line 17, lesson.steps[1].during", "are: turn, chronobot."),
    ("do: Drag", "during: turn\n      do: Drag", "line 15, lesson.steps[0].during", "a step of its own"),
    ("  steps:\n", "  steps:\n    - {id: a, point: era, text: A, during: turn}\n", "line 12, ", "nothing is being"),
    ("purify\nlesson", "purify\n  - pass\nlesson", "line 12, lesson.steps", "Moves: 2. Steps with `do`: 1."),
    ("seed: 1, ", "", "line 2, setup", "seed"),
    ("chronobot: beginner, seats: [", "seats: [{}, ", "line 2, setup", "against a solo opponent"),
]


@pytest.mark.parametrize(("old", "new", "place", "cause"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_is_named_and_the_game_still_loads(written, old, new, place, cause):
    file = written(old, new)
    with pytest.raises(BadInput) as error:
        check_lesson(read_document(file))
    assert str(error.value).startswith(f"{file}, {place}")
    assert cause in str(error.value)
    assert Game.load(file).history


def test_the_catalogue_translates_what_it_holds(written, monkeypatch):
    known = {**sentences(), **{".".join(place): text for place, text in leaves(yaml.safe_load(TRANSLATION))}}
    monkeypatch.setattr(lessons, "sentences", lambda: known)
    script = read_lesson(read_document(written())).script
    assert (script.title, script.recap) == ("Po wodę", ("Po wodę wysyłaj Naukowców.",))
    assert (script.steps[0].do, script.steps[1].text) == ("Przeciągnij Naukowca.", "Here it is.")
    known["lesson.water.about"] = "{woda}"
    with pytest.raises(BadInput, match=r"lesson\.water\.about: 'woda' is unknown"):
        read_lesson(read_document(written()))
