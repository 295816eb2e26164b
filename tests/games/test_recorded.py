"""Whole games, recorded from seeded random play. A change to a rule, a deal or a die that alters one shows here.

To add a game, write a position file with its `moves`, and state its result in a comment as the others do.
"""

import json
import re
from pathlib import Path

import pytest

from game import Game

FILES = sorted(Path(__file__).parent.glob("*.yaml"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_recorded_game_ends_as_it_did(file, tmp_path):
    expected = json.loads(re.search(r"^# Result: (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)[1])
    game = Game.load(file)
    end = game.snapshot()
    totals = [seat["score"]["total"] for seat in end["seats"]]
    assert {"era": end["era"], "scores": totals, "winners": end["winners"]} == expected

    game.save(tmp_path / "save.json")
    loaded = Game.load(tmp_path / "save.json")
    assert (loaded.snapshot(), loaded.log_lines(), len(loaded.history)) == (end, game.log_lines(), len(game.history))
