"""Mutated files of every kind: each opens and plays on, or is refused clearly. FUZZ_EXAMPLES makes the run longer."""

import copy
import json
import os
import random
from functools import cache
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from build_tools.rich_positions import random_start
from game import BadInput, Game
from game.catalog.catalog import standard_catalog
from game.catalog.documents import read_document
from game.catalog.resources import resource
from game.catalog.schema import plain
from game.session import library, saves
from game.session.house_rules import read_house_rules
from game.session.seating import setup_for
from game.session.settings import load_settings, settings_path
from tests.session.playing import at, places, played, reopened, saved

CORPUS = Path(__file__).parent.parent / "corpus" / "format-1"
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "40"))
MOVES = 25
ODD = [
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    3,
    7,
    8,
    99,
    999,
    10**12,
    1.5,
    "",
    " ",
    "x",
    "{seat}",
    "../x",
    "\0",
    "\ud800",
    [],
    {},
]
SCRAPS = [
    b"\t",
    b"\n",
    b"\r",
    b"\0",
    b"\xff",
    b'"',
    b",",
    b": ",
    b"- ",
    b"*a",
    b"&a ",
    b"!!set ",
    b"{",
    b"]",
    b"9" * 5000,
]


def fuzzed(test):
    """Hypothesis picks a file and the kinds of damage, and seeds where they fall, so that they spread evenly."""
    options = settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        phases=[Phase.generate],  # An example is one to three changes already.
        suppress_health_check=list(HealthCheck),
    )
    damage = st.lists(st.sampled_from(CHANGES), min_size=1, max_size=3)
    examples = given(damage=damage, luck=st.integers(0, 2**32).map(random.Random))
    return seed(int(os.environ.get("FUZZ_SEED", "1")))(options(examples(test)))


def odd(holder, key, luck, kin):
    holder[key] = copy.deepcopy(luck.choice(ODD))


def removed(holder, key, luck, kin):
    del holder[key]


def repeated(holder, key, luck, kin):
    if isinstance(holder, list):
        holder.insert(luck.randint(0, len(holder)), copy.deepcopy(holder[key]))
    else:
        holder[luck.choice([key.upper(), key + "s"])] = copy.deepcopy(holder[key])


def nudged(holder, key, luck, kin):
    """To a value that is well typed, which only the deeper checks can refuse."""
    value = holder[key]
    if isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int):
        holder[key] += luck.choice((-2, -1, 1, 2, 5))
    elif isinstance(value, list):
        luck.shuffle(value)
    else:
        domains = [list(names) for names in standard_catalog().domains.values() if value in list(names)]
        holder[key] = luck.choice(luck.choice(domains or [ODD]))


def borrowed(holder, key, luck, kin):
    """From the same place in another file."""
    holder[key] = copy.deepcopy(luck.choice(kin or ODD))


def garbled(holder, key, luck, kin):
    """Done to the bytes, by `mutated`."""


CHANGES = [nudged, borrowed, removed, repeated, odd, garbled]


def shape(place):
    return tuple(key if isinstance(key, str) else 0 for key in place)


@cache
def sources(kind):
    """The sound files of a kind, and every value that they hold in each shape of place."""
    if kind == "positions":
        starts = [random_start(number) for number in range(1, 24, 2)]
        files = [{"setup": setup, "position": position} for setup, position in starts] + [WRITTEN_POSITION] * 4
    else:
        files = [read_document(file).value for file in sorted((CORPUS / kind).iterdir())]
    if kind == "house_rules":
        files += [read_document(file).value for file in sorted(resource("data").glob("*.yaml"))]
    kin = {}
    for file in files:
        for place in places(file):
            kin.setdefault(shape(place), []).append(at(file, place))
    return files, kin


WRITTEN_POSITION = {
    "setup": {"seed": 3, "modules": ["doomsday", "alternate_timeline"], "seats": [{"leader": "zaida"}, {}]},
    "position": {
        "era": 5, "phase": "actions", "impact_after": 5, "markers": {"save_earth": 2},
        "seats": [{"water": 3, "active": ["engineer"], "exosuits": 1, "buildings": [104], "warps": ["2.gold"]}],
        "offer": [102, 202, 305, 413], "timeline": ["exocrawler", "cloning_vat"], "recruit_pool": ["genius"],
        "mine_pool": ["gold"], "collapsing": {"construct": ["spot_vp"]}, "goals": ["water", "morale"],
        "experiments": ["hive_mind"], "rolls": {"paradox": [2], "icon": ["any"], "trajectory": [0, -1]},
    },
    "moves": ["place engineer purify"],
}  # fmt: skip


def mutated(kind, damage, luck, under=()):
    """The bytes of a damaged file. Each shape of place is as likely as the next, however long its list."""
    files, kin = sources(kind)
    content = copy.deepcopy(luck.choice(files))
    for change in damage:
        shapes = {}
        for place in places(content):
            shapes.setdefault(shape(place), []).append(place)
        if choices := [name for name in shapes if name[: len(under)] == under]:
            place = luck.choice(shapes[luck.choice(choices)])
            change(at(content, place[:-1]), place[-1], luck, kin.get(shape(place)))
    is_json = kind in ("saves", "settings")
    data = (json.dumps(content) if is_json else yaml.safe_dump(content, default_flow_style=None)).encode()
    for _ in range(damage.count(garbled)):
        cut = luck.randint(0, len(data))
        data = data[:cut] + luck.choice([b"", data[cut + 1 :], luck.choice(SCRAPS) + data[cut:]])
    return data


def is_clear(error, file):
    message = str(error)
    return message.startswith(str(file)) and len(message) < len(str(file)) + 600 and message.isprintable()


def plays_on(game, luck):
    """What it saves straight away must also open again."""
    again = Game.from_record(saves.decode(standard_catalog(), json.loads(saves.dump(saves.encode(game.record())))))
    assert again.state == game.state
    game.seen_by(0, 1).snapshot()
    played(game, luck.random(), MOVES)
    assert game.is_over or game.legal_commands()
    json.dumps([game.snapshot(), game.log_lines()])
    while game.history:
        game.undo()


def opens_or_is_refused(file, luck):
    try:
        game = Game.load(file)
    except BadInput as error:
        assert is_clear(error, file)
    else:
        plays_on(game, luck)


@pytest.mark.parametrize("under", [(), ("state",), ("state", "steps")], ids=["anywhere", "state", "steps"])
@fuzzed
def test_saves(under, tmp_path, damage, luck):
    file = tmp_path / "game.json"
    file.write_bytes(mutated("saves", damage[:1] if under else damage, luck, under))  # Few survive two changes.
    opens_or_is_refused(file, luck)
    assert (summary := library.summary(file)).seats or summary.damage


@fuzzed
def test_saves_with_steps_from_other_games(tmp_path, damage, luck):
    """Each step is sound by itself, so many of these open."""
    files, kin = sources("saves")
    content = copy.deepcopy(luck.choice(files))
    steps = content["state"]["steps"]
    for _ in damage:
        steps.insert(len(steps) - luck.choice((0, 1, 1, 2)), luck.choice(kin["state", "steps", 0]))
    (tmp_path / "game.json").write_bytes(saves.dump(content))
    opens_or_is_refused(tmp_path / "game.json", luck)


@pytest.mark.parametrize("kind", ["salvage", "leader_offer"])
def test_a_leaders_step_is_refused_before_the_leader_is_chosen(kind, tmp_path):
    content = saved(Game.new({"seats": [{"leader": "choose"}, {}]}), tmp_path / "game.json")
    step = read_document(CORPUS / "saves" / f"prompt-{kind}.json").value["state"]["steps"][-1]
    content["state"]["steps"].append(step | {"act": step["act"] | {"seat": 0}})
    with pytest.raises(BadInput, match="does not fit"):
        reopened(content, tmp_path / "game.json")


@fuzzed
def test_positions(tmp_path, damage, luck):
    file = tmp_path / "position.yaml"
    file.write_bytes(mutated("positions", damage, luck))
    opens_or_is_refused(file, luck)


@fuzzed
def test_house_rules(tmp_path, damage, luck):
    file = tmp_path / "rules.yaml"
    file.write_bytes(mutated("house_rules", damage, luck))
    try:
        rules = read_house_rules(file)
    except BadInput as error:
        assert is_clear(error, file)
    else:
        table = luck.choice([{"chronobot": "normal"}, {"modules": ["doomsday", "alternate_timeline", "asset_draft"]}])
        plays_on(Game.new({"seed": luck.randrange(1000), "house_rules": rules, **table}), luck)


@fuzzed
def test_settings(home, damage, luck):
    file, data = home / "config" / "settings.json", mutated("settings", damage, luck)
    file.parent.mkdir(exist_ok=True)
    for old in file.parent.iterdir():
        old.unlink()
    file.write_bytes(data)
    loaded, error = load_settings()
    assert error is None or is_clear(error, file)
    assert [kept.read_bytes() for kept in file.parent.iterdir()] == [data]
    saves.write_json(settings_path(), plain(loaded))
    assert load_settings() == (loaded, None)
    loaded.last_setup.house_rules = ""  # The file that it names is not there.
    played(Game.new(setup_for(loaded.last_setup, 1)), most=3)
