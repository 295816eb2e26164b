"""What a language's folder can say beyond the first release's, and how `check` follows the English."""

import json

import pytest

from build_tools.checks.stamp_language import stamp
from game.catalog.catalog import standard_catalog
from game.cli import main
from game.core.text import say, set_language
from game.session.translation import Translation
from game.session.translation_status import STAMPS, english_sentences
from game.session.wording import Wording
from game.ui import descriptions
from tests.test_docs import blocks

EXAMPLE = next(block for block in blocks("languages.md", "yaml") if block.startswith("# A folder with cases"))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "language.yaml").write_text(EXAMPLE, "utf-8")
    return tmp_path


def spoken(folder, written=""):
    if written:
        (folder / "more.yaml").write_text(written, "utf-8")
    translation = Translation(folder)
    assert translation.faults == []
    set_language(translation.language)
    return Wording(standard_catalog(), ["Ada"])


def test_a_sentence_asks_for_a_case_and_a_number(folder):
    words = spoken(folder)
    assert words("log.built", seat=0, tile="building.201") == "Ada buduje Fabrykę 201."
    assert words("refused.row_full", row="factory") == "Rząd Fabryk jest pełny."
    assert words.name("building.201") == "Fabryka 201"


def test_a_case_reaches_every_item_of_a_list_in_its_own_plural(folder):
    words = spoken(
        folder,
        """
        list: {and: "{first} i {last}"}
        log: {gained: "{seat} zyskuje {goods:acc}."}
        item:
          genius: {one: [Geniusz, Geniusza, Geniusza], few: "{count} Geniuszy", many: "{count} Geniuszy"}
          water:
            one: [1 Woda, 1 Wody, 1 Wodę]
            few: ["{count} Wody", "{count} Wód", "{count} Wody"]
            many: "{count} Wód"
        """,
    )
    said = [words("log.gained", seat=0, goods={"genius": 1, "water": count}) for count in (1, 2, 5)]
    assert said == [f"Ada zyskuje Geniusza i {water}." for water in ("1 Wodę", "2 Wody", "5 Wód")]


def test_a_word_agrees_with_any_number_of_its_sentence(folder):
    spoken(folder, 'tip: {paradoxes: {text: "{have} z {limit}: {have|Paradoks|Paradoksy|Paradoksów}"}}')
    said = [say("tip.paradoxes.text", have=have, limit=3).split()[-1] for have in (0, 1, 2, 22)]
    assert said == ["Paradoksów", "Paradoks", "Paradoksy", "Paradoksy"]


@pytest.mark.parametrize(("slot", "start"), [("{effect}", "gain"), ("{effect:capital}", "Gain")])
def test_a_plain_slot_runs_on_as_it_did_in_the_first_release(folder, slot, start):
    words = spoken(folder, f'help: {{once: "Po zbudowaniu: {slot}"}}')
    assert any(f"Po zbudowaniu: {start}" in line for line in descriptions.tile(words, "building.301").lines)


def test_an_older_folder_joins_clauses_as_it_joins_things(folder):
    spoken(folder, 'list: {and: "{first} i {last}"}')
    assert say("list.and_then", first="a", last="b") == "a i b"


def test_a_modules_remark_can_be_translated(folder):
    key = next(key for key, own in english_sentences().items() if "[[solo_modules]]" in own.text)
    written = {key: english_sentences()[key].text, "addition.solo_modules.fixed_paradox": " Stały Paradoks."}
    spoken(folder, json.dumps(written))
    assert "Stały Paradoks." in Translation(folder).language.own[key]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ('log: {paid: "{seat} {goods:ins}"}', "'ins' is unknown"),
        ('log: {passed: "{seat:gen}"}', "a name that a player typed"),
        ("name: {lab: [a, b]}", "has 2 forms"),
        ('name: {lab: [a, b, "{n}"]}', "has no '{n}'"),
        ("name: {lab: [a, b, [c]]}", "is needed"),
        ('log: {evacuated: "{seat} {count} {count|a|b}"}', "one word for each plural form: one, few, many"),
    ],
)
def test_a_mistake_in_grammar_is_named_and_left_out(folder, written, cause):
    sound = Translation(folder).language.own
    (folder / "more.yaml").write_text(f"\n{written}", "utf-8")
    (fault,) = map(str, Translation(folder).faults)
    assert fault.startswith(f"{folder / 'more.yaml'}, line 2, ") and cause in fault
    assert Translation(folder).language.own == sound


@pytest.mark.parametrize(
    ("old", "new", "cause"), [(", nom_pl, gen_pl, acc_pl", "", "same number"), ("nom", "lower", "name")]
)
def test_and_so_is_one_in_the_names_of_the_forms(folder, old, new, cause):
    (folder / "language.yaml").write_text(EXAMPLE.replace(old, new), "utf-8")
    assert cause in str(Translation(folder).faults[0])


@pytest.mark.parametrize("complete", [False, True])
def test_check_lists_what_is_missing_with_the_file_and_line_of_its_english(folder, complete, capsys):
    (folder / "language.yaml").write_text(EXAMPLE.replace("  forms:", f"  complete: {complete}\n  forms:"), "utf-8")
    assert main(["check", str(folder)]) == 2 * complete
    told = capsys.readouterr()[complete]
    for key in ("log.passed", "item.genius", "lesson.workers.steps.aim.text", "name.guardian"):
        line = next(line for line in told.splitlines() if f", {key}: " in line)
        file, number = line.split(", ")[:2]
        with open(file, encoding="utf-8") as english:  # noqa: PTH123
            assert key.rpartition(".")[2] + ":" in english.readlines()[int(number.removeprefix("line ")) - 1]
    assert "log.built" not in told


def test_check_lists_a_sentence_whose_english_has_changed_until_it_is_stamped_again(folder, capsys):
    def outdated():
        assert main(["check", str(folder)]) == 0
        return [line for line in capsys.readouterr().out.splitlines() if "has changed" in line]

    stamp(folder, [])
    assert outdated() == []
    (folder / STAMPS).write_text(json.dumps(json.loads((folder / STAMPS).read_bytes()) | {"log.built": "0badc0de"}))
    stamp(folder, [])
    (line,) = outdated()
    assert line.startswith(f"{folder / 'language.yaml'}, line 11, log.built: ") and "{seat} built {tile}." in line
    stamp(folder, ["log.built"])
    assert outdated() == []
