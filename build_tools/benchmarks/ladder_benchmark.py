"""Plays each rung of the solo ladder, and prints a table of wins and mean scores.

The player is a computer level, or one of the ways to play no game at all, which should never win.
"""

import argparse
import statistics
import sys
from collections.abc import Sequence

from game import Command, Game
from game.ai import PLAYERS, Player, simulate
from game.ai.standings import interval
from game.core.text import say
from game.rules.actions.copying import FIRST_PLAYER_HEX
from game.session.results.challenges import ladder


def _idle(commands: Sequence[Command], wanted: Sequence[str] = ()) -> Command:
    by_notation = {str(command): command for command in commands}
    idle = (*wanted, "pass", "skip", "warp none", "power_up 0")
    return next((by_notation[notation] for notation in idle if notation in by_notation), commands[0])


def always_pass(game: Game, commands: Sequence[Command]) -> Command:
    """Power up nothing, Warp nothing, and pass."""
    return _idle(commands)


def first_player_then_pass(game: Game, commands: Sequence[Command]) -> Command:
    """Take First Player as soon as it can be had, and from then on always pass."""
    seat = game.state.seats[0]
    # A player's view has no log, but the Worker that went to the Council never becomes Active again.
    taken = len(seat.active) < len(game.state.catalog.paths[seat.path].active)
    return _idle(commands) if taken else keep_first_player(game, commands)


def keep_first_player(game: Game, commands: Sequence[Command]) -> Command:
    """Take First Player whenever the opponent has it, and otherwise pass."""
    if game.state.first_seat == 0:
        return _idle(commands)
    council = (f"place {worker} {FIRST_PLAYER_HEX}" for worker in game.state.seats[0].active)
    return _idle(commands, ("power_up 1", *council))


IDLE: dict[str, Player] = {
    player.__name__: player for player in (always_pass, first_player_then_pass, keep_first_player)
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Play the rungs that are named, or all of them."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rungs", nargs="*", metavar="RUNG")
    parser.add_argument("--player", choices=[*PLAYERS, *IDLE], default="hard")
    parser.add_argument("--games", type=int, default=40, help="on each rung")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args(arguments)
    if strays := [name for name in args.rungs if name not in ladder()]:
        parser.error(f"No rung is called {strays[0]}. The rungs are {', '.join(ladder())}.")
    print(f"| Rung | Opponent | Options | Its mean score | `{args.player}` wins (95% interval) | Its own mean |")
    print("|---|---|---|---|---|---|")
    for name in args.rungs or ladder():
        challenge, seeds = ladder()[name].challenge, range(args.seed, args.seed + args.games)
        results = list(simulate([IDLE.get(args.player, args.player)], seeds, jobs=args.jobs, **challenge.setup()))
        own, theirs = ([result.scores[seat] for result in results] for seat in (0, 1))
        wins = sum(0 in result.winners for result in results)
        low, high = interval(wins, args.games)
        error = statistics.pstdev(theirs) / args.games**0.5
        print(
            f"| {say(f'ladder.{name}.name')} | {challenge.title()} | {challenge.details()} "
            f"| {statistics.mean(theirs):.1f} ± {error:.1f} | {wins / args.games:.1%} ({low:.0%} to {high:.0%}) "
            f"| {statistics.mean(own):.1f} |",
            flush=True,
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
