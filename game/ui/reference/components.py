"""A page for every component, worded from its declaration."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from game.catalog.components import Ability, Assets
from game.catalog.modules import LOANS
from game.catalog.vocabulary import BREAKTHROUGHS, WORKERS
from game.core.text import has
from game.kit import theme
from game.rules.deal import holdings
from game.session.wording import Wording
from game.ui import descriptions, glyphs, style
from game.ui.reference import boards
from game.ui.reference.extensions import extensions
from game.ui.reference.notes import fine_points, printing, takes_worker, vocabulary
from game.ui.reference.page import Art, Block, Page, Paragraph, bullets, gallery, section


def components(say: Wording) -> Iterator[Page]:
    """A page for every component, the modules' too."""
    for family in (
        _buildings, _superprojects, _paths, _leaders, boards.pages, _evacuations, _collapsing, _goals, _warp_tiles,
        _breakthroughs, *(extension.components for extension in extensions().values()),
    ):  # fmt: skip
        yield from family(say)


def declared(say: Wording, family: str, name: str) -> list[Block]:
    """A component's ability in words, with its source and fine points."""
    this: Ability = getattr(say.catalog, family)[name]
    return [
        *printing(say, family, name),
        *bullets(descriptions.ability(say, this)),
        *fine_points(say, vocabulary(this)),
    ]


def _tile_art(say: Wording, source: str, colour: theme.Colour) -> Art:
    tile = say.catalog.tiles[source]
    return Art(descriptions.picture(source), caption="\n".join(glyphs.face(tile)), vp=tile.vp, colour=colour)


def _buildings(say: Wording) -> Iterator[Page]:
    for name, tile in say.catalog.buildings.items():
        source = f"building.{name}"
        row = say.catalog.rows[source]
        price = [Paragraph(say("reference.building.price", row=row)), *boards.spots(say, row)]
        yield Page(
            source,
            row,
            say.name(source),
            say("reference.building.lead", measure=row, count=style.signed(tile.vp)),
            _tile_art(say, source, style.ROW_COLOURS[row]),
            [*declared(say, "buildings", name), *section(say("reference.price"), price)],
            (row, "action.construct", "icons"),
        )


def _superprojects(say: Wording) -> Iterator[Page]:
    for name, tile in say.catalog.superprojects.items():
        source = f"superproject.{name}"
        price = [Paragraph(descriptions.superproject_cost(say, source)), Paragraph(say("reference.superproject.price"))]
        price += [Paragraph(say("reference.note.costs_worker"))] * takes_worker(tile.cost)
        yield Page(
            source,
            "superprojects",
            say.name(source),
            say("reference.superproject.lead", count=style.signed(tile.vp)),
            _tile_art(say, source, theme.GOLD),
            [*declared(say, "superprojects", name), *section(say("reference.price"), price)],
            ("action.construct", "focus", f"breakthrough.{tile.exact}" if tile.exact else "breakthroughs"),
        )


def start_text(say: Wording, assets: Assets) -> str:
    """A Path's starting assets, as a sentence."""
    goods = holdings(replace(assets, breakthroughs=0))
    return say(
        f"reference.assets.{'drawn' if assets.breakthroughs else 'plain'}", goods=goods, count=assets.breakthroughs
    )


def _belongings(say: Wording, name: str) -> list[str]:
    path = say.catalog.paths[name]
    return [
        *(f"leader.{n}" for n in path.leaders),
        *(f"evacuation.{n}" for n in path.evacuations),
        f"board.{path.b_side}",
    ]


def _also(say: Wording, path: str, besides: str) -> list[Block]:
    others = [name for name in _belongings(say, path) if name != besides]
    return section(say("reference.path.also", path=say.name(path)), gallery(others))


def _paths(say: Wording) -> Iterator[Page]:
    for name, path in say.catalog.paths.items():
        start = [Paragraph(start_text(say, path)), Paragraph(say("reference.path.draft"))]
        yield Page(
            f"path.{name}",
            "paths",
            descriptions.path_title(name),
            say(f"reference.path.lead.{name}"),
            Art(f"paths/{name}", colour=style.path_colour(name)),
            [
                *printing(say, "paths", name),
                *section(say("reference.path.start"), start),
                *section(say("reference.path.own"), gallery(_belongings(say, name))),
            ],
            ("setup", "board.A"),
            (say.name(name),),
        )


def _of_paths(say: Wording, family: str) -> dict[str, str]:
    """Each leader or Evacuation condition that a Path has, with that Path."""
    return {name: owner for owner, path in say.catalog.paths.items() for name in getattr(path, family)}


def _leaders(say: Wording) -> Iterator[Page]:
    for name, path in _of_paths(say, "leaders").items():
        source = f"leader.{name}"
        yield Page(
            source,
            "leaders",
            say.name(source),
            say("reference.leader.lead", path=say.name(path)),
            Art(descriptions.picture(source), colour=style.path_colour(path)),
            [*declared(say, "leaders", name), *_also(say, path, source)],
            (f"path.{path}", "leaders"),
            [
                say(f"name.called.{name}") if has(f"name.called.{name}") else say.name(source).split()[-1],
                *descriptions.ability_titles(say, name),
            ],
        )


def _evacuations(say: Wording) -> Iterator[Page]:
    for name, path in _of_paths(say, "evacuations").items():
        card = say.catalog.evacuations[name]
        reward = say(
            "table.reward", base=style.points(card.vp), each=style.points(card.each), set=glyphs.evacuation_set(card)
        )
        yield Page(
            f"evacuation.{name}",
            "evacuations",
            say(f"name.evacuation.{name}"),
            say("reference.evacuation.lead", path=say.name(path)),
            Art(f"paths/{path}", style.goods(card.needs), reward, colour=style.path_colour(path)),
            [
                *printing(say, "evacuations", name),
                *bullets(descriptions.evacuation_card(say, name)),
                Paragraph(say("reference.evacuation.counting")),
                *fine_points(say, (), (*card.needs, *card.per)),
                *_also(say, path, f"evacuation.{name}"),
            ],
            ("action.evacuate", f"path.{path}"),
        )


def _collapsing(say: Wording) -> Iterator[Page]:
    numbers: Counter[str] = Counter()
    for name, tile in say.catalog.collapsing.items():
        numbers[tile.action] += 1
        action = say.name(tile.action)
        yield Page(
            f"collapsing.{name}",
            "collapsing",
            say("reference.collapsing.title", action=action, number=numbers[tile.action]),
            say("reference.collapsing.lead", action=action),
            Art("world/platform_collapsing", glyphs.bonus(tile), colour=theme.LOSS),
            [Paragraph(say("reference.collapsing.text", action=action)), *declared(say, "collapsing", name)],
            (f"action.{tile.action}", "collapsing", "impact"),
        )


def _goals(say: Wording) -> Iterator[Page]:
    for name, goal in say.catalog.goals.items():
        blocks = [*printing(say, "goals", name), Paragraph(say("reference.goal.text", measure=goal.most))]
        if goal.module:
            blocks.append(Paragraph(say("reference.goal.module", name=say(f"module.{goal.module}.name"))))
        yield Page(
            f"goal.{name}",
            "goals",
            say(f"goal.{name}"),
            say("reference.goal.lead", count=goal.vp),
            Art(style.icon_sprite(goal.most), vp=goal.vp, colour=theme.GOLD),
            [*blocks, *fine_points(say, (), [goal.most])],
            ("goals", "game_end"),
        )


def _warp_tiles(say: Wording) -> Iterator[Page]:
    numbers = say.catalog.numbers
    for name, asset in say.catalog.box.warp_tiles.items():
        if name in LOANS:  # Its module's page tells of it.
            continue
        lines = [say("reference.warp_tile.text", vp=style.signed(numbers.warp_vp))]
        if asset.keys() & WORKERS:
            lines.append(say("reference.warp_tile.worker", goods={"water": numbers.warped_worker_water}))
        if "exosuit" in asset:
            lines.append(say("reference.warp_tile.exosuit"))
        yield Page(
            f"warp_tile.{name}",
            "warp_tiles",
            say("reference.warp_tile.title", name=say.name(name)),
            say("reference.warp_tile.lead", goods=asset),
            Art("pieces/warp.harmony", style.goods(asset)),
            [Paragraph(line) for line in lines],
            ("phase.warp", "time_travel", "paradoxes"),
        )


def _breakthroughs(say: Wording) -> Iterator[Page]:
    for name in BREAKTHROUGHS:
        shape, icon = map(say.name, name.split("."))
        exact = [source for source, project in say.catalog.projects.items() if project.exact == name]
        yield Page(
            f"breakthrough.{name}",
            "breakthroughs",
            say("reference.breakthrough.title", shape=shape, icon=icon),
            say("reference.breakthrough.lead", shape=shape, icon=icon, count=say.catalog.box.each_breakthrough),
            Art(f"icons/{name}"),
            [
                Paragraph(say("reference.breakthrough.text", shape=shape)),
                *section(say("reference.breakthrough.exact"), gallery(exact)),
            ],
            ("action.research", "breakthroughs"),
        )
