"""Every scene and every kind of decision, each reached with the mouse on a crowded table.

`python -m tests.support.scenarios FOLDER [NAME...]` saves a picture of each at both sizes, to be looked at.
"""

import os
import sys
import tempfile
from copy import deepcopy
from pathlib import Path

import pygame

from game import Game
from game.core.folders import new_save_path
from tests.support.desk import LARGE, SMALL, Desk

SEATS = [
    {"name": "Ada", "path": "harmony", "leader": "haulani", "evacuation": "natures_resurgence"},
    {"name": "Żółć Wiśniewska-Brzęczek", "path": "dominance", "leader": "samira"},
    {"name": "Людмила", "path": "progress", "leader": "valerian"},
    {"name": "Dara", "path": "salvation", "leader": "caratacus"},
]
RICH = {
    "water": 14, "cores": 3, "titanium": 6, "gold": 3, "uranium": 3, "neutronium": 2, "vp": 12, "exosuits": 3,
    "active": ["scientist", "engineer", "administrator", "genius"], "tired": ["scientist", "engineer"],
    "buildings": [105, 113, 210, 313], "breakthroughs": ["circle.warfare", "triangle.society", "square.genetics"],
    "warps": ["1.gold", "1.water", "2.engineer"], "paradoxes": 1, "time_travel": 2,
}  # fmt: skip
RIVALS = [
    {"water": 9, "gold": 2, "active": ["engineer"] * 5, "tired": ["scientist"] * 4, "buildings": [202, 301, 409, 114],
     "warps": ["1.titanium", "1.exosuit", "2.uranium", "3.scientist"], "exosuits": 2},
    {"water": 3, "active": ["scientist"], "buildings": [415, 408], "superprojects": ["cloning_vat"], "exosuits": 1,
     "warps": ["1.gold", "1.neutronium", "3.water"], "anomalies": 1},
    {"water": 5, "uranium": 4, "active": ["genius"], "buildings": [112, 307], "warps": ["1.gold", "1.uranium"]},
]  # fmt: skip
TABLE = {
    "era": 3,
    "offer": [107, 208, 302, 410],
    "timeline": ["neutronium_research_center", "dark_matter_converter", "exocrawler", "grand_reservoir"],
    "recruit_pool": ["scientist", "engineer", "engineer", "genius"],
    "mine_pool": ["neutronium", "gold", "uranium", "titanium", "titanium"],
}
BOT = {
    "exosuits": 5,
    "water": 4,
    "gold": 1,
    "uranium": 1,
    "active": ["genius"],
    "buildings": [104, 204],
    "warps": ["1.blank"],
}


def scene(*gestures, me=None, seat=None, setup=None, rival=None, **table):
    """A gesture is a name to click, or two names to drag between."""

    def reach(size):
        solo = (setup or {}).keys() & {"chronobot", "opponent"}
        first = {"name": "Ada", **seat} if seat else SEATS[0]
        others = [
            {**other, "name": named["name"]}
            for other, named in zip((o for o in SEATS if o["path"] != first["path"]), SEATS[1:], strict=True)
        ]
        rivals = [{**BOT, **(rival or {})}] if solo else [{**RIVALS[0], **(rival or {})}, *RIVALS[1:]]
        position = deepcopy({**TABLE, **table, "seats": [{**RICH, **(me or {})}, *rivals]})
        desk = Desk(size, Game.new({"seed": 4, "seats": [first, *([] if solo else others)], **(setup or {})}, position))
        return perform(desk, gestures)

    return reach


def perform(desk, gestures):
    for gesture in gestures:
        if callable(gesture):
            gesture(desk)
        elif isinstance(gesture, str):
            desk.click(gesture)
        else:
            desk.drag(*gesture)
    return desk


def menu(*gestures):
    return lambda size: perform(Desk(size), gestures)


def pointing(name):
    def point(desk):
        desk.move(name)
        desk.rest(0.7)

    return point


def some_saves(desk):
    for players in (4, 2, 3):
        desk.shell.open_table(Game.new({"seed": players, "seats": SEATS[:players]}), new_save_path())
        desk.stage.targets()
        desk.rest(0.1)
    desk.shell.open_menu()
    new_save_path().write_text('{"format": 1, "setup": ')


def all_pass(desk):
    for _ in desk.game.setup.seats:
        desk.run_on()
        desk.answer(desk.game.legal_commands()[-1])
    if desk.enabled("end_turn"):  # A pass that was confirmed does not wait for it.
        desk.click("end_turn")


def until(kind):
    """Click on, declining what can be declined, until this moment is shown."""

    def go(desk):
        while not ((moment := desk.table.play.moment) and moment.kind == kind):
            if desk.table.play.asked:
                desk.answer(desk.game.legal_commands()[-1])
            else:
                desk.click("continue" if desk.enabled("continue") else "era")

    return go


def everyone_warps(desk):
    for _ in desk.game.setup.seats:
        desk.click("continue")
        desk.answer(desk.game.legal_commands()[-3])


def three_turns(desk):
    for move in (("worker.engineer", "purify"), ("worker.engineer", "purify"), ("worker.scientist", "purify")):
        desk.drag(*move)
        desk.click("end_turn")


def hold_a(desk):
    desk.key(pygame.K_a)


def opening(players, *gestures, **setup):
    def reach(size):
        return perform(Desk(size, Game.new({"seed": 4, "seats": SEATS[:players], **setup})), gestures)

    return reach


def first_choices(count):
    def choose(desk):
        for _ in range(count):
            desk.run_on()
            desk.answer(desk.game.legal_commands()[0])

    return choose


MODULES = {"modules": ["doomsday", "planned_experiments", "alternate_timeline"]}
LAB = {"experiments": ["caste_system", "timeline_protection_doctrine", "irrigation_systems", "hydro_plant_upgrades"]}
DOOM = {"setup": MODULES, "markers": {"save_earth": 3, "seal_fate": 1}, **LAB}
SOLO = {"chronobot": "normal"}
BOT_2020 = {"opponent": "chronobot_2020", "difficulty": ["extra_turn"], "modules": ["small_council"]}
CHRONOSSUS = {"opponent": "chronossus", "difficulty": ["c01_b", "c02_b"]}
CHRONOSSUS_MODULES = {
    "opponent": "chronossus",
    "difficulty": ["b_sides", "marked_3"],
    "modules": ["doomsday", "planned_experiments", "alternate_timeline"],
}
BEFORE_PREPARATION = {
    **CHRONOSSUS_MODULES,
    "seed": 3,
    "edition": "revised",
    "seats": [{"path": "salvation", "leader": "choose"}],
}
DRY = {"water": 0, "warps": ["1.blank", "1.blank", "2.blank"], "superprojects": ["cloning_vat"]}
B_SIDE = {"board_side": "B"}
FULL = {
    "buildings": [105, 113, 210, 313, 213, 215, 403, 406, 414],
    "superprojects": ["quantum_chameleon"],
    "anomalies": 2,
}
SCENARIOS = {
    "menu": menu(),
    "rules": menu("rules"),
    "rules_actions": menu("rules", "page.actions"),
    "rules_icons": menu("rules", "page.icons"),
    "settings": menu("settings"),
    "load": menu(some_saves, "load"),
    "load_empty": menu("load"),
    "rename": menu(some_saves, "load", "rename.1", lambda desk: desk.type("Sunday with Żółć " * 4)),
    "delete": menu(some_saves, "load", "delete.1"),
    "fault": scene(lambda desk: desk.shell.recover(RuntimeError("a fault"))),
    "keys": menu(lambda desk: desk.key(pygame.K_F1)),
    "new_game_solo": menu("new_game", pointing("modules")),
    "new_game_four": menu(
        "new_game", "players.4", "modules", "module.doomsday", "close", "name.1", pointing("evacuation.2.1")
    ),
    "leader": scene(seat={"path": "salvation", "leader": "choose"}),
    "power_up": scene("hex.3", me={"exosuits": 0}, phase="power_up"),
    "power_up_wolfe": scene(
        "hex.3", "buy", me={"exosuits": 0}, seat={"path": "dominance", "leader": "wolfe"}, phase="power_up"
    ),
    "power_up_b": scene("hex.3", "hex.3", me={"exosuits": 0}, setup=B_SIDE, phase="power_up", era=5),
    "hand_over": scene(phase="warp"),
    "warp": scene("continue", phase="warp"),
    "warp_picked": scene("continue", "tile.scientist", "tile.titanium", phase="warp"),
    "everyone_look": scene(everyone_warps, phase="warp"),
    "warp_reveal": scene(everyone_warps, "continue", phase="warp"),
    "turn": scene(pointing("offer.superproject.exocrawler")),
    "turn_full_board": scene(pointing("anomaly"), me=FULL, era=6),
    "carrying": scene("worker.engineer", pointing("mine.2")),
    "refused": scene(("worker.administrator", "research.1")),
    "end_turn": scene(("worker.scientist", "purify")),
    "proposal": scene("offer.superproject.exocrawler"),
    "no_route": scene("action.evacuate"),
    "recap": scene(three_turns, pointing("recap.0")),
    "full_log": scene(three_turns, "log.toggle"),
    "all_prices": scene(hold_a, me=FULL, era=6),
    "all_prices_modules": scene(hold_a, setup={**MODULES, **B_SIDE}, era=6),
    "all_prices_opponent": scene(hold_a, "seat.1", setup=CHRONOSSUS, rival=DRY),
    "boards": scene("boards", me=FULL),
    "boards_solo": scene("boards", setup=SOLO),
    "other_board": scene("seat.1", pointing("seat.1")),
    "extra_placement": scene("leader"),
    "empty_exosuit": scene("leader", seat={"path": "progress", "leader": "valerian"}),
    "construct": scene(("worker.engineer", "construct.2"), pointing("offer.building.107")),
    "site": scene(
        ("worker.engineer", "construct.1"),
        "offer.superproject.exocrawler",
        "basket.circle.warfare",
        "confirm",
        me={"buildings": [105, 313]},
    ),
    "site_anywhere": scene(
        ("worker.engineer", "construct.1"),
        "offer.superproject.exocrawler",
        "basket.circle.warfare",
        "confirm",
        me={"buildings": [105, 313]},
        seat={"path": "dominance", "leader": "samira"},
        setup=B_SIDE,
    ),
    "focused": scene(lambda desk: desk.key(pygame.K_2)),
    "pay_breakthroughs": scene(
        ("worker.engineer", "construct.1"), "offer.superproject.exocrawler", "basket.square.genetics"
    ),
    "pay": scene("force", me={"morale": 1}),
    "recruit": scene(("worker.engineer", "recruit.1")),
    "gain": scene(("worker.genius", "recruit.1"), "pool.genius"),
    "gain_cubes": scene(("worker.engineer", "building.210"), "basket.gold"),
    "short_pools": scene(mine_pool=["gold"], recruit_pool=[]),
    "mine": scene(("worker.engineer", "mine.1")),
    "research": scene(("worker.scientist", "research.1")),
    "research_cornella": scene(("worker.scientist", "research.1"), seat={"path": "progress", "leader": "cornella"}),
    "breakthrough": scene(("worker.scientist", "research.1"), "face.circle", rolls={"icon": ["any"]}),
    "reroll": scene(
        ("worker.scientist", "research.1"),
        "face.circle",
        rival={"breakthroughs": ["circle.society"] * 3},
        rolls={"icon": ["society"]},
    ),
    "choose": scene(("worker.administrator", "trade"), "choice.water_for_core", me={"neutronium": 0}),
    "caratacus": scene("leader", seat={"path": "salvation", "leader": "caratacus"}),
    "capital_action": scene(
        ("worker.genius", "superproject.outback_conditioner"), me={"superprojects": ["outback_conditioner"]}
    ),
    "copy_action": scene(
        ("worker.genius", "superproject.quantum_chameleon"), me={"superprojects": ["quantum_chameleon"]}
    ),
    "range": scene(("worker.engineer", "building.113")),
    "focus": scene(("worker.engineer", "building.105")),
    "repay": scene(("worker.engineer", "building.105"), "era.1"),
    "return_warp": scene(("worker.scientist", "building.407"), me={"buildings": [407]}),
    "return_paradox": scene(
        ("worker.scientist", "research.1"),
        "face.warfare",
        me={"paradoxes": 2},
        era=5,
        collapsing={"research": ["return_paradoxes"]},
    ),
    "anomaly": scene("building.414", me={"buildings": [414, 105], "paradoxes": 2}, setup=B_SIDE),
    "anomaly_lose": scene("building.414", "instead", me={"buildings": [414, 105], "paradoxes": 2}, setup=B_SIDE),
    "pay_anomaly": scene(("worker.engineer", "anomaly"), "basket.gold", me={"anomalies": 2}),
    "remove_anomaly": scene(
        ("worker.engineer", "anomaly"), "basket.neutronium", "confirm", "undo", me={"anomalies": 2}
    ),
    "salvage": scene(all_pass, Desk.run_on, seat={"path": "harmony", "leader": "zaida"}),
    "confirm_pass": scene("pass"),
    "confirm_undo": scene(("worker.scientist", "research.1"), "face.warfare", "undo"),
    "game_menu": scene("menu"),
    "phase": scene(all_pass),
    "paradox": scene(all_pass, until("paradox"), rolls={"paradox": [0, 1, 0, 1, 0, 1, 0, 0, 1, 0]}),
    "impact": scene(all_pass, until("impact"), era=4),
    "game_over": scene(all_pass, until("game_over"), era=7),
    "results": scene(all_pass, until("game_over"), "continue", Desk.run_on, era=7),
    "doomsday": scene(pointing("experiments.1"), **DOOM),
    "doomsday_late": scene("worker.genius", me={"experiments": ["hive_mind", "ai_research"]}, era=6, setup=MODULES),
    "doomsday_marker": scene(("worker.engineer", "experiment"), pointing("save_earth.4"), **DOOM),
    "trajectory": scene(all_pass, until("trajectory"), **DOOM),
    "warp_order": scene(
        everyone_warps, Desk.run_on, setup=MODULES, phase="warp", era=4, timeline_tiles=["1", "3", "4", "2"], **LAB
    ),
    "draft": opening(2, first_choices(2), Desk.run_on, modules=["asset_draft"]),
    "draft_goals": opening(2, "continue", first_choices(1), Desk.run_on, modules=["goal_draft"]),
    "draft_reveal": opening(4, first_choices(12), "continue", modules=["asset_draft"]),
    "leader_offer": scene(
        all_pass, Desk.run_on, seat={"path": "harmony", "leader": "zaida"}, setup={"edition": "revised"}
    ),
    "house_rules": menu("new_game", "house_rules"),
    "chronobot_turn": scene(("worker.scientist", "purify"), "end_turn", setup=SOLO, rolls={"chronobot": [3]}),
    "chronobot_board": scene("seat.1", pointing("token.2"), setup=SOLO),
    "new_game_chronossus": menu("new_game", "rung.end_of_time", pointing("rung.colossus")),
    "difficulty": menu("new_game", "rung.quickened", "difficulty"),
    "chronobot_2020_board": scene("seat.1", pointing("token.4"), setup=BOT_2020, rival=DRY),
    "chronossus_board": scene("seat.1", pointing("energy"), setup=CHRONOSSUS, rival=DRY),
    "chronossus_turn": scene(
        ("worker.scientist", "purify"), "end_turn", setup=CHRONOSSUS, rival=DRY, rolls={"ai": [4]}
    ),
    "chronossus_modules": scene("seat.1", pointing("token.3"), setup=CHRONOSSUS_MODULES, rival=DRY),
    "leader_before_preparation": lambda size: perform(Desk(size, Game.new(BEFORE_PREPARATION)), [Desk.run_on]),
    "results_chronossus": scene(
        all_pass, until("game_over"), "continue", Desk.run_on, era=7, setup=CHRONOSSUS, rival=DRY
    ),
    "results_solo": scene(all_pass, until("game_over"), "continue", Desk.run_on, era=7, setup=SOLO),
}


def three_in_the_capital(desk):
    for space in ("construct.1", "recruit.2", "research.1"):
        desk.drag("worker.engineer" if desk.enabled("worker.engineer") else "worker.scientist", space)
        while (desk.table.play.asked or desk.table.play.decision) and desk.table.play.asked.kind != "turn":
            desk.answer(desk.game.legal_commands()[0])
        desk.click("end_turn")


# Each is reached just as it begins, and is named for its function in big_moments.py.
BIG_MOMENTS = {
    "impact": SCENARIOS["impact"],
    "crumble": scene(three_in_the_capital, all_pass, era=5, me={"titanium": 9}),
    "launch": scene(("worker.genius", "evacuate"), era=5, me={"superprojects": ["rescue_pods"]}),
    "rise": lambda size: perform(SCENARIOS["site"](size), ["spot.lab.1"]),
    "tear": scene("building.414", "spot.factory.1", me={"buildings": [414, 105], "paradoxes": 2}),
}


def save_pictures(scenarios, folder, *names):
    for name in names or scenarios:
        for size in (SMALL, LARGE):
            with tempfile.TemporaryDirectory() as home:
                os.environ["ANACHRONY_HOME"] = home
                with scenarios[name](size) as desk:
                    desk.save_picture(Path(folder) / f"{name}-{size[0]}.png")


if __name__ == "__main__":
    save_pictures(SCENARIOS, *sys.argv[1:])
