"""Throws random clicks, drags, keys and resizes at every scene, looking for a crash or a stuck screen."""

import argparse
import itertools
import os
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Sequence

import pygame

from build_tools.checks.rich_positions import random_start
from game import Game
from game.core.chance import RandomStream
from game.core.folders import new_save_path, saves_by_age
from game.kit.canvas import Canvas
from game.kit.stage import Stage
from game.loop import LoopGame
from game.loop.screens.table import TableScene as LoopTableScene
from game.session.profile.settings import Settings
from game.ui.app import new_canvas
from game.ui.scenes.table import TableScene
from game.ui.shell import Shell

RUN = 1000  # Gestures from one start.
SIZES = ((1024, 576), (1024, 576), (1280, 720), (1024, 768), (1366, 600))
KEYS = (
    pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_LEFT,
    pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_z, pygame.K_y, pygame.K_p, pygame.K_r, pygame.K_m, pygame.K_1,
    pygame.K_2, pygame.K_3, pygame.K_4, pygame.K_F1, pygame.K_F10, pygame.K_BACKSPACE, pygame.K_PAGEUP,
    pygame.K_e, pygame.K_x, pygame.K_h, pygame.K_l,
)  # fmt: skip
TYPED = ("a", "7", " ", "Ż", "龍", "\x00", "\u200b", "{seat}", "\ue000", "../", "W" * 40)
FRAME_BUTTONS = ("undo", "redo", "rules", "menu")


class Monkey:
    def __init__(self, seed: int, canvas: Canvas, loop: bool = False) -> None:
        self.rng, self.surface = RandomStream(seed, "input"), pygame.Surface(SIZES[0])
        self.stage = Stage(canvas, SIZES[0])
        self.stage.now = itertools.count(step=0.2).__next__
        self.shell = Shell(self.stage, Settings())
        self.shell.settings.last_setup.seed = seed
        self.shell.open_menu()
        if loop:
            self._open_the_loop(seed)
        elif seed % 5:
            game = Game.new(*random_start(seed, modules=seed % 5 > 2))
            while seed % 50 == 49 and not game.is_over:  # Random input alone seldom reaches the results.
                game.apply(self.rng.pick(game.legal_commands()))
            self.shell.open_table(game, new_save_path())

    def _open_the_loop(self, seed: int) -> None:
        self.shell.switch_to("loop.menu")
        if seed % 5:
            agents = [{}, {"control": "computer" if seed % 2 else "human"}, {}, {}][: 2 + seed % 3]
            self.shell.open_table(LoopGame.new({"seed": seed, "agents": agents}), new_save_path())

    def send(self, kind: int, **values: object) -> None:
        """Hand one event to the stage."""
        self.stage.handle(pygame.Event(kind, values))

    def place(self) -> tuple[float, float]:
        """Mostly on something that can be used, so that games get somewhere; at times anywhere, or outside."""
        rng, targets = self.rng, self.stage.targets()
        if rng.one_in(8) or not targets:
            return rng.between(-50, self.surface.width + 50), rng.between(-50, self.surface.height + 50)
        usable = self.stage.scenes[-1].tab_order(targets)
        target = rng.pick(targets if rng.one_in(6) or not usable else usable if rng.one_in(3) else usable[:8])
        return self.stage.canvas.rect(target.box).center

    def gesture(self) -> None:
        """Make one random click, drag or key press."""
        rng, roll = self.rng, self.rng.between(1, 100)
        if roll <= 70:
            at, button = self.place(), pygame.BUTTON_RIGHT if rng.one_in(20) else pygame.BUTTON_LEFT
            self.send(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
            if roll > 50:
                self.send(pygame.MOUSEMOTION, pos=(at := self.place()))
            if not rng.one_in(30):  # A release can get lost outside the window.
                self.send(pygame.MOUSEBUTTONUP, pos=at, button=button)
        elif roll <= 94:
            self.send(pygame.KEYDOWN, key=rng.pick(KEYS), mod=rng.pick((0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT)))
        elif roll <= 97:
            self.send(pygame.TEXTINPUT, text=rng.pick(TYPED))
        elif roll <= 99:
            self.send(pygame.MOUSEWHEEL, y=rng.between(-3, 3))
        elif rng.one_in(5) and (saves := saves_by_age()):
            self.send(pygame.DROPFILE, file=str(rng.pick(saves)))
        else:
            self.surface = pygame.Surface(rng.pick(SIZES))
            self.stage.resize(self.surface.size)
        self.stage.update(rng.pick((0.016, 0.016, 0.1, 0.6)))
        if rng.one_in(4):
            self.stage.paint(self.surface)

    def check_not_stuck(self) -> None:
        """There is always something to do beyond the buttons that are always there, or the wait is finite."""
        scene, names = self.stage.scenes[-1], {target.name for target in self.stage.targets() if target.action}
        if isinstance(scene, TableScene):
            names = {name for name in names if name not in FRAME_BUTTONS and not name.startswith("seat.")}
            if scene.wait() is not None or (self.stage.hovered and self.stage.hovered.name.startswith("seat.")):
                return  # It goes on by itself, or another seat's board is being looked at.
        elif isinstance(scene, LoopTableScene):
            names -= {*FRAME_BUTTONS, "suggest", "log"}
            if scene.wait() is not None:
                return
        assert names, f"stuck in {type(scene).__name__}"


def run(seed: int, gestures: int, canvas: Canvas, loop: bool = False) -> Counter[str]:
    """Returns how many gestures each scene took."""
    monkey, scenes = Monkey(seed, canvas, loop), Counter[str]()
    try:
        for _ in range(gestures):
            scenes[type(monkey.stage.scenes[-1]).__name__] += 1
            monkey.gesture()
            monkey.check_not_stuck()
    finally:
        monkey.shell.close()
    assert not monkey.shell.writer.failures, monkey.shell.writer.failures
    return scenes


def main(arguments: Sequence[str] | None = None) -> int:
    """Make the runs of random input, and report each fault with its seed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10, help=f"each is {RUN} gestures")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--loop", action="store_true", help="start in The LOOP")
    args = parser.parse_args(arguments)
    canvas, scenes, faults = new_canvas(), Counter[str](), 0
    for seed in range(args.seed, args.seed + args.runs):
        with tempfile.TemporaryDirectory() as home:
            os.environ["ANACHRONY_HOME"] = home
            try:
                scenes += run(seed, RUN, canvas, args.loop)
            except Exception:  # One fault must not hide the rest.
                faults += 1
                print(f"Seed {seed}:\n{traceback.format_exc()}", file=sys.stderr, flush=True)
    print(f"{scenes.total()} gestures, {faults} faults: {', '.join(f'{name} {n}' for name, n in scenes.most_common())}")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
