"""Every figure that a lesson states is what the rules give. A new figure fails until it is accounted for here."""

import re
from statistics import multimode

import pytest

from game.catalog.catalog import standard_catalog
from game.catalog.vocabulary import CAPITAL, ERAS, PHASES
from game.core.documents import read_document
from game.rules import hexes
from game.rules.opponents.chronobot.state import MINIMUMS
from game.session.lessons import lesson_files, lesson_id, read_lesson

RULES = standard_catalog()
NUMBERS, BOARD, ACTIONS, TILES = RULES.numbers, RULES.boards["A"], RULES.actions, RULES.abilities
CHRONOSSUS = RULES.chronossus
CARD = RULES.evacuations["welfare_and_prosperity"]
ANOMALY, UNPAID, LIMIT, IMPACT = -NUMBERS.anomaly_vp, -NUMBERS.warp_vp, NUMBERS.paradox_limit, NUMBERS.impact_after
KEPT = [NUMBERS.breakthrough_vp, NUMBERS.breakthrough_set_vp]
DIE = sorted(set(RULES.box.paradox_die))
FREE, LOST = sum(not bay.pay for bay in BOARD.hexes), sum(bay.lost and not bay.pay for bay in BOARD.hexes)
(TRAVEL,) = {after - before for before, after in zip(BOARD.time_travel_vp, BOARD.time_travel_vp[1:], strict=False)}
DISCOUNT = ACTIONS["construct"].specialist.modifiers["titanium_discount"]
LIFE_SUPPORTS = CARD.needs["life_support"]
FACTORY = BOARD.spots["factory"][0]
BY_CUBES, BY_NEUTRONIUM = ACTIONS["anomaly"].pay
ARCHIVE = TILES["superproject.archive_of_the_eras"]
EASIEST = {deck: min(own.power for own in RULES.adventures.values() if own.deck == deck) for deck in ("near", "far")}


class At:
    """The game at a step, and after that step's move."""

    def __init__(self, lesson, moves):
        self.game, self.after = lesson.game_after(moves), lesson.game_after(moves + 1).snapshot()["seats"][0]
        self.era, (self.me, self.rival) = self.game.snapshot()["era"], self.game.snapshot()["seats"]
        self.before = lesson.game_after(max(moves - 1, 0)).snapshot()["seats"][0]

    def gain(self, good):
        return self.after[good] - self.me[good]

    def owed_to(self, seat):
        (era,) = {int(warp.partition(".")[0]) for warp in seat["warps"]}
        return era

    def last(self, kind):
        return next(event.values for event in reversed(self.game.log) if event.kind == kind)

    def last_roll(self):
        rolls = (event.values for event in reversed(self.game.log) if event.kind == "paradox_rolled")
        return next(roll["count"] for roll in rolls if roll["seat"] == 0)


# By lesson and step, in the order of the words.
FIGURES = {
    "workers": {
        "aim": lambda at: [ERAS],
        "exosuits": lambda at: [at.me["exosuits"]],
        "purify": lambda at: [ACTIONS["purify"].gain[0]["water"], at.gain("water")],
        "end_turn": lambda at: [at.me["water"]],
        "rival": lambda at: [ACTIONS["construct"].hexes[1]],
    },
    "eras": {
        "phases": lambda at: [len(PHASES)],
        "morale": lambda at: [-at.me["score"]["morale"]],
        "preparation": lambda at: [at.era],
        "power_up": lambda at: [FREE, BOARD.empty_hex_water, at.after["exosuits"]],
        "supply": lambda at: [BOARD.supply_water[at.me["morale"] - 1]],
    },
    "building": {
        "price": lambda at: [FACTORY["gold"], FACTORY["titanium"]],
        "construct": lambda at: [at.me["titanium"], DISCOUNT],
        "yours": lambda at: [at.gain("titanium")],
        "free": lambda at: [at.gain("water")],
        "swap": lambda at: [-at.gain("water")],
        "recap": lambda at: [DISCOUNT],
    },
    "warp": {
        "borrow": lambda at: [NUMBERS.warps_per_era],
        "loan": lambda at: [at.me["water"] - at.before["water"], UNPAID],
        "plant": lambda at: [TILES["building.102"].do["focus"]],
        "paradox": lambda at: [at.last_roll(), LIMIT, ANOMALY],
        "power_up": lambda at: [len(BOARD.hexes) - FREE, BOARD.empty_hex_water, at.after["exosuits"]],
        "focus": lambda at: [at.owed_to(at.me)],
        "repay": lambda at: [-at.gain("water")],
        "reward": lambda at: [at.me["score"]["time_travel"]],
        "recap": lambda at: [UNPAID, TRAVEL, NUMBERS.warped_worker_water],
    },
    "paradoxes": {
        "risk": lambda at: [at.owed_to(at.me), at.owed_to(at.rival)],
        "pass": lambda at: [*DIE, at.me["paradoxes"]],
        "roll": lambda at: [at.last_roll(), LIMIT],
        "cost": lambda at: [ANOMALY, BY_CUBES["water"], BY_NEUTRONIUM["neutronium"], BY_CUBES["cube"]],
        "power_up": lambda at: [at.after["exosuits"]],
        "no_warp": lambda at: [at.owed_to(at.me)],
        "recap": lambda at: [*DIE, LIMIT, ANOMALY],
    },
    "research": {
        "found": lambda at: KEPT,
        "construct": lambda at: [DISCOUNT],
        "site": lambda at: [2],  # A Superproject's size is a rule, not a component's value.
        "built": lambda at: [at.me["score"]["superprojects"], ARCHIVE.modifiers["time_travel_vp"]],
        "recap": lambda at: [2, *KEPT],
    },
    "impact": {
        "coming": lambda at: [IMPACT, at.era],
        "power_up": lambda at: [LOST, FREE - LOST, at.after["exosuits"]],
        "condition": lambda at: [LIFE_SUPPORTS],
        "evacuate": lambda at: [CARD.vp, CARD.each],
        "saved": lambda at: [min(at.before["active"].count("genius"), at.me["gold"]), at.me["vp"] - at.before["vp"]],
        "collapsing": lambda at: [TILES[hexes.collapsing_tile(at.game.state, "research.1")].gain[0]["vp"]],
        "fallen": lambda at: [sum(len(hexes.hexes(at.game.state, action)) for action in CAPITAL), ERAS],
        "recap": lambda at: [IMPACT, LOST, ERAS],
    },
    "scoring": {
        "debts": lambda at: [UNPAID],
        "untangled": lambda at: [-at.me["score"]["warps"]],
        "kept": lambda at: [len(at.me["breakthroughs"]), *KEPT],
        "losses": lambda at: [ANOMALY, UNPAID],
        "winner": lambda at: [at.me["score"]["total"] - at.rival["score"]["total"]],
        "recap": lambda at: [ANOMALY, UNPAID, NUMBERS.goals_in_play, *{goal.vp for goal in RULES.goals.values()}],
    },
    "first-game": {
        "plan": lambda at: [LIFE_SUPPORTS],
        "power_up": lambda at: [len(at.me["active"]), at.after["exosuits"]],
        "construct": lambda at: [len(hexes.hexes(at.game.state, "construct"))],
        "plant": lambda at: [at.after["score"]["buildings"]],
        "second_hex": lambda at: [-at.gain("water")],
        "life_support": lambda at: [LIFE_SUPPORTS],
        "free": lambda at: [at.gain("water")],
        "pass": lambda at: [MINIMUMS[at.game.setup.difficulty[0]]],
        "paradox": lambda at: [at.owed_to(at.me), at.me["paradoxes"]],
        "recap": lambda at: [at.era, FREE, LIFE_SUPPORTS, IMPACT + 1],
    },
    "chronossus": {
        "odds": lambda at: multimode(RULES.box.ai_die),
        "purify": lambda at: [at.me["water"], CHRONOSSUS.objectives["water"].levels[0][0], at.gain("water")],
        "autoleap": lambda at: [at.last("token_leapt")["rolled"], CHRONOSSUS.tiles["c01"].b.vp],
        "level": lambda at: [at.me["water"]],
        "pool": lambda at: [CHRONOSSUS.cores_drawn, CHRONOSSUS.base_exosuits, at.after["exosuits"]],
        "drawn": lambda at: [at.last("energy_drawn")["live"], at.rival["exosuits"]],
    },
    "adventures": {
        "set_out": lambda at: [RULES.pioneers.power_slots[0]],
        "deck": lambda at: [EASIEST["far"], EASIEST["near"]],
    },
    "guardians": {"recap": lambda at: [ACTIONS["guardian_hall"].pay[0]["water"]]},
    "future_actions": {
        "debt": lambda at: [-RULES.hypersync.unsettled_vp],
        "focus": lambda at: at.me["buildings"],
        "settled": lambda at: [at.me["vp"]],
        "recap": lambda at: [RULES.hypersync.settled_vp, -RULES.hypersync.unsettled_vp],
    },
}


@pytest.mark.parametrize("file", lesson_files(), ids=lesson_id)
def test_every_figure_agrees_with_the_rules(file):
    lesson = read_lesson(read_document(file))
    script, stated, true, moves = lesson.script, {}, {}, 0
    parts = [(step.id, f"{step.text} {step.do}", bool(step.do)) for step in script.steps]
    for name, words, moved in [*parts, ("recap", " ".join((*script.recap, script.about)), False)]:
        assert not re.search(r"(?i)\b(two|three|four|five|six|seven|eight|nine|ten|twice)\b", words), "use a figure"
        if figures := re.findall(r"\b\d+\b", words):
            stated[name] = list(map(int, figures))
        if name in FIGURES[lesson.id]:
            true[name] = FIGURES[lesson.id][name](At(lesson, moves))
        moves += moved
    assert stated == true
    assert true.keys() == FIGURES[lesson.id].keys()
