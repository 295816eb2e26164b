"""Phase 1: reveal a Superproject, shift the building stacks and refill the pools."""

from collections import Counter

from game.rules import board, goods, hooks, market
from game.rules.commands import Command, commands_for
from game.rules.state import State
from game.rules.steps import Act, Decision, step


def begin(state: State) -> None:
    """Reveal the next Superproject, shift the building stacks and refill the pools."""
    if state.era < len(state.timeline) and state.timeline[state.era]:
        state.tell("superproject_revealed", tile=state.timeline[state.era], era=state.era + 1)
    market.shift(state)
    for piece in (*state.recruit_pool, *state.mine_pool):
        goods.restock(state, piece)
    deal_recruit_pool(state)
    deal_mine_pool(state)
    fill_mine_hexes(state)
    state.tell("pools_filled", goods=dict(Counter(state.recruit_pool)), more_goods=dict(Counter(state.mine_pool)))
    hooks.PREPARATION.run(state)
    if state.era == 1 and not state.catalog.rules.choices_before_preparation:
        opening_choices(state)


def opening_choices(state: State) -> None:
    """Any drafts, and then the choice of leaders."""
    ask_for_leaders(state)
    hooks.OPENING.run(state)


def deal_recruit_pool(state: State) -> None:
    """Turn up the next Recruit card, and take its Workers from the supply."""
    state.recruit_card = state.catalog.pools.recruit[state.recruit_deck[0]]
    state.recruit_pool = goods.draw(state, state.recruit_card)
    state.recruit_deck = state.recruit_deck[1:]


def deal_mine_pool(state: State) -> None:
    """After the Impact, Neutronium replaces the card's top Resource."""
    card = state.catalog.pools.mine[state.mine_deck[0]]
    state.mine_pool = goods.draw(state, ("neutronium", *card[1:]) if state.impact else card)
    state.mine_deck = state.mine_deck[1:]


def fill_mine_hexes(state: State) -> None:
    """Put the printed Resource beside each Mine hex that has none."""
    pairs = zip(state.mine_hexes, state.catalog.pools.mine_hexes, strict=True)
    state.mine_hexes = tuple(cube or "".join(goods.draw(state, (wanted,))) for cube, wanted in pairs)


def ask_for_leaders(state: State) -> None:
    """Ask each player who has no Leader yet to choose one."""
    waiting = [who for who in state.turn_order() if who in state.players and not state.seats[who].leader]
    state.push(*(ChooseLeader(act=Act(who)) for who in waiting))


@step("leader")
class ChooseLeader(Decision):
    ends_move = True

    def candidates(self, state: State) -> list[Command]:
        return commands_for("leader", state.catalog.paths[state.seats[self.act.seat].path].leaders)

    def answer(self, state: State, command: Command) -> None:
        seat = state.seats[self.act.seat]
        seat.leader = command.args[0]
        board.refresh(state, seat)
        state.tell("leader_chosen", seat=self.act.seat, source=f"leader.{seat.leader}")
