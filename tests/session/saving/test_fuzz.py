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

from build_tools.checks.rich_positions import random_start
from game import BadInput, Game
from game.catalog.catalog import standard_catalog
from game.core.atomic_files import dump, write_json
from game.core.documents import read_document
from game.core.schema import plain
from game.session.house_rules import read_house_rules
from game.session.profile import library
from game.session.profile.settings import load_settings, settings_path
from game.session.profile.setup_form import setup_for
from game.session.saving import saves
from tests.support.modules import DATA_FILES
from tests.support.playing import at, places, played, reopened, saved

CORPUS = Path(__file__).parents[2] / "corpus" / "format-1"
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
    examples = given(damage=damage, rng=st.integers(0, 2**32).map(random.Random))
    return seed(int(os.environ.get("FUZZ_SEED", "1")))(options(examples(test)))


def odd(holder, key, rng, kin):
    holder[key] = copy.deepcopy(rng.choice(ODD))


def removed(holder, key, rng, kin):
    del holder[key]


def repeated(holder, key, rng, kin):
    if isinstance(holder, list):
        holder.insert(rng.randint(0, len(holder)), copy.deepcopy(holder[key]))
    else:
        holder[rng.choice([key.upper(), key + "s"])] = copy.deepcopy(holder[key])


def nudged(holder, key, rng, kin):
    """To a value that is well typed, which only the deeper checks can refuse."""
    value = holder[key]
    if isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int):
        holder[key] += rng.choice((-2, -1, 1, 2, 5))
    elif isinstance(value, list):
        rng.shuffle(value)
    else:
        domains = [list(names) for names in standard_catalog().domains.values() if value in list(names)]
        holder[key] = rng.choice(rng.choice(domains or [ODD]))


def borrowed(holder, key, rng, kin):
    """From the same place in another file."""
    holder[key] = copy.deepcopy(rng.choice(kin or ODD))


def garbled(holder, key, rng, kin):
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
        files += [read_document(file).value for file in DATA_FILES]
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


def mutated(kind, damage, rng, under=()):
    """The bytes of a damaged file. Each shape of place is as likely as the next, however long its list."""
    files, kin = sources(kind)
    content = copy.deepcopy(rng.choice(files))
    for change in damage:
        shapes = {}
        for place in places(content):
            shapes.setdefault(shape(place), []).append(place)
        if choices := [name for name in shapes if name[: len(under)] == under]:
            place = rng.choice(shapes[rng.choice(choices)])
            change(at(content, place[:-1]), place[-1], rng, kin.get(shape(place)))
    is_json = kind in ("saves", "settings")
    data = (json.dumps(content) if is_json else yaml.safe_dump(content, default_flow_style=None)).encode()
    for _ in range(damage.count(garbled)):
        cut = rng.randint(0, len(data))
        data = data[:cut] + rng.choice([b"", data[cut + 1 :], rng.choice(SCRAPS) + data[cut:]])
    return data


def is_clear(error, file):
    message = str(error)
    return message.startswith(str(file)) and len(message) < len(str(file)) + 600 and message.isprintable()


def plays_on(game, rng):
    """What it saves straight away must also open again."""
    again = Game.from_save_data(saves.decode(standard_catalog(), json.loads(dump(saves.encode(game.save_data())))))
    assert again.state == game.state
    game.seen_by(0, 1).snapshot()
    played(game, rng.random(), MOVES)
    assert game.is_over or game.legal_commands()
    json.dumps([game.snapshot(), game.log_lines()])
    while game.history:
        game.undo()


def opens_or_is_refused(file, rng):
    try:
        game = Game.load(file)
    except BadInput as error:
        assert is_clear(error, file)
    else:
        plays_on(game, rng)


@pytest.mark.parametrize("under", [(), ("state",), ("state", "steps")], ids=["anywhere", "state", "steps"])
@fuzzed
def test_saves(under, tmp_path, damage, rng):
    file = tmp_path / "game.json"
    file.write_bytes(mutated("saves", damage[:1] if under else damage, rng, under))  # Few survive two changes.
    opens_or_is_refused(file, rng)
    assert (summary := library.summary(file)).seats or summary.damage


@fuzzed
def test_saves_with_steps_from_other_games(tmp_path, damage, rng):
    """Each step is sound by itself, so many of these open."""
    files, kin = sources("saves")
    content = copy.deepcopy(rng.choice(files))
    steps = content["state"]["steps"]
    for _ in damage:
        steps.insert(len(steps) - rng.choice((0, 1, 1, 2)), rng.choice(kin["state", "steps", 0]))
    (tmp_path / "game.json").write_bytes(dump(content))
    opens_or_is_refused(tmp_path / "game.json", rng)


@pytest.mark.parametrize("kind", ["salvage", "leader_offer"])
def test_a_leaders_step_is_refused_before_the_leader_is_chosen(kind, tmp_path):
    content = saved(Game.new({"seats": [{"leader": "choose"}, {}]}), tmp_path / "game.json")
    step = read_document(CORPUS / "saves" / f"prompt-{kind}.json").value["state"]["steps"][-1]
    content["state"]["steps"].append(step | {"act": step["act"] | {"seat": 0}})
    with pytest.raises(BadInput, match="does not fit"):
        reopened(content, tmp_path / "game.json")


@fuzzed
def test_positions(tmp_path, damage, rng):
    file = tmp_path / "position.yaml"
    file.write_bytes(mutated("positions", damage, rng))
    opens_or_is_refused(file, rng)


@fuzzed
def test_house_rules(tmp_path, damage, rng):
    file = tmp_path / "rules.yaml"
    file.write_bytes(mutated("house_rules", damage, rng))
    try:
        rules = read_house_rules(file)
    except BadInput as error:
        assert is_clear(error, file)
    else:
        table = rng.choice([{"chronobot": "normal"}, {"modules": ["doomsday", "alternate_timeline", "asset_draft"]}])
        plays_on(Game.new({"seed": rng.randrange(1000), "house_rules": rules, **table}), rng)


@fuzzed
def test_settings(home, damage, rng):
    file, data = home / "config" / "settings.json", mutated("settings", damage, rng)
    file.parent.mkdir(exist_ok=True)
    for old in file.parent.iterdir():
        old.unlink()
    file.write_bytes(data)
    loaded, error = load_settings()
    assert error is None or is_clear(error, file)
    assert [kept.read_bytes() for kept in file.parent.iterdir()] == [data]
    write_json(settings_path(), plain(loaded))
    assert load_settings() == (loaded, None)
    loaded.last_setup.house_rules = ""  # The file that it names is not there.
    played(Game.new(setup_for(loaded.last_setup, 1)), most=3)
