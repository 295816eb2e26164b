from game.rules.commands import Command
from game.ui.table.board import main_board
from game.ui.table.board.extensions import Badge, TableExtension
from game.ui.table.board.view import Prompt
from tests.toys.crystals.rules import Deepen, depth


class CrystalsTable(TableExtension):
    side_width = 130

    def draw_side(self, view, box):
        main_board.draw_hex_pool(view, box.cut_bottom(130)[0], "dig")

    def badges(self, view, who):
        yield Badge("depth", depth(view.state, who), {})

    def prompt(self, question):
        if not isinstance(question.step, Deepen):
            return None
        button = question.button("deepen", question.say("button.deepen"), Command("deepen"), primary=True)
        return Prompt(question.sentence("deepen"), buttons=[button])


EXTENSION = CrystalsTable()
