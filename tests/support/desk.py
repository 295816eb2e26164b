"""A player at the window: it sees named targets and acts through pointer and key events alone."""

from collections import Counter
from functools import cache
from itertools import count, product

import pygame

from game import Game
from game.core.folders import new_save_path
from game.kit.dialogs import Dialog
from game.kit.sound import Speaker
from game.kit.stage import Stage
from game.kit.text import unmarked
from game.rules import engine
from game.rules.commands import bundle_of
from game.rules.payment import total
from game.rules.phases.power_up import meaning
from game.session.profile.settings import load_settings
from game.ui.app import new_canvas
from game.ui.scenes.hand_over import HandOverScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.table import TableScene
from game.ui.shell import Shell
from game.ui.table.prompts.question import sends
from tests.support.modules import doomsday

SMALL, LARGE = (1366, 768), (1920, 1080)
BASE_CLICKS = ("skip", "keep", "move", "first", "set")
PROBES = (0.5, 0.08, 0.92, 0.02, 0.25)


@cache
def shared_canvas(size=SMALL):
    """One for each size, so that its scaled sprites are kept from test to test."""
    return new_canvas()


class Ear(Speaker):
    def __init__(self):
        super().__init__()
        self.heard = []

    def play(self, name):
        self.heard.append(name)


class Desk:
    def __init__(self, size=SMALL, game=None):
        self.surface = pygame.Surface(size)
        self.stage = Stage(shared_canvas(size), size, Ear())
        self.stage.now = count().__next__  # A second between clicks, so that none is a double click.
        self.shell = Shell(self.stage, load_settings()[0])
        self.watch = lambda: None  # Called whenever a gesture is about to start.
        if game:
            self.shell.open_table(game, new_save_path())
        else:
            self.shell.open_menu()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.shell.close()

    @classmethod
    def at(
        cls,
        position,
        size=SMALL,
        seats=({"path": "harmony", "leader": "zaida"}, {"path": "salvation", "leader": "amena"}),
        **setup,
    ):
        named = [{"name": name, **seat} for name, seat in zip(("Ada", "Bram", "Chen", "Dara"), seats, strict=False)]
        return cls(size, Game.new({"seed": 1, "seats": named, **setup}, position))

    @property
    def scene(self):
        return self.stage.scenes[-1]

    @property
    def table(self):
        return next(scene for scene in self.stage.scenes if isinstance(scene, TableScene))

    @property
    def game(self):
        return self.table.game

    @property
    def moves(self):
        return [str(move.command) for move in self.game.history]

    def texts(self):
        self.stage.targets()
        return [unmarked(written.text) for written in self.stage.canvas.written]

    def reads(self, words):
        return any(words in text for text in self.texts())

    def logs(self, words):
        """Whether the full log shows these words. It is opened and closed again."""
        self.key(pygame.K_l)
        found = self.reads(words)
        self.key(pygame.K_l)
        return found

    def enabled(self, name):
        return any(target.action for target in self.stage.targets() if target.name == name)

    def find(self, name):
        """A pixel where this target lies on top."""
        targets = self.stage.targets()
        for target in (target for target in targets if target.name == name):
            for down, across in product(PROBES, PROBES):
                x, y = (round(n * self.stage.canvas.scale) for n in target.box.at(across, down))
                point = x / self.stage.canvas.scale, y / self.stage.canvas.scale
                top = next((other for other in reversed(targets) if other.box.holds(point)), None)
                if top and top.box == target.box and top.name.startswith(name):
                    return x, y
        raise AssertionError(f"{name} cannot be pointed at in {type(self.scene).__name__}")

    def send(self, kind, **values):
        self.stage.handle(pygame.Event(kind, values))

    def move(self, where):
        pos = self.find(where) if isinstance(where, str) else where
        self.send(pygame.MOUSEMOTION, pos=pos)
        return pos

    def press(self, where, button=pygame.BUTTON_LEFT):
        self.watch()
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.move(where), button=button)

    def release(self, where):
        self.send(pygame.MOUSEBUTTONUP, pos=self.move(where), button=pygame.BUTTON_LEFT)

    def click(self, *names):
        for name in names:
            pos = self.find(name)
            self.press(pos)
            self.release(pos)

    def drag(self, start, end):
        self.press(start)
        self.watch()
        self.release(end)

    def key(self, key, mod=0, scancode=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def tip(self, name):
        self.move(name)
        self.stage.targets()
        tip = self.stage.hovered.tip()
        return unmarked(" ".join([tip.title, *tip.lines, tip.warning]))

    def rest(self, seconds):
        """Let time pass, a frame at a time."""
        for _ in range(round(seconds * 30)):
            self.stage.update(1 / 30)

    def resize(self, size):
        text_size, self.stage.canvas = self.stage.canvas.text_size, shared_canvas(size)
        self.surface, self.stage.canvas.text_size = pygame.Surface(size), text_size
        self.stage.paint(self.surface)

    def save_picture(self, path):
        self.stage.motion.finish()
        self.stage.paint(self.surface)
        pygame.image.save(self.surface, path)

    def run_on(self):
        """Click through everything that is only being shown, up to a person's decision or the results."""
        while True:
            if isinstance(self.scene, HandOverScene) or (self.scene is self.table and self.enabled("continue")):
                self.click("continue")
            elif self.scene is not self.table or self.table.play.asked:
                return self.rest(4 * isinstance(self.scene, ResultsScene))
            else:
                self.click("end_turn" if self.enabled("end_turn") else "era")

    def answer(self, command, by_clicks=False):
        """Make exactly this legal command with the mouse."""
        step, verb, args = engine.decision(self.game.state), command.verb, command.args
        seat = self.game.state.seats[step.act.seat]
        if verb == "place":
            (self.click if by_clicks else self.drag)(f"worker.{args[0]}", args[1])
        elif verb == "power_up":
            self._power_up(command)
        elif verb in ("pay", "gain"):
            self._fill_basket(command)
        elif (step.module and verb not in BASE_CLICKS) or verb == "future":
            self.click(self._target_for(command))
        elif verb == "lose":
            spot = next(built.spot for built in seat.tiles if built.tile == args[0])
            self.click("instead", f"anomaly.{spot}" if spot in seat.anomalies else args[0])
        else:
            self.click(*_clicks(self.game.state, step, seat, verb, args))
        if isinstance(self.scene, Dialog):
            self.click("confirm")

    def _target_for(self, command):
        prompt = self.table.prompt()
        actions = {name: pick.action for name, pick in prompt.picks.items()} | {
            b.name: b.action for b in prompt.buttons
        }
        return next(name for name, action in actions.items() if sends(action, command))

    def _power_up(self, command):
        count, payment, bought = meaning(command)

        def plan():
            return self.table.prompt().powering

        # Search the hexes' clicks without drawing, then make those clicks.
        start, paths = self.table.partial_answer.powering, [([], plan())]
        for path, powering in paths:
            if (len(powering), total(*powering.values())) == (count, payment):
                break
            for name in range(6):
                self.table.partial_answer.powering = powering
                pick = self.table.prompt().picks.get(f"hex.{name}")
                if pick and pick.action:
                    pick.action()
                    if all(plan() != seen for _, seen in paths):
                        paths.append(([*path, f"hex.{name}"], plan()))
        else:
            raise AssertionError(f"no clicks lead to {command}")
        self.table.partial_answer.powering = start
        self.click(*path)
        possible = [b for n, paid, b in map(meaning, self.game.legal_commands()) if (n, paid) == (count, payment)]
        more = bought - min(possible, key=abs)
        self.click(*["buy" if more > 0 else "sell"] * abs(more), "confirm")

    def _fill_basket(self, command):
        answers = [Counter(bundle_of(other.args)) for other in self.game.legal_commands() if other.verb == command.verb]
        own = {item: count - min(answer[item] for answer in answers) for item, count in bundle_of(command.args).items()}
        if any(target.name == "confirm" for target in self.stage.targets()):
            self.click(*(f"basket.{item}" for item in Counter(own).elements()), "confirm")
        else:
            self.click(*(f"basket.{item}" for item, count in own.items() if count))


def _clicks(state, step, seat, verb, args):
    if verb in ("pass", "skip", "free", "accept"):
        return args or [verb]
    if verb == "warp":
        return [*(f"tile.{tile}" for tile in args if tile != "none"), "confirm"]
    if verb == "keep":
        return [*(f"card.{card}" for card in args), *["confirm"] * (len(args) > 1)]
    if verb == "move":
        return [f"{args[0]}.{doomsday(state).markers[args[0]] + 1}"]
    if verb == "range":
        return [*["more"] * (int(args[0]) - 1), "confirm"]
    if verb == "set":
        return [f"face.{args[0]}" if len(args) == 1 else f"breakthrough.{'.'.join(args)}"]
    if verb == "site" and args[0] in seat.anomalies:
        return [f"anomaly.{args[0]}"]
    if verb == "site":
        return [next((built.tile for built in seat.tiles if built.spot == args[0]), f"spot.{args[0]}")]
    piece = {
        "leader": "leader", "construct": "offer", "recruit": "pool", "mine": "pool", "salvage": "pool",
        "capital_action": "action", "copy_action": "copy", "focus": "era",
        "repay": f"warp.{step.act.seat}.{seat.focus}",
        "return_warp": f"warp.{step.act.seat}", "return_paradox": "return", "remove_anomaly": "anomaly",
        "breakthrough": "breakthrough", "reroll": "die", "choose": "choice", "warp_order": "first",
    }  # fmt: skip
    return [f"{piece[step.kind]}.{args[0]}"]


class Typist(Desk):
    """Does with the keyboard alone whatever a Desk does with the mouse."""

    def send(self, kind, **values):
        assert kind in (pygame.KEYDOWN, pygame.TEXTINPUT)
        super().send(kind, **values)

    def go_to(self, name):
        for _ in range(2 * len(self.stage.targets())):  # A list may scroll, and bring more into view.
            focused = self.stage.hovered if self.stage.keyboard else None
            if focused and focused.action and (focused.name == name or focused.name.startswith(f"{name}.")):
                return
            self.key(pygame.K_TAB)
            self.stage.targets()
        raise AssertionError(f"Tab never reaches {name}")

    def click(self, *names):
        for name in names:
            if name == "era":  # Whatever is being played back.
                self.key(pygame.K_SPACE)
            else:
                self.go_to(name)
                self.key(pygame.K_RETURN)

    def drag(self, start, end):
        self.click(start, end)
