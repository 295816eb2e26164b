"""A computer player is one function: a game as its seat sees it, and the legal commands, give a command."""

from collections.abc import Callable, Sequence

from game.ai.evaluation import Evaluator
from game.ai.lookahead import ranked
from game.ai.search import search
from game.ai.weights import VP, stored_weights, tuned_weights
from game.core.chance import number
from game.rules import engine
from game.rules.commands import Command
from game.session.game import Game

Player = Callable[[Game, Sequence[Command]], Command]
BLUR = VP  # A beginner cannot tell apart moves that are closer than this.


def _deciding(game: Game) -> int:
    step = engine.decision(game.state)
    if step is None:
        raise ValueError("The game is over, so nobody has a move.")
    return step.act.seat


def play_randomly(game: Game, commands: Sequence[Command]) -> Command:
    """Any legal command, chosen by the seed of the player's view."""
    return commands[number(game.state.seed, "random", 0, len(commands))]


def play_easy(game: Game, commands: Sequence[Command]) -> Command:
    """Rules of thumb, applied roughly."""
    looks = ranked(game.state, commands, Evaluator(game.state, _deciding(game), stored_weights("easy")))
    return max(looks, key=lambda look: look.value + number(game.state.seed, str(look.commands[0]), 0, BLUR)).commands[0]


def play_normal(game: Game, commands: Sequence[Command]) -> Command:
    """The command whose outcome evaluates best, one move ahead."""
    return ranked(game.state, commands, Evaluator(game.state, _deciding(game), tuned_weights(game.state)))[0].commands[
        0
    ]


def play_hard(game: Game, commands: Sequence[Command]) -> Command:
    """The first command of the best line that the search finds."""
    return search(game.state, commands, tuned_weights(game.state)).first.commands[0]


PLAYERS: dict[str, Player] = {"random": play_randomly, "easy": play_easy, "normal": play_normal, "hard": play_hard}


def view_for_computer(game: Game) -> Game:
    """The deciding seat's view. Its secrets are dealt from what lies open, so neither they nor undo sway a choice."""
    state = game.state
    tops = [stack[:1] for stack in state.primary.values()]
    table = f"{state.era} {tops} {state.mine_pool} {state.recruit_pool} {state.timeline[: 1 + state.face_up(2)]}"
    return game.seen_by(_deciding(game), number(0, table, len(game.history), 2**62))


def computer_move(game: Game, player: Player | str) -> Command:
    """What a player, or the level of that name, does in the deciding seat."""
    view = view_for_computer(game)
    return answer(view, player)


def answer(view: Game, player: Player | str) -> Command:
    """The command that a player, or the level of this name, gives to the open decision."""
    commands = view.legal_commands()
    return (PLAYERS[player] if isinstance(player, str) else player)(view, commands)
