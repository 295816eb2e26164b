"""The expansions' decisions, mostly on the fullest legal table. Run as `tests.support.scenarios` is, it draws them."""

import sys

from game.rules.modules.quantum_loops.state import Favours
from tests.support.desk import Desk
from tests.support.scenarios import DRY, all_pass, hold_a, menu, perform, pointing, save_pictures, scene
from tests.support.solo import with_own

SHARED = ["pioneers", "guardians", "neutronide", "hypersync", "quantum_loops", "variable_anomalies"]
EVERYTHING = {"modules": ["doomsday", "doomsday_enhancement", "alternate_timeline", *SHARED]}
SOLO = {"opponent": "chronossus", "modules": SHARED}
GEAR = {
    "guardians": 2, "powered_guardians": 1, "upgrades": ["neutronium", "titanium"], "sensors": ["circle.society"],
    "adventures": ["tribes_of_the_outback", "deserted_carrier", "old_sewers"], "hypersync": {"research": 1},
    "anomalies": 2, "rifts": ["x13", "x04"], "buildings": [105, 119, 219, 313],
}  # fmt: skip
FULLEST = {
    **GEAR, "loop": "cosmic_data_leak", "warps": ["1.gold", "1.water", "2.quantum"],
    "adventures": [*GEAR["adventures"], "hidden_resource_storage", "trails_to_the_lost_city"],
}  # fmt: skip
HUB = {"superprojects": ["multiverse_hub"], "buildings": [105]}
OFFER = ["future_blueprints", "interdimensional_espionage", "high_density_universe"]


def full(*gestures, me=None, setup=EVERYTHING, **table):
    return scene(*gestures, me={**GEAR, **(me or {})}, setup=setup, **table)


def quantum(*moves, **table):
    """Warp the Quantum tile against the Chronossus, and go on with these moves."""

    def play(desk):
        for move in ("warp quantum", *moves):
            desk.run_on()
            desk.answer(next(command for command in desk.game.legal_commands() if str(command) == move))
        desk.run_on()

    return full(play, setup=SOLO, rival=DRY, **{"phase": "warp", "loops": OFFER, "rolls": {"ai": [2]}, **table})


def adventure(card, deck):
    gestures = ("worker.engineer", "adventure"), f"deck.{deck}", f"attempt.{card}"
    gear = {"adventures": ["giant_sandworm"]}
    return full(*gestures, me=gear, adventures=[card], rolls={"adventure": [6]})


def spying(size):
    with full(setup=SOLO, rival=DRY)(size) as desk:
        own = Favours(spied="superproject.archive_of_the_eras")
        game = with_own(desk.game, "quantum_loops", favours=(own, Favours()))
    return perform(Desk(size, game), [("worker.engineer", "construct.1"), "offer.building.302"])


SCENARIOS = {
    "construct_spied": spying,
    "modules": menu("new_game", "players.3", "modules", "mix.explorers", pointing("mix.borrowed_time")),
    "modules_solo": menu("new_game", "rung.race_to_doom", "modules"),
    "fullest": full(pointing("power"), me=FULLEST, rival={"hypersync": {"construct": 1, "recruit": 2}}),
    "fullest_late": full("worker.guardian", pointing("hypersync.1"), me={**FULLEST, "focus": 1}, era=6),
    "fullest_prices": full(hold_a, me=FULLEST),
    "fullest_boards": full("boards", me=FULLEST),
    "expansions_solo": full("seat.1", setup=SOLO, rival={**DRY, "guardians": 1, "anomalies": 1}),
    "adventure_deck": full(("worker.engineer", "adventure"), pointing("deck.far")),
    "adventure": full(
        ("worker.guardian", "adventure"), "deck.far", me={"sensors": ["circle.society", "square.society"]}
    ),
    "exact_research": adventure("rogue_ai", "far"),
    "free_construct": adventure("metropolis_ruins", "far"),
    "power_upgrade": full(("worker.engineer", "power_upgrade.harmony")),
    "sensor_upgrade": full(("worker.scientist", "sensor_upgrade.harmony")),
    "copy_or_enlist": full(("worker.engineer", "council.2"), pointing("enlist.4")),
    "enlist": scene(
        ("worker.engineer", "construct.2"),
        "offer.building.107",
        Desk.run_on,
        ("worker.genius", "council.1"),
        "action.construct",
        "offer.building.208",
        setup={"opponent": "chronossus", "modules": ["guardians"]},
        me={"buildings": [], "titanium": 9, "gold": 6, "water": 20},
        rival=DRY,
        rolls={"ai": [3]},
    ),
    "power_guardians": full("confirm", me={"exosuits": 0, "powered_guardians": 0}, phase="power_up"),
    "future_recruit": full("future.recruit"),
    "anomaly_tile": full(
        "building.414", "spot.lab.2", me={"buildings": [414, 105, 210, 313], "paradoxes": 2}, rifts=["x06", "x16"]
    ),
    "cover_hex": full(
        "building.414",
        "spot.lab.2",
        "anomaly.x06",
        me={"buildings": [414, 105, 210, 313], "paradoxes": 2},
        rifts=["x06"],
    ),
    "stay_tired": full(("worker.engineer", "supply"), me={"rifts": ["x03", "x09"]}),
    "upkeep": full(all_pass, Desk.run_on, me={"rifts": ["x02", "x09"]}),
    "quantum_warp": full(Desk.run_on, "tile.quantum", pointing("tile.quantum"), phase="warp"),
    "quantum_loop": quantum(),
    "quantum_loop_all": quantum(
        loops=[*OFFER, "foreign_labor", "time_loop_amplifier", "cosmic_data_leak", "timewave_neutralizer"]
    ),
    "use_loop": quantum("loop high_density_universe"),
    "second_loop": quantum("loop high_density_universe", "skip", me=HUB),
    "espionage": quantum("loop interdimensional_espionage"),
    "blueprints_stack": quantum("loop future_blueprints"),
    "blueprints": quantum("loop future_blueprints", "stack lab"),
}

if __name__ == "__main__":
    save_pictures(SCENARIOS, *sys.argv[1:])
