"""Starting asset draft: a small fixed kit, and four cards each. The lowest numbers go first."""

from game.core.chance import shuffled
from game.rules import deal, drafting, hooks
from game.rules.payment import total
from game.rules.state import Draft, State
from game.rules.steps import Act, Step, step

NAME = "asset_draft"
HAND = {2: 8, 3: 5, 4: 4}  # By the number of seats.
KEPT = 4


@hooks.STARTING_ASSETS.of(NAME)
def _kit(state: State) -> None:
    for who in range(len(state.seats)):
        deal.hand_out(state, who, state.catalog.draft_kit)


@hooks.PREPARATION.of(NAME)
def _begin(state: State) -> None:
    if state.era == 1:
        state.push(AssetRound())


@step("asset_round")
class AssetRound(Step):
    def run(self, state: State) -> None:
        draft = state.draft
        if draft is None:
            drafting.deal(state, shuffled(state.seed, "asset_cards", state.catalog.asset_cards), HAND[len(state.seats)])
        elif len(draft.kept[0]) < KEPT and all(draft.hands):
            # Play goes to the left, so the seat on the right is the one before.
            state.draft = Draft((*draft.hands[1:], draft.hands[0]), draft.kept)
            state.tell("cards_passed")
        else:
            _finish(state, draft)
            return
        state.push(*(drafting.Keep(act=Act(who)) for who in state.turn_order()), self)


def _finish(state: State, draft: Draft) -> None:
    """The lowest sum becomes First Player; a tie goes to the lowest card. The extra Water is counted from there."""
    state.draft = None
    numbers = [sorted(int(card) for card in kept if card in state.catalog.asset_cards) for kept in draft.kept]
    for who, own in enumerate(numbers):
        arrived = total(*(deal.hand_out(state, who, state.catalog.asset_cards[str(number)]) for number in own))
        state.tell("assets_drafted", seat=who, goods=arrived, number=sum(own))
    state.first_seat = min(range(len(numbers)), key=lambda who: (sum(numbers[who]), numbers[who]))
    state.tell("first_player", seat=state.first_seat)
    deal.starting_water(state)
    state.pause()


@hooks.HIDE.of(NAME)
def _hide(state: State, who: int) -> None:
    drafting.hide(state, who, list(state.catalog.asset_cards))


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    drafting.audit(state, list(state.catalog.asset_cards))
