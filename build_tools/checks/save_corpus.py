"""Adds to the corpus of the current format: files that every later release must open. It changes none that is there."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from build_tools.checks.random_games import choose
from build_tools.checks.rich_positions import random_start
from game import Game
from game.catalog.difficulty import options_of, playable_options
from game.catalog.modules import MODULES, OPPONENTS, module_refusal
from game.catalog.vocabulary import CHRONOBOT
from game.core.atomic_files import write_json
from game.core.chance import RandomStream
from game.core.schema import plain
from game.core.window_place import WindowPlace
from game.loop import LoopGame
from game.loop.computer.planner import computer_move
from game.loop.session import saves as loop_saves
from game.loop.session.house_rules import read_house_rules as read_loop_rules
from game.loop.session.house_rules import rule_folder
from game.rules.steps import STEPS, Decision
from game.session.house_rules import read_house_rules
from game.session.profile.settings import LastSetup, Settings
from game.session.saving import saves
from game.session.setup import CONTROLS

CORPUS = Path(__file__).parents[2] / "tests" / "corpus"
MOVES_KEPT = 3
MOST_GAMES = 600
HOUSE_RULES = {
    "kitchen-table.yaml": """\
name: Kitchen table
buildings:
  313: {vp: 5, pay: {gold: 1}}
  310: {dies: null}
actions:
  purify: {gain: {water: 4}}
paths:
  harmony: {goods: {water: 8}}
""",
    "bigger-box.yaml": """\
name: Bigger box
house_rules:
  box: {supply: {water: 90}, free_action_markers: 9}
  numbers: {paradox_limit: 4}
  chronobot: {set_vp: 4}
""",
}


def _with_needs(name: str) -> list[str]:
    return [*MODULES[name].needs, name]


def expectation(game: Game) -> dict[str, Any]:
    """What no corrected rule may change. Scores and winners may."""
    snapshot = game.snapshot()
    return {
        **{key: snapshot[key] for key in ("era", "impact", "first_seat", "decision")},
        "seats": [{key: held for key, held in seat.items() if held and key != "score"} for seat in snapshot["seats"]],
        "log": len(game.log),
        "title": game.title,
        "hints": game.hints,
        "controls": [seat.control for seat in game.setup.seats],
    }


def _prompts() -> Iterator[tuple[str, Game]]:
    """Each kind of decision once, from as many different tables as it takes."""
    wanted = {kind for kind, step in STEPS.items() if issubclass(step, Decision)}
    for seed in range(MOST_GAMES):
        game, rng = Game.new(*random_start(seed, modules=True)), RandomStream(seed, "corpus")
        while wanted and not game.is_over:
            if (kind := game.state.steps[-1].kind) in wanted:
                wanted.remove(kind)
                yield f"prompt-{kind}", _shortened(game)
                break
            game.apply(choose(game.legal_commands(), rng))


def _shortened(game: Game) -> Game:
    moves = game.history[-MOVES_KEPT:]
    short = Game(game.setup, moves[0].before, moves[0].options) if moves else game
    for move in moves:
        short.apply(move.command)
    return short


def _played(setup: dict[str, Any], moves: int) -> Game:
    game, rng = Game.new({"seed": 7, **setup}), RandomStream(7, "corpus")
    while not game.is_over and len(game.history) < moves:
        game.apply(choose(game.legal_commands(), rng))
    return game


def _games(rules: dict[str, Any]) -> Iterator[tuple[str, Game]]:
    yield from _prompts()
    yield "solo-finished", _played({"chronobot": "normal"}, 10_000)
    for name in OPPONENTS:
        modules = [module for module in MODULES if not module_refusal(module, MODULES, 2, name)]
        rival = {"chronobot": "normal"} if name == CHRONOBOT else {"opponent": name}
        options = playable_options(options_of(name), name, modules)
        yield f"opponent-{name}", _played({**rival, "difficulty": options, "modules": modules}, 20)
    modules = [name for name in MODULES if not module_refusal(name, MODULES, 3)]
    yield "every-module", _played({"modules": modules, "seats": [{"name": "Zoë"}, {"name": "Жанна"}, {}]}, 40)
    game = _played({"edition": "revised", "chronobot": "expert", "house_rules": rules}, 10)
    game.title, game.rewinds = "Sunday’s {game}", 2
    yield "house-rules", game
    game = _played({"seats": [{"control": control} for control in CONTROLS[:4]]}, 30)
    game.hints = 3
    yield "computers-and-hints", game
    for name in MODULES:
        yield f"module-{name}", _played({"modules": _with_needs(name)}, 1)


def _settings() -> Iterator[tuple[str, Settings]]:
    yield "defaults", Settings()
    yield "the-loop", Settings(loop_setup={"team": {"ember": "human", "patch": "computer"}, "house_rules": "mine.yaml"})
    yield "window", Settings(window=WindowPlace(x=-1500, y=80, width=1400, height=800, maximised=True))
    form = LastSetup(players=3, seed=12, edition="revised", modules=[*MODULES][:1], house_rules="kitchen-table.yaml")
    form.seats[0].name, form.seats[1].control = "Żaneta", "random"
    yield "changed", Settings(full_screen=True, text_size="large", effects_volume=25, speed="fast", last_setup=form)
    form = LastSetup(players=4)
    for seat, control in zip(form.seats, CONTROLS, strict=False):
        seat.control = control
    finished = ["workers", "since-removed"]
    yield (
        "lessons-and-language",
        Settings(language="pl", offer_lessons=False, finished_lessons=finished, last_setup=form),
    )


def write_corpus(folder: Path) -> None:
    """Write the sample files that a folder lacks, and what each should read as."""
    for name in ("saves", "settings", "house_rules"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    listing = folder / "expected.json"
    expected: dict[str, Any] = json.loads(listing.read_bytes()) if listing.exists() else {}
    for name, text in HOUSE_RULES.items():
        if (file := f"house_rules/{name}") not in expected:
            (folder / file).write_bytes(text.encode())
            expected[file] = read_house_rules(folder / file)
    for name, settings in _settings():
        if (file := f"settings/{name}.json") not in expected:
            write_json(folder / file, plain(settings))
            expected[file] = {key: value for key, value in plain(settings).items() if key != "format"}
    for name, game in _games(expected["house_rules/kitchen-table.yaml"]):
        if (file := f"saves/{name}.json") not in expected:
            game.save(folder / file)
            expected[file] = expectation(game)
    write_expected(folder, expected)


def write_loop_corpus(folder: Path) -> None:
    """The same for The LOOP: a save at each kind of decision that random games reach, and a finished one."""
    folder.mkdir(exist_ok=True)
    listing = folder / "snapshots.json"
    expected: dict[str, Any] = json.loads(listing.read_bytes()) if listing.exists() else {}
    for seed in range(200):
        rules = read_loop_rules(rule_folder().example) if seed % 2 else {}
        game = LoopGame.new({"seed": seed, "agents": [{"name": "Zoë"}, {"control": "computer"}], "house_rules": rules})
        while True:
            kind = game.state.steps[-1].kind if game.state.steps else "finished"
            if f"{kind}.json" not in expected and (game.state.turn <= 6 or kind in ("archive", "take", "finished")):
                game.save(folder / f"{kind}.json")
                expected[f"{kind}.json"] = game.snapshot()
            if game.is_over:
                break
            options = game.legal_commands()
            game.apply(computer_move(game) if seed == 0 else RandomStream(seed, str(len(game.history))).pick(options))
    listing.write_text(json.dumps(expected), encoding="utf-8")


def write_expected(folder: Path, expected: dict[str, Any]) -> None:
    """Write the corpus's expected values, one file a line."""
    lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in sorted(expected.items()))
    (folder / "expected.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())


def main(arguments: Sequence[str] | None = None) -> int:
    """Write the corpus for the current save format."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.parse_args(arguments)
    write_corpus(CORPUS / f"format-{saves.FORMAT}")
    write_loop_corpus(CORPUS / f"loop-format-{len(loop_saves.MIGRATIONS) + 1}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
