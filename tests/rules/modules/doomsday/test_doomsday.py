"""The Doomsday track, the Trajectory dice and the two early outcomes."""

import pytest

from game import BadInput, Game
from tests.support.rules import asked, end_era, has, next_actions, offered, play, score, table

GO = "place scientist experiment"
# The marker that a Path moves, and its VP from step 1 on.
TRACKS = {
    "dominance": ("save_earth", [1, 1, 1, 2, 0]),
    "harmony": ("save_earth", [0, 0, 0, 2, 3]),
    "progress": ("seal_fate", [1, 1, 2, 0]),
    "salvation": ("seal_fate", [0, 0, 2, 2]),
}


def doomsday(*seats, save=0, seal=0, dice=(0, 0), **more):
    markers = {"save_earth": save, "seal_fate": seal}
    return table(*seats, modules="doomsday", markers=markers, rolls={"trajectory": list(dice)}, **more)


def experimenting(era=1, **more):
    cards = ["hive_mind", "ai_research", "caste_system", "alien_studies", "pocket_universe"][: era - 1]
    return play(doomsday("scientist exosuit 10W", era=era, experiments=[*cards, "irrigation_systems"], **more), GO)


def shown(game, *keys):
    return tuple(game.snapshot()[key] for key in keys)


def test_the_impact_starts_after_era_5_and_both_markers_at_the_start():
    game = Game.new({"modules": ["doomsday"]})
    assert shown(game, "impact_after", "markers") == (5, {"save_earth": 0, "seal_fate": 0})
    assert shown(Game.new({}), "impact_after", "markers") == (4, {})


def test_the_experiments_goal_is_in_the_deck_only_with_doomsday():
    def dealt(modules):
        return {goal for seed in range(12) for goal in Game.new({"seed": seed, "modules": modules}).snapshot()["goals"]}

    assert dealt(["doomsday"]) - dealt([]) == {"experiments"}


@pytest.mark.parametrize(
    ("path", "step", "vp"), [(path, step, vp) for path in TRACKS for step, vp in enumerate(TRACKS[path][1], 1)]
)
def test_each_step_of_the_track(path, step, vp):
    marker = TRACKS[path][0]
    game = experimenting(path=path, **{marker[:4]: step - 1})
    assert offered(game) == {f"move {marker}", "skip"}
    stayed = play(game.copy(), "skip")
    assert has(stayed, "3VP") and stayed.snapshot()["markers"][marker] == step - 1
    assert has(play(game, f"move {marker}"), f"{3 + vp}VP") and has(game, "0VP", seat=1)
    assert game.snapshot()["markers"] == {"save_earth": 0, "seal_fate": 0, marker: step}


@pytest.mark.parametrize("path", TRACKS)
@pytest.mark.parametrize("lock", [{"save": 5}, {"seal": 4}, {"era": 6}], ids=str)
def test_no_marker_moves_after_the_impact_or_once_either_is_at_its_end(path, lock):
    game = experimenting(path=path, **lock)
    assert asked(game) == (1, "turn") and has(game, "3VP !irrigation_systems")


@pytest.mark.parametrize(
    ("save", "seal", "dice", "impact_after"),
    [
        (0, 0, (0, 0), 5), (0, 0, (1, -1), 5), (0, 0, (0, 1), 6), (0, 0, (1, 1), 6), (0, 0, (-1, 0), 4),
        (0, 0, (-1, -1), 4),
        # Each step's symbols, found by the dice that cancel them.
        (1, 0, (0, 0), 5), (2, 0, (-1, 0), 5), (3, 0, (-1, 0), 5), (4, 0, (-1, -1), 5),
        (0, 1, (1, 0), 5), (0, 2, (1, 0), 5), (0, 3, (1, 1), 5),
        (4, 0, (1, 1), 6), (0, 3, (-1, -1), 4), (4, 3, (0, 0), 5), (4, 1, (0, 0), 6), (2, 3, (0, 0), 4),
    ],
)  # fmt: skip
def test_the_trajectory_moves_the_impact_by_one_era_at_most(save, seal, dice, impact_after):
    assert shown(end_era(doomsday("", save=save, seal=seal, dice=dice)), "impact_after") == (impact_after,)


@pytest.mark.parametrize(
    ("era", "before", "die", "after", "struck"),
    [(3, 3, -1, 3, True), (3, 4, -1, 3, True), (3, 3, 0, 3, True), (3, 3, 1, 4, False), (6, 7, 1, 7, False)],
)
def test_the_roll_comes_before_the_impact_which_stays_on_the_timeline(era, before, die, after, struck):
    game = end_era(doomsday("", era=era, impact_after=before, dice=(die, 0)))
    assert shown(game, "era", "impact_after", "impact") == (era + 1, after, struck)


def test_no_dice_are_rolled_after_the_impact():
    game = end_era(doomsday("", era=6, dice=(1, 1)))
    assert shown(game, "impact_after") == (5,) and "trajectory" not in game.state.rolled


def test_an_impact_after_era_7_ends_the_game():
    game = end_era(doomsday("G @1.gold", era=7, impact_after=7, dice=(1, 1)))
    assert game.is_over and shown(game, "impact") == (True,) and has(game, "0G 0@1.gold")


def test_a_sealed_fate_brings_the_impact_in_this_clean_up():
    game = play(experimenting(era=2, path="salvation", seal=3, save=4, dice=(1, 1)), "move seal_fate")
    assert shown(game, "impact") == (False,)
    assert shown(next_actions(game), "era", "impact_after", "impact") == (3, 2, True)
    assert "trajectory" not in game.state.rolled


def test_saving_earth_ends_the_game_in_this_clean_up_with_no_impact():
    game = play(experimenting(era=5, save=4, goals=["experiments"]), "move save_earth; pass")
    assert not game.is_over
    assert end_era(game).is_over and shown(game, "era", "impact", "winners") == (5, False, [0])
    assert (score(game, "tokens"), score(game, "goals"), score(game, "goals", seat=1)) == (6, 3, 0)


def test_leaders_and_untangling_still_come_when_earth_is_saved():
    game = end_era(doomsday("2W exosuit @1.exosuit", save=5, leader="zaida"))
    assert asked(game) == (0, "salvage")
    assert play(game, "skip").is_over and has(game, "0@1.exosuit")


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"markers": {"save_earth": 6}}, "position.markers.save_earth: 6 is too many"),
        ({"markers": {"save_earth": 5, "seal_fate": 4}}, "position.markers: This does not fit"),
        ({"experiments": ["hive_mind"], "seats": [{"experiments": ["hive_mind"]}]}, "appears twice"),
        ({"timeline_tiles": [1]}, "needs the module “alternate_timeline”"),
    ],
)
def test_an_impossible_position_is_refused(position, message):
    with pytest.raises(BadInput, match=message):
        Game.new({"modules": ["doomsday"]}, position)


@pytest.mark.parametrize(
    "position",
    [
        {"markers": {"save_earth": 1}},
        {"impact_after": 3},
        {"experiments": ["hive_mind"]},
        {"goals": ["experiments"]},
        {"seats": [{"experiments": ["hive_mind"]}]},
    ],
)
def test_a_position_needs_the_module_for_its_pieces(position):
    with pytest.raises(BadInput, match="needs the module “doomsday”"):
        Game.new({}, position)
