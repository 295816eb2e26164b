import pytest

from game import BadInput, Game
from game.catalog.catalog import standard_catalog
from game.cli import main
from game.session.house_rules import house_rule_files, house_rules_folder, read_house_rules
from game.session.wording import Wording

FILE = "name: Ours\nbuildings:\n  313: {vp: 5}\n"
WRAPPED = "name: Ours\nhouse_rules:\n  buildings:\n    313: {vp: 5}\n"


def written(folder, text, name="rules.yaml"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_copies_and_saves_keep_the_rules_whatever_becomes_of_the_mapping(tmp_path):
    rules = {"buildings": {313: {"vp": 5}}}
    game = Game.new({"edition": "revised", "house_rules": rules}, {"seats": [{"buildings": [313]}]})
    rules["buildings"][313]["vp"] = 9
    game.apply("pass")
    game.save(tmp_path / "game.json")
    game.seen_by(0, 1).save(tmp_path / "seen.json")
    loaded = Game.load(tmp_path / "game.json")
    loaded.undo()
    assert loaded.setup == game.setup
    for other in (game, game.copy(), game.seen_by(1, 3), loaded, Game.load(tmp_path / "seen.json")):
        assert other.snapshot()["seats"][0]["score"]["buildings"] == 5
        assert other.state.catalog.evacuations["apex_of_humanity"].each == 5


def test_the_seats_are_drawn_from_the_changed_paths():
    paths = {"harmony": {"leaders": ["wolfe", "zaida"]}, "dominance": {"leaders": ["haulani", "samira"]}}
    game = Game.new({"house_rules": {"paths": paths}, "seats": [{"leader": "wolfe"}, {}]})
    assert game.setup.seats[0].path == "harmony"


def test_the_folder_lists_its_yaml_files(home):
    folder = house_rules_folder()
    assert (folder, house_rule_files()) == (home / "config" / "house_rules", [])
    (folder / "folder.yaml").mkdir(parents=True)
    for name in ("B.YML", "a.yaml", "._a.yaml", "notes.txt"):
        written(folder, FILE, name)
    assert [file.name for file in house_rule_files()] == ["a.yaml", "B.YML"]


@pytest.mark.parametrize("text", [FILE, WRAPPED])
def test_a_file_is_read_and_checked_but_is_no_game(text, tmp_path):
    file = written(tmp_path, text)
    assert read_house_rules(file) == {"name": "Ours", "buildings": {"313": {"vp": 5}}}
    assert main(["check", str(file)]) == 0
    with pytest.raises(BadInput, match="holds house rules"):
        Game.load(file)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# Ours\nbildings: {}", "line 2, bildings: The key 'bildings' is unknown. Did you mean “buildings”?"),
        (FILE + "zzz: 1", "line 4, zzz: The key 'zzz' is unknown"),
        (FILE + "edition: revised", "line 4, edition: The key 'edition' is unknown"),
        (FILE.replace("5", "five"), "line 3, buildings.313.vp: A whole number is needed"),
        (WRAPPED.replace("vp", "vps"), "line 4, house_rules.buildings.313.vps: The key 'vps' is unknown"),
        (WRAPPED + "goals: {}", "line 5, goals: The key “goals” stands outside"),
        (FILE + "box:\n  supply:\n    gold: 1", "line 6, box.supply.gold: The starting assets"),
        ("setup:\n  house_rules:\n    leaders:\n      zaid: {}", "line 4, setup.house_rules.leaders.zaid: 'zaid' is"),
        ("setup:\n  house_rules:\n    box:\n      exosuits: 0", "line 4, setup.house_rules.box.exosuits: The game"),
        ("setpu: {}", "line 1, setpu: The key 'setpu' is unknown. Did you mean “setup”?"),
    ],
)
def test_check_gives_the_file_the_line_and_the_cause(text, message, tmp_path, capsys):
    file = written(tmp_path, text)
    assert main(["check", str(file)]) == 2
    assert capsys.readouterr().err.startswith(f"{file}, {message}")


@pytest.mark.parametrize(
    ("costs", "wide"),
    [
        ([{"cores": 1}, {"water": 3}], False),
        ([{"cores": 1}, {"cube": 1}], True),
        ([{"gold": 2}, {"neutronium": 1, "water": 2}], True),
    ],
)
def test_longer_alternatives_are_set_apart(costs, wide):
    assert ("; or " in Wording(standard_catalog(), ())("refused.cannot_pay", costs=costs)) == wide
