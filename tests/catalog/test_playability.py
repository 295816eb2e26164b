import pytest
import yaml

from game import BadInput
from game.catalog.editions import catalog_for, game_catalog
from game.catalog.modules import MODULES
from game.catalog.playability import faults
from game.catalog.vocabulary import EDITIONS
from game.core.text import sentences

# The cause, where it is reported, and the house rules.
CASES = [
    line.split(maxsplit=2)
    for line in """
starting_assets box.supply.gold box: {supply: {gold: 3}}
starting_assets paths.progress.goods.gold paths: {progress: {goods: {gold: 30}}}
starting_assets numbers.starting_water numbers: {starting_water: [20, 20, 20, 20]}
no_workers paths.harmony.active paths: {harmony: {active: [], tired: []}}
unpayable buildings.313.pay.gold buildings: {313: {pay: {gold: 21}}}
unpayable box.supply.neutronium box: {supply: {neutronium: 1}}
unreachable evacuations.power_of_unity.needs.morale evacuations: {power_of_unity: {needs: {morale: 8}}}
none box.exosuits box: {exosuits: 0}
loan box.warp_tiles.gold box: {warp_tiles: {gold: {quantum: 1}}}
no_choice box.warp_tiles.gold box: {warp_tiles: {gold: {cube: 1}}}
one_path paths.harmony.leaders paths: {harmony: {leaders: [wolfe, zaida]}}
project_breakthrough superprojects.exocrawler.cost.circle superprojects: {exocrawler: {cost: {circle: 1}}}
project_workers superprojects.exocrawler.cost.worker superprojects: {exocrawler: {cost: {worker: 1, genius: 1}}}
nothing_to_do buildings.201 buildings: {201: {gain: null}}
never_used buildings.401.gain buildings: {401: {gain: {vp: 1}}}
no_worker buildings.303.dies buildings: {303: {dies: true}}
worker_and_free buildings.303.worker buildings: {303: {worker: any}}
not_here actions.mine.once actions: {mine: {once: {gain: {vp: 1}}}}
in_bonus buildings.301.once.pay buildings: {301: {once: {pay: {gold: 1}}}}
in_alternative buildings.201.either.a.either buildings: {201: {either: {a: {either: {b: {gain: {vp: 1}}}}}}}
choice_name buildings.201.either.A buildings: {201: {either: {A: {gain: {vp: 1}}}}}
two_prices actions.construct.pay actions: {construct: {pay: {titanium: 1}}}
two_prices actions.supply.pay actions: {supply: {pay: [{water: 3}, {gold: 1}]}}
two_prices actions.trade.pay actions: {trade: {pay: {gold: 1}}}
beside_pay_x buildings.112.pay buildings: {112: {pay: {gold: 1}}}
range_price buildings.112.pay_x buildings: {112: {pay_x: vp}}
needs_key buildings.201.gain_x buildings: {201: {gain_x: vp}}
own_action buildings.301.once.do.mine buildings: {301: {once: {do: {mine: 1}}}}
own_action collapsing.spot_vp.do.evacuate collapsing: {spot_vp: {do: {evacuate: 1}}}
placement buildings.201.do.place_on_main_board buildings: {201: {do: {place_on_main_board: 1}}}
copying buildings.201.may.copy_action buildings: {201: {may: {copy_action: 1}}}
effect_needs_worker buildings.303.do.clone buildings: {303: {do: {clone: 1}}}
never_asked buildings.201.may.paradox buildings: {201: {may: {paradox: 1}}}
idle_modifier collapsing.spot_vp.modifiers.range collapsing: {spot_vp: {modifiers: {range: 1}}}
fixed_space actions.purify.exosuit actions: {purify: {exosuit: false}}
hexes actions.mine.hexes actions: {mine: {hexes: [0, 0, 0, 0]}}
own_effect actions.construct.do actions: {construct: {do: {recruit: 1}}}
idle_loop chronobot.spaces.power_plant.action chronobot: {spaces: {power_plant: {action: water}}}
crowd chronobot.tokens chronobot: {tokens: [lab, lab, lab, mine, entry, water]}
crowd chronobot.spaces.factory.next chronobot: {spaces: {factory: {next: factory}}}
chronobot_exosuits chronobot.exosuits chronobot: {exosuits: 7}
idle_loop chronossus.loops[1] chronossus: {loops: [[lab, mine], [slot_1, time_travel], [lab, mine], [lab, mine]]}
objective_levels chronossus.objectives.water.levels chronossus: {objectives: {water: {levels: [[8, 2], [12, 1]]}}}
endless_exosuits chronobot.water.exosuit chronobot: {water: {exosuit: 1}}
starting_assets asset_cards.3.goods.gold asset_cards: {3: {goods: {gold: 17}}}
starting_assets draft_kit.goods.water draft_kit: {goods: {water: 15}}
no_workers draft_kit.active draft_kit: {active: []}
breakthrough_stock box.unlimited box: {unlimited: [circle.society]}
breakthrough_stock box.supply box: {supply: {circle.society: 9}}
needs_experiments goals.experiments.module goals: {experiments: {module: null}}
needs_experiments goals.water.most goals: {water: {most: experiments}}
fixed_space actions.mine.module actions: {mine: {module: doomsday}}
fixed_space actions.experiment.module actions: {experiment: {module: null}}
unreachable experiments.hive_mind.needs.exosuits experiments: {hive_mind: {needs: {exosuits: 6}}}
unreachable experiments.hive_mind.needs.warfare_icons experiments: {hive_mind: {needs: {warfare_icons: 10}}}
unpayable experiments.hive_mind.pay.breakthrough experiments: {hive_mind: {pay: {breakthrough: 46}}}
not_here experiments.hive_mind.modifiers experiments: {hive_mind: {modifiers: {range: 1}}}
own_action experiments.hive_mind.do.experiment experiments: {hive_mind: {do: {experiment: 1}}}
in_bonus slot_effects.grim_news.pay slot_effects: {grim_news: {pay: {water: 1}}}
nothing_to_do slot_effects.grim_news slot_effects: {grim_news: {do: null}}
not_here slot_effects.grim_news.modifiers.range slot_effects: {grim_news: {modifiers: {range: 1}}}
not_here buildings.401.modifiers.double_warp buildings: {401: {modifiers: {double_warp: 1}}}
never_asked buildings.201.may.lose_morale buildings: {201: {may: {lose_morale: 1}}}
never_asked buildings.201.may.random_cube buildings: {201: {may: {random_cube: 1}}}
in_bonus leaders.amena.clean_up_gift.pay leaders: {amena: {clean_up_gift: {pay: {water: 1}, gain: {vp: 1}}}}
nothing_to_do leaders.amena.clean_up_offer leaders: {amena: {clean_up_offer: {pay: {water: 1}}}}
not_here leaders.amena.clean_up_offer.either leaders: {amena: {clean_up_offer: {either: {a: {gain: {vp: 1}}}}}}
own_action leaders.amena.clean_up_offer.do.supply leaders: {amena: {clean_up_offer: {do: {supply: 1}}}}
""".strip().splitlines()
]
MOVED = "{gain_morale: &to {action: research}, wake_workers: *to, extra_recruit: *to}"
LOOP = "actions: {trade: {either: {water_for_core: {do: {trade: 1}}}}}"
CASES.append(["endless_trade", "actions.trade.either.water_for_core.do.trade", LOOP])
CASES.append(["collapsing", "collapsing.gain_morale.action", f"collapsing: {MOVED}"])
RAISED = "{ai_research: &to {level: 2}, quantum_mechanics: *to, resistant_genotype: *to, hydro_plant_upgrades: *to}"
CASES.append(["few_experiments", "experiments.ai_research.level", f"experiments: {RAISED}"])
LIMITS = [
    line.split(maxsplit=2)
    for line in """
too_many numbers.goals_in_play numbers: {goals_in_play: 9}
too_many experiments.hive_mind.vp experiments: {hive_mind: {vp: 51}}
too_many actions.experiment.times actions: {experiment: {times: 2}}
too_many doomsday.tracks.seal_fate.symbols doomsday: {tracks: {seal_fate: {symbols: [1, 10, 1, 0]}}}
too_many doomsday.tracks.seal_fate.vp.progress doomsday: {tracks: {seal_fate: {vp: {progress: [1, 51, 1, 0]}}}}
length_exact doomsday.tracks.seal_fate.vp.progress doomsday: {tracks: {seal_fate: {vp: {progress: [1]}}}}
too_many slot_effects.good_news.modifiers.double_warp slot_effects: {good_news: {modifiers: {double_warp: 10}}}
too_many buildings.401.modifiers.mine_cube buildings: {401: {modifiers: {mine_cube: 5}}}
too_many asset_cards.2.breakthroughs asset_cards: {2: {breakthroughs: 15}}
needs_value asset_cards.2 asset_cards: {2: {goods: {gold: 0}}}
twice box.unlimited box: {unlimited: [water, water]}
length_exact timeline_tiles.4 timeline_tiles: {4: [none]}
unknown_name.near timeline_tiles.4 timeline_tiles: {4: [none, god_news, none, none, none, none, none, none]}
""".strip().splitlines()
]


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_edition_is_playable_as_printed(edition):
    assert [str(fault) for fault in faults(catalog_for(edition), catalog_for(edition), tuple(MODULES))] == []


@pytest.mark.parametrize(("cause", "place", "rules"), CASES, ids=[case[0] for case in CASES])
def test_an_unplayable_value_is_refused_where_it_was_written(cause, place, rules):
    with pytest.raises(BadInput) as caught:
        catalog_for("original", yaml.safe_load(rules))
    assert caught.value.key == f"bad.unplayable.{cause}"
    assert str(caught.value).startswith(f"{place}: ")


@pytest.mark.parametrize(("cause", "place", "rules"), LIMITS, ids=[case[1] for case in LIMITS])
def test_a_value_beyond_its_limit_is_refused_where_it_was_written(cause, place, rules):
    with pytest.raises(BadInput) as caught:
        catalog_for("original", yaml.safe_load(rules))
    assert (caught.value.key, str(caught.value).partition(": ")[0]) == (f"bad.{cause}", place)


@pytest.mark.parametrize(
    ("module", "rules", "cause", "place"),
    [
        ("goal_draft", "goals: {water: {module: doomsday}}", "few_goals", "goals.water.module"),
        ("chronobot", "box: {exosuits: 5}", "chronobot_exosuits", "box.exosuits"),
        ("chronobot_2020", "box: {exosuits: 5}", "chronobot_exosuits", "box.exosuits"),
        ("chronossus", "box: {exosuits: 5}", "chronobot_exosuits", "box.exosuits"),
        ("asset_draft", "box: {supply: {engineer: 7}}", "starting_assets", "box.supply.engineer"),
    ],
)
def test_what_spoils_only_one_module_is_refused_only_with_it(module, rules, cause, place):
    rules = yaml.safe_load(rules)
    assert game_catalog("original", rules, ())
    with pytest.raises(BadInput) as caught:
        game_catalog("original", rules, (module,))
    assert (caught.value.key, str(caught.value).partition(": ")[0]) == (f"bad.unplayable.{cause}", place)


def test_every_cause_has_a_case():
    causes = {key.removeprefix("bad.unplayable.") for key in sentences() if key.startswith("bad.unplayable.")}
    assert causes == {case[0] for case in CASES} | {"few_goals"}
