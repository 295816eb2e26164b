"""Pioneers against the Chronossus, which never suffers a failure and turns most rewards into VP."""

from game.catalog.vocabulary import CUBES, RESOURCES
from game.rules import goods, hooks
from game.rules.actions import time_travel
from game.rules.modules.pioneers import components, rules, upgrades
from game.rules.modules.pioneers.components import FREE_BUILDINGS, Adventure
from game.rules.modules.pioneers.state import NAME, equip, frontier, gear, power
from game.rules.opponents.chronossus import energy
from game.rules.opponents.shared import actions, actions_2020
from game.rules.opponents.shared.actions import Failure, log_reason, rules_of
from game.rules.state import State

FAR_FROM, DRAWN = 9, 2  # The Power from which it draws 10+ cards, and how many it draws.
CONSOLATION_VP, MORALE_VP, LASTING_VP = 1, 2, 3


def _adventure(state: State, who: int) -> Failure:
    actions.send_exosuit(state, who, "adventure")
    total, cards = rules.take_slot(state, who), components.of(state.catalog).adventures
    deck = components.DECKS[total >= FAR_FROM]
    if drawn := frontier(state).decks[deck][:DRAWN]:
        total = rules.roll_die(state, who, total)
        name = max((name for name in drawn if cards[name].power <= total), key=lambda n: cards[n].power, default="")
        rules.put_under(state, deck, len(drawn), name)
        if name:
            rules.succeed(state, who, name)
            _reward(state, who, cards[name])
        else:
            log_reason(state, who, "no_adventure")
            goods.gain(state, who, {"vp": CONSOLATION_VP})
    _upgrade(state, who)
    return None


actions_2020.ACTIONS["adventure"] = _adventure


def _reward(state: State, who: int, card: Adventure) -> None:
    if card.lasts:
        log_reason(state, who, "lasting_card")
        goods.gain(state, who, {"vp": LASTING_VP})
        energy.gain(state, who, 1)
        return
    for line in card.success:
        for item, count in line.gain[0].items() if line.gain else ():
            _gain(state, who, item, count)
        for word, amount in (*line.do.items(), *line.may.items()):
            for _ in range(amount):
                _do(state, who, word)
    for kinds in (rules_of(state).worker_priority, rules_of(state).resource_priority):
        actions.cash_sets(state, who, kinds)


def _gain(state: State, who: int, item: str, count: int) -> None:
    if item == "water":
        goods.gain(state, who, {"vp": (count + 1) // 2})
    elif item == "cores":
        energy.gain(state, who, count)
    elif item == "cube":  # As at the Mine, it prefers one that it lacks.
        ranked = [cube for cube in rules_of(state).resource_priority if cube in CUBES]
        for _ in range(count):
            goods.gain(state, who, {min(ranked, key=lambda cube: state.seats[who].goods[cube] > 0): 1})
    elif item != "exosuit":
        goods.gain(state, who, {item: count})


def _do(state: State, who: int, word: str) -> None:
    """It skips Trades, more Adventures, and whatever cannot be done."""
    if word in ("research", "exact_research", "capital_action"):
        actions_2020.discover(state, who)
    elif word == "morale":
        goods.gain(state, who, {"vp": MORALE_VP})
    elif word == "recruit" and not actions.take_worker(state, who):
        actions_2020.reward_recruit(state, who)
    elif word in FREE_BUILDINGS:
        actions.take_building(FREE_BUILDINGS[word], state, who)
    elif word == "ruins" and not actions.superproject_failure(state, who):
        actions.build_best(state, who, actions.superprojects_on_offer(state))
    elif word == "time_steps":
        time_travel.advance_track(state, who, rules_of(state).time_travel_vp)
    elif word == "return_warp":
        actions.take_back_warp(state, who)
    elif word == "remove_anomaly" and state.seats[who].anomalies:
        actions.discard_anomaly(state, who, {})


def _upgrade(state: State, who: int) -> None:
    """With the Resource that it has most of, among those with a free slot; or else with a VP token from the supply."""
    held, free = state.seats[who].goods, upgrades.open_slots(state, who)
    if usable := [resource for resource in RESOURCES if resource in free and held[resource]]:
        upgrades.upgrade(state, who, max(usable, key=held.__getitem__))
    else:
        equip(state, who, tokens=gear(state, who).tokens + 1)
        state.tell("upgraded", seat=who, power=power(state, who))


@hooks.SCORE_ROWS.of(NAME)
def _tokens_score(state: State, who: int) -> dict[str, int]:
    return {"tokens": gear(state, who).tokens} if "upgrades_score" in state.difficulty else {}
