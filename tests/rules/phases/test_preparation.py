"""Phase 1."""

from collections import Counter

from game.catalog.catalog import standard_catalog
from tests.support.rules import (
    end_era,
    next_actions,
    play,
    table,
)

MINE_CARDS = "GUUUT NGUTT NGGUT NGUUT NNGTT NNUUU GGGUT GGUTT GGUUT GUTTT NGTTT"
RECRUIT_CARDS = "SSAG SEAA EEAG SEAA SAAG SSEE SEAG SSEG SEEG EEGG SAGG"


def initials(pool):
    return "".join(piece[0].upper() for piece in pool)


def test_the_decks_hold_the_printed_cards():
    pools = standard_catalog().pools
    assert sorted(map(initials, pools.mine)) == sorted(MINE_CARDS.split())
    assert sorted(map(initials, pools.recruit)) == sorted(RECRUIT_CARDS.split())


def test_each_era_replaces_the_pools_with_a_new_card_and_neutronium_tops_it_after_the_impact():
    early, late, recruits = set(), set(), set()
    for seed in range(20):
        game, drawn = table(seed=seed), Counter()
        while not game.is_over:
            (late if game.state.impact else early).add(initials(game.state.mine_pool))
            drawn[initials(game.state.recruit_pool)] += 1
            game = end_era(game) if game.state.era == 7 else next_actions(game)
        assert drawn <= Counter(RECRUIT_CARDS.split())
        recruits.update(drawn)
    assert early == set(MINE_CARDS.split())
    assert late == {"N" + card[1:] for card in MINE_CARDS.split()}
    assert recruits == set(RECRUIT_CARDS.split())


def test_a_pool_goes_without_what_the_supply_lacks():
    state = end_era(table("25T 20G 25scientist 15administrator")).state
    assert set(state.mine_pool) <= {"uranium", "neutronium"}
    assert set(state.recruit_pool) <= {"engineer", "genius"}
    assert state.mine_hexes == ("uranium", "", "")


def test_a_mine_hex_is_refilled_to_one_cube():
    game = next_actions(play(table("engineer exosuit", mine_pool=["gold"]), "place engineer mine.1"))
    assert game.state.mine_hexes == ("uranium", "gold", "titanium")


def test_the_top_of_each_primary_stack_moves_onto_its_secondary_stack():
    game = table()
    before, after = game.state, end_era(game).state
    for row, stack in before.primary.items():
        assert (after.primary[row], after.secondary[row]) == (stack[1:], (stack[0], *before.secondary[row]))


def test_the_next_eras_superproject_is_revealed():
    game = end_era(table(era=2, timeline=["exocrawler", "cloning_vat", "rescue_pods", "uranium_cores"]))
    assert [era for era in range(1, 8) if game.state.face_up(era)] == [1, 2, 3, 4]
    assert "Uranium Cores is revealed above Era 4." in game.log_lines()
