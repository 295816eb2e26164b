"""The `anachrony` command. Bad input exits with status 2 and one message on standard error."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NoReturn

from game.ai.players import PLAYERS
from game.ai.simulation import simulate
from game.ai.standings import standings
from game.catalog.documents import read_document
from game.catalog.errors import BadInput, unknown
from game.catalog.text import say
from game.rules.scoring import SCORE_ROWS
from game.session.game import Game
from game.session.house_rules import is_house_rules, read_house_rules
from game.session.languages import Translation, is_language
from game.session.reports import is_report, replay_report
from game.session.setup import HUMAN
from game.session.wording import joined, seat_names

BAD_INPUT = 2
RESULT_KEYS = ("seed", "scores", "winners", "decisions")
SMALLEST, LARGEST = (640, 360), (7680, 4320)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, say("cli.misuse", program=self.prog, cause=message) + "\n")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    if not all(low <= side <= high for low, side, high in zip(SMALLEST, size, LARGEST, strict=True)):
        limits = {"smallest": "x".join(map(str, SMALLEST)), "largest": "x".join(map(str, LARGEST))}
        raise argparse.ArgumentTypeError(say("cli.bad_size", value=text, **limits))
    return size


def _positive(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}", text):
        raise argparse.ArgumentTypeError(say("cli.bad_count", value=text))
    return int(text)


def _parser(command: str) -> _Parser:
    parser = _Parser(
        prog="anachrony" if command == "play" else f"anachrony {command}",
        description=say(f"cli.{command}.about"),
        epilog=say("cli.commands") if command == "play" else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    if command == "simulate":
        parser.add_argument("--seats", required=True, help=say("cli.simulate.seats"))
        parser.add_argument("--chronobot", metavar="LEVEL", help=say("cli.simulate.chronobot"))
        parser.add_argument("--games", type=_positive, default=100, metavar="N", help=say("cli.simulate.games"))
        parser.add_argument("--seed", type=int, default=1, metavar="S", help=say("cli.simulate.seed"))
        parser.add_argument("--jobs", type=_positive, metavar="J", help=say("cli.simulate.jobs"))
    else:
        about = say("cli.checked_file" if command == "check" else "cli.file")
        parser.add_argument("file", type=Path, metavar="FILE", help=about, nargs=FILES.get(command))
    if command in ("play", "screenshot"):
        parser.add_argument("--size", type=_size, metavar="WxH", help=say("cli.size"))
    if command == "screenshot":
        parser.add_argument("--out", type=Path, required=True, metavar="PNG", help=say("cli.screenshot.out"))
    if command in ("screenshot", "replay", "simulate"):
        parser.add_argument("--json", action="store_true", help=say(f"cli.{command}.json"))
    return parser


def _play(args: argparse.Namespace) -> int:
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"}:
        # No desktop can be found from here, and Wayland would print its own error before ours.
        os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm,offscreen")
    from game.ui.app import play

    play(args.file, args.size)
    return 0


def _screenshot(args: argparse.Namespace) -> int:
    game = Game.load(args.file)
    from game.ui.app import screenshot

    targets = screenshot(game, args.size or (1920, 1080), args.out)
    if args.json:
        print(json.dumps(targets))
    return 0


def _replay(args: argparse.Namespace) -> int:
    document = read_document(args.file)
    game = replay_report(document) if is_report(document.value) else Game.from_document(document)
    snapshot, names = game.snapshot(), seat_names(game.setup)
    if args.json:
        print(json.dumps(snapshot))
        return 0
    print(*game.log_lines(), "", sep="\n")
    widths = [max(len(name), 4) + 2 for name in names]
    print(" " * 16 + "".join(name.rjust(width) for name, width in zip(names, widths, strict=True)))
    for row in (*SCORE_ROWS, "total"):
        cells = (str(seat["score"][row]).rjust(width) for seat, width in zip(snapshot["seats"], widths, strict=True))
        print(say(f"score.{row}").ljust(16) + "".join(cells))
    if winners := [names[who] for who in snapshot["winners"]]:
        print("\n" + say("results.winners", count=len(winners), names=joined(winners)))
    return 0


def _check_file(file: Path) -> None:
    document = read_document(file)
    if is_house_rules(document.value):
        read_house_rules(file)
    else:
        Game.from_document(document)
    if isinstance(document.value, dict) and document.value.get("lesson") is not None:
        from game.ui.lessons.proof import check_lesson  # It draws every step.

        check_lesson(document)


def _faults(path: Path) -> list[BadInput]:
    """The first of a file; all of a language's folder."""
    try:
        if is_language(path):
            from game.ui.lessons.translated import misfits

            translation = Translation(path)
            return [*translation.faults, *misfits(translation)]
        _check_file(path)
    except BadInput as error:
        return [error]
    return []


def _check(args: argparse.Namespace) -> int:
    status = 0
    for path in args.file:
        if faults := _faults(path):
            print(*faults, sep="\n", file=sys.stderr)
            status = BAD_INPUT
        else:
            print(say("cli.check.fine", file=path))
    return status


def _check_simulation(players: list[str], chronobot: str | None, seeds: range) -> None:
    """Errors name the option that was typed, not the setup that it becomes."""
    for player in players:
        if player == HUMAN:
            raise BadInput("bad.human_in_simulation", "--seats")
        if player not in PLAYERS:
            raise unknown(player, PLAYERS).within("--seats")
    if len(players) == 1 and chronobot is None:
        raise BadInput("bad.lone_player", "--seats")
    try:
        for seed in (seeds[0], seeds[-1]):
            Game.new({"seed": seed, "chronobot": chronobot, "seats": [{"control": player} for player in players]})
    except BadInput as error:
        error.place = (f"--{error.place[1]}",)
        raise


def _simulate(args: argparse.Namespace) -> int:
    players = [player.strip().lower() for player in args.seats.split(",")]
    seeds = range(args.seed, args.seed + args.games)
    _check_simulation(players, args.chronobot, seeds)
    results, jobs = [], min(args.jobs or _cores(), args.games)
    for result in simulate(players, seeds, chronobot=args.chronobot, jobs=jobs):
        results.append(result)
        if args.json:
            print(json.dumps({key: getattr(result, key) for key in RESULT_KEYS}), flush=True)
        else:
            _show_progress(len(results), args.games)
    if not args.json:
        print(*standings(players + [say("name.chronobot")] * bool(args.chronobot), results), sep="\n")
    return 0


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _show_progress(done: int, games: int) -> None:
    """A terminal gets one line that counts up; a log gets a line for each tenth."""
    line = say("cli.simulate.progress", done=done, games=games)
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" * (done == games), file=sys.stderr, flush=True)
    elif done * 10 // games > (done - 1) * 10 // games:
        print(line, file=sys.stderr, flush=True)


COMMANDS: dict[str, Callable[[argparse.Namespace], int]] = {
    "screenshot": _screenshot,
    "replay": _replay,
    "check": _check,
    "simulate": _simulate,
}
FILES = {"play": "?", "check": "+"}


def _is_mistyped_command(word: str) -> bool:
    return word.isalpha() and bool(get_close_matches(word.lower(), COMMANDS)) and not Path(word).exists()


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")  # A name may hold letters that the terminal lacks.
    words = list(sys.argv[1:] if argv is None else argv)
    command = words.pop(0) if words and words[0] in COMMANDS else "play"
    try:
        if command == "play" and words and _is_mistyped_command(words[0]):
            raise unknown(words[0], COMMANDS)
        status = COMMANDS.get(command, _play)(_parser(command).parse_args(words))
        print(end="", flush=True)  # A closed pipe shows here, not as a traceback at exit.
        return status
    except BadInput as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
