"""The 2020 Chronobot on the table."""

from game.kit.canvas import Tip
from game.kit.geometry import Box
from game.rules.opponents.chronobot_2020 import components
from game.rules.opponents.chronobot_2020.rules import next_space
from game.rules.opponents.shared.cards import about_action
from game.rules.solo import Token
from game.rules.state import State
from game.ui import style
from game.ui.table.board import opponent, outlook
from game.ui.table.board.view import View


class Chronobot2020Table(opponent.OpponentTable):
    """Two circuits. With No Reboot, that space is left out."""

    def look(self, view: View, space: str) -> tuple[str, str]:
        return style.icon_sprite(space), view.say(f"table.short.{space}")

    def action_tip(self, view: View, action: str, *more: str) -> Tip:
        rules, say = components.of(view.state.catalog), view.say
        failure = [say("tip.chronobot.failure", goods={"vp": rules.failure_vp})] * (action != "reboot")
        return Tip(say(f"chronobot.action.{action}"), [about_action(say, rules, action), *more, *failure])

    def space_tip(self, view: View, space: str, *more: str) -> Tip:
        onward = view.say("tip.chronobot.next", bot_action=next_space(view.state, space))
        return self.action_tip(view, space, *more, f"{onward} {view.say('tip.crowd_2020')}")

    def onward(self, state: State, token: Token) -> str:
        return next_space(state, token.space)

    def draw_spaces(self, view: View, box: Box) -> None:
        loops = components.of(view.state.catalog).loops
        onward = {space: next_space(view.state, space) for loop in loops for space in loop}
        opponent.draw_circuits(view, box, onward, (loop[0] for loop in loops))

    def draw_status(self, view: View, box: Box) -> None:
        outlook.draw_turns_owed(view, box)


EXTENSION = Chronobot2020Table()
