import multiprocessing
import os
import signal
import time
from functools import partial

import pytest

from game import Game
from game.ai import computer_move
from game.ai.players import answer, view_for_computer
from game.ai.thinker import Thinker

SETUP = {"seed": 3, "modules": ["doomsday", "asset_draft"], "house_rules": {"numbers": {"paradox_limit": 2}}}
NORMAL = partial(answer, player="normal")


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()
    assert not multiprocessing.active_children()


def finished(thought):
    assert thought.done.wait(120)
    return thought


def started(thinker):
    while thinker.child_id is None:
        time.sleep(0.01)
    return thinker.child_id


def test_the_child_moves_as_this_process_would(thinker):
    game, children = Game.new(SETUP), set()
    for _ in range(30):
        command = finished(thinker.think(NORMAL, view_for_computer(game))).answer
        assert command == computer_move(game, "normal")
        children.add(thinker.child_id)
        game.apply(command)
    assert len(children) == 1 and children.isdisjoint((None, os.getpid()))


def test_a_cancelled_thought_ends_its_child_and_gives_nothing(thinker):
    thought = thinker.think(NORMAL, view_for_computer(Game.new(SETUP)))
    started(thinker)
    thinker.cancel()
    assert not multiprocessing.active_children()
    assert finished(thought).answer is None and thought.cancelled


def test_another_child_takes_over_from_one_that_was_killed(thinker):
    game = Game.new(SETUP)
    thought = thinker.think(NORMAL, view_for_computer(game))
    os.kill(first := started(thinker), getattr(signal, "SIGKILL", signal.SIGTERM))
    assert finished(thought).answer == computer_move(game, "normal")
    assert thinker.child_id not in (first, None)


def test_the_answer_comes_even_if_no_child_can_start(thinker, monkeypatch):
    def refuse(self):
        raise BlockingIOError("No more processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    game = Game.new(SETUP)
    assert finished(thinker.think(NORMAL, view_for_computer(game))).answer == computer_move(game, "normal")


def test_a_fault_in_the_task_is_handed_back(thinker):
    thought = finished(thinker.think(partial(answer, player="nobody"), view_for_computer(Game.new(SETUP))))
    assert thought.answer is None and isinstance(thought.error, KeyError)
