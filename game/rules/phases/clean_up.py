"""Phase 6: retrieve Workers, then check for the Impact and the end of the game."""

from dataclasses import replace

from game.catalog.components import Operation, Salvage
from game.catalog.modules import ALL_WORKERS, LOANS
from game.catalog.vocabulary import Count
from game.rules import board, hooks, solo
from game.rules.abilities import operation_refusal, operation_steps, tell_leader_acted
from game.rules.actions import mine, recruit, time_travel
from game.rules.actions.placement import retrieve
from game.rules.commands import Command, Refusal, commands_for
from game.rules.payment import cost_refusal, pay_water
from game.rules.scoring import goal_leaders, score
from game.rules.state import State
from game.rules.steps import Act, Decision, Step, step


def begin(state: State) -> None:
    """Bring the Workers home, then let Leaders and modules act, then end the Era."""
    _retrieve(state)
    state.push(EndEra())
    hooks.CLEAN_UP.run(state)
    state.push(*(step for who in state.turn_order() for step in _leader_steps(state, who)))
    hooks.CLEAN_UP_BEGINS.run(state)


def is_final_era(state: State) -> bool:
    """Whether the game is already sure to end with this Era: it is the last, or the Capital's last hex is taken."""
    taken = {*state.collapsed, *(placement.space for placement in state.placed)}
    return state.era == state.last_era or (state.impact and taken.issuperset(state.collapsing))


def _leader_steps(state: State, who: int) -> list[Step]:
    leader, act = board.leader(state, state.seats[who]), Act(who, f"leader.{state.seats[who].leader}")
    if leader is None:
        return []
    steps = operation_steps(act, leader.clean_up_gift) if leader.clean_up_gift else []
    if leader.clean_up:
        steps.append(TakeFromPool(act=act, optional=True))
    if leader.clean_up_offer:
        steps.append(LeaderOffer(act=act, optional=True))
    return steps


def _retrieve(state: State) -> None:
    for placement in state.placed:
        retrieve(state, placement)
        if state.impact and placement.space in state.collapsing:
            state.collapsed += (placement.space,)
            state.tell("collapsed", space=placement.space)
    state.placed = ()
    for seat in state.seats:
        seat.used, seat.passed = (), False


@step("salvage")
class TakeFromPool(Decision):
    """Zaida and Samira take what is left in a pool, with no bonus."""

    taken: Count = 0

    def _rule(self, state: State) -> Salvage:
        return state.catalog.leaders[state.seats[self.act.seat].leader].clean_up or Salvage(takes=(), prices=())

    def price(self, state: State) -> int:
        """The Water that the next piece costs."""
        return self._rule(state).prices[self.taken]

    def candidates(self, state: State) -> list[Command]:
        rule = self._rule(state)
        pieces = (*state.recruit_pool, *state.mine_pool) if self.taken < len(rule.prices) else ()
        return commands_for("take", (piece for piece in pieces if piece in rule.takes))

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return cost_refusal(state, self.act, [{"water": self.price(state)}])

    def answer(self, state: State, command: Command) -> None:
        piece = command.args[0]
        if not self.taken:
            tell_leader_acted(state, self.act)
        pay_water(state, self.act, self.price(state))
        (recruit.hire if piece in ALL_WORKERS else mine.dig)(state, self.act.seat, piece)
        state.push(replace(self, taken=self.taken + 1))


@step("leader_offer")
class LeaderOffer(Decision):
    """Something that a leader may pay for in Clean up."""

    def operation(self, state: State) -> Operation:
        """What the seat's Leader offers at Clean-up."""
        return state.catalog.leaders[state.seats[self.act.seat].leader].clean_up_offer or Operation()

    def candidates(self, state: State) -> list[Command]:
        return [Command("accept")]

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return operation_refusal(state, self.act, self.operation(state))

    def answer(self, state: State, command: Command) -> None:
        tell_leader_acted(state, self.act)
        state.push(*operation_steps(self.act, self.operation(state)))


@step("end_era")
class EndEra(Step):
    ends_move = True

    def run(self, state: State) -> None:
        if state.era == state.impact_after:
            state.impact = True
            state.tell("impact")
            state.pause()
        fallen = len(state.collapsed) == len(state.collapsing)
        if fallen or state.era == state.last_era:
            end_game(state, "capital_fell" if fallen else "last_era")
            return
        state.era += 1
        for seat in state.seats:
            # Unused Exosuits stayed powered until now, so that they could repay a Warp tile.
            seat.exosuits, seat.focus = 0, state.era


def end_game(state: State, cause: str) -> None:
    """Untangling is compulsory, and comes before goals and tie-breaks are counted."""
    state.tell(cause)
    for who in state.turn_order():
        seat = state.seats[who]
        for warp in seat.warps if who in state.players else ():
            if warp.tile not in LOANS and time_travel.can_repay(state, seat, warp.tile):
                time_travel.repay(state, who, warp)
    state.over = True
    state.steps.clear()
    hooks.GAME_ENDS.run(state)
    if state.opponent:
        solo.automa(state).finish(state, len(state.seats) - 1)
    for goal in state.goals:
        for who in goal_leaders(state, goal):
            state.tell("goal_met", seat=who, goal=goal, count=state.catalog.goals[goal].vp)
    for who in () if state.opponent else state.players:
        for goal, vp in hooks.GOALS_MET.collect(state, who).items():
            state.tell("goal_met", seat=who, goal=goal, count=vp)
    for who in range(len(state.seats)):
        state.tell("final_score", seat=who, count=score(state, who)["total"])
    state.pause()
