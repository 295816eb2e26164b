"""The 2017 Chronobot on the table."""

from game.catalog.vocabulary import ROWS
from game.core.text import joined
from game.kit.canvas import Tip
from game.kit.geometry import Box
from game.rules.opponents.chronobot import components
from game.rules.opponents.chronobot.state import level
from game.rules.solo import Token
from game.rules.state import State
from game.ui import style
from game.ui.table.board import opponent, outlook, tracks
from game.ui.table.board.view import View


class ChronobotTable(opponent.OpponentTable):
    """Three circuits, and a Morale track."""

    def look(self, view: View, space: str) -> tuple[str, str]:
        action = components.of(view.state.catalog).spaces[space].action
        return style.icon_sprite(action), view.say(f"table.short.{action}")

    def action_tip(self, view: View, action: str, *more: str) -> Tip:
        rules, say = components.of(view.state.catalog), view.say
        failure = say("tip.chronobot.failure", goods=level(view.state.catalog, view.state.difficulty).failure)
        about = say(
            f"tip.chronobot.{'building' if action in ROWS else action}",
            buildings=rules.most_buildings,
            superprojects=rules.most_superprojects,
            goods=rules.water,
            more_goods=rules.early_superproject,
            water=rules.anomaly_water,
            hires=joined(map(say.name, rules.worker_priority)),
            digs=joined(map(say.name, rules.resource_priority)),
        )
        return Tip(say(f"chronobot.action.{action}"), [about, *more, *[failure] * (action != "water")])

    def space_tip(self, view: View, space: str, *more: str) -> Tip:
        spaces = components.of(view.state.catalog).spaces
        onward = view.say("tip.chronobot.next", bot_action=spaces[spaces[space].next].action)
        return self.action_tip(view, spaces[space].action, *more, f"{onward} {view.say('tip.crowd')}")

    def onward(self, state: State, token: Token) -> str:
        return components.of(state.catalog).spaces[token.space].next

    def draw_spaces(self, view: View, box: Box) -> None:
        rules = components.of(view.state.catalog)
        opponent.draw_circuits(view, box, {name: space.next for name, space in rules.spaces.items()}, rules.tokens)

    def draw_status(self, view: View, box: Box) -> None:
        outlook.draw_turns_owed(view, box)

    def subtitle(self, view: View) -> str:
        return view.say("table.level", level=view.say(f"new_game.level.{view.state.difficulty[0]}"))

    def draw_own_track(self, view: View, box: Box, who: int) -> None:
        rules = components.of(view.state.catalog)
        tracks.morale(view, box, who, rules.morale_vp, rules.supply_water)


EXTENSION = ChronobotTable()
