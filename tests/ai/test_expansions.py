"""How the computer players use the expansions, and the tools that measure and tune that."""

from ast import literal_eval

import pytest

from build_tools.benchmarks.strength_benchmark import barring
from build_tools.tuning import modules as tuning
from game import Command
from game.ai import computer_move, search
from game.ai.advice import suggestions
from game.ai.lookahead import follow
from game.ai.players import view_for_computer
from game.ai.weights import tuned_weights
from game.catalog.modules import MODULES
from tests.support.rules import offered, play, table


def moves(game, count):
    for _ in range(count):
        if not game.is_over:
            game.apply(computer_move(game, "normal"))
    return [str(move.command) for move in game.history]


def test_it_settles_a_hypersync_tile_in_the_last_era():
    """That turns -4 VP into 2."""
    tile = [{"hypersync": {"research": 6}}]
    game = table("scientist exosuit focus:6", modules="hypersync", era=7, own=tile)
    assert moves(game, 1) == ["place scientist hypersync.1"]


def test_it_takes_no_future_action_that_it_cannot_settle_for_a_worker_that_it_cannot_use():
    assert moves(table("", modules="hypersync", era=7, recruit_pool=["scientist"]), 1) == ["pass"]


def test_it_takes_a_future_action_that_its_power_plant_can_reach():
    assert moves(table("2T G U #104", modules="hypersync", era=2), 1)[0].startswith("future")


@pytest.mark.parametrize("seed", range(12))
def test_hard_attempts_a_sure_adventure_before_a_long_shot_whatever_roll_it_imagines(seed):
    """At Power 10, Neutronium Cave cannot fail. Asteroid Debris is worth more, but under a 5 it costs a Worker."""
    gear = [{"upgrades": ["titanium", "neutronium"], "sensors": ["circle.society"]}]
    tops = ["asteroid_debris", "neutronium_cave"]
    game = table("scientist tired.engineer exosuit 5W", modules="pioneers", own=gear, adventures=tops, seed=seed)
    play(game, "place scientist adventure; deck far")
    assert str(computer_move(game, "hard")) == "attempt neutronium_cave"
    assert [own.reason.kind for own in suggestions(view_for_computer(game))] == ["best", "also.plain"]  # No promise.


def test_a_search_counts_an_adventure_at_its_mean_whatever_the_deck_and_the_die():
    def worth(top, sample):
        game = table("scientist exosuit 5W", modules="pioneers", era=7, adventures=[top])
        state = play(game, "place scientist adventure").state
        judge = search.evaluator_for(state, tuned_weights(state))
        return search.play_out(follow(state, Command.parse("deck near"), judge), judge, None, sample).value

    assert len({worth(top, sample) for top in ("ancient_gold_mine", "old_sewers") for sample in range(4)}) == 1


@pytest.mark.parametrize(
    ("module", "held", "before", "command", "more"),
    [
        ("pioneers", "scientist exosuit 5W", "", "place scientist adventure", {}),
        ("hypersync", "", "", "future research", {}),
        ("quantum_loops", "", "", "warp quantum", {"phase": "warp"}),
        ("guardians", "scientist exosuit tired.genius 9W", "place scientist council.1", "enlist 1", {}),
        ("neutronide", "engineer exosuit 5T 3G 3U", "place engineer construct.1", "construct building.319",
         {"offer": [319]}),
    ],
)  # fmt: skip
def test_only_the_barred_seat_loses_a_modules_optional_moves(module, held, before, command, more):
    def has_it(barred):
        with barring(barred, [module]):
            game = table(held, modules=module, **more)
            return bool(offered(play(game, before) if before else game, command))

    assert (has_it(0), has_it(1)) == (False, True)


def test_tuning_a_module_fits_its_own_counts_and_no_others(capsys):
    tuning.main(["hypersync", "--rounds", "1", "--games", "1"])
    shipped, printed = MODULES["hypersync"].weights, capsys.readouterr().out
    fitted = literal_eval(printed.removeprefix("weights=").removesuffix(",\n"))
    assert fitted.keys() == shipped.keys() and fitted != shipped
