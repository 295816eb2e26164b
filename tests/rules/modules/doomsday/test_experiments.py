"""The Experiment action and its twenty cards, with Planned Experiments."""

import pytest

from tests.support.modules import doomsday, without_expansions
from tests.support.rules import (
    WORKERS,
    asked,
    changes,
    comes_back,
    has,
    next_actions,
    offered,
    play,
    refusal,
    results,
    settle,
    table,
)

GO = "place scientist experiment"
CUBES, ONE_CUBE = "T G U N", "-T | -G | -U"
# What meets the condition; what nearly does; the means to pay; the change, apart from the card and its VP.
LEVEL_1 = {
    "ai_research": ("circle.technology", ["circle.society"], CUBES, ONE_CUBE),
    "examine_temporal_distortion": ("square.time_travel", ["square.warfare travel:3"], CUBES, ONE_CUBE),
    "interstellar_missile_system": ("triangle.warfare", ["triangle.genetics"], CUBES, ONE_CUBE),
    "life_support_improvements": ("circle.society", ["circle.technology #303"], CUBES, ONE_CUBE),
    "resistant_genotype": ("square.genetics", ["square.time_travel"], CUBES, ONE_CUBE),
    "hydro_plant_upgrades": ("#101 #303", ["#101 #201 #401", "#201 #303 #401"], "2W", "-2W"),
    "quantum_mechanics": ("#401 #201", ["#101 #201 #303", "#101 #303 #401"], "2W", "-2W"),
    "reverse_water_gas_shift": ("#401 #303", ["#101 #201 #303", "#101 #201 #401"], "2W", "-2W"),
    "technological_singularity": ("#101 #201", ["#101 #303 #401", "#201 #303 #401"], "2W", "-2W"),
    "timeline_protection_doctrine": (
        "@1.gold @1.water @1.uranium", ["@1.gold @1.water @1.uranium @1.exosuit"], "", "+paradox",
    ),
}  # fmt: skip
LEVEL_2 = {
    "alien_studies": ("2circle.society square.warfare", ["2circle.society"], "", "-circle.society | -square.warfare"),
    "augmented_time_rifts": ("travel:4", ["travel:3 #archive_of_the_eras"], "U 2W", "-U -2W"),
    "austerity_measures": ("morale:4", ["morale:3"], "", "-morale"),
    "caste_system": (
        "engineer tired.administrator genius",
        ["administrator 2genius", "engineer 2genius", "engineer administrator"],
        "2W",
        "-2W -engineer | -2W -tired.administrator | -2W -genius",
    ),
    "colony_coordination_protocol": (
        "#101 #102 #201 #303 #401", ["#101 #102 #201 #303 #cloning_vat anomaly"], "tired.administrator",
        "-tired.administrator",
    ),
    "fortunate_accident": ("#cloning_vat", ["#101 #201"], "tired.genius", "-tired.genius"),
    "hive_mind": ("3engineer 4tired.genius", ["3engineer 3tired.genius"], "G 2W", "-G -2W"),
    "irrigation_systems": ("10W", ["9W"], "", "-4W"),
    "outback_mapping": ("3exosuit", ["2exosuit"], "E", "-E"),
    "pocket_universe": ("anomaly", ["paradox:2"], "", "+2paradox"),
}  # fmt: skip
CARDS = LEVEL_1 | LEVEL_2


def facing(name, held, modules="doomsday", **more):
    """Harmony has no VP on the first step of its track, so moving the marker changes nothing that it holds."""
    return table(f"scientist exosuit {held}", modules=modules, **{"experiments": [name], **more})


def under(game):
    return doomsday(game.state).experiments


def test_every_experiment_has_a_case():
    levels = {name: card.level for name, card in without_expansions().experiments.items()}
    assert levels == dict.fromkeys(LEVEL_1, 1) | dict.fromkeys(LEVEL_2, 2)


@pytest.mark.parametrize("name", CARDS)
def test_cost_and_vp(name):
    met, _, means, change = CARDS[name]
    vp = 2 if name in LEVEL_1 else 3
    assert results(facing(name, f"{met} {means}"), GO) == changes(change, each=f"+{vp}VP +!{name}")


@pytest.mark.parametrize(("name", "held"), [(name, held) for name in CARDS for held in CARDS[name][1]])
def test_condition_unmet(name, held):
    assert refusal(facing(name, f"{held} {CARDS[name][2]}"), GO) == "experiment_unmet"


@pytest.mark.parametrize(
    ("name", "short"),
    [
        *((name, "N 9W") for name in LEVEL_1 if LEVEL_1[name][2] == CUBES),
        *((name, "W") for name in CARDS if CARDS[name][2] == "2W"),
        ("augmented_time_rifts", "U W"),
        ("augmented_time_rifts", "T G 2W"),
        ("colony_coordination_protocol", "genius"),
        ("fortunate_accident", "engineer"),
        ("hive_mind", "G W"),
        ("hive_mind", "T U 2W"),
        ("outback_mapping", "9W"),
    ],
)
def test_cost_unpaid(name, short):
    assert refusal(facing(name, f"{CARDS[name][0]} {short}"), GO) == "cannot_pay"


@pytest.mark.parametrize("worker", WORKERS)
def test_any_worker_may_go_and_only_with_an_exosuit(worker):
    game, move = facing("irrigation_systems", f"{worker} 10W"), f"place {worker} experiment"
    assert comes_back(game, move) == "tired"
    assert refusal(facing("irrigation_systems", f"{worker} 10W -exosuit"), move) == "no_exosuit"


def test_there_is_no_such_action_without_doomsday():
    assert refusal(table("scientist exosuit"), GO) == "no_such_action"


def test_the_placed_worker_cannot_also_be_the_cost():
    assert refusal(facing("fortunate_accident", "genius #cloning_vat"), "place genius experiment") == "cannot_pay"


def test_an_empty_exosuit_may_experiment_but_is_no_worker():
    def valerian(count):
        return play(facing("hive_mind", f"{count}engineer G 2W", path="progress"), "free leader")

    assert "place empty experiment" in offered(valerian(7))
    assert refusal(valerian(6), "place empty experiment") == "experiment_unmet"


def test_austerity_reads_the_morale_vp_of_the_board():
    assert GO in offered(facing("austerity_measures", "morale:3", side="B"))
    assert refusal(facing("austerity_measures", "morale:4", side="B", path="salvation"), GO) == "experiment_unmet"


def test_a_paradox_cost_can_bring_an_anomaly():
    game = settle(play(facing("pocket_universe", "anomaly paradox:1 @1.gold"), GO))
    assert has(game, "2anomaly 0paradox 0@1.gold 3VP !pocket_universe")


def test_the_grand_reservoir_helps():
    assert has(settle(play(facing("irrigation_systems", "10W #grand_reservoir"), GO)), "7W")


def test_the_card_must_be_in_focus_and_the_hex_holds_any_number():
    cards = ["irrigation_systems", "timeline_protection_doctrine"]
    seats = ("2scientist 2exosuit 10W focus:1", "scientist exosuit", "scientist exosuit 10W")
    game = play(table(*seats, era=2, modules="doomsday", experiments=cards), f"{GO}; skip; {GO}; skip")
    assert has(game, "!irrigation_systems") and has(game, "!timeline_protection_doctrine", seat=1)
    assert refusal(game, GO) == "no_experiment"


def test_a_house_ruled_cost_that_moves_focus_still_takes_the_right_card():
    rules = {"experiments": {"irrigation_systems": {"do": {"focus": 1}}}}
    game = facing("", "10W", era=2, experiments=["hive_mind", "irrigation_systems"], house_rules=rules)
    assert under(settle(play(game, GO)))[:2] == ("hive_mind", "")


def test_the_deal():
    board = doomsday(table("", modules="doomsday").state)
    assert len(set(board.experiments) & set(LEVEL_1)) == 7 and sorted(board.deck) == sorted(LEVEL_2)


def test_preparation_fills_the_gap_with_a_level_2_card_and_shows_the_next_era():
    game = play(facing("timeline_protection_doctrine", ""), f"{GO}; skip")
    top, third = doomsday(game.state).deck[0], under(game)[2]
    assert under(game)[0] == ""
    shown = [event.values["source"] for event in next_actions(game).log if event.kind == "experiment_revealed"]
    assert under(game)[0] == top and shown == [f"experiment.{third}", f"experiment.{top}"]


@pytest.mark.parametrize("modules", ["doomsday", "doomsday planned_experiments"])
def test_a_gap_stays_once_the_deck_is_out(modules):
    game = facing("timeline_protection_doctrine", " ".join(f"!{name}" for name in LEVEL_2), modules)
    assert under(next_actions(play(game, f"{GO}; skip")))[0] == ""


def test_a_planned_experiment_replaces_the_taken_one_at_once():
    game = facing("timeline_protection_doctrine", "", "doomsday planned_experiments")
    deck = doomsday(game.state).deck
    play(game, GO)
    assert asked(game) == (0, "doomsday_marker")
    assert (under(game)[0], doomsday(game.state).deck) == (deck[0], deck[1:])
    assert doomsday(next_actions(play(game, "skip")).state).deck == deck[1:]
