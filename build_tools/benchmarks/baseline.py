"""`hard` as the first release played it, in a process of its own and through that release's public API."""

import io
import json
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

COMMIT = "845078e"
ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "build" / f"baseline-{COMMIT}"
# It keeps its own copy of the game, and chooses among the moves that are legal both there and under today's rules.
SERVER = """
import json, sys
from game import Game
from game.ai import PLAYERS, computer_move
game = Game.new(json.loads(sys.argv[1]))
for line in sys.stdin:
    moves, legal = json.loads(line)
    for move in moves[len(game.history):]:
        game.apply(move)
    hard = lambda seen, commands: PLAYERS["hard"](seen, [own for own in commands if str(own) in legal])
    print(computer_move(game, hard), flush=True)
"""


def install() -> None:
    """Take that release out of the repository's history, unless that has been done."""
    if not (FOLDER / "game").exists():
        archive = subprocess.check_output(["git", "archive", COMMIT, "data", "game"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(FOLDER)


@contextmanager
def player(setup: Mapping[str, Any]) -> Iterator[Callable[[Sequence[str], Sequence[str]], str]]:
    """Gives a function from the moves so far and the legal ones to the baseline's next."""
    command = [sys.executable, "-c", SERVER, json.dumps(setup)]
    with subprocess.Popen(command, cwd=FOLDER, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:

        def move(moves: Sequence[str], legal: Sequence[str]) -> str:
            assert server.stdin and server.stdout
            print(json.dumps([moves, legal]), file=server.stdin, flush=True)
            return server.stdout.readline().strip()

        yield move
