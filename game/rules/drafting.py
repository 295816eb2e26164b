"""What the two drafts share: secret hands, and keeping cards from them."""

from collections.abc import Iterable, Sequence
from itertools import combinations, islice

from game.catalog.vocabulary import Amount
from game.core.chance import shuffled
from game.core.errors import BadInput
from game.rules.audit import require_unique
from game.rules.commands import Command
from game.rules.state import Draft, State
from game.rules.steps import Decision, step


def current(state: State) -> Draft:
    return state.draft or Draft(((),) * len(state.seats), ((),) * len(state.seats))


def _dealt(deck: Iterable[str], sizes: Iterable[int]) -> tuple[tuple[str, ...], ...]:
    cards = iter(deck)
    return tuple(tuple(islice(cards, size)) for size in sizes)


def deal(state: State, deck: Iterable[str], size: int) -> None:
    state.draft = Draft(_dealt(deck, [size] * len(state.seats)), ((),) * len(state.seats))
    state.tell("cards_dealt", count=size)


def _with(piles: Sequence[tuple[str, ...]], who: int, pile: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    return (*piles[:who], pile, *piles[who + 1 :])


@step("draft")
class Keep(Decision):
    count: Amount = 1

    def candidates(self, state: State) -> list[Command]:
        return [
            Command("keep", cards) for cards in combinations(sorted(current(state).hands[self.act.seat]), self.count)
        ]

    def answer(self, state: State, command: Command) -> None:
        who, draft = self.act.seat, current(state)
        hand = tuple(card for card in draft.hands[who] if card not in command.args)
        state.draft = Draft(_with(draft.hands, who, hand), _with(draft.kept, who, draft.kept[who] + command.args))


def is_of(state: State, deck: Iterable[str]) -> bool:
    """Whether the draft under way uses this deck."""
    draft = current(state)
    return not set(deck).isdisjoint(draft.hands[0] + draft.kept[0])


def hide(state: State, who: int, deck: Sequence[str]) -> None:
    """A seat knows only the cards in its own hand and those it has kept."""
    if is_of(state, deck):
        draft = current(state)
        unseen = iter(shuffled(state.seed, "draft", sorted(set(deck) - {*draft.hands[who], *draft.kept[who]})))
        hands, kept = (
            _with(_dealt(unseen, (len(pile) * (other != who) for other, pile in enumerate(piles))), who, piles[who])
            for piles in (draft.hands, draft.kept)
        )
        state.draft = Draft(hands, kept)


def audit(state: State, deck: Sequence[str]) -> None:
    draft = current(state)
    cards = [card for pile in (*draft.hands, *draft.kept) for card in pile]
    require_unique(cards, "draft")
    if not len(draft.hands) == len(draft.kept) == len(state.seats) or (is_of(state, deck) and set(cards) - set(deck)):
        raise BadInput("bad.inconsistent", "draft")
