"""Every word that a component file may use has its icon and its sentence, and every component its picture."""

import re
from itertools import combinations, pairwise

import pygame
import pytest

from build_tools.assets.build_sprites import LARGE, SHEETS, SOURCE
from game.catalog.catalog import standard_catalog
from game.catalog.modules import GLYPHS, MODULES, domains
from game.catalog.vocabulary import EFFECTS, MODIFIERS, RESOURCES, ROWS, SHAPES, WORKERS
from game.core.resources import resource
from game.core.text import has
from game.kit import theme
from game.kit.sprites import Sprites
from game.kit.text import TINT, Typesetter, unmarked
from game.ui import descriptions, glyphs, style
from game.ui.app import new_canvas
from tests.support.desk import SMALL, shared_canvas
from tests.support.inspection import pixels
from tests.support.scenarios import SCENARIOS


def test_every_effect_and_modifier_can_be_drawn_and_explained():
    assert (set(glyphs.EFFECTS), set(glyphs.MODIFIERS)) == (set(EFFECTS), set(MODIFIERS))
    assert [name for name in domains()["effect"] if not has(f"help.do.{name}")] == []
    assert [name for name in domains()["modifier"] if not has(f"help.modifier.{name}")] == []
    assert [name for name in domains()["measure"] if not (has(f"help.one.{name}") and has(f"measure.{name}"))] == []
    used = {
        part.partition("}")[0]
        for row in (*glyphs.EFFECTS.values(), *glyphs.MODIFIERS.values(), *GLYPHS.values())
        for part in row.split("{")[1:]
    }
    added = (word for module in MODULES.values() for word in (*module.effects, *module.modifiers) if word not in GLYPHS)
    assert {style.icon_sprite(name) for name in (*used, *added, *domains()["measure"])} <= set(
        shared_canvas().sprites.atlas
    )


def test_every_tile_and_leader_has_its_picture():
    catalog = standard_catalog()
    sources = [*catalog.tiles, *(f"leader.{name}" for name in catalog.leaders)]
    assert {descriptions.picture(source) for source in sources} <= set(shared_canvas().sprites.atlas)


def test_the_sheets_hold_exactly_what_has_a_source():
    sources = (resource("assets") / "source").glob("*/[!_]*.svg")
    assert {f"{file.parent.name}/{file.stem}" for file in sources} == set(shared_canvas().sprites.atlas)


def test_every_starting_asset_card_has_a_picture_of_its_own():
    cards, sprites = standard_catalog().asset_cards, shared_canvas().sprites
    assert len({pygame.image.tobytes(sprites.original(f"cards/{name}"), "RGB") for name in cards}) == 16


def test_the_large_copies_are_those_that_the_sources_ask_for():
    marks = {f"{f.parent.name}/{f.stem}": LARGE.search(f.read_text(encoding="utf-8")) for f in SOURCE.glob("*/*.svg")}
    files = list(SHEETS.glob("large/*/*"))
    assert sorted(f"{file.parent.name}/{file.stem}" for file in files) == sorted(filter(marks.get, marks))
    wide = [name for name, (_, rect) in shared_canvas().sprites.atlas.items() if rect.w >= 1000]
    assert [name for name in wide if not marks[name]] == ["paths/chronobot", "paths/chronossus"]  # Both lie dimmed.
    world = [file for file in files if file.parent.name in ("world", "districts", "exosuits", "workers")]
    assert sum(file.stat().st_size for file in world) < 7_800_000
    loop = [file for file in files if file.parent.name.startswith("loop")]
    assert sum(file.stat().st_size for file in loop) < 8_000_000
    assert sum(file.stat().st_size for file in files if file not in world + loop) < 12_200_000


def detail(picture):
    greys = pygame.image.tobytes(picture.subsurface(picture.get_rect().scale_by(0.2)), "RGB")[1::3]
    return sum((a - b) ** 2 for a, b in pairwise(greys))


@pytest.mark.parametrize("name", ["scenery/title", "paths/dominance"])
def test_a_backdrop_at_4k_is_the_same_picture_with_finer_detail(name):
    sprites = Sprites(SHEETS)
    large, small = sprites.cropped(name, (3840, 2160)), sprites.cropped(name, (1920, 1080))
    assert detail(large) > 1.5 * detail(pygame.transform.smoothscale(small, large.size))
    thumbnails = (pygame.image.tobytes(pygame.transform.smoothscale(one, (32, 18)), "RGB") for one in (large, small))
    assert max(abs(a - b) for a, b in zip(*thumbnails, strict=True)) < 16


@pytest.mark.parametrize("name", ["buildings/210", "experiments/pocket_universe"])
def test_a_tile_that_is_enlarged_for_its_page_has_finer_detail(name):
    sprites = Sprites(SHEETS)
    stretched = pygame.transform.smoothscale(sprites.original(name), (320, 320))
    assert detail(sprites.cropped(name, (320, 320))) > 1.25 * detail(stretched)


def test_a_large_copy_is_read_only_when_needed(monkeypatch):
    read, load = [], pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda file: read.append(file.parent.parent.name) or load(file))
    sprites = Sprites(SHEETS)
    sprites.cropped("scenery/title", (1920, 1080))
    sprites.fitted("scenery/logo", (1000, 600))
    assert sprites.fitted("icons/water", (300, 300)).size == (300, 300)  # It has none.
    assert "large" not in read
    assert [sprites.fitted("pieces/die", (side, side)).width for side in (200, 256)] == [200, 256]
    assert read.count("large") == 1


def test_tinting_a_sprite_leaves_the_sheet_as_it_was():
    sprites = Sprites(SHEETS)
    for side in (128, 256):
        sprites.fitted("pieces/die", (side, side)).fill("red")
        assert sprites.fitted("pieces/die", (side, side)).get_at((0, 0)).a == 0


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (part / 255 for part in colour)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(
    "ink", [theme.TEXT, theme.MUTED, theme.GOLD, theme.LOSS, theme.GAIN, *style.PATH_COLOURS.values()]
)
def test_text_colours_stand_out_from_the_lightest_panel(ink):
    assert (luminance(ink) + 0.05) / (luminance(theme.RAISED) + 0.05) >= 4.5


def contrast(one, other):
    dark, light = sorted((luminance(one[:3]), luminance(other[:3])))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", ["recap", "all_prices", "doomsday_late", "power_up", "boards", "chronossus_board"])
def test_words_on_the_table_stand_out_from_the_scenery_behind_them(name, monkeypatch):
    """With the letters left out, nine tenths of the ground under each text has the contrast."""
    render = Typesetter.render
    monkeypatch.setattr(Typesetter, "render", lambda *args: pygame.Surface(render(*args).size, pygame.SRCALPHA))
    with SCENARIOS[name](SMALL) as desk:
        desk.stage.canvas = new_canvas()
        desk.stage.redraw()
        pixels(desk)
        faint = []
        for text in desk.stage.canvas.written:
            ink = [pygame.Color(f"#{tint}") for tint in re.findall(f"{TINT}(.{{6}})", text.text)] + [text.ink]
            if text.ink and unmarked(text.text).strip():
                inner = text.rect.inflate(0, -4)
                ground = [
                    desk.surface.get_at((x, y))
                    for x in range(inner.x, inner.right, 3)
                    for y in (inner.y, inner.centery)
                ]
                worst = sorted(min(contrast(one, spot) for one in ink) for spot in ground)[len(ground) // 10]
                faint += [(unmarked(text.text), round(worst, 1))] * (worst < 4.5)
        assert faint == []


def in_grey(name):
    """As it is seen in a line of text, with its brightness stretched, so that only its pattern counts."""
    picture = pygame.Surface((24, 24))
    picture.fill(theme.PANEL)
    picture.blit(shared_canvas().sprites.fitted(name, (24, 24)))
    greys = pygame.image.tobytes(pygame.transform.grayscale(picture), "RGB")[::3]
    return [(grey - min(greys)) / (max(greys) - min(greys)) for grey in greys]


@pytest.mark.parametrize("names", [WORKERS, (*RESOURCES, "water", "cores"), (*style.PATH_COLOURS,), SHAPES, ROWS])
def test_pieces_differ_by_more_than_colour(names):
    for one, other in combinations(names, 2):
        unlike = sum(abs(a - b) > 0.4 for a, b in zip(in_grey(f"icons/{one}"), in_grey(f"icons/{other}"), strict=True))
        assert unlike >= 20, (one, other)  # Of 576 pixels: about one stroke of a letter.
