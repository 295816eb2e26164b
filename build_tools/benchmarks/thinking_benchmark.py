"""Times each decision of `normal` and `hard` in whole games, beside a random player's in the same run."""

import statistics
import time
from collections.abc import Sequence

from game import Command, Game
from game.ai import PLAYERS, Player, simulate

TABLES = {"The Chronossus": 1, "Two seats": 2, "Four seats": 4}


def _timed(level: str, seconds: list[float]) -> Player:
    def player(game: Game, commands: Sequence[Command]) -> Command:
        start = time.process_time()
        command = PLAYERS[level](game, commands)
        trial = game.copy()
        trial.apply(command)
        seconds.append(time.process_time() - start)
        return command

    return player


def _decisions(level: str, seats: int, games: int) -> list[float]:
    """The level has one seat, and `normal` any others."""
    seconds: list[float] = []
    players: list[Player | str] = [_timed(level, seconds), *["normal"] * (seats - 1)]
    for _ in simulate(players, range(games), opponent="chronossus" if seats == 1 else None):
        pass
    return seconds


def main() -> None:
    """Time each level's decisions, and print them beside a random move's."""
    baseline = statistics.mean(_decisions("random", 1, 50))
    print("| Level | Table | Decisions | Mean | Longest | Mean, in random moves |\n|---|---|---|---|---|---|")
    for level in ("normal", "hard"):
        for table, seats in TABLES.items():
            seconds = _decisions(level, seats, 2)
            mean = statistics.mean(seconds)
            row = (
                f"`{level}`",
                table,
                len(seconds),
                f"{mean:.3f} s",
                f"{max(seconds):.2f} s",
                f"{mean / baseline:,.0f}",
            )
            print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
