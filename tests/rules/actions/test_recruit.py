"""Recruit."""

import pytest

from tests.support.rules import (
    WORKERS,
    changes,
    offered,
    play,
    refusal,
    results,
    settle,
    table,
)

BONUSES = {"scientist": "+2W", "engineer": "+E", "administrator": "+VP", "genius": "+2W | +E | +VP"}


@pytest.mark.parametrize("recruiter", ["administrator", "genius"])
@pytest.mark.parametrize("worker", WORKERS)
def test_a_recruit_is_active_and_brings_a_bonus(recruiter, worker):
    game, move = table(f"{recruiter} exosuit", recruit_pool=[worker, worker]), f"place {recruiter} recruit.1"
    assert results(game, move) == changes(BONUSES[worker], each=f"+{worker}")
    assert settle(play(game, move)).state.recruit_pool == (worker,)


def test_an_engineer_recruits_anyone_but_a_genius():
    game = play(table("engineer exosuit", recruit_pool=list(WORKERS)), "place engineer recruit.1")
    assert offered(game, "recruit") == {"scientist", "engineer", "administrator"}
    game = table("engineer exosuit", recruit_pool=["genius"])
    assert refusal(game, "place engineer recruit.1") == "cannot_recruit_genius"


def test_recruit_needs_a_worker_in_the_pool():
    assert refusal(table("genius exosuit", recruit_pool=[]), "place genius recruit.1") == "recruit_pool_empty"
