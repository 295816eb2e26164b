"""Saves, positions, settings and house rules, as editors and people really leave them."""

import json
import re
import sys

import pytest
import yaml

from build_tools.benchmarks import file_benchmark
from build_tools.checks.save_corpus import CORPUS
from game import BadInput, Game
from game.catalog.editions import catalog_for
from game.core.documents import read_document
from game.core.schema import plain
from game.session.house_rules import read_house_rules
from game.session.profile.settings import load_settings
from game.session.saving import saves
from tests.support.playing import at, notations, places, reopened

FILES = CORPUS / "format-1"
POSITION = {
    "setup": {"seed": 7, "modules": ["doomsday"], "seats": [{"name": "Zoë", "leader": "zaida"}, {"path": "progress"}]},
    "position": {
        "seats": [{"active": ["scientist"], "exosuits": 1, "warps": ["1.gold"], "superprojects": ["exocrawler"]}],
        "collapsing": {"construct": ["spot_vp"]},
        "rolls": {"icon": ["any"]},
    },
    "moves": ["place scientist purify"],
}
RULES = {
    "superprojects": {"exocrawler": {"vp": 2, "cost": {"gold": 1, "water": 2}}},
    "actions": {"purify": {"do": {"morale": 1, "wake": 1}}},
}
FREE_TEXT = ("name", "title", "house_rules")


def game_in(file):
    game = Game.load(file)
    return game.state, notations(game), game.log_lines(), len(game.history)


def settings_in(file):
    settings, error = load_settings()
    if error:
        raise error
    return settings


def rules_in(file):
    catalog = catalog_for(house_rules=read_house_rules(file))
    return plain(catalog.superprojects), list(catalog.actions["purify"].do)


KINDS = {
    "save.json": (read_document(FILES / "saves" / "every-module.json").value, game_in),
    "position.yaml": (POSITION, game_in),
    "settings.json": (read_document(FILES / "settings" / "changed.json").value, settings_in),
    "rules.yaml": (RULES, rules_in),
}


@pytest.fixture(params=KINDS)
def file(request, home):
    (home / "config").mkdir()
    return home / "config" / request.param


def text_of(file, change=lambda value: value):
    value = change(KINDS[file.name][0])
    if file.suffix == ".json":
        return json.dumps(value, indent=2, ensure_ascii=False)
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True)


def opened(file, text, encoding="utf-8"):
    file.write_bytes(text.encode(encoding))
    return KINDS[file.name][1](file)


def backwards(value):
    if isinstance(value, dict):
        return {key: backwards(value[key]) for key in reversed(value)}
    return [backwards(item) for item in value] if isinstance(value, list) else value


def shouted(value):
    """Ids are values, and the keys of a table of goods or components."""
    if isinstance(value, dict):
        is_table = bool(
            value.keys() & {"exocrawler", "construct", "icon", "power_plant"} or {"gold", "water"} <= {*value}
        )
        return {
            key.upper() if is_table else key: item if key in FREE_TEXT else shouted(item) for key, item in value.items()
        }
    if isinstance(value, list):
        return [shouted(item) for item in value]
    return value.upper() if isinstance(value, str) else value


def test_encodings_line_ends_order_and_case_make_no_difference(file):
    text = text_of(file)
    clean = opened(file, text)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        assert opened(file, text.replace("\n", "\r\n"), encoding) == clean, encoding
    assert opened(file, "\ufeff" + text.replace("\n", "\r"), "utf-8-sig") == clean
    assert opened(file, "\n \n" + text.replace("\n", "\n\n\t \n")) == clean
    assert opened(file, text_of(file, backwards)) == clean
    assert opened(file, text_of(file, shouted)) == clean


@pytest.mark.parametrize("fault", ["appears twice", "is unknown", "indented with a tab"])
def test_what_is_ambiguous_names_the_file_the_line_and_the_cause(fault, file):
    lines = text_of(file).split("\n")
    index = next(i for i, line in enumerate(lines) if re.match(r' +"?(seed|players|vp)"?:', line))
    if fault == "indented with a tab" and file.suffix == ".json":
        assert opened(file, text_of(file).replace("  ", "\t")) == opened(file, text_of(file))
        return
    again = {"is unknown": re.sub(r"\w+", "colour", lines[index], count=1), "appears twice": lines[index]}
    lines.insert(index + 1, again.get(fault, "\tcolour: 1"))
    with pytest.raises(BadInput, match=fault) as caught:
        opened(file, "\r\n".join(lines))
    assert str(caught.value).startswith(f"{file}, line {index + 2}")


def test_a_line_in_json_is_found_past_lists_and_text_that_looks_like_structure(tmp_path):
    (tmp_path / "a.json").write_text('{"b": "\\":[{,", "c": {"a": []},\n"\\u0061": [[1, 2],\n\n {"b":\n1}], "d": 1}')
    document = read_document(tmp_path / "a.json")
    for place, line in {("a",): 2, ("a", 1): 4, ("a", 1, "b"): 4, ("a", 0, "b"): 2, ("d",): 5, ("e",): None}.items():
        with pytest.raises(BadInput) as caught, document.locating_errors():
            raise BadInput("bad.inconsistent", *place)
        assert caught.value.line == line, place


def test_no_key_of_a_stored_game_takes_a_default():
    catalog, content = catalog_for(), saves.encode(Game.load(FILES / "saves" / "every-module.json").copy().save_data())
    content = json.loads(json.dumps(content))
    tried = set()
    for place in list(places(content)):
        shape = tuple(key for key in place if isinstance(key, str))
        # A die that was never rolled has no count, and the earliest saves have no limits, or no buildings in them.
        early = place[1:] in (("limits",), ("limits", "buildings"))
        optional = place[0] == "start" or "rolled" in place[:-1] or early
        if isinstance(place[-1], str) and not optional and shape not in tried:
            tried.add(shape)
            holder = at(content, place[:-1])
            value = holder.pop(place[-1])
            with pytest.raises(BadInput):
                saves.decode(catalog, content)
                pytest.fail(f"{place} was not missed")
            holder[place[-1]] = value


def test_a_name_stays_text(tmp_path):
    name = "../{seat} %s {0.__class__} <b>"
    game = reopened({"setup": {"seats": [{"name": name}, {}]}, "moves": ["power_up 1"]}, tmp_path / "a.json")
    game.save(tmp_path / "a.json")
    assert f"{name} powered 1 Exosuit." in Game.load(tmp_path / "a.json").log_lines()


def test_settings_cannot_name_a_file_outside_the_house_rules_folder(home):
    (home / "config").mkdir()
    with pytest.raises(BadInput, match="with no folder"):
        opened(home / "config" / "settings.json", '{"last_setup": {"house_rules": "../x.yaml"}}')


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")
def test_files_past_the_limits_are_refused_under_a_memory_cap(tmp_path):
    causes = {
        "too-large.json": "larger than 5 MB", "deep.json": "nested", "deep.yaml": "nested",
        "alias-bomb.yaml": "Aliases", "long-alias.yaml": "Aliases", "many-values.yaml": "more than 200000 values",
    }  # fmt: skip
    for name, text in file_benchmark.worst_files():
        if name in causes:
            (tmp_path / name).write_text(text)
    result = file_benchmark.check_capped([tmp_path / name for name in causes])
    assert result.returncode == 2
    assert all(cause in line for cause, line in zip(causes.values(), result.stderr.splitlines(), strict=True))
