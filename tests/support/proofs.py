"""A language as players will meet it, to be checked and proofread. docs/languages.md has the commands."""

import argparse
import os
import random
import re
import tempfile
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import pygame

from build_tools.checks.rich_positions import random_start
from game import Game
from game.catalog.catalog import standard_catalog
from game.catalog.editions import catalog_for
from game.core import grammar
from game.core.commands import IllegalCommand
from game.core.documents import read_document
from game.core.text import Language, english, language, set_language
from game.kit.canvas import Target
from game.kit.text import END, ICON, LABEL, unmarked
from game.loop import LoopGame
from game.loop.screens.rules import TABS
from game.rules.actions.placement import every_placement
from game.session.languages import language_for
from game.session.lessons import lesson_files, read_lesson
from game.ui.lesson_check import staged
from game.ui.reference.book import Book
from tests.support import expansion_scenarios, loop_scenarios, scenarios
from tests.support.desk import LARGE
from tests.support.inspection import SIZES, fine_flaws, flaws, tips, tips_cut_short
from tests.support.playing import walk

SCREENS = scenarios.SCENARIOS | expansion_scenarios.SCENARIOS
SCREENS |= {f"loop_{name}": scenario for name, scenario in loop_scenarios.SCENARIOS.items()}
SMALLEST = SIZES[0]
AN_ICON = re.compile(f"{ICON}(?:[^{LABEL}]*/)?([^{LABEL}]*){LABEL}([^{LABEL}]*){LABEL}[^{END}]*{END}")


@contextmanager
def speaking(code):
    set_language(language_for(code) if isinstance(code, str) else code)
    try:
        yield
    finally:
        set_language(english())


def drawn_flaws(desk):
    """What is cut short, overlaps or needs a font that is not shipped, as the screen is drawn now."""
    found = flaws(desk) + fine_flaws(desk)
    found += [f"dots: {readable(text.text)!r}" for text in desk.stage.canvas.written if text.elided]
    letters = desk.stage.canvas.typesetter.fonts.borrowed("".join(desk.texts()))
    return found + [f"no glyph: {letter}" for letter in letters]


def screen_flaws(desk):
    found = []
    for size in (SMALLEST, LARGE):
        desk.resize(size)
        found += drawn_flaws(desk)
        found += [f"tip cut: {name}" for name in tips_cut_short(desk)] if size == SMALLEST else []
    return list(dict.fromkeys(found))


def page_flaws(desk, name):
    """Of a page of the reference, which must be open, from its top to its end."""
    assert desk.scene.explain(Target(f"link.{name}", desk.stage.canvas.box))
    found = drawn_flaws(desk)
    while desk.enabled("down"):
        desk.key(pygame.K_PAGEDOWN)
        found += drawn_flaws(desk)
    return list(dict.fromkeys(found))


def loop_page_flaws(desk):
    found = []
    for tab in TABS:
        desk.click(f"tab.{tab}")
        for _ in range(3 if desk.enabled("more") else 1):
            found += drawn_flaws(desk)
            desk.key(pygame.K_PAGEDOWN)
    return list(dict.fromkeys(found))


def _all_flaws(names):
    for name in names or (*SCREENS, "pages", "loop_pages"):
        if name == "pages":
            with SCREENS["rules"](SMALLEST) as desk:
                yield from ((page, page_flaws(desk, page)) for page in Book(standard_catalog()).pages)
        elif name == "loop_pages":
            with SCREENS["loop_rules"](SMALLEST) as desk:
                yield name, loop_page_flaws(desk)
        else:
            with own_home(), SCREENS[name](SMALLEST) as desk:
                yield name, screen_flaws(desk)


@contextmanager
def own_home():
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, ANACHRONY_HOME=home):
        yield


@contextmanager
def missing_forms():
    """Gathers each word that is asked for a case which it does not have."""
    found, template, as_asked = set(), Language.template, grammar._as_asked
    cases = {form for key, forms in language().forms.items() if key.startswith("name.") for form in forms}

    def watched_template(own_language, key, count, form=""):
        sentence = template(own_language, key, count, form)
        has_forms = any(
            own == key or own.rpartition(".")[0] == key for own in own_language.forms if own.startswith(key)
        )
        if form in cases and not has_forms and not set(grammar.SLOT.findall(sentence)) - {"count"}:
            found.add(f"{key} has no {form}")
        return sentence

    def watched_slot(value, asks, *others):
        if not isinstance(value, grammar.Phrase) and unmarked(str(value)) and cases.intersection(asks):
            found.add(f"the code gives {readable(str(value))!r} with no {asks[0]}")
        return as_asked(value, asks, *others)

    with patch.object(Language, "template", watched_template), patch.object(grammar, "_as_asked", watched_slot):
        yield found


def readable(text):
    """With each icon's name in square brackets."""
    return " ".join(unmarked(AN_ICON.sub(lambda icon: f"[{icon[2]}{icon[1]}]", text)).split())


def _screens():
    for name, scenario in SCREENS.items():
        with own_home(), scenario(SMALLEST) as desk:
            desk.stage.targets()
            texts = [written.text for written in desk.stage.canvas.written]
            texts += [target.refusal for target in desk.stage.targets()]
            yield name, texts + [text for tip in tips(desk) for text in (tip.title, *tip.lines, tip.warning)]


def _games():
    starts = [random_start(seed, modules=True, solo=solo) for solo in (False, True) for seed in range(0, 84, 7)]
    for setup, position in starts:
        game, refusals = Game.new(setup, position), []
        for _ in walk(game):
            for command in random.Random(len(refusals)).sample(every_placement(game.state), 2):
                try:
                    game.copy().apply(command)
                except IllegalCommand as error:
                    refusals.append(str(error))
        yield f"log {setup['seed']}", [*game.log_lines(), *refusals]
    for seed in range(6):
        game = LoopGame.new({"seed": seed, "agents": [{}] * (2 + seed % 3)})
        for _ in walk(game, seed):
            pass
        yield f"loop log {seed}", game.log_lines()


def _book():
    for edition in ("original", "revised"):
        yield from ((name, [page.title, *page.texts()]) for name, page in Book(catalog_for(edition)).pages.items())
    words = LoopGame.new({"agents": [{}, {}]}).wording()
    yield "loop cards", [f"{words.catalog.card_name(card)}: {words.card(card)}" for card in words.catalog.cards]
    yield "loop agents", [*map(words.ability, words.catalog.agents)]


def _lessons():
    for file in lesson_files():
        lesson, texts = read_lesson(read_document(file)), []
        for _, stage in staged(lesson, SMALLEST):
            stage.targets()
            texts += [written.text for written in stage.canvas.written]
        yield lesson.id, texts


PARTS = {"screens": _screens, "games": _games, "book": _book, "lessons": _lessons}


def _write_texts(folder, parts):
    """Outside the book and the lessons, only the sentences that put two words side by side for the first time."""
    seen = set()
    with missing_forms() as missing:
        for part in parts or PARTS:
            lines = []
            for name, texts in PARTS[part]():
                lines.append(f"## {name}")
                for text in map(readable, texts):
                    words = ["", *re.findall(r"[^\W\d]+", re.sub(r"\[.*?\]", "", text)), ""]
                    gist = {*pairwise(words)} if part in ("screens", "games") else {tuple(words)}
                    if not gist <= seen and len(words) > 2:
                        seen |= gist
                        lines.append(text)
            (folder / f"{part}.txt").write_text("\n".join(lines), "utf-8")
    print(*sorted(missing), sep="\n")


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code")
    parser.add_argument("job", choices=("flaws", "texts", "pictures"))
    parser.add_argument("names", nargs="*", help=f"screens; for flaws also pages and loop_pages; for texts {[*PARTS]}")
    parser.add_argument("--out", type=Path, default=Path("build") / "proofs")
    args = parser.parse_args()
    folder = args.out / args.code
    folder.mkdir(parents=True, exist_ok=True)
    with speaking(args.code), own_home():
        if args.job == "flaws":
            seen = set()
            for name, found in _all_flaws(args.names):
                for flaw in (flaw for flaw in found if flaw not in seen):
                    print(f"{name}: {flaw}", flush=True)
                seen.update(found)
        elif args.job == "texts":
            _write_texts(folder, args.names)
        else:
            for name in args.names or SCREENS:
                with own_home(), SCREENS[name](LARGE) as desk:
                    desk.save_picture(folder / f"{name}.png")


if __name__ == "__main__":
    main()
