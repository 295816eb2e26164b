"""House rules made at random from the schema: each is refused clearly, or plays a whole game."""

import dataclasses
import json
import os
import random
from collections.abc import Mapping
from typing import get_args, get_origin, get_type_hints

import pytest

from build_tools.checks.rich_positions import random_modules
from game import BadInput, Game
from game.catalog.catalog import standard_catalog
from game.catalog.difficulty import options_of, playable_options
from game.catalog.editions import catalog_for, game_catalog
from game.catalog.modules import INSTALLED, MODULES, domains
from game.catalog.selection import mentioned_modules
from game.catalog.vocabulary import EDITIONS
from game.core.chance import RandomStream
from game.core.overlay import _unwrapped
from game.core.schema import Among, Between, Length
from game.rules import engine
from game.rules.commands import PASS
from game.session.saving import saves

GAMES = int(os.environ.get("MUTATED_GAMES", "24"))
MUTATIONS = 120  # For each game. All that are accepted are played together, so that a game meets many of them.
MOST_STEPS = 5000
# Abilities have the most ways to go wrong.
SECTIONS = [f.name for f in dataclasses.fields(standard_catalog())] + [
    "buildings",
    "superprojects",
    "actions",
    "leaders",
] * 2
SECTIONS += ["experiments", "slot_effects"]


def invented(kind, rng, old=None, depth=0):
    """Plain data of this type, often small and now and then extreme."""
    core, notes = _unwrapped(kind)
    note = {type(note): note for note in notes}
    size = rng.choice((0, 1, 1, 1, 2, 3)) if depth < 4 else 0
    if Length in note:
        size = rng.randint(note[Length].low, min(note[Length].high, note[Length].low + 2))
    if Among in note:
        return rng.choice((*domains()[note[Among].domain], *note[Among].also))
    if Between in note:
        low, high = note[Between].low, note[Between].high
        return rng.choice((low, high, rng.randint(low, high), *[max(low, min(high, n)) for n in (1, 1, 1, 2, 3, 6)]))
    if dataclasses.is_dataclass(core):
        hints = get_type_hints(core, include_extras=True)
        keys = [f.name for f in dataclasses.fields(core) if f.default is f.default_factory and old is None]
        keys += rng.sample(list(hints), min(len(hints), rng.choice((1, 1, 2))))
        return {
            key: None if rng.random() < 0.1 else invented(hints[key], rng, getattr(old, key, None), depth + 1)
            for key in keys
        }
    if get_origin(core) is Mapping:
        key_kind, item_kind = get_args(core)
        keys = [rng.choice(list(old))] if old and key_kind is str else [invented(key_kind, rng) for _ in range(size)]
        return {key: invented(item_kind, rng, (old or {}).get(key), depth + 1) for key in keys}
    if get_origin(core) is tuple:
        return [invented(get_args(core)[0], rng, None, depth + 1) for _ in range(size)]
    if core is bool:
        return rng.random() < 0.5
    catalog = standard_catalog()
    return rng.choice((*catalog.chronobot.spaces, *catalog.boards, "zaida"))


def combined(first, second, depth=0):
    if depth < 3 and isinstance(first, dict) and isinstance(second, dict):
        return {**first, **{key: combined(first.get(key), value, depth + 1) for key, value in second.items()}}
    return second


def readable(sentence):
    return bool(sentence) and "{" not in sentence.replace("not {", "") and "\n" not in sentence


def mutated(edition, rng, sections=SECTIONS):
    rules, hints, refused = {}, get_type_hints(type(standard_catalog()), include_extras=True), 0
    for _ in range(MUTATIONS):
        section = rng.choice(sections)
        trial = combined(rules, {section: invented(hints[section], rng, getattr(catalog_for(edition), section))})
        try:
            game_catalog(edition, trial, tuple(INSTALLED))
            rules = trial
        except BadInput as error:
            assert error.place and readable(str(error)), error
            refused += 1
    assert 0 < refused < MUTATIONS
    return rules


def opened(edition, rules, rng):
    """Random players build little, so most games start with the changed tiles on the boards."""
    needed = [name for own in mentioned_modules(rules) if own in MODULES for name in (*MODULES[own].needs, own)]
    count = rng.randint(1 + bool(needed), 4)
    setup = {"seed": rng.randrange(10**6), "edition": edition, "house_rules": rules, "board_side": rng.choice("AB")}
    setup |= {"seats": [{}] * count, "chronobot": "normal" if count == 1 else None}
    rival = "chronobot" if count == 1 else ""
    setup["modules"] = random_modules(RandomStream(setup["seed"], "modules"), max(count, 2), rival)
    setup["modules"] = list(dict.fromkeys((*setup["modules"], *needed)))
    game = Game.new(setup)
    if rng.random() < 0.25:
        return game
    goods = dict.fromkeys(("water", "titanium", "gold", "uranium"), 4) | {"cores": 4, "neutronium": 2}
    seats = [{**goods, "active": ["genius", "genius", "scientist", "engineer", "administrator"]} for _ in range(count)]
    for section, most in (("buildings", 3), ("superprojects", 2)):
        for who, seat in enumerate(seats):
            seat[section] = list(rules.get(section, ()))[who::count][:most]
    position = {"era": rng.randint(1, 4), "phase": "power_up", "seats": seats}
    if "doomsday" in setup["modules"]:
        position["experiments"] = list(rules.get("experiments", ()))[:7]
    try:
        return Game.new(setup, position)
    except BadInput:  # The changed box may not hold all that.
        return game


def check_prompt(game):
    state, wording = game.state, game.wording()
    step = engine.decision(state)
    refusals = (step.refusal(state, command) for command in step.candidates(state))
    assert all(readable(wording.refusal(refusal)) for refusal in {r.key: r for r in refusals if r}.values())
    stored = json.loads(json.dumps(saves.encode_state(state)))
    assert saves.decode_state(state.catalog, game.setup, stored, "state") == state


@pytest.mark.parametrize("seed", range(GAMES))
def test_random_house_rules_are_refused_or_played_to_the_end(seed, tmp_path):
    rng, edition = random.Random(seed), EDITIONS[seed % len(EDITIONS)]
    play_checked(opened(edition, mutated(edition, rng), rng), rng, tmp_path)


@pytest.mark.parametrize("seed", range(GAMES // 2))
def test_so_are_random_house_rules_for_the_2020_opponents(seed, tmp_path):
    rng, rival = random.Random(seed), ("chronobot_2020", "chronossus", "chronossus")[seed % 3]
    modules = random_modules(RandomStream(seed, "modules"), 2, rival)
    options = playable_options([name for name in options_of(rival) if rng.random() < 0.3], rival, modules)
    setup = {"seed": seed, "opponent": rival, "difficulty": options, "modules": modules}
    play_checked(Game.new({**setup, "house_rules": mutated("original", rng, [rival])}), rng, tmp_path)


def play_checked(game, rng, tmp_path):
    while not game.is_over:
        assert len(game.history) < MOST_STEPS
        check_prompt(game)
        busy = [command for command in game.legal_commands() if command != PASS]
        game.apply(rng.choice(busy) if busy and rng.random() < 0.95 else rng.choice(game.legal_commands()))
    wording = game.wording()
    assert all(event.kind == "turn_ended" or readable(wording.event(event)) for event in game.log)
    game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").snapshot() == game.snapshot()
