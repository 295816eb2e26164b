"""The modules together: what is forbidden, what stays secret, and saves at every kind of prompt."""

import copy
import itertools
import random
from dataclasses import replace
from pathlib import Path

import pytest

from build_tools.checks.random_games import choose
from build_tools.checks.rich_positions import random_start
from game import BadInput, Game
from game.catalog.modules import MODULES
from game.core.chance import RandomStream
from game.rules import engine
from game.rules.audit import audit
from game.rules.drafting import Draft
from game.session.saving import saves
from tests.rules.test_secrets import everything
from tests.support.modules import doomsday, draft
from tests.support.playing import at, places, played, reopened, saved
from tests.support.rules import asked, play, table

RECORDED = Path(__file__).parents[2] / "games" / "every_module.yaml"
PROMPTS = ("draft", "warp_order", "doomsday_marker", "leader_offer")


@pytest.mark.parametrize("module", [module for module in MODULES if module not in ("fixed_paradox", "small_council")])
def test_the_chronobot_plays_only_with_fixed_paradox_and_small_council(module):
    with pytest.raises(BadInput, match=rf"setup.modules\[1\]: '{module}' cannot be played against the Chronobot"):
        Game.new({"chronobot": "normal", "modules": ["fixed_paradox", module]})


def test_every_pair_starts_and_so_do_all_but_one_unless_a_module_lacks_what_it_adds_to():
    for modules in (chosen for count in (1, 2, 14, 15) for chosen in itertools.combinations(reversed(MODULES), count)):
        if any(MODULES[name].needs.keys() - set(modules) for name in modules):
            with pytest.raises(BadInput, match=r"can be played only with|needs that too"):
                Game.new({"modules": modules})
        else:
            assert Game.new({"modules": modules}).legal_commands()


def changed(game, **values):
    state = game.state.copy()
    for name, value in values.items():
        state.set_module_state(name, value)
    return Game(game.setup, state, engine.advance(state))


def assert_same_to(who, one, other):
    assert one.state != other.state and one.snapshot() == other.snapshot()
    assert everything(one.seen_by(who, 9)) == everything(other.seen_by(who, 9))


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("modules", ["asset_draft", "goal_draft", "asset_draft goal_draft doomsday"])
def test_a_pick_in_a_draft_is_secret(modules, count):
    game = Game.new({"seed": 1, "modules": modules.split(), "seats": [{}] * count})
    one, other = (play(game.copy(), str(command)) for command in game.legal_commands()[:2])
    assert_same_to(1, one, other)
    assert one.log_lines() == other.log_lines() == []
    assert draft(one.seen_by(0, 9).state).kept[0] == draft(one.state).kept[0]


@pytest.mark.parametrize("module", ["asset_draft", "goal_draft"])
def test_the_other_hands_are_secret(module):
    game = Game.new({"seed": 1, "modules": [module], "seats": [{}] * 3})
    mine, left, right = draft(game.state).hands
    assert_same_to(0, game, changed(game, **{module: Draft((mine, right, left), draft(game.state).kept)}))
    assert game.seen_by(0, 9).legal_commands() == game.legal_commands()
    assert draft(game.seen_by(0, 8).state) != draft(game.seen_by(0, 9).state)


@pytest.mark.parametrize(("modules", "known"), [("doomsday", 0), ("doomsday planned_experiments", 1)])
def test_face_down_experiments_and_the_deck_are_secret(modules, known):
    game = table("", modules=modules, era=2)
    board = doomsday(game.state)
    under, deck = board.experiments, board.deck
    boxed = min(name for name, card in game.state.catalog.experiments.items() if card.level == 1 and name not in under)
    other = replace(board, experiments=(*under[:3], boxed, *under[:3:-1]), deck=deck[:known] + deck[known:][::-1])
    assert_same_to(0, game, changed(game, doomsday=other))
    seen = doomsday(game.seen_by(0, 9).state)
    assert (seen.experiments[:3], seen.deck[:known], sorted(seen.deck)) == (under[:3], deck[:known], sorted(deck))


def test_a_warp_pick_is_secret_until_its_turn_to_be_revealed():
    game = play(table("", modules="alternate_timeline", phase="warp", timeline_tiles=[2]), "warp gold water")
    one, other = play(game.copy(), "warp uranium"), play(game.copy(), "warp none")
    assert asked(one) == (0, "warp_order") and one.log_lines() == other.log_lines()
    assert_same_to(0, one, other)


@pytest.mark.parametrize("seed", range(12))
def test_a_seen_game_shows_the_same_table_and_plays_on(seed):
    game, rng = Game.new(*random_start(seed, modules=True)), RandomStream(seed, "test")
    while not game.is_over:
        seen = game.seen_by(asked(game)[0], rng.between(0, 999))
        audit(seen.state)
        assert (seen.snapshot(), seen.legal_commands()) == (game.snapshot(), game.legal_commands())
        game = seen
        game.apply(choose(game.legal_commands(), rng))


@pytest.fixture(scope="module")
def prompts():
    """The recorded game at the last prompt of each kind."""
    whole = Game.load(RECORDED)
    return {move.before.steps[-1].kind: (Game(whole.setup, move.before, move.options), move) for move in whole.history}


@pytest.mark.parametrize("kind", PROMPTS)
def test_a_save_and_an_undo_return_to_the_prompt(kind, prompts, tmp_path):
    game, move = prompts[kind]
    loaded = reopened(saved(game, tmp_path / "game.json"), tmp_path / "game.json")
    assert saves.encode_state(loaded.state) == saves.encode_state(game.state)
    loaded = reopened(saved(play(loaded, str(move.command)), tmp_path / "game.json"), tmp_path / "game.json")
    loaded.undo()
    assert saves.encode_state(loaded.state) == saves.encode_state(game.state)
    assert loaded.legal_commands() == game.legal_commands()


def test_undoing_a_pick_is_a_rewind_only_once_the_hands_have_moved():
    game = Game.new({"seed": 1, "modules": ["asset_draft"]})
    played(game, most=1).undo()
    assert game.rewinds == 0
    played(game, most=2).undo()
    assert game.rewinds == 1


@pytest.mark.parametrize("kind", PROMPTS)
def test_a_damaged_save_is_refused_or_plays_on(kind, prompts, tmp_path):
    file, chooser = tmp_path / "game.json", random.Random(kind)
    content = saved(prompts[kind][0], file)
    odd = [None, -1, 0, 1, 9, "", "1", "water", "hive_mind", [], [[]], {}]
    parts = {"module_state", "modules", "steps"}
    for place in chooser.sample([p for p in places(content) if p[0] == "state" and parts & set(p)], 20):
        damaged = copy.deepcopy(content)
        at(damaged, place[:-1])[place[-1]] = chooser.choice(odd)
        try:
            played(reopened(damaged, file), most=8)
        except BadInput as error:
            assert str(error).startswith(str(file)), place


@pytest.mark.parametrize(
    "step",
    [
        {"step": "trajectory"},
        {"step": "asset_round"},
        {"step": "reveal_goals"},
        {"step": "reveal_warp", "seat": 0},
        {
            "step": "effect",
            "act": {"seat": 0, "source": "", "worker": "", "space": ""},
            "name": "experiment",
            "amount": 1,
            "optional": False,
        },
    ],
    ids=lambda step: step["step"],
)
def test_a_save_with_a_step_of_a_module_that_is_off_is_refused(step, tmp_path):
    content = saved(table(""), tmp_path / "game.json")
    content["state"]["steps"].insert(1, step)
    cause = ".name: 'experiment' is unknown" if step["step"] == "effect" else ": This does not fit"
    with pytest.raises(BadInput, match=rf"state.steps\[1\]{cause}"):
        reopened(content, tmp_path / "game.json")
