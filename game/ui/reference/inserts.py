"""Tables and lists made from the catalog. A written page asks for one with a line `= NAME ARGUMENT`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from game.catalog.components import Ability
from game.catalog.difficulty import options_of
from game.catalog.editions import catalog_for
from game.catalog.vocabulary import CAPITAL, CUBES, WORKERS
from game.core.text import joined, sentences
from game.rules import dice
from game.rules.abilities import motivates, specialist, worker_refusal
from game.rules.hexes import FULL_TABLE
from game.rules.steps import Act
from game.session.results.challenges import ladder
from game.session.wording import Wording
from game.ui import descriptions, style
from game.ui.reference import boards
from game.ui.reference.extensions import extensions
from game.ui.reference.notes import operations, printing
from game.ui.reference.page import Block, Faces, Paragraph, Table, bullets, gallery, section

OWNED = ("building.", "superproject.", "leader.")


def headed_table(say: Wording, columns: str, rows: list[list[str]]) -> list[Block]:
    """A table whose headings are these entries under `reference.column`."""
    return [Table([say(f"reference.column.{name}") for name in columns.split()], rows)]


def _named(say: Wording, piece: str) -> str:
    return f"{style.glyph(piece)} {say.name(piece)}"


def ability(say: Wording, action: str) -> list[Block]:
    """What an action does, in words."""
    return [*printing(say, "actions", action), *bullets(descriptions.ability(say, say.catalog.actions[action]))]


def hexes(say: Wording, action: str) -> list[Block]:
    """A table of an action's hexes and their prices."""
    prices = say.catalog.actions[action].hexes
    rows = [
        [str(number), style.cost({"water": water}) if water else say("reference.cell.free")]
        for number, water in enumerate(prices, 1)
    ]
    if action == "mine":
        cubes = say.catalog.pools.mine_hexes
        return headed_table(
            say, "hex cost gives", [[*row, say.item(cube)] for row, cube in zip(rows, cubes, strict=False)]
        )
    if action in CAPITAL:
        when = [*[say("reference.cell.always")] * (len(rows) - 1), say("reference.cell.full_table", count=FULL_TABLE)]
        return headed_table(say, "hex cost players", [[*row, cell] for row, cell in zip(rows, when, strict=True)])
    sides = (say("reference.cell.left"), say("reference.cell.right"))
    return headed_table(say, "hex cost", [[side, row[1]] for side, row in zip(sides, rows, strict=False)])


def _placements(say: Wording) -> dict[str, Ability]:
    """A module's action that asks for a Genius is meant for that module's own Exosuits."""
    actions = say.catalog.actions.items()
    return {name: own for name, own in actions if own.worker and not (own.module and own.worker == ("genius",))}


def who_goes(say: Wording) -> list[Block]:
    """A table of which Worker may take which action, and which does better."""

    def cell(action: Ability, worker: str) -> str:
        if worker_refusal(action, Act(0, worker=worker)):
            return style.glyph("cross")
        best = f" {say('reference.cell.better')}" * bool(specialist(action, worker))
        return style.glyph("check") + best + f" {style.glyph('motivated')}" * motivates(action, worker)

    rows = [[say.name(name), *(cell(own, worker) for worker in WORKERS)] for name, own in _placements(say).items()]
    return [Table([say("reference.column.action"), *(_named(say, worker) for worker in WORKERS)], rows)]


def worker(say: Wording, kind: str) -> list[Block]:
    """Where one type of Worker may go, and where it does better."""
    actions, lines = _placements(say), []
    for key, admitted in (("goes", True), ("barred", False)):
        if names := [
            say.name(name)
            for name, own in actions.items()
            if (worker_refusal(own, Act(0, worker=kind)) is None) == admitted
        ]:
            lines.append(say(f"reference.worker.{key}", names=joined(names)))
    for name, own in actions.items():
        if specialist(own, kind):
            effect = descriptions.ability(say, Ability(specialist=own.specialist), kind)
            lines.append(say("reference.worker.best", source=name, effect=" ".join(effect)))
        if motivates(own, kind):
            lines.append(say("reference.worker.motivated", source=name))
    return bullets([*lines, say("tip.pool.bonus", costs=say.catalog.pools.recruit_bonus[kind])])


def recruit_bonus(say: Wording) -> list[Block]:
    """A table of the bonus for recruiting each type of Worker."""
    bonuses = say.catalog.pools.recruit_bonus
    return headed_table(say, "worker bonus", [[_named(say, kind), say.alternatives(bonuses[kind])] for kind in WORKERS])


def cards(say: Wording, deck: str) -> list[Block]:
    """A table of the Recruit or Mine deck's cards."""

    def shows(card: tuple[str, ...]) -> list[str]:
        return [" ".join(map(style.glyph, card)), Wording(say.catalog, ()).goods(Counter(card))]

    rows = [[str(number), *shows(card)] for number, card in enumerate(getattr(say.catalog.pools, deck), 1)]
    return [Table([say("reference.column.card"), say("reference.column.holds"), ""], rows)]


def stock(say: Wording) -> list[Block]:
    """A table of how many of each piece the box holds."""
    box, endless = say.catalog.box, say("reference.cell.no_limit")
    rows = [[_named(say, piece), str(say.catalog.stock.get(piece, endless))] for piece in box.supply]
    rows += [
        [say("measure.breakthroughs"), say("reference.cell.each", count=box.each_breakthrough)],
        [say("reference.page.exosuits.title"), say("reference.cell.per_path", count=box.exosuits)],
        *([name, endless] for name in (say.name("cores"), say.name("vp"), say("tip.paradoxes.title"))),
        [say("measure.anomalies"), endless],
    ]
    return headed_table(say, "piece limit", rows)


def die(say: Wording, name: str) -> list[Block]:
    """The faces of a die."""

    def shown(face: int | str) -> str:
        for extension in extensions().values():
            if name in extension.die_faces:
                return extension.die_faces[name](face)
        return f"symbol.{face}" if name == "icon" else str(face)

    return [Faces([shown(face) for face in dice.faces(say.catalog, name)])]


def _owned(say: Wording) -> dict[str, Ability]:
    return {source: own for source, own in say.catalog.abilities.items() if source.startswith(OWNED)}


def sources(say: Wording, item: str) -> list[Block]:
    """A gallery of the tiles and Leaders that give an item."""

    def gives(this: Ability) -> bool:
        gained = {name for operation in operations(this) for gain in operation.gain for name in gain} | {this.gain_x}
        return item in gained or (item in CUBES and "cube" in gained)

    return section(say("reference.more_from"), gallery([name for name, own in _owned(say).items() if gives(own)]))


def free_actions(say: Wording) -> list[Block]:
    """A gallery of everything that gives a Free Action."""
    actions = [f"action.{name}" for name, own in say.catalog.actions.items() if own.free]
    sides = [f"board.{name}" for name in boards.in_use(say) if "free_supply" in say.catalog.boards[name].modifiers]
    return gallery([*actions, *(name for name, own in _owned(say).items() if own.free), *sides])


def revised(say: Wording) -> list[Block]:
    """Whichever edition is being played, this tells how the two printed ones differ."""
    old, new = catalog_for(), catalog_for("revised")
    say = replace(say, catalog=new)
    changes = {
        **{
            say(f"name.evacuation.{n}"): descriptions.evacuation_card(say, n)[1:2]
            for n in new.evacuations
            if new.evacuations[n] != old.evacuations[n]
        },
        **{
            say.name(f"building.{n}"): descriptions.ability(say, own)
            for n, own in new.buildings.items()
            if own != old.buildings[n]
        },
        **{
            boards.title(say, n): descriptions.modifiers(say, own.modifiers)
            for n, own in new.boards.items()
            if own != old.boards[n]
        },
        **{
            say.name(f"leader.{n}"): descriptions.ability(say, own)
            for n, own in new.leaders.items()
            if own != old.leaders[n]
        },
    }
    return [
        Paragraph(say("reference.labelled", label=name, text=" ".join(lines)), True) for name, lines in changes.items()
    ]


def options(say: Wording, opponent: str) -> list[Block]:
    """A table of an opponent's options."""
    rows = [
        [say(f"option.{name}.name"), say(f"option.{name}.about"), say(f"module.{module}.name") if module else ""]
        for name, (_, module) in options_of(opponent).items()
    ]
    if any(module for *_, module in rows):
        return headed_table(say, "option effect needs", rows)
    return headed_table(say, "option effect", [row[:2] for row in rows])


def rungs(say: Wording) -> list[Block]:
    """A table of the ladder's challenges."""
    rows = [
        [say(f"ladder.{name}.name"), rung.challenge.title(), rung.challenge.details(), str(round(rung.mean_score / 10))]
        for name, rung in ladder().items()
    ]
    return headed_table(say, "rung opponent options mean", rows)


def icons(say: Wording) -> list[Block]:
    """The key to the icons."""
    prefix = "reference.icon."
    named = (
        *WORKERS,
        "water",
        "cores",
        *CUBES,
        "neutronium",
        "vp",
        *(name for name in say.catalog.actions if name != "anomaly"),
    )
    meanings = {key.removeprefix(prefix): text for key, text in sentences().items() if key.startswith(prefix)}
    meanings |= {name: say.name(name) for name in named}
    return headed_table(say, "icon meaning", [[style.glyph(name), text] for name, text in meanings.items()])


INSERTS: dict[str, Callable[..., list[Block]]] = {
    insert.__name__: insert
    for insert in (
        ability, hexes, who_goes, worker, recruit_bonus, cards, stock, die, sources, free_actions, revised,
        options, rungs, icons,
        boards.morale_vp, boards.supply_prices, boards.time_travel_vp, boards.spots, boards.bays,
    )
}  # fmt: skip
