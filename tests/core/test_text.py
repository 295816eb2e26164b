"""The code and the text catalogue agree."""

import ast
import re
from collections import Counter

import pytest

from game.catalog.catalog import standard_catalog
from game.catalog.difficulty import every_option
from game.catalog.modules import domains
from game.catalog.vocabulary import PHASES
from game.core.documents import read_document
from game.core.grammar import SLOT
from game.core.resources import PACKAGE
from game.core.text import _english_entries, english, english_files, has, joined, leaves, say, sentences
from game.loop.session.wording import PIECES
from game.rules.scoring import SCORE_ROWS
from game.session.results.challenges import ladder
from game.session.wording import Wording

# Calls that name a key: which argument it is, and what goes before and after it.
CALLS = {
    **dict.fromkeys(("say", "words", "wording", "BadInput"), (0, "", "")),
    "refuse": (0, "refused.", ""),
    "tell": (0, "log.", ""),
    "log_reason": (2, "chronobot.reason.", ""),
    "explain": (2, "tip.", ".text"),
}
SILENT_EVENTS = {"log.turn_ended"}


def alternatives(node):
    return [*alternatives(node.body), *alternatives(node.orelse)] if isinstance(node, ast.IfExp) else [node]


def named_keys():
    """Each key as its parts, with None for a part that is worked out at run time; its call; and where that is."""
    for file in sorted(PACKAGE.rglob("*.py")):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            callee = getattr(call.func, "id", getattr(call.func, "attr", "")) if isinstance(call, ast.Call) else ""
            if callee in CALLS and len(call.args) > CALLS[callee][0]:
                index, before, after = CALLS[callee]
                before = "loop.log." if callee == "tell" and file.is_relative_to(PACKAGE / "loop") else before
                for node in alternatives(call.args[index]):
                    if isinstance(node, ast.Constant | ast.JoinedStr):
                        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
                        texts = [part.value if isinstance(part, ast.Constant) else None for part in parts]
                        yield [before, *texts, after], call, f"{file.relative_to(PACKAGE)}:{call.lineno}"


def test_every_key_that_the_code_names_exists():
    found, missing = list(named_keys()), []
    for parts, _, where in found:
        pattern = re.compile("".join(".+" if part is None else re.escape(part) for part in parts) + r"(\.other)?")
        if not any(map(pattern.fullmatch, (*sentences(), *SILENT_EVENTS))):
            missing.append(f"{where} {''.join('*' if part is None else part for part in parts)}")
    assert len(found) > 150
    assert missing == []


def test_every_call_gives_the_values_that_its_sentence_needs():
    lacking = []
    for parts, call, where in named_keys():
        given = {keyword.arg for keyword in call.keywords}
        key = "".join(part or "" for part in parts)
        given |= {*PIECES} if "count" in given and key.startswith("loop.log.") else set()  # Its wording counts these.
        given |= {"shares"} if "rifts" in given else set()
        if None not in (*parts, *given) and has(key):
            forms = english().template(key, 1) + english().template(key, 2)
            lacking += [f"{where} {slot}" for slot in SLOT.findall(forms) if slot not in given]
    assert lacking == []


def test_no_key_is_defined_twice():
    files = english_files()
    counts = Counter(".".join(place) for file in files for place, _ in leaves(read_document(file).value))
    assert [key for key, count in counts.items() if count > 1 or f"{key}.other" in counts] == []


@pytest.mark.parametrize("written", ["", "# To do\n", "Just words\n", "- a list\n"])
def test_an_english_file_without_sentences_is_named(written, tmp_path, monkeypatch):
    file = tmp_path / "text.yaml"
    file.write_text(written, encoding="utf-8")
    monkeypatch.setattr("game.core.text._added_files", [file])
    with pytest.raises(ValueError, match=re.escape(f"{file} has no keys with sentences.")):
        _english_entries.__wrapped__()


def test_every_sentence_is_text_and_every_plural_has_both_forms():
    known = sentences()
    assert [key for key, sentence in known.items() if sentence in ("", "True", "False")] == []
    for file in english_files():  # The word "None" is text; a blank entry is not.
        assert [place for place, leaf in leaves(read_document(file).value) if leaf is None] == [], file.name
    assert [key for key in known if key.endswith(".one") and not has(key.removesuffix(".one"))] == []


def test_every_component_has_a_name():
    catalog = standard_catalog()
    wording = Wording(catalog, ())
    assert all(wording.name(source) for source in (*catalog.abilities, *catalog.main_spaces))
    assert all(wording.item(item, count) for item in (*domains()["cost"], *domains()["gain"]) for count in (1, 2))
    sections = {
        "name": catalog.paths, "name.evacuation": catalog.evacuations, "goal": catalog.goals, "phase": PHASES,
        "measure": domains()["measure"], "score": SCORE_ROWS, "option": [f"{name}.name" for name in every_option()],
        "chronobot.action": (*domains()["chronobot_action"], *domains()["action_2020"]),
        "objective": catalog.domains["objective"], "ladder": [f"{name}.name" for name in ladder()],
    }  # fmt: skip
    assert [name for section, names in sections.items() for name in names if not has(f"{section}.{name}")] == []


@pytest.mark.parametrize(("count", "words"), [(0, "0 Geniuses"), (1, "a Genius"), (2, "2 Geniuses")])
def test_plurals(count, words):
    assert say("item.genius", count=count) == words


def test_values_are_put_in_once():
    assert say("list.and", first="{last}", last="\\1 {0}") == "{last} and \\1 {0}"


def test_lists():
    assert [joined("abc"[:length]) for length in range(4)] == ["nothing", "a", "a and b", "a, b and c"]
