"""The Goal draft's rules."""

from game.core.chance import shuffled
from game.rules import deal, drafting, hooks
from game.rules.modules.goal_draft import MODULE
from game.rules.state import State
from game.rules.steps import Act, Step, step

NAME = MODULE.name


@hooks.OPENING.of(NAME)
def _begin(state: State) -> None:
    kept = 2 if len(state.seats) == 2 else 1
    state.goals = ()
    drafting.deal(state, NAME, deal.goal_deck(state), 2 * kept)
    state.push(*(drafting.Keep(act=Act(who), count=kept) for who in state.turn_order()), RevealGoals())


@step("reveal_goals", NAME)
class RevealGoals(Step):
    """The rest are drawn from all the cards that were not chosen. The Essential Edition takes undealt ones first."""

    ends_move = True

    def run(self, state: State) -> None:
        for who, kept in enumerate(drafting.current(state).kept):
            for goal in (card for card in kept if card in state.catalog.goals):
                state.goals += (goal,)
                state.tell("goal_drafted", seat=who, goal=goal)
        rest = shuffled(state.seed, "spare_goals", sorted(set(deal.goal_deck(state)) - set(state.goals)))
        if state.catalog.rules.undealt_goals_first:
            rejected = {card for hand in drafting.current(state).hands for card in hand}
            rest = tuple(sorted(rest, key=rejected.__contains__))
        for goal in rest[: max(0, state.catalog.numbers.goals_in_play - len(state.goals))]:
            state.goals += (goal,)
            state.tell("goal_drawn", goal=goal)
        state.set_module_state(NAME, None)
        state.pause()


@hooks.DRAFT_PREVIEW.of(NAME)
def _preview(state: State, who: int) -> None:
    if draft := state.module_state[NAME]:
        state.goals += draft.kept[who]


@hooks.HIDE.of(NAME)
def _hide(state: State, who: int) -> None:
    drafting.hide(state, NAME, who, deal.goal_deck(state))


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    drafting.audit(state, NAME, deal.goal_deck(state))
