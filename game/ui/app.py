"""Starts the window, or draws the table without one."""

import signal
from contextlib import suppress
from pathlib import Path

import pygame

from game.catalog.modules import sheet_folders
from game.core.errors import BadInput, Unwritable
from game.core.folders import save_path_for
from game.core.history import AnyGame
from game.core.resources import resource
from game.core.text import printable, say
from game.core.window_place import WindowPlace
from game.kit import memory, window
from game.kit.canvas import Canvas
from game.kit.loop import Loop
from game.kit.sound import Speaker
from game.kit.sprites import Sprites
from game.kit.stage import Stage
from game.kit.text import Typesetter
from game.session.languages import nearest_code, start_in
from game.session.profile.library import open_game
from game.session.profile.settings import Settings, chosen_language, load_settings
from game.ui.shell import Shell, scene_class, scene_for


def new_canvas() -> Canvas:
    """A canvas with the game's sprites and fonts."""
    pygame.font.init()
    sprites, fonts = Sprites(*sheet_folders()), resource("assets") / "fonts"
    regular, bold, *hangul = (
        fonts / f"{family}-{weight}.{kind}"
        for family, kind in (("FiraSansCondensed", "ttf"), ("NotoSansHangul", "otf"))
        for weight in ("Medium", "Bold")
    )
    return Canvas(sprites, Typesetter(regular, bold, sprites, (hangul[0], hangul[1])))


def open_stage(size: tuple[int, int] | None, left_at: WindowPlace | None = None) -> tuple[pygame.Window, Stage]:
    """Open the window and its stage, or raise BadInput if there is no display."""
    if not window.has_display():
        raise BadInput("bad.no_display")
    memory.return_large_blocks()
    memory.collect_seldom()
    canvas = new_canvas()
    frame = window.open_window(say("menu.title"), size, canvas.sprites.original("scenery/app_icon").copy(), left_at)
    return frame, Stage(canvas, frame.get_surface().size, Speaker(resource("assets") / "sounds"))


def system_language() -> str:
    """The first of the system's languages that the game has."""
    locales = pygame.system.get_pref_locales()
    return nearest_code(f"{own['language']}_{own['country'] or ''}" for own in locales)


def play(file: Path | None, size: tuple[int, int] | None, menu: str = "menu", language: str | None = None) -> None:
    """Run the game in a window until it is closed, starting at a file if one is given, or else at that menu.

    A `language` holds for this run, and is not stored.
    """
    memory.collect_seldom()  # Reading a language makes many objects, and no garbage.
    chosen = chosen_language("") or system_language()
    start_in(language or chosen)
    opened = open_game(file) if file else None  # A bad file is reported before any window opens.
    settings, damage = load_settings()
    settings.language = chosen
    frame, stage = open_stage(size, settings.window)
    stage.speaker.hush(True)
    shell, signals = Shell(stage, settings), _quit_on_signals()
    try:
        if opened and file:
            shell.open_table(opened[0], save_path_for(file), opened[1])
        else:
            shell.switch_to(menu)
        if damage:
            stage.notify(say("menu.settings_damaged", cause=printable(str(damage))))
        Loop(frame, stage, shell.keep_window).run(shell.recover)
    finally:
        shell.close()
        pygame.quit()
    if signal.SIGINT in signals:
        raise KeyboardInterrupt


def _quit_on_signals() -> list[int]:
    """Have a request to end go through the loop, so that the game is saved first. Returns the signals as they come."""
    heard: list[int] = []

    def ask_to_quit(number: int, _: object) -> None:
        heard.append(number)
        if number == signal.SIGINT:  # A second Ctrl+C ends a program that is stuck.
            signal.signal(number, signal.default_int_handler)
        with suppress(pygame.error):  # The window has closed already.
            pygame.event.post(pygame.Event(pygame.QUIT, urgent=True))

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), ask_to_quit)
    return heard


def screenshot(game: AnyGame, size: tuple[int, int], out: Path) -> dict[str, list[int]]:
    """Returns the rectangle of everything that can be clicked or dropped on."""
    stage, surface = Stage(new_canvas(), size), pygame.Surface(size)
    shell = Shell(stage, Settings())
    game.unseen = 0
    stage.show(scene_class(scene_for(game, "table"))(shell, game, None))
    stage.paint(surface)
    shell.close()
    try:
        with out.open("wb") as file:
            pygame.image.save(surface, file, "png")
    except OSError as error:
        raise Unwritable(out, error) from None
    return {target.name: list(stage.canvas.rect(target.box)) for target in reversed(stage.targets())}
