"""How well the team stands if the active agent stops now. Whole numbers, so that every machine agrees.

A rift in a safe place costs 60. The weights were set by rule of thumb, and checked by play.
"""

from functools import lru_cache

from game.loop.catalog.catalog import Catalog
from game.loop.catalog.components import EACH_OF, LOOPING, RING, Effect
from game.loop.rules import danger
from game.loop.rules.ring import distance, kill_era
from game.loop.rules.state import TO_WIN, TURNS, VORTEXES, WON, State
from game.loop.rules.turn import BASE_DROP

VICTORY = 100_000
DEFEAT, VORTEX = 5000, 1100
RIFT, CLONE, CLONE_STEP = 60, 130, 30
MISSION, ARCHIVED = 1500, 700  # For all its marks; and then for filing it.
ERRAND = 90  # For each era between a finished mission and the agent who can be there first.
ENERGY = (0, 55, 95, 125, 145, 160)  # By how much an era has.
NEAR_ENERGY = 25  # For each of the first three where an agent stands.
CARD_IN_HAND, THINNING = 70, 60
SOON, LATER = 180, 110  # In thousandths: how much a visit counts that is due in this cycle, or in the next.
WORTH = {
    "add_energy": 110, "remove_rift": 90, "match_energy": 50, "match_rifts": 110, "push": 60, "pull": 60,
    "destroy_clone": 130, "swap_clones": 150, "swap_with_clone": 110, "move": 45, "draw": 90, "discard": 0,
    "destroy_card": 30, "offer": 15,
}  # fmt: skip
OTHER_WORD = 90
STARTER = 140  # A card is wanted for what it does beyond this.


def _effect_worth(effect: Effect) -> int:
    if effect.of:
        parts = [_effect_worth(part) for part in effect.of]
        return max(parts) + 20 if effect.do == "either" else sum(parts)
    reach = 16 if effect.at in EACH_OF or effect.who == "each" else 14 if effect.at == "anywhere" else 10
    worth = WORTH.get(effect.do, OTHER_WORD) * (effect.count + 1) // 2 * reach // 10 + 50 * effect.carry
    return worth // 2 if effect.when else worth


@lru_cache(maxsize=1024)
def _card_worth(catalog: Catalog, card: str) -> int:
    return sum([_effect_worth(effect) for effect in catalog.cards[card].does])


def want(state: State, seat: int, card: str) -> int:
    """What a card would add to an agent's deck: more if it LOOPs with the others, and less late in the game."""
    agent, cards = state.agents[seat], state.catalog.cards
    own = [cards[other].dimension for other in (*agent.deck, *agent.hand, *agent.discard)]
    alike = own.count(cards[card].dimension) * 120 // (len(own) + 1) if cards[card].dimension in LOOPING else 20
    turns = min((TURNS - state.turn) // len(state.agents), 3)
    return (_card_worth(state.catalog, card) + alike - STARTER) * turns * 2 // 3


@lru_cache(maxsize=4096)
def _overflow(cubes: int, room: int, odds: int, of: int) -> int:
    return round(1000 * danger.overflow(cubes, room, odds, of))


class Evaluator:
    """Compares the states that one turn can lead to."""

    def __init__(self, root: State) -> None:
        self._root, visits, left = root, danger.may_visit(root), TURNS - root.turn
        later = LATER if left > len(visits) else 0
        self._visits = [1000 // len(visits) + SOON if era in visits else later for era in range(RING)]
        self._wants: dict[str, int] = {}

    def __call__(self, state: State) -> int:
        if state.over:
            return VICTORY if state.outcome == WON else -VICTORY
        value = self._missions(state) + self._cards(state) - self._risk(state) - RIFT * sum(state.rifts)
        for era in range(RING):
            value += ENERGY[min(state.energy[era], len(ENERGY) - 1)]
            for clone in state.clones[era]:
                value -= CLONE + CLONE_STEP * distance(era, kill_era(clone))
        for agent in state.agents:
            value += NEAR_ENERGY * min(state.energy[agent.era], 3)
        return value

    def _risk(self, state: State) -> int:
        """What the vortexes that his coming visits could make would cost."""
        chutes, room, total = state.catalog.box.chutes, danger.room(state), 0
        of, cubes = sum(chutes), [BASE_DROP + len(clones) for clones in state.clones]
        for era in range(RING):
            chance = 0
            for chute in range(3):
                foo = (era + 1 - chute) % RING
                if cubes[foo] > room[era]:
                    chance += self._visits[foo] * _overflow(cubes[foo], room[era], chutes[chute], of)
            if chance:
                total += chance * self._vortex_cost(state, era)
        return total // 1_000_000

    def _vortex_cost(self, state: State, era: int) -> int:
        if era in state.vortexes or len(state.vortexes) == VORTEXES:
            return DEFEAT
        name, cost = state.tiles[era], VORTEX * (2 + len(state.vortexes)) // 2
        if name in state.marks and not self._is_filed(state, era):
            cost += MISSION * len(state.marks[name]) // state.catalog.missions[name].target
        return cost

    def _is_filed(self, state: State, era: int) -> bool:
        name = state.tiles[era]
        return state.agents[state.active].era == era and len(state.marks[name]) == state.catalog.missions[name].target

    def _missions(self, state: State) -> int:
        value = 0
        for name, marks in state.marks.items():
            target, era = state.catalog.missions[name].target, state.tiles.index(name)
            value += MISSION * len(marks) // target
            if self._is_filed(state, era):
                value += VICTORY if len(state.archived) + 1 == TO_WIN else ARCHIVED
            elif len(marks) + 1 >= target:
                order = state.clockwise(state.active + 1)
                away = min([distance(state.agents[seat].era, era) + wait for wait, seat in enumerate(order)])
                value -= ERRAND * away // (1 + target - len(marks))
        return value

    def _cards(self, state: State) -> int:
        root, active = self._root, state.agents[state.active]
        value = max([0, *[self._want(card) for card in state.offers[active.era]]])
        value += sum(
            [self._want(card) for card in active.deck[: active.known] if card not in root.agents[root.active].deck]
        )
        for agent in state.agents:
            if agent is not active:
                value += CARD_IN_HAND * (max(len(agent.hand), 3) - len(agent.exhausted))
        for card in state.destroyed[: len(state.destroyed) - len(root.destroyed)]:
            value += THINNING if card in state.catalog.owners else -self._want(card)
        return value

    def _want(self, card: str) -> int:
        if card not in self._wants:
            self._wants[card] = want(self._root, self._root.active, card)
        return self._wants[card]
