from game.rules.commands import Command
from game.ui.table.board.extensions import Badge, Landmark, TableExtension
from game.ui.table.board.view import Prompt
from tests.toys.crystals.rules import Deepen, depth


class CrystalsTable(TableExtension):
    landmarks = (Landmark("dig", "districts/mine"),)

    def badges(self, view, who):
        yield Badge("depth", depth(view.state, who), {})

    def prompt(self, question):
        if not isinstance(question.step, Deepen):
            return None
        button = question.button("deepen", question.say("button.deepen"), Command("deepen"), primary=True)
        return Prompt(question.sentence("deepen"), buttons=[button])


EXTENSION = CrystalsTable()
