"""Turns a key press on any keyboard and layout into the press that the scenes know."""

from typing import NamedTuple

import pygame

from game.core import text

SHIFT, ALT = pygame.KMOD_SHIFT, pygame.KMOD_ALT
COMMAND = pygame.KMOD_CTRL  # Ctrl, or Cmd on a Mac.
SYSTEM = pygame.KMOD_GUI  # The Windows key, whose shortcuts are the desktop's.
PAST_LATIN = 0x250
NOT_A_CHARACTER = 1 << 30  # SDL's mark on keys such as F1.
LETTERS = {getattr(pygame, f"KSCAN_{letter}"): ord(letter.lower()) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
DIGITS = {getattr(pygame, f"KSCAN_{digit}"): ord(digit) for digit in "0123456789"}
PAD_DIGITS = {getattr(pygame, f"K_KP{digit}"): ord(digit) for digit in "0123456789"}
PAD_MOVES = {
    pygame.K_KP1: pygame.K_END, pygame.K_KP2: pygame.K_DOWN, pygame.K_KP3: pygame.K_PAGEDOWN,
    pygame.K_KP4: pygame.K_LEFT, pygame.K_KP6: pygame.K_RIGHT, pygame.K_KP7: pygame.K_HOME,
    pygame.K_KP8: pygame.K_UP, pygame.K_KP9: pygame.K_PAGEUP, pygame.K_KP_PERIOD: pygame.K_DELETE,
}  # fmt: skip


class Press(NamedTuple):
    key: int
    modifiers: int = 0


# These work in every scene. Each can be had without a function key, which a laptop or the system may have taken.
ANYWHERE = {
    Press(pygame.K_F1): "keys", Press(pygame.K_k, COMMAND): "keys",
    Press(pygame.K_F10): "mute", Press(pygame.K_m, COMMAND | SHIFT): "mute",
    Press(pygame.K_F11): "full_screen", Press(pygame.K_RETURN, ALT): "full_screen",
    Press(pygame.K_q, COMMAND): "quit",
}  # fmt: skip
EXPLAIN = (
    Press(pygame.K_F2), Press(pygame.K_i, COMMAND), Press(pygame.K_F10, SHIFT),
    Press(pygame.K_MENU), Press(NOT_A_CHARACTER | 101),  # Both are the menu key.
)  # fmt: skip


def is_mac() -> bool:
    """Whether the keys follow a Mac's conventions."""
    return text.KEYBOARD == "mac"


def press_of(event: pygame.Event) -> Press:
    """What a KEYDOWN event means."""
    return Press(_key(event.key, getattr(event, "scancode", 0), event.mod), _modifiers(event.mod))


def _key(key: int, place: int, held: int) -> int:
    """A Latin letter goes by its label, and any other by its place. AZERTY's digits need no Shift."""
    if place in DIGITS:
        return DIGITS[place]
    if key == pygame.K_KP_ENTER:
        return pygame.K_RETURN
    if key in PAD_DIGITS or key in PAD_MOVES:
        return (PAD_DIGITS if held & pygame.KMOD_NUM or is_mac() else PAD_MOVES).get(key, key)
    if place in LETTERS and (key == pygame.K_UNKNOWN or key >= PAST_LATIN):
        return LETTERS[place]
    return key


def _modifiers(held: int) -> int:
    shift = SHIFT if held & SHIFT else 0
    if held & (ALT | pygame.KMOD_MODE):  # Windows sends AltGr as Ctrl+Alt, and AltGr+Z is a Polish letter.
        return shift | ALT
    if held & pygame.KMOD_GUI and not is_mac():
        return shift | SYSTEM
    return shift | (COMMAND if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else 0)
