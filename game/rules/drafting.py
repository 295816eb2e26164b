"""A secret draft of cards, for any module to run. While it lasts, the `Draft` is that module's state."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import Annotated

from game.catalog.vocabulary import Amount
from game.core.chance import shuffled
from game.core.errors import BadInput, require_unique
from game.core.schema import Among
from game.rules.commands import Command
from game.rules.state import State
from game.rules.steps import Decision, step

Card = Annotated[str, Among("card")]


@dataclass(frozen=True, slots=True)
class Draft:
    """Each seat's secret cards."""

    hands: tuple[tuple[Card, ...], ...]
    kept: tuple[tuple[Card, ...], ...]


def drafting_module(state: State) -> str | None:
    """The module whose draft is under way, if any. There is only ever one."""
    return next((name for name, own in state.module_state.items() if isinstance(own, Draft)), None)


def current(state: State) -> Draft:
    """The draft under way, or else one with no cards."""
    module, empty = drafting_module(state), ((),) * len(state.seats)
    return state.module_state[module] if module else Draft(empty, empty)


def deal(state: State, module: str, deck: Iterable[str], size: int) -> None:
    """Start a draft, with `size` cards for each seat."""
    state.set_module_state(module, Draft(_dealt(deck, [size] * len(state.seats)), ((),) * len(state.seats)))
    state.tell("cards_dealt", count=size)


def _dealt(deck: Iterable[str], sizes: Iterable[int]) -> tuple[tuple[str, ...], ...]:
    cards = iter(deck)
    return tuple(tuple(islice(cards, size)) for size in sizes)


def _with(piles: Sequence[tuple[str, ...]], who: int, pile: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    return (*piles[:who], pile, *piles[who + 1 :])


@step("draft")
class Keep(Decision):
    secret = True
    ends_move = True
    count: Amount = 1

    def candidates(self, state: State) -> list[Command]:
        return [
            Command("keep", cards) for cards in combinations(sorted(current(state).hands[self.act.seat]), self.count)
        ]

    def answer(self, state: State, command: Command) -> None:
        who, draft = self.act.seat, current(state)
        hand = tuple(card for card in draft.hands[who] if card not in command.args)
        module = drafting_module(state)
        assert module is not None
        kept = draft.kept[who] + command.args
        state.set_module_state(module, Draft(_with(draft.hands, who, hand), _with(draft.kept, who, kept)))


def hide(state: State, module: str, who: int, deck: Sequence[str]) -> None:
    """Deal the module's draft afresh. A seat knows only the cards in its own hand and those that it has kept."""
    if draft := state.module_state[module]:
        unseen = iter(shuffled(state.seed, "draft", sorted(set(deck) - {*draft.hands[who], *draft.kept[who]})))
        hands, kept = (
            _with(_dealt(unseen, (len(pile) * (other != who) for other, pile in enumerate(piles))), who, piles[who])
            for piles in (draft.hands, draft.kept)
        )
        state.set_module_state(module, Draft(hands, kept))


def audit(state: State, module: str, deck: Sequence[str]) -> None:
    """Raise `BadInput` unless the module's draft, if it has one, is the only one and could come from this deck."""
    if draft := state.module_state[module]:
        cards = [card for pile in (*draft.hands, *draft.kept) for card in pile]
        require_unique(cards, "module_state", module)
        fits_seats = len(draft.hands) == len(draft.kept) == len(state.seats)
        if not (fits_seats and set(cards) <= set(deck) and drafting_module(state) == module):
            raise BadInput("bad.inconsistent", "module_state", module)
