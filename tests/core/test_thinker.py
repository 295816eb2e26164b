import multiprocessing
import os
import signal
from functools import partial

import pytest

from game import Game
from game.ai import computer_move
from game.ai.players import answer, view_for_computer
from game.core.thinker import Thinker
from tests.support.children import child_id

SETUP = {"seed": 3, "modules": ["doomsday", "asset_draft"], "house_rules": {"numbers": {"paradox_limit": 2}}}
NORMAL = partial(answer, player="normal")


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()
    assert not multiprocessing.active_children()


def finished(job):
    assert job.done.wait(120)
    return job


def test_the_child_moves_as_this_process_would(thinker):
    game, children = Game.new(SETUP), set()
    for _ in range(30):
        command = finished(thinker.think(NORMAL, view_for_computer(game))).answer
        assert command == computer_move(game, "normal")
        children.add(child_id())
        game.apply(command)
    assert len(children) == 1 and os.getpid() not in children


def test_a_cancelled_thought_ends_its_child_and_gives_nothing(thinker):
    job = thinker.think(NORMAL, view_for_computer(Game.new(SETUP)))
    child_id()
    thinker.cancel()
    assert not multiprocessing.active_children()
    assert finished(job).answer is None and job.cancelled


def test_another_child_takes_over_from_one_that_was_killed(thinker):
    game = Game.new(SETUP)
    job = thinker.think(NORMAL, view_for_computer(game))
    os.kill(first := child_id(), getattr(signal, "SIGKILL", signal.SIGTERM))
    assert finished(job).answer == computer_move(game, "normal")
    assert child_id() != first


def test_the_answer_comes_even_if_no_child_can_start(thinker, monkeypatch):
    def refuse(self):
        raise BlockingIOError("No more processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    game = Game.new(SETUP)
    assert finished(thinker.think(NORMAL, view_for_computer(game))).answer == computer_move(game, "normal")


def test_a_fault_in_the_task_is_handed_back(thinker):
    job = finished(thinker.think(partial(answer, player="nobody"), view_for_computer(Game.new(SETUP))))
    assert job.answer is None and isinstance(job.error, KeyError)
