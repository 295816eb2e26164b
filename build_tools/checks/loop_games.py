"""Plays random games of The LOOP, checking every state, and that undo, copies and saves give the same game back."""

import argparse
import json
import sys
import traceback
from collections import Counter
from collections.abc import Sequence

from game.core.chance import RandomStream
from game.core.documents import Document
from game.loop import LoopGame
from game.loop.rules.actions import END
from game.loop.rules.audit import audit
from game.loop.rules.state import State

CHECK_ONE_IN = 25  # Of the decisions.


def _check_round_trips(game: LoopGame) -> None:
    state, options, log = game.state, game.legal_commands(), list(game.log)
    kept = state.copy()
    twin = game.copy()
    if options:
        twin.apply(options[0])
    assert state == kept, "a copy changed its original"
    game.undo()
    game.redo()
    assert (game.state, game.legal_commands(), list(game.log)) == (state, options, log), "undo and redo differ"
    loaded = LoopGame.from_document(Document("", json.loads(json.dumps(game.encode(game.save_data())))))
    assert (loaded.state, loaded.legal_commands(), list(loaded.log)) == (state, options, log), "the save differs"
    assert len(loaded.history) == len(game.history), loaded.history_lost


def _check_clones(state: State) -> None:
    assert sorted((*state.bag, *(clone for era in state.clones for clone in era))) == state.catalog.clones


def play(seed: int) -> LoopGame:
    """One game. Every other one seldom ends a turn early, so that long turns and late cycles are seen too."""
    game, rng = LoopGame.new({"seed": seed, "agents": [{}] * (2 + seed % 3)}), RandomStream(seed, "moves")
    while not game.is_over:
        options = game.legal_commands()
        busy = [option for option in options if option.verb == "play"] if seed % 2 and END in options else []
        game.apply(rng.pick(busy or options))
        audit(game.state)
        _check_clones(game.state)
        if rng.one_in(CHECK_ONE_IN) or game.is_over:
            _check_round_trips(game)
    assert all(game.log_lines())
    return game


def main(arguments: Sequence[str] | None = None) -> int:
    """Play the games, and report each fault with its seed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    args, outcomes = parser.parse_args(arguments), Counter[str]()
    for seed in range(args.seed, args.seed + args.games):
        try:
            outcomes[play(seed).state.outcome] += 1
        except Exception:  # One fault must not hide the rest.
            outcomes["faults"] += 1
            print(f"Seed {seed}:\n{traceback.format_exc()}", file=sys.stderr, flush=True)
    print(
        f"{args.games} games, {outcomes['faults']} faults: {', '.join(f'{k} {n}' for k, n in outcomes.most_common())}"
    )
    return int(outcomes["faults"] > 0)


if __name__ == "__main__":
    sys.exit(main())
