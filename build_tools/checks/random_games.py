"""Plays seeded random games and checks the rules core at every step.

Every step checks the pieces, undo, redo, a copy, the saved state, the log's words and the move played. A deep step
also checks every option and refusal, plays on the copy and reopens a whole save, which takes four times as long.
"""

import argparse
import json
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from build_tools.checks.rich_positions import module_functions, random_start
from game import Command, Game, IllegalCommand
from game.catalog.vocabulary import BREAKTHROUGHS
from game.core.chance import RandomStream
from game.core.schema import plain
from game.rules import drafting, engine, hooks
from game.rules.commands import PASS, SKIP
from game.rules.state import State
from game.rules.steps import Decision
from game.session.saving import saves

# The box, typed out again so that the count does not lean on the code or data that it checks.
BOX = dict(
    dict.fromkeys(BREAKTHROUGHS, 3),
    water=70, titanium=25, gold=20, uranium=20, neutronium=15, scientist=25, engineer=25, administrator=15, genius=15,
)  # fmt: skip
REVISED_BOX = dict.fromkeys(BREAKTHROUGHS, 3)  # Nothing else runs out.
BUILDINGS = sorted(f"building.{row}{index:02}" for row in "1234" for index in range(1, 16))
IN_EXOSUITS = ("scientist", "engineer", "administrator", "genius", "empty")
RESTING = ("turn", "power_up", "warp")
MAY_LAPSE = ("focus", "return_warp", "return_paradox")  # Legal even with nothing to act on.
MOST_STEPS = 3000
SAVE_FILE_EVERY = 60  # Deep steps.
PASS_ODDS = 25


class Fault(AssertionError):
    pass


def require(holds: object, complaint: str) -> None:
    """Raise Fault unless something holds."""
    if not holds:
        raise Fault(complaint)


def check_pieces(state: State, superprojects: list[str], revised: bool = False) -> None:
    """No piece has appeared or vanished."""
    pieces = Counter(state.supply)
    loose = [*state.mine_pool, *state.recruit_pool, *state.mine_hexes, *(p.worker for p in state.placed)]
    for who, seat in enumerate(state.seats):
        pieces.update(seat.goods)
        loose += (*seat.active, *seat.tired, *seat.breakthroughs)
        require(min(*seat.goods.values(), seat.exosuits, seat.paradoxes) >= 0, "a seat holds less than nothing")
        suited = (p for p in state.placed if p.seat == who and p.worker in IN_EXOSUITS)
        out = sum(p.space in state.catalog.main_spaces for p in suited)
        require(seat.exosuits + out <= 6, "a seventh Exosuit")
        require(revised or len(seat.used) + (who in state.evacuated) <= 7, "a ninth Path marker")
        faces = {warp.tile for warp in seat.warps}
        require(len(seat.warps) == len(faces) if seat.board else len(seat.warps) <= 8, "a spare Warp tile")
    pieces.update((*loose, *hooks.HELD_PIECES.collect(state)))
    require(min(state.supply.values()) >= 0, "the supply is overdrawn")
    box = REVISED_BOX if revised else BOX
    require(all(pieces[piece] == count for piece, count in box.items()), "pieces are not conserved")
    tiles = [tile for stacks in (state.primary, state.secondary) for stack in stacks.values() for tile in stack]
    added = [tile for buildings in module_functions(state.modules, "buildings") for tile in buildings()]
    require(sorted(tiles + _built(state, "building.")) == sorted(BUILDINGS + added), "buildings are not conserved")
    spare = {tile for unused in module_functions(state.modules, "superprojects_from_the_box") for tile in unused(state)}
    in_play = [tile for tile in _superprojects(state) if tile in superprojects or tile not in spare]
    require(in_play == superprojects, "Superprojects are not conserved")


def check_modules(before: State, state: State) -> None:
    """Check each module's own invariants, then the Impact's and the drafts'."""
    for invariants in module_functions(state.modules, "invariants"):
        for holds, complaint in invariants(before, state):
            require(holds, complaint)
    require(state.impact_after == before.impact_after or not before.impact, "the Impact moves after it has struck")
    require(state.impact or state.impact_after >= state.era, "the Impact was missed")
    if module := drafting.drafting_module(state):
        draft, cards, count = drafting.current(state), _cards(state), len(state.seats)
        (hand_size,) = module_functions([module], "hand_size")
        size = hand_size(count)
        sizes = {len(hand + kept) for hand, kept in zip(draft.hands, draft.kept, strict=True)}
        same = cards == _cards(before) or module != drafting.drafting_module(before)
        require(same and sizes == {size} and len(set(cards)) == size * count, "cards are not conserved")
    else:
        require(len(set(state.goals)) == len(state.goals) == (0 if state.opponent else 5), "there are not five goals")


def _cards(state: State) -> list[str]:
    draft = drafting.current(state)
    return sorted(card for pile in (*draft.hands, *draft.kept) for card in pile)


def _built(state: State, kind: str) -> list[str]:
    return [built.tile for seat in state.seats for built in seat.tiles if built.tile.startswith(kind)]


def _superprojects(state: State) -> list[str]:
    return sorted([*filter(None, state.timeline), *_built(state, "superproject.")])


def check_options(game: Game, rng: RandomStream) -> None:
    """What is offered is exactly what has no refusal, and a refusal has words and changes nothing."""
    state, options = game.state, game.legal_commands()
    step = engine.decision(state)
    assert step is not None
    require(len(set(options)) == len(options), "a command is offered twice")
    require(all(Command.parse(str(option)) == option for option in options), "a notation does not read back")
    refusals = {command: step.refusal(state, command) for command in step.candidates(state)}
    allowed = {command for command, refusal in refusals.items() if refusal is None}
    require(allowed | ({SKIP} if step.optional else set()) == set(options), "the options and the refusals disagree")
    reasons = {refusal.key: command for command, refusal in refusals.items() if refusal}
    if reasons:
        try:
            game.apply(rng.pick(list(reasons.values())))
        except IllegalCommand as error:
            require(_readable(str(error)) and game.state is state, f"a bad refusal: {error}")
        else:
            raise Fault("a refused command was played")


def _readable(sentence: str) -> bool:
    return bool(sentence) and not {"{", "_"} & set(sentence)


def check_no_dead_end(state: State, command: Command) -> None:
    """The engine drops a choice that has no answer, which must never make a cost or an action vanish."""
    state = state.copy()
    step = state.steps.pop()
    while isinstance(step, Decision):
        if command != SKIP:
            step.answer(state, command)
        while state.steps:
            step = state.steps.pop()
            if not isinstance(step, Decision):
                if step.kind in ("end_turn", "phase"):
                    return
                step.run(state)
            elif step.kind in RESTING and not getattr(step, "empty", False):
                return
            elif options := step.options(state):
                break
            else:
                require(step.kind in MAY_LAPSE, f"“{command}” leads to a “{step.kind}” with no answer")
        else:
            return
        if len(options) > 1:
            return
        command = options[0]


def check_saved_state(game: Game) -> None:
    """The state is the same after being stored and read."""
    stored = json.loads(json.dumps(saves.encode_state(game.state)))
    state = saves.decode_state(game.state.catalog, game.setup, stored, "state")
    require(_frozen(state) == _frozen(game.state), "a save changes the state")


def check_save(game: Game) -> None:
    """The game is the same after being stored and read."""
    stored = json.loads(json.dumps(saves.encode(game.copy().save_data())))
    _require_same(game, Game.from_save_data(saves.decode(game.state.catalog, stored)), "a save")


def check_save_file(game: Game) -> None:
    """The game is the same after being saved to a file and loaded."""
    with tempfile.TemporaryDirectory() as folder:
        game.save(Path(folder, "game.json"))
        loaded = Game.load(Path(folder, "game.json"))
    _require_same(game, loaded, "a save file")
    require(loaded.log_lines() == game.log_lines(), "a save file changes the log")
    require(loaded.history == game.history, "a save file changes the undo history")


def _require_same(game: Game, other: Game, what: str) -> None:
    same = _frozen(other.state) == _frozen(game.state) and other.legal_commands() == game.legal_commands()
    require(same, f"{what} changes the game")


def _frozen(state: State) -> object:
    """A copy that also detaches the mappings that `State.copy` shares."""
    shared = [state.collapsing, state.loaded_dice, plain(state.module_state)]
    return state.copy(), [[*mapping.items()] for mapping in shared], [dict(s.modifiers) for s in state.seats]


def play_checked(game: Game, command: Command, deep: bool) -> None:
    """Play one command, undo it and redo it, beside a copy that must not notice."""
    before, frozen, options, logged = game.state, _frozen(game.state), game.legal_commands(), len(game.log)
    twin = game.copy()
    game.apply(command)
    after, events = game.state, game.log[logged:]
    game.undo()
    require((game.state, game.legal_commands(), len(game.log)) == (before, options, logged), "undo does not restore")
    game.redo()
    require(game.state == after and game.log[logged:] == events, "redo goes elsewhere")
    require((twin.state, twin.legal_commands()) == (before, options), "playing changes a copy")
    if deep:
        twin.apply(command)
        _require_same(game, twin, "a copy")
    require(_frozen(before) == frozen, "a shared state was changed")
    wording = game.wording()
    for event in events:
        require(event.kind == "turn_ended" or _readable(wording.event(event)), f"“{event.kind}” has no words")


def choose(options: Sequence[Command], rng: RandomStream) -> Command:
    """Passing at random would end most Eras before anything happens."""
    busy = [option for option in options if option != PASS]
    return rng.pick(options if not busy or rng.one_in(PASS_ODDS) else busy)


def check_game(seed: int, deep_every: int = 1, modules: bool = False, solo: bool = False) -> Counter[str]:
    """Play one game to its end, and count its decisions by kind. A fault raises, with the moves in a note."""
    game, rng, kinds = Game.new(*random_start(seed, modules, solo)), RandomStream(seed, "play"), Counter[str]()
    superprojects = _superprojects(game.state)
    try:
        while not game.is_over:
            require(len(game.history) < MOST_STEPS, "the game does not end")
            require(game.legal_commands(), "no legal command")
            tick = seed + len(game.history)
            command, deep = choose(game.legal_commands(), rng), tick % deep_every == 0
            if deep:
                check_options(game, RandomStream(tick, "refusal"))
            for option in game.legal_commands() if deep else [command]:
                check_no_dead_end(game.state, option)
            kinds[game.state.steps[-1].kind] += 1
            play_checked(game, command, deep)
            check_pieces(game.state, superprojects, game.setup.edition == "revised")
            check_modules(game.history[-1].before, game.state)
            (check_save if deep else check_saved_state)(game)
            if tick % (deep_every * SAVE_FILE_EVERY) == 0 or (deep and game.is_over):
                check_save_file(game)
        require(game.snapshot()["winners"] and not game.legal_commands(), "the game ends without a winner")
    except Exception as error:
        error.add_note(f"Seed {seed}, after: {'; '.join(str(move.command) for move in game.history)}")
        raise
    return kinds


def _report(deep_every: int, modules: bool, solo: bool, seed: int) -> tuple[Counter[str], str, float]:
    start = time.process_time()
    try:
        return check_game(seed, deep_every, modules, solo), "", time.process_time() - start
    except Exception:  # One fault must not hide the rest.
        return Counter(), f"Seed {seed}:\n{traceback.format_exc()}", time.process_time() - start


def main(arguments: Sequence[str] | None = None) -> int:
    """Play the random games, and report each fault with its seed."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed; the rest count up from it")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    parser.add_argument("--deep-every", type=int, default=1, metavar="N", help="make only every Nth step deep")
    parser.add_argument("--modules", action="store_true", help="mix in the modules and the revised edition")
    parser.add_argument("--solo", action="store_true", help="play only solo, against every opponent, with its options")
    args = parser.parse_args(arguments)
    if min(args.games, args.jobs, args.deep_every) < 1:
        parser.error("--games, --jobs and --deep-every must be at least 1")
    kinds, faults, seconds = Counter[str](), 0, 0.0
    with ProcessPoolExecutor(args.jobs) as pool:
        seeds = range(args.seed, args.seed + args.games)
        reports = pool.map(partial(_report, args.deep_every, args.modules, args.solo), seeds, chunksize=4)
        for played, (counted, fault, spent) in enumerate(reports, 1):
            kinds, faults, seconds = kinds + counted, faults + bool(fault), seconds + spent
            if fault:
                print(fault, file=sys.stderr, flush=True)
            if played % 250 == 0 or played == args.games:
                print(f"{played} games, {kinds.total()} steps, {faults} faults, {seconds:.0f} s of CPU", flush=True)
    print("Decisions:", ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
