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
# It keeps its own copy of the game, so a rule that has changed since stops the match with an error.
SERVER = """
import json, sys
from game import Game
from game.ai import computer_move
game = Game.new(json.loads(sys.argv[1]))
for line in sys.stdin:
    for move in json.loads(line)[len(game.history):]:
        game.apply(move)
    print(computer_move(game, "hard"), flush=True)
"""


def install() -> None:
    """Take that release out of the repository's history, unless that has been done."""
    if not (FOLDER / "game").exists():
        archive = subprocess.check_output(["git", "archive", COMMIT, "data", "game"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(FOLDER)


@contextmanager
def player(setup: Mapping[str, Any]) -> Iterator[Callable[[Sequence[str]], str]]:
    """Gives a function from the moves so far to the baseline's next."""
    command = [sys.executable, "-c", SERVER, json.dumps(setup)]
    with subprocess.Popen(command, cwd=FOLDER, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:

        def move(moves: Sequence[str]) -> str:
            assert server.stdin and server.stdout
            print(json.dumps(moves), file=server.stdin, flush=True)
            return server.stdout.readline().strip()

        yield move
