"""The Starting asset draft's rules."""

from game.core.chance import shuffled
from game.rules import deal, drafting, hooks
from game.rules.drafting import Draft
from game.rules.modules.asset_draft import MODULE, components
from game.rules.payment import total
from game.rules.state import State
from game.rules.steps import Act, Step, step

NAME = MODULE.name
HAND = {2: 8, 3: 5, 4: 4}  # By the number of seats.
KEPT = 4


@hooks.STARTING_ASSETS.of(NAME)
def _kit(state: State) -> None:
    for who in range(len(state.seats)):
        deal.hand_out(state, who, components.of(state.catalog).draft_kit)


@hooks.OPENING.of(NAME)
def _begin(state: State) -> None:
    state.push(AssetRound())


@step("asset_round", NAME)
class AssetRound(Step):
    ends_move = True

    def run(self, state: State) -> None:
        draft = state.module_state[NAME]
        if draft is None:
            drafting.deal(
                state,
                NAME,
                shuffled(state.seed, "asset_cards", components.of(state.catalog).asset_cards),
                HAND[len(state.seats)],
            )
        elif len(draft.kept[0]) < KEPT and all(draft.hands):
            # Play goes to the left, so the seat on the right is the one before.
            state.set_module_state(NAME, Draft((*draft.hands[1:], draft.hands[0]), draft.kept))
            state.tell("cards_passed")
        else:
            _finish(state, draft)
            return
        state.push(*(drafting.Keep(act=Act(who)) for who in state.turn_order()), self)


def _finish(state: State, draft: Draft) -> None:
    """The lowest sum becomes First Player; a tie goes to the lowest card. The extra Water is counted from there."""
    state.set_module_state(NAME, None)
    numbers = [sorted(int(card) for card in kept) for kept in draft.kept]
    for who, own in enumerate(numbers):
        arrived = total(
            *(deal.hand_out(state, who, components.of(state.catalog).asset_cards[str(number)]) for number in own)
        )
        state.tell("assets_drafted", seat=who, goods=arrived, number=sum(own))
    state.first_seat = min(range(len(numbers)), key=lambda who: (sum(numbers[who]), numbers[who]))
    state.tell("first_player", seat=state.first_seat)
    deal.starting_water(state)
    state.pause()


@hooks.DRAFT_PREVIEW.of(NAME)
def _preview(state: State, who: int) -> None:
    if draft := state.module_state[NAME]:
        for card in draft.kept[who]:
            deal.hand_out(state, who, components.of(state.catalog).asset_cards[card])


@hooks.HIDE.of(NAME)
def _hide(state: State, who: int) -> None:
    drafting.hide(state, NAME, who, list(components.of(state.catalog).asset_cards))


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    drafting.audit(state, NAME, list(components.of(state.catalog).asset_cards))
