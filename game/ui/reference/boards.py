"""The player boards: a page for each, and tables that set them side by side."""

from collections.abc import Callable, Iterator, Sequence

from game.catalog.components import Board, Hex
from game.catalog.vocabulary import COLUMNS, ROWS
from game.session.wording import Wording
from game.ui import descriptions, style
from game.ui.reference.notes import fine_points, printing
from game.ui.reference.page import Art, Block, Page, Paragraph, Table, bullets, section


def _owner(say: Wording, name: str) -> str:
    return next((path for path, own in say.catalog.paths.items() if own.b_side == name != "A"), "")


def title(say: Wording, name: str) -> str:
    """The name of a side of the player board."""
    owner = _owner(say, name)
    return say("reference.board.b", path=say.name(owner)) if owner else say("reference.board.a")


def in_use(say: Wording) -> list[str]:
    """House rules can leave a board that no Path plays on."""
    return [name for name in say.catalog.boards if name == "A" or _owner(say, name)]


def _compared(say: Wording, head: Sequence[object], cells: Callable[[Board], Sequence[str]]) -> list[Block]:
    rows = [[title(say, name), *cells(say.catalog.boards[name])] for name in in_use(say)]
    return [Table([say("reference.column.board"), *map(str, head)], rows)]


def badges(vps: Sequence[int]) -> list[str]:
    """Each number as a VP badge."""
    return [style.points(vp) for vp in vps]


def drops(prices: Sequence[int]) -> list[str]:
    """Each price as an amount of Water."""
    return [style.counted("water", price) for price in prices]


def track(say: Wording, first: int, **rows: Sequence[str]) -> Table:
    """Each row is named by its column heading in the text catalogue."""
    steps = max(map(len, rows.values()))
    return Table(
        [say("reference.column.step"), *map(str, range(first, first + steps))],
        [[say(f"reference.column.{name}"), *cells, *[""] * (steps - len(cells))] for name, cells in rows.items()],
    )


def morale_vp(say: Wording) -> list[Block]:
    """A table of every board's Morale track."""
    head = [*range(1, len(say.catalog.boards["A"].morale_vp) + 1), *_columns(say, "start", "top")]
    return _compared(
        say, head, lambda own: [*badges(own.morale_vp), str(own.morale_start), style.gain({"vp": own.top_morale_vp})]
    )


def supply_prices(say: Wording) -> list[Block]:
    """A table of what Supply costs on every board."""
    return _compared(say, range(1, len(say.catalog.boards["A"].supply_water) + 1), lambda own: drops(own.supply_water))


def time_travel_vp(say: Wording) -> list[Block]:
    """A table of every board's Time Travel track."""
    return _compared(say, range(len(say.catalog.boards["A"].time_travel_vp)), lambda own: badges(own.time_travel_vp))


def _columns(say: Wording, *names: str) -> list[str]:
    return [say(f"reference.column.{name}") for name in names]


def _spot_heads(say: Wording) -> list[str]:
    return [say("reference.column.spot", number=column + 1) for column in range(COLUMNS)]


def spots(say: Wording, row: str) -> list[Block]:
    """A table of what one row's building spots cost on every board."""
    return _compared(say, _spot_heads(say), lambda own: [style.cost(cost) for cost in own.spots[row]])


def bays(say: Wording) -> list[Block]:
    """A table of every board's Exosuit hexes."""

    def cells(own: Board) -> list[str]:
        prices = [style.cost(*bay.pay) for bay in own.hexes if bay.pay]
        return [
            str(len(own.hexes) - len(prices)),
            say("list.comma").join(prices),
            style.gain({"water": own.empty_hex_water}) if own.empty_hex_water else say("reference.cell.none"),
            str(sum(bay.lost for bay in own.hexes)),
        ]

    return _compared(say, _columns(say, "free", "paid", "dry", "lost_count"), cells)


def _bay(say: Wording, number: int, bay: Hex) -> list[str]:
    price = style.cost(*bay.pay) if bay.pay else say("reference.cell.free")
    return [str(number), price, say("reference.cell.lost" if bay.lost else "reference.cell.kept")]


def pages(say: Wording) -> Iterator[Page]:
    """A page for each side of the player board."""
    for name in in_use(say):
        own, owner = say.catalog.boards[name], _owner(say, name)
        rows = [[say.name(row), *(style.cost(cost) for cost in own.spots[row])] for row in ROWS]
        hexes = [_bay(say, number, bay) for number, bay in enumerate(own.hexes, 1)]
        dry = "reference.board.dry" if own.empty_hex_water else "reference.board.no_dry"
        blocks = [
            *printing(say, "boards", name),
            *section(say("reference.board.special"), bullets(descriptions.modifiers(say, own.modifiers))),
            *fine_points(say, own.modifiers),
            *section(say("reference.board.spots"), [Table([say("reference.column.row"), *_spot_heads(say)], rows)]),
            *section(
                say("reference.board.morale"),
                [
                    track(say, 1, vp=badges(own.morale_vp), price=drops(own.supply_water)),
                    Paragraph(say("reference.board.morale_text", step=own.morale_start, count=own.top_morale_vp)),
                ],
            ),
            *section(say("reference.board.time_travel"), [track(say, 0, vp=badges(own.time_travel_vp))]),
            *section(
                say("reference.board.hexes"),
                [
                    Table(_columns(say, "hex", "cost", "lost"), hexes),
                    Paragraph(say(dry, goods={"water": own.empty_hex_water})),
                ],
            ),
        ]
        if owner:
            lead = say("reference.board.lead_b", path=say.name(owner))
            art = Art(f"exosuits/{owner}", colour=style.path_colour(owner))
        else:
            lead, art = say("reference.board.lead_a"), Art("icons/spot")
        yield Page(
            f"board.{name}", "boards", title(say, name), lead, art, blocks, [f"path.{owner}" if owner else "paths"]
        )
