"""The Starting asset draft and the goal draft."""

from collections import Counter

import pytest

from game import Game
from game.rules import engine
from game.rules.drafting import Draft
from tests.support.rules import asked, has, holdings, offered, play, refusal

PATHS = ("progress", "harmony", "dominance", "salvation")
LEADERS = ("cornella", "haulani", "wolfe", "amena")
GOALS = {"workers", "water", "breakthroughs", "occupied_spots", "morale", "range", "superprojects", "time_travels"}
# Each card gives its own number of VP, which shows who got what.
MARKED = {"asset_cards": {number: {"goods": {"vp": number}} for number in range(1, 17)}}


def drafting(modules, count, seed=1, leaders=LEADERS, **more):
    seats = [{"path": path, "leader": leader} for path, leader in zip(PATHS[:count], leaders, strict=False)]
    return Game.new({"seed": seed, "modules": modules.split(), "seats": seats, **more})


def hand(game):
    return {card for cards in offered(game, "keep") for card in cards.split()}


def drafted(game):
    """Everyone keeps their first option. Gives what each seat was shown and what it kept, by round."""
    rounds = {who: [] for who in range(len(game.state.seats))}
    while asked(game)[1] == "draft":
        command = game.legal_commands()[0]
        rounds[asked(game)[0]].append((hand(game), set(command.args)))
        game.apply(command)
    return list(rounds.values())


@pytest.mark.parametrize(("count", "sizes"), [(2, [8, 7, 6, 5]), (3, [5, 4, 3, 2]), (4, [4, 3, 2])])
def test_asset_hands_go_to_the_right_until_everyone_has_four_cards(count, sizes):
    rounds = drafted(drafting("asset_draft", count))
    assert [[len(cards) for cards, _ in own] for own in rounds] == [sizes] * count
    assert len(set().union(*(own[0][0] for own in rounds))) == sizes[0] * count
    for who, own in enumerate(rounds):
        for (cards, kept), (passed, _) in zip(own, rounds[who - 1][1:], strict=False):
            assert passed == cards - kept


def test_the_kit_replaces_the_printed_start():
    game = drafting("asset_draft", 4)
    for who in range(4):
        assert +holdings(game, who) == Counter(scientist=2, engineer=1, E=2, W=2, morale=4, focus=1)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("count", [2, 3, 4])
def test_the_lowest_sum_goes_first_and_the_extra_water_follows(count, seed):
    game = drafting("asset_draft", count, seed, house_rules=MARKED)
    rounds = drafted(game)
    kept = [{int(card) for _, cards in own for card in cards} for own in rounds]
    if count == 4:  # The last card is kept without asking.
        for who, own in enumerate(rounds):
            kept[who - 1] |= {int(card) for card in own[-1][0] - own[-1][1]}
    first = kept.index(min(kept, key=lambda own: (sum(own), min(own))))
    assert game.snapshot()["first_seat"] == first and asked(game) == (first, "power_up")
    for place in range(count):
        who = (first + place) % count
        assert len(kept[who]) == 4 and has(game, f"{sum(kept[who])}VP {2 + (0, 1, 1, 2)[place]}W", seat=who)


@pytest.mark.parametrize("lowest", [0, 1])
def test_a_tie_goes_to_the_lowest_card(lowest):
    game = drafting("asset_draft", 2)
    picks = [("1", "6", "7", "8"), ("2", "3", "4", "13")][:: -1 if lowest else 1]
    spare = iter(("5", "9", "10", "11", "12", "14", "15", "16"))
    hands = tuple((*picks[who][::2], *picks[1 - who][1::2], *(next(spare) for _ in range(4))) for who in (0, 1))
    state = game.state.copy()
    state.set_module_state("asset_draft", Draft(hands, ((), ())))
    game = Game(game.setup, state, engine.advance(state))
    for cards in zip(*picks, strict=True):
        play(game, f"keep {cards[0]}; keep {cards[1]}")
    assert game.snapshot()["first_seat"] == lowest


def test_a_card_gives_goods_workers_and_breakthroughs():
    card = {"goods": {"gold": 1}, "active": ["administrator"], "tired": ["genius"]}
    rules = {"asset_cards": {number: card | {"breakthroughs": int(number < 16)} for number in range(1, 17)}}
    game = drafting("asset_draft", 2, house_rules=rules, edition="revised")
    rounds = drafted(game)
    assert has(game, "4G 0T 2E 4administrator 4tired.genius 2scientist engineer 0tired.engineer")
    assert len(game.snapshot()["seats"][0]["breakthroughs"]) == sum(kept != {"16"} for _, kept in rounds[0])


def test_only_a_card_in_hand_can_be_kept():
    game = drafting("asset_draft", 2)
    assert refusal(game, f"keep {min(set(map(str, range(1, 17))) - hand(game))}") == "not_a_choice"


@pytest.mark.parametrize(("count", "dealt", "chosen"), [(2, 4, 2), (3, 2, 1), (4, 2, 1)])
def test_the_goal_draft(count, dealt, chosen):
    game = drafting("goal_draft", count)
    assert game.snapshot()["goals"] == []
    rounds = [only for (only,) in drafted(game)]
    assert [(len(cards), len(kept)) for cards, kept in rounds] == [(dealt, chosen)] * count
    assert len(set().union(*(cards for cards, _ in rounds))) == dealt * count
    goals = set(game.snapshot()["goals"])
    assert len(goals) == 5 and set().union(*(kept for _, kept in rounds)) < goals < GOALS


def test_the_other_goals_come_from_all_that_were_not_chosen():
    origins = set()
    for seed in range(12):
        game = drafting("goal_draft doomsday", 3, seed)
        rounds = [only for (only,) in drafted(game)]
        origins |= {any(goal in cards for cards, _ in rounds) for goal in game.snapshot()["goals"][3:]}
        origins |= {"experiments"} & set(game.snapshot()["goals"])
    assert origins == {True, False, "experiments"}


def test_goals_are_drafted_first_then_assets_then_leaders_are_chosen():
    game = drafting("asset_draft goal_draft", 2, leaders=["choose"] * 2)
    assert game.state.recruit_pool and hand(game) < GOALS
    assert [len(own) for own in drafted(game)] == [5, 5]
    assert asked(game)[1] == "leader" and len(game.snapshot()["goals"]) == 5


def test_a_position_skips_the_drafts():
    game = Game.new({"modules": ["asset_draft", "goal_draft"]}, {"phase": "power_up"})
    assert asked(game) == (0, "power_up") and len(game.snapshot()["goals"]) == 5 and has(game, "0W 0scientist")
