"""The actions of the 2020 rules, for both opponents. A "situation" is a worked example of those rules."""

from collections import Counter

import pytest

from game import Game
from game.rules.opponents.shared.components_2020 import ACTIONS
from tests.support.rules import ALL_BREAKTHROUGHS, ICONS, end_era, has, play, score, table, untested
from tests.support.solo import OPPONENTS_2020, acting, changed, gained, its_spaces, solo, told

pytestmark = pytest.mark.parametrize("rival", OPPONENTS_2020)
ROWS = {"power_plant": 111, "factory": 210, "life_support": 315, "lab": 414}
FAILED = "-exosuit +VP"
FULL = {
    action: (f"{action}.1", f"{action}.2", "council.1", "council.2") for action in ("construct", "recruit", "research")
}


def does(rival, action, change, it="", **more):
    before = solo(rival, f"2exosuit {it}", **more)
    after = acting(before, action)
    assert gained(before, after, change)
    return after


def test_every_action_has_a_case(rival):
    assert not untested(ACTIONS, globals(), ROWS)


@pytest.mark.parametrize(("row", "tile"), ROWS.items())
def test_it_builds_for_nothing_up_to_three_of_a_type(rival, row, tile):
    two, third = f"#{tile // 100}01 #{tile // 100}02", f"#{tile // 100}03"
    assert its_spaces(does(rival, row, f"-exosuit +#{tile}", two, offer=[tile])) == ["construct.1"]
    assert its_spaces(does(rival, row, FAILED, f"{two} {third}", offer=[tile])) == ["construct.1"]


@pytest.mark.parametrize(("primary", "secondary", "taken"), [(101, 104, 104), (101, 102, 101), (105, 102, 102)])
def test_situation_1_it_takes_the_higher_vp_and_the_secondary_stack_in_a_tie(rival, primary, secondary, taken):
    def stack(state):
        state.primary["power_plant"], state.secondary["power_plant"] = (
            (f"building.{primary}",),
            (f"building.{secondary}",),
        )

    before = changed(solo(rival, "exosuit"), stack)
    assert gained(before, acting(before, "power_plant"), f"-exosuit +#{taken}")


def test_empty_stacks_are_a_failure(rival):
    before = changed(solo(rival, "exosuit", offer=[]), lambda state: state.primary.update(lab=()))
    assert gained(before, acting(before, "lab"), FAILED)


@pytest.mark.parametrize(("space", "action"), [("lab", "construct"), ("recruit", "recruit"), ("research", "research")])
def test_it_takes_the_highest_free_hex_and_then_the_council_from_the_left(rival, space, action):
    for count, expected in enumerate(FULL[action]):
        after = acting(solo(rival, "exosuit", taken=FULL[action][:count]), space)
        assert its_spaces(after) == [expected]
        assert after.snapshot()["first_seat"] == (expected == "council.1") and has(after, "0W", 1)


def test_situation_6_a_hex_is_taken_even_when_the_effect_is_impossible(rival):
    after = does(rival, "lab", FAILED, "#401 #402 #403", taken=FULL["construct"][:2])
    assert (its_spaces(after), after.snapshot()["first_seat"]) == (["council.1"], 1)


@pytest.mark.parametrize(("space", "taken"), [("research", FULL["research"]), ("mine", ("mine.1", "mine.2", "mine.3"))])
def test_situation_7_with_no_hex_only_the_chronossus_loses_an_exosuit(rival, space, taken):
    assert its_spaces(does(rival, space, "+VP" if rival == "chronobot_2020" else FAILED, taken=taken)) == []


def test_small_council_closes_the_right_hex_to_it_too(rival):
    after = acting(solo(rival, "exosuit", taken=FULL["research"][:3], modules="small_council"), "research")
    assert its_spaces(after) == [] and has(after, "VP", 1)


def test_it_ignores_a_collapsing_tile_and_then_flips_it(rival):
    before = solo(rival, "exosuit", era=5, collapsing={"research": ["research_vp"]})
    after = acting(before, "research")
    assert has(after, "0VP", 1) and "research.1" in end_era(after).state.collapsed
    flipped = changed(before, lambda state: setattr(state, "collapsed", ("research.1",)))
    assert its_spaces(acting(flipped, "research")) == ["research.2"]


# These are worth 6, 5, 6 and 8 VP.
TIMELINE = ["exocrawler", "quantum_chameleon", "grand_reservoir", "neutronium_research_center"]


def test_situation_8_a_superproject_costs_its_commonest_shape_and_is_the_oldest_best(rival):
    before = solo(rival, "exosuit 2circle.warfare square.society", era=3, timeline=TIMELINE)
    assert [before.state.catalog.superprojects[name].vp for name in TIMELINE] == [6, 5, 6, 8]
    assert gained(before, acting(before, "superproject"), "-exosuit -circle.warfare +#exocrawler")


def test_a_tie_between_shapes_for_a_superproject_is_broken_at_random(rival):
    games = (solo(rival, "exosuit circle.warfare square.society", seed=seed) for seed in range(12))
    kept = {acting(game, "superproject").state.seats[1].breakthroughs for game in games}
    assert kept == {("circle.warfare",), ("square.society",)}


@pytest.mark.parametrize("held", ["", "circle.warfare #cloning_vat #rescue_pods #tectonic_drill"])
def test_a_superproject_needs_a_breakthrough_and_room(rival, held):
    assert its_spaces(does(rival, "superproject", FAILED, held, timeline=TIMELINE)) == ["construct.1"]


def test_it_keeps_its_breakthrough_if_no_superproject_is_there(rival):
    before = changed(solo(rival, "exosuit circle.warfare"), lambda state: setattr(state, "timeline", ("",) * 7))
    assert gained(before, acting(before, "superproject"), FAILED)


@pytest.mark.parametrize(
    ("held", "pool", "change"),
    [
        ("", "scientist engineer administrator genius", "+genius +VP"),
        ("genius", "scientist engineer administrator genius", "+administrator +VP"),
        ("administrator", "scientist engineer administrator", "+engineer +VP"),
        ("scientist engineer", "scientist engineer", "+engineer +VP"),
        ("genius administrator engineer", "genius scientist", "-genius -administrator -engineer +6VP"),  # Situation 5.
        ("", "", "+VP"),
    ],
)
def test_recruit_takes_what_it_lacks_for_one_vp_and_trades_a_set(rival, held, pool, change):
    does(rival, "recruit", f"-exosuit {change}", held, recruit_pool=pool.split())


def test_situation_5_genius_or_research_takes_a_genius_even_if_it_has_one(rival):
    held, pool = "genius administrator engineer", ["genius", "scientist"]
    assert its_spaces(does(rival, "genius_or_research", "-exosuit +genius +VP", held, recruit_pool=pool)) == [
        "recruit.1"
    ]


def test_genius_or_research_researches_only_when_the_pool_has_no_genius(rival):
    after = acting(solo(rival, "exosuit", recruit_pool=["scientist"]), "genius_or_research")
    assert its_spaces(after) == ["research.1"] and len(after.state.seats[1].breakthroughs) == 1
    after = acting(solo(rival, "exosuit", recruit_pool=["genius"], taken=FULL["recruit"]), "genius_or_research")
    assert its_spaces(after) == [] and told(after, "chronobot_failed", "failure") == ["no_hex"]


def test_research_rolls_only_the_shape_and_again_if_it_has_run_out(rival):
    circles = " ".join(f"3circle.{icon}" for icon in ICONS)
    after = acting(solo(rival, "exosuit", circles, rolls={"shape": ["circle", "square"]}), "research")
    assert [tile.partition(".")[0] for tile in after.state.seats[1].breakthroughs] == ["square"]
    assert "icon" not in after.state.rolled
    does(rival, "research", FAILED, you=" ".join(f"3{tile}" for tile in ALL_BREAKTHROUGHS))


@pytest.mark.parametrize(
    ("held", "pool", "taken", "space", "change"),
    [
        ("U T", "gold gold uranium uranium titanium", (), "mine.1", "+U +G"),  # Situation 3.
        ("U G T", "neutronium gold gold uranium titanium", ("mine.1",), "mine.2", "-U -T +5VP"),  # Situation 4.
        ("", "neutronium titanium", (), "mine.1", "+N +U"),
        ("U", "titanium", (), "mine.2", "+G +T"),
        ("3U G 2T", "uranium titanium", (), "mine.1", "+2U"),  # Only lacked or held counts, and the two may match.
        ("U", "", (), "mine.2", "+G"),
    ],
)
def test_mine_picks_its_cubes_one_after_the_other(rival, held, pool, taken, space, change):
    assert its_spaces(does(rival, "mine", f"-exosuit {change}", held, mine_pool=pool.split(), taken=taken)) == [space]


@pytest.mark.parametrize(
    ("held", "change"),
    [
        ("@1.blank @2.blank 2@4.blank", "-@1.blank +travel"),  # Situation 9.
        ("@1.blank 2@3.blank", "-@3.blank +travel"),
        ("@1.blank travel:6", "-@1.blank"),
        ("2@4.blank", "+VP"),
    ],
)
def test_time_travel_takes_from_its_fullest_past_era(rival, held, change):
    does(rival, "time_travel", change, held, era=4)


@pytest.mark.parametrize(
    ("held", "change"),
    [
        ("anomaly T G N", "-anomaly -N"),  # Situation 10, a to c.
        ("anomaly 2G U", "-anomaly -2G"),
        ("anomaly T", "+VP"),
        ("anomaly 2T N", "-anomaly -2T"),
        ("anomaly T G 2U", "-anomaly -U -T"),
        ("anomaly 3U 2N", "-anomaly -N"),
        ("2T", "+VP"),
    ],
)
def test_remove_anomaly_pays_what_weighs_most_and_no_water(rival, held, change):
    does(rival, "remove_anomaly", change, held)


def test_reboot_does_nothing_and_is_no_failure(rival):
    assert (
        told(does(rival, "reboot" if rival == "chronobot_2020" else "slot_1", ""), "chronobot_failed", "failure") == []
    )


def test_the_ai_die_shows_2_3_3_4_4_5(rival):
    assert Counter(solo(rival).state.catalog.box.ai_die) == {2: 1, 3: 2, 4: 2, 5: 1}


def test_it_starts_first_with_nothing_and_the_player_gets_one_more_water(rival):
    from_seed = Game.new({"seed": 3, "opponent": rival, "seats": [{"path": "harmony", "leader": "zaida"}]})
    shown = from_seed.snapshot()
    assert (shown["first_seat"], shown["goals"], shown["seats"][0]["water"]) == (1, [], 7)
    assert has(from_seed, "0W 0E 0T 0G 0U 0N 0VP", 1)


@pytest.mark.parametrize(("roll", "out", "placed"), [(0, 0, 0), (2, 0, 2), (2, 7, 1)])
def test_it_warps_what_it_rolls_while_its_eight_tiles_last(rival, roll, out, placed):
    game = table("", f"{out}@1.blank" if out else "", opponent=rival, era=2, phase="warp", rolls={"paradox": [roll]})
    assert has(play(game, "warp none"), f"{placed}@2.blank 0VP", 1)


@pytest.mark.parametrize(
    ("anomalies", "after"), [(0, "anomaly 0paradox @1.blank @2.blank"), (3, "3anomaly 0paradox @1.blank 2@2.blank")]
)
def test_a_third_paradox_stops_its_rolls_and_brings_an_anomaly_if_it_has_room(rival, anomalies, after):
    held = f"2paradox @1.blank 2@2.blank {'anomaly ' * anomalies}"
    game = solo(rival, held, era=2, rolls={"paradox": [2, 2]})
    game = changed(game, lambda state: setattr(state.seats[1], "passed", True))
    assert has(play(game, "pass"), after, 1) and told(game, "paradox_rolled", "count") == [2]


def test_it_rolls_for_paradoxes_after_the_player_even_when_it_is_first(rival):
    def first_and_passed(state):
        state.first_seat, state.seats[1].passed = 1, True

    game = changed(solo(rival, "@1.blank", "@1.gold", rolls={"paradox": [1, 0]}), first_and_passed)
    assert told(play(game, "pass"), "paradox_rolled", "seat") == [0, 1]


def test_fixed_paradox_works_for_it_too(rival):
    game = changed(
        solo(rival, "@1.blank", modules="fixed_paradox"), lambda state: setattr(state.seats[1], "passed", True)
    )
    assert has(play(game, "pass"), "paradox", 1) and "paradox" not in game.state.rolled


@pytest.mark.parametrize("step", range(7))
def test_each_time_travel_step_scores_two(rival, step):
    assert score(solo(rival, f"travel:{step}"), "time_travel", 1) == 2 * step


@pytest.mark.parametrize(("vp", "winners"), [(9, [1]), (10, [1]), (11, [0])])
def test_a_tie_is_a_loss_whatever_the_water(rival, vp, winners):
    more = {"objectives": []} if rival == "chronossus" else {}
    game = changed(
        solo(rival, "10VP", f"{vp}VP 9W", era=7, **more), lambda state: setattr(state.seats[1], "passed", True)
    )
    assert play(game, "pass").snapshot()["winners"] == winners
