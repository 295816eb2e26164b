"""Values from the Classic Expansion rulebook, pages 6 to 9, 13 and 14, and the Solo Opponents rulebook, page 15."""

from functools import partial

import pytest

from game import Game
from game.rules.modules.pioneers.state import frontier
from tests.support import rules
from tests.support.rules import asked, change, changes, end_era, has, offered, play, refusal, results, score, shown
from tests.support.solo import acting, gained, its_spaces, solo, turns, with_own, with_tokens

table = partial(rules.table, modules="pioneers")
CUBE, LOSE = "T | G | U", "-tired.engineer"
# Its Power, its success and its failure. A bar parts the player's choices. None: it has a test of its own.
NEAR = {
    "exosuit_malfunction": (5, "E 3W", "-E W"),
    "mystical_teachings": (5, "genius 3W", f"{LOSE} genius"),
    "raid_on_nomad_village": (5, (CUBE, "administrator"), (CUBE, LOSE)),
    "data_archives": (6, None, None),
    "journey_through_the_rift": (6, "", "paradox VP"),
    "nuclear_winter": (6, "6W VP", f"{LOSE} morale"),
    "passage_of_the_five_beasts": (7, "", "-morale 2VP"),
    "ancient_gold_mine": (7, "2G 2VP", "-2W G VP"),
    "forgotten_time_capsule": (7, "", "-2W VP"),
    "irradiated_vermin_tide": (7, "2U 2VP", "-E U VP"),
    "electromagnetic_hurricane": (8, "2E VP", "-2W VP"),
    "secret_tunnels": (8, None, None),
    "temporal_crack": (8, (" | -@1.gold", "2VP"), "paradox VP"),
    "tribes_of_the_outback": (8, "", None),
    "cargo_ship_wreckage": (9, "T U G VP", "-T VP"),
    "giant_sandworm": (9, "", "-E VP"),
    "hidden_resource_storage": (9, "", "-T VP"),
    "old_sewers": (9, "", "-T 2W"),
}
FAR = {
    "hostile_nomads": (10, None, f"{LOSE} VP"),
    "neutronium_cave": (10, "2N VP", "2paradox N"),
    "time_maker": (10, "2travel", "paradox VP"),
    "broadcast_from_the_past": (11, "2morale", "-morale 2VP"),
    "fountain_of_life": (11, "8W 2VP", f"{LOSE} U"),
    "abandoned_factory": (12, " | #201", "-E 2T"),
    "uncontaminated_reservoir": (12, (" | #303", "VP"), f"{LOSE} 4W"),
    "underground_laboratory": (12, " | #402", "-morale scientist"),
    "ancient_temple_ruins": (13, "4G 2VP", f"{LOSE} morale"),
    "deserted_carrier": (13, "", (CUBE, "-E")),
    "ice_bound_cryochamber": (13, (" | scientist 2W", "genius 2VP"), f"{LOSE} 2W VP"),
    "adrenaline_shots": (14, None, f"{LOSE} E"),
    "rogue_ai": (14, None, "-circle.society 2VP"),
    "asteroid_debris": (15, "N T U G VP", ("2T | 2G | 2U | T G | T U | G U", LOSE)),
    "trails_to_the_lost_city": (15, "", f"-2W {LOSE} morale"),
    "secret_military_facility": (16, "3E 3VP", "-E 2VP"),
    "unstable_neutronium_core": (16, (" | #101 | -anomaly | #101 -anomaly", ""), f"{LOSE} N"),
    "metropolis_ruins": (18, None, f"-E {LOSE} 2VP"),
}
CARDS = NEAR | FAR


def facing(name, wins, held="T E tired.engineer circle.society anomaly @1.gold", water=2, **more):
    """About to attempt a card, with a roll that just reaches its Power or just misses it. The deck is paid for."""
    deck, price = ("near", 1) if name in NEAR else ("far", 2)
    board = {"upgrade_boards": {"harmony": {"power": CARDS[name][0] - 5}}}  # The top slot adds 2.
    more = {"era": 2, "offer": [101, 201, 303, 402], "recruit_pool": ["scientist"], **more}
    rolls = {"adventure": [2 + wins, 6], "icon": ["society"] * 2}
    game = table(
        f"administrator exosuit {water + price}W {held}", house_rules=board, adventures=[name], rolls=rolls, **more
    )
    return play(game, f"place administrator adventure; deck {deck}")


def after(name, wins, *held, **more):
    return play(facing(name, wins, *held, **more), f"attempt {name}")


def keeping(name, held="", **more):
    return table(held, own=[{"adventures": [name]}], **more)


def test_two_decks_of_18():
    decks = frontier(Game.new({"seed": 1, "modules": ["pioneers"]}).state).decks
    assert (sorted(decks["near"]), sorted(decks["far"])) == (sorted(NEAR), sorted(FAR))


@pytest.mark.parametrize("wins", [True, False])
@pytest.mark.parametrize("name", CARDS)
def test_each_card(name, wins):
    game, expected = facing(name, wins), CARDS[name][2 - wins]
    if expected is not None:
        assert results(game, f"attempt {name}") == (
            changes(*expected) if isinstance(expected, tuple) else changes(expected)
        )
    play(game, f"attempt {name}")
    deck = frontier(game.state).decks["near" if name in NEAR else "far"]
    assert (shown(game, "adventures"), deck[-1] == name) == ([name] * wins, not wins)


def test_data_archives():
    assert change(after("data_archives", True), "set square warfare") == changes("square.warfare VP")
    game = after("data_archives", False)
    assert has(game, "0T") and refusal(game, "set square warfare") == "one_die_only"
    assert change(game, "set square") == changes("square.society")


def test_secret_tunnels_give_capital_actions_that_the_workers_type_does_not_limit():
    game = after("secret_tunnels", True, "2T G")
    assert change(game, "copy research; set square; copy construct; construct building.201") == changes(
        "square.society -2T -G #201"
    )
    game = after("secret_tunnels", False)
    assert has(game, "0W") and asked(play(game, "copy research; set square")) == (1, "turn")


def test_trades():
    game = after("hostile_nomads", True, water=0)
    assert change(game, "choose water_for_core; choose water_for_core") == changes("-6W 2E 2VP")
    game = after("tribes_of_the_outback", False, water=4)
    assert has(game, "3W") and asked(play(game, "choose water_for_core")) == (1, "turn")
    assert change(
        keeping("tribes_of_the_outback", "E"), "free adventure.tribes_of_the_outback; choose core_for_water"
    ) == changes("-E 3W")


def test_adrenaline_shots_give_up_to_two_more_adventures_on_the_next_slots():
    game = after("adrenaline_shots", True, water=0)
    assert has(game, "3W") and offered(game) == {"deck near", "deck far", "skip"}
    assert play(game.copy(), "deck near").state.steps[-1].power == 9 + 1
    assert asked(play(game, "skip")) == (0, "adventure_deck") and asked(play(game, "skip")) == (1, "turn")


def test_rogue_ai():
    assert change(after("rogue_ai", True), "set square warfare; set circle genetics") == changes(
        "square.warfare circle.genetics"
    )


def test_metropolis_ruins_give_any_face_up_superproject_or_two_buildings():
    timeline = ["cloning_vat", "exocrawler", "rescue_pods", "uranium_cores"]
    game = after("metropolis_ruins", True, "", timeline=timeline)
    assert offered(game, "construct superproject.") == set(timeline[:3])
    assert change(game, "construct superproject.cloning_vat; site lab.1") == changes("#cloning_vat")
    assert change(game, "construct building.201; construct building.402") == changes("#201 #402")
    assert not offered(play(game, "construct building.201"), "construct superproject.")


def test_lasting_cards():
    assert results(keeping("journey_through_the_rift", "#414 paradox:2"), "free building.414") == changes("2VP paradox")
    assert [score(keeping("passage_of_the_five_beasts", f"morale:{step}"), "morale") for step in (6, 7)] == [4, 10]
    assert shown(keeping("giant_sandworm"), "power") == 4
    assert results(keeping("old_sewers", "engineer exosuit"), "place engineer purify") == changes("5W")
    game = table("", "9W", own=[{"adventures": ["forgotten_time_capsule"]}], era=7, goals=["water", "morale"])
    assert score(end_era(game), "goals") == 6


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("hidden_resource_storage", "-W T | -W G | -W U"),
        ("deserted_carrier", "exosuit"),
        ("trails_to_the_lost_city", "-W morale"),
    ],
)
def test_free_actions_work_once_an_era(name, result):
    game, move = keeping(name, "2W"), f"free adventure.{name}"
    assert results(game, move) == changes(result)
    assert refusal(rules.settle(play(game, move)), move) == "already_used"


def test_a_lost_worker_may_be_active_or_tired():
    game = facing("nuclear_winter", False, "scientist tired.engineer")
    assert results(game, "attempt nuclear_winter") == changes(f"-scientist | {LOSE}", each="morale")


def test_a_building_with_no_room_is_lost_and_the_rest_still_follows():
    game = facing("uncontaminated_reservoir", True, "#304 #305 #306")
    assert results(game, "attempt uncontaminated_reservoir") == changes("VP")


def test_an_engineer_has_no_discount_on_a_cards_construct():
    game = table("engineer exosuit W 2T G", adventures=["secret_tunnels"], rolls={"adventure": [6]}, offer=[201])
    play(game, "place engineer adventure; deck near; attempt secret_tunnels")
    assert change(game, "copy construct; construct building.201") == changes("-2T -G #201")


def test_a_loss_takes_what_there_is_and_the_rest_still_follows():
    assert results(facing("ancient_gold_mine", False, "", water=1), "attempt ancient_gold_mine") == changes("-W G VP")
    assert results(facing("mystical_teachings", False, ""), "attempt mystical_teachings") == changes("genius")


def test_the_power_slots_add_2_1_0_minus_1_and_then_minus_3_until_clean_up():
    powers = []
    for taken in range(5):
        game = with_own(table("engineer exosuit W"), "pioneers", markers=(1,) * taken)
        powers.append(play(game, "place engineer adventure; deck near").state.steps[-1].power)
    assert powers == [2, 1, 0, -1, -3]
    assert end_era(rules.settle(game)).snapshot()["power_slots"] == []


def test_the_pool_takes_more_than_one_exosuit():
    game = table("engineer scientist 2exosuit 2W", adventures=["old_sewers"], rolls={"adventure": [1]})
    assert "adventure" in offered(
        play(game, "place engineer adventure; deck near; attempt old_sewers; pass"), "place scientist"
    )


def test_the_decks_cost_1_and_2_water():
    assert refusal(table("engineer exosuit"), "place engineer adventure") == "cannot_pay"
    assert offered(play(table("engineer exosuit W"), "place engineer adventure")) == {"deck near"}
    assert change(play(table("engineer exosuit 2W"), "place engineer adventure"), "deck far") == changes("-2W")


def test_each_sensor_draws_another_card_and_the_rest_go_under():
    tops, sensors = ["old_sewers", "nuclear_winter", "giant_sandworm"], ["circle.society", "square.society"]
    game = table("engineer exosuit W", own=[{"sensors": sensors}], adventures=tops, rolls={"adventure": [6]})
    assert offered(play(game, "place engineer adventure; deck near"), "attempt") == set(tops)
    assert frontier(play(game, "attempt nuclear_winter").state).decks["near"][-2:] == ("old_sewers", "giant_sandworm")


@pytest.mark.parametrize(
    ("path", "start", "upgraders", "installers", "reward"),
    [
        ("harmony", 0, rules.WORKERS, ("scientist", "genius"), (0, 2)),
        ("dominance", 2, ("engineer", "genius"), ("scientist", "genius"), (2, 0)),
        ("progress", 0, rules.WORKERS, ("scientist", "genius"), (2, 0)),
        ("salvation", 0, (), rules.WORKERS, (2, 0)),
    ],
)
def test_each_paths_upgrade_board(path, start, upgraders, installers, reward):
    game = table(f"{' '.join(rules.WORKERS)} 3T 3G 3W circle.society", path=path)
    for kind, workers in (("power", upgraders), ("sensor", installers)):
        assert {w for w in rules.WORKERS if offered(game, f"place {w} {kind}_upgrade.{path}")} == set(workers)
    assert shown(game, "power") == start
    play(game, f"place genius sensor_upgrade.{path}; install circle.society")
    assert (shown(game, "vp"), shown(game, "power") - start) == reward and has(game, "0circle.society")


def test_salvations_power_upgrade_is_a_free_action_for_1_water():
    game = table("W N", path="salvation")
    assert change(game, "free power_upgrade.salvation; upgrade neutronium") == changes("-W -N")


def test_a_power_upgrade_spends_one_resource_and_no_exosuit_for_lasting_power():
    board = {"upgrade_boards": {"harmony": {"slots": [{"resource": "gold", "power": 3}]}}}
    game = table("engineer exosuit 2G T W", house_rules=board, adventures=["old_sewers"])
    assert offered(play(game, "place engineer power_upgrade.harmony"), "upgrade") == {"gold"}
    assert has(play(game, "upgrade gold"), "exosuit G T") and shown(end_era(game), "power") == 3


def test_a_slot_is_filled_once_and_a_shape_installed_once():
    own = [{"upgrades": ["neutronium"], "sensors": ["circle.society"]}]
    game = table("genius N 2W circle.warfare", own=own)
    assert refusal(game, "place genius power_upgrade.harmony") == "cannot_pay"
    assert refusal(game, "place genius sensor_upgrade.harmony") == "no_new_shape"


def test_most_successful_adventures_scores_3():
    game = end_era(table("", "", own=[{"adventures": ["old_sewers"]}], era=7, goals=["adventures"]))
    assert (score(game, "goals"), score(game, "goals", 1)) == (3, 0)


def its_adventure(tops, rolled, held="", upgrades=(), **more):
    more = {"own": [{}, {"upgrades": list(upgrades)}], "rolls": {"adventure": [rolled]}, **more}
    before = solo("chronossus", f"exosuit {held}", modules="pioneers", adventures=tops, **more)
    return before, acting(before, "genius_or_research")


@pytest.mark.parametrize(
    ("rolled", "won", "result"), [(1, [], "VP"), (2, ["nuclear_winter"], "4VP"), (3, ["ancient_gold_mine"], "G 2VP")]
)
def test_it_takes_the_harder_card_that_it_reaches_or_1_vp(rolled, won, result):
    before, game = its_adventure(["nuclear_winter", "ancient_gold_mine"], rolled)
    assert gained(before, game, f"-exosuit {result}") and shown(game, "adventures", 1) == won
    assert its_spaces(game) == ["adventure"] and game.snapshot()["power_slots"] == [1]


STRONG = ("neutronium", "gold", "uranium", "titanium")  # Power 14, and no slot left.


@pytest.mark.parametrize(
    ("upgrades", "card"), [(["neutronium"], "nuclear_winter"), (["gold", "titanium"], "time_maker")]
)
def test_from_power_9_with_the_slot_it_draws_from_the_far_deck(upgrades, card):
    tops = ["nuclear_winter", "data_archives", "time_maker", "metropolis_ruins"]
    assert shown(its_adventure(tops, 1, upgrades=upgrades)[1], "adventures", 1) == [card]


@pytest.mark.parametrize(
    ("card", "result", "energy"),
    [
        ("fountain_of_life", "6VP", 0), ("broadcast_from_the_past", "4VP", 0), ("deserted_carrier", "3VP", 1),
        ("secret_military_facility", "3VP", 3), ("hostile_nomads", "5VP", 0), ("adrenaline_shots", "2VP", 0),
        ("time_maker", "2travel", 0), ("abandoned_factory", "#201", 0), ("asteroid_debris", "6VP", 0),
        ("metropolis_ruins", "#cloning_vat", 0), ("unstable_neutronium_core", "#101 -anomaly", 0),
        ("ice_bound_cryochamber", "scientist genius 3VP", 0),
    ],
)  # fmt: skip
def test_it_converts_rewards(card, result, energy):
    more = {"offer": [101, 201], "timeline": ["cloning_vat"], "recruit_pool": ["scientist"]}
    before, game = its_adventure([card, "neutronium_cave"], 6, "anomaly", STRONG, **more)
    assert gained(before, game, f"-exosuit {result}") and game.snapshot()["energy"]["live"] == 5 + energy


def test_a_capital_action_is_research_for_it_and_a_cube_is_one_that_it_lacks():
    assert len(shown(its_adventure(["secret_tunnels", "data_archives"], 6)[1], "breakthroughs", 1)) == 2
    game = its_adventure(["raid_on_nomad_village", "old_sewers"], 1, "2U")[1]
    assert has(game, "G administrator", 1)


@pytest.mark.parametrize(
    ("held", "options", "upgrades", "power", "scored"),
    [
        ("T 2U", "", ["uranium"], 5, 1),
        ("G U", "", ["gold"], 5, 1),
        ("", "", [], 4, 1),
        ("", "upgrades_b", [], 6, 1),
        ("", "upgrades_score", [], 4, 2),
    ],
)
def test_then_it_upgrades_with_what_it_has_most_of_or_a_token(held, options, upgrades, power, scored):
    game = its_adventure(["old_sewers", "giant_sandworm"], 1, held, difficulty=options)[1]
    assert (shown(game, "upgrades", 1), shown(game, "power", 1), score(game, "tokens", 1)) == (upgrades, power, scored)


def test_flipped_tiles():
    before, game = its_adventure(["old_sewers", "giant_sandworm"], 1, difficulty="b_sides")
    assert game.snapshot()["energy"]["live"] == 6
    assert gained(before, turns(with_tokens(before, {3: "slot_2"}), 3), "-exosuit 2VP")


@pytest.mark.parametrize(("count", "vp"), [(5, 0), (6, 1), (9, 2), (12, 4)])
def test_its_objective(count, vp):
    game = solo(
        "chronossus", modules="pioneers", own=[{"adventures": [*FAR][:count]}], era=7, objectives=["adventures"]
    )
    assert score(end_era(game), "goals") == vp


@pytest.mark.parametrize(
    ("held", "result"), [("@1.blank @2.blank", "-@1.blank"), ("@1.blank 2@2.blank", "-@2.blank"), ("", "")]
)
def test_temporal_crack_gives_it_a_warp_tile_back_with_no_step_and_2_vp(held, result):
    before, game = its_adventure(["temporal_crack", "old_sewers"], 4, held, era=3)
    assert gained(before, game, f"-exosuit {result} 2VP")


@pytest.mark.parametrize(
    ("tops", "upgrades", "count", "vp"),
    [(["data_archives", "old_sewers"], (), 1, "VP"), (["rogue_ai", "time_maker"], STRONG, 2, "")],
)
def test_data_archives_and_rogue_ai_give_it_their_researches_with_no_hex(tops, upgrades, count, vp):
    before, game = its_adventure(tops, 2, upgrades=upgrades)
    found = shown(game, "breakthroughs", 1)
    assert len(found) == count and gained(before, game, f"-exosuit {' '.join(found)} {vp}")
    assert its_spaces(game) == ["adventure"]


@pytest.mark.parametrize("tops", [["nuclear_winter", "data_archives"], ["data_archives", "nuclear_winter"]])
def test_of_two_cards_as_hard_it_takes_the_first_drawn(tops):
    assert shown(its_adventure(tops, 6)[1], "adventures", 1) == tops[:1]


@pytest.mark.parametrize(
    ("rolled", "under"), [(1, ["nuclear_winter", "old_sewers"]), (2, ["old_sewers"]), (5, ["nuclear_winter"])]
)
def test_it_draws_two_and_those_that_it_does_not_take_go_under_the_deck(rolled, under):
    tops = ["nuclear_winter", "old_sewers", "exosuit_malfunction"]
    old, new = (frontier(game.state).decks for game in its_adventure(tops, rolled))
    assert new == {"near": (*old["near"][2:], *under), "far": old["far"]}


@pytest.mark.parametrize(("taken", "bonus"), [(1, 1), (2, 0), (3, -1), (4, -3)])
def test_it_takes_the_best_power_slot_that_is_left(taken, bonus):
    def won(rolled):
        game = its_adventure(["exosuit_malfunction", "old_sewers"], rolled)[0]
        return shown(acting(with_own(game, "pioneers", markers=(0,) * taken), "genius_or_research"), "adventures", 1)

    assert (won(2 - bonus), won(3 - bonus)) == ([], ["exosuit_malfunction"])


@pytest.mark.parametrize(
    ("held", "filled", "moved", "power"),
    [("T G U N", [], "T", 4), ("U N", [], "U", 5), ("T 2N", [], "N", 6), ("3T G", ["titanium"], "G", 7)],
)
def test_it_spends_one_resource_on_a_slot_that_is_free(held, filled, moved, power):
    before, game = its_adventure(["old_sewers", "giant_sandworm"], 1, held, filled)
    assert gained(before, game, f"-exosuit -{moved} VP") and shown(game, "power", 1) == power


def test_it_upgrades_after_the_reward_and_can_use_it():
    before, game = its_adventure(["neutronium_cave", "metropolis_ruins"], 1, upgrades=["gold", "titanium"])
    assert gained(before, game, "-exosuit N VP") and "neutronium" in shown(game, "upgrades", 1)


def test_a_lasting_card_does_nothing_more_for_it():
    game = its_adventure(["giant_sandworm", "nuclear_winter"], 5)[1]
    assert (shown(game, "adventures", 1), shown(game, "power", 1)) == (["giant_sandworm"], 2 + 2)  # One VP token.


@pytest.mark.parametrize(
    ("option", "space", "vp", "energy"),
    [
        ("c09_b", "slot_2", 2, 5), ("c09_b", "genius_or_research", 1, 5),
        ("c10_b", "slot_2", 1, 5), ("c10_b", "genius_or_research", 1, 6),
    ],
)  # fmt: skip
def test_c09_and_c10_flip_one_at_a_time(option, space, vp, energy):
    before = its_adventure(["old_sewers", "giant_sandworm"], 1, difficulty=option)[0]
    game = acting(before, space)
    assert gained(before, game, f"-exosuit {vp}VP") and game.snapshot()["energy"]["live"] == energy


@pytest.mark.parametrize("space", ["slot_2", "genius_or_research"])
def test_with_no_exosuit_c09_and_c10_make_it_pass(space):
    before = solo("chronossus", modules="pioneers", difficulty="b_sides")
    assert gained(before, game := acting(before, space), "") and game.state.seats[1].passed
