"""Phase 5: seats take turns, with Free Actions and then one placement, until all have passed."""

from functools import cache

from game.catalog.modules import UNMANNED
from game.catalog.vocabulary import EMPTY
from game.rules import board, hexes, hooks, solo
from game.rules.abilities import Check, Effect, effect
from game.rules.actions import free, listing, placement
from game.rules.commands import PASS, Command, Refusal, commands_for, refuse
from game.rules.state import State
from game.rules.steps import Act, Decision, SeatIndex, Step, step


def begin(state: State) -> None:
    """Start the Action Rounds with the First Player's turn."""
    if state.opponent:
        solo.automa(state).begin_rounds(state)
    state.push(NextTurn(seat=state.first_seat))


@step("next_turn")
class NextTurn(Step):
    """The turn goes to this seat, or to the next one that has not passed."""

    ends_move = True
    seat: SeatIndex

    def run(self, state: State) -> None:
        if state.seats[0].passed and _rounds_are_over(state):
            return
        who = self.seat
        while state.seats[who].passed:
            who = (who + 1) % len(state.seats)
        if state.opponent and who not in state.players:
            state.push(solo.OpponentTurn(seat=who), NextTurn(seat=(who + 1) % len(state.seats)))
        else:
            state.water_rebate_open = True
            state.push(*_turn_of(who, len(state.seats)))


def _rounds_are_over(state: State) -> bool:
    """Given that the first seat has passed."""
    return not solo.opponent_plays_on(state) if state.opponent else all(seat.passed for seat in state.seats)


@cache
def _turn_of(who: int, seats: int) -> tuple[Step, ...]:
    return Turn(act=Act(who)), EndTurn(seat=who), NextTurn(seat=(who + 1) % seats)


@step("end_turn")
class EndTurn(Step):
    ends_move = True
    seat: SeatIndex

    def run(self, state: State) -> None:
        state.water_rebate_open = False
        state.tell("turn_ended", seat=self.seat)
        state.pause()


@step("turn")
class Turn(Decision):
    always_asked = True
    empty: bool = False  # Valerian was used, so an empty Exosuit must now be placed.

    def follows_move(self, who: int) -> bool:
        return not self.empty

    def candidates(self, state: State) -> list[Command]:
        cards = (card for card in state.seats[self.act.seat].cards if state.catalog.abilities[card].free)
        sources = (free.LEADER, "force", "supply", *state.catalog.tiles, *cards)
        others = (command for command, _ in hooks.OTHER_MOVES.collect(state, self.act.seat))
        return [*placement.every_placement(state), *others, *commands_for("free", sources), PASS]

    def refusal(self, state: State, command: Command) -> Refusal | None:
        who, empty = self.act.seat, command.args[:1] == (EMPTY,)
        if self.empty and not (empty and command.args[1] in state.catalog.main_spaces):
            return refuse("must_place_empty")
        if command.verb == "place":
            return (
                refuse("needs_worker")
                if empty and not self.empty
                else placement.placement_refusal(state, who, *command.args)
            )
        if command.verb == "free":
            return free.free_refusal(state, who, command.args[0])
        return dict(hooks.OTHER_MOVES.collect(state, who)).get(command)

    def choices(self, state: State) -> list[Command]:
        """The same checks as `refusal`, without trying what the seat does not have."""
        who = self.act.seat
        if self.empty:
            return listing.placements(state, who, listing.open_main_spaces(state, who), EMPTY)
        commands = []
        if state.seats[who].active:
            spaces = listing.open_main_spaces(state, who) + listing.open_board_spaces(state, who)
            commands = listing.placements(state, who, spaces)
        if state.modules:
            for figure in dict.fromkeys(hooks.UNMANNED.collect(state, who)):
                commands += listing.placements(state, who, hexes.free_spaces(state), figure)
            commands += [command for command, refusal in hooks.OTHER_MOVES.collect(state, who) if refusal is None]
        commands += free.usable(state, who)
        commands.append(PASS)
        return commands

    def futile(self, state: State, command: Command) -> bool:
        if command.verb == "place":
            return placement.futile(state, self.act.seat, *command.args)
        return command.verb == "free" and free.futile(state, self.act.seat, command.args[0])

    def answer(self, state: State, command: Command) -> None:
        who = self.act.seat
        if command.verb == "place":
            placement.place(state, who, *command.args)
        elif command.verb == "free":
            state.push(self)
            free.use(state, who, command.args[0])
        elif command.verb == "pass":
            state.seats[who].passed = True
            state.tell("passed", seat=who)
        else:
            hooks.OTHER_MOVE.run(state, who, command)


@step("extra_placement")
class ExtraPlacement(Decision):
    """Haulani on the player board, or the Exocrawler on the main board."""

    main_board: bool

    def candidates(self, state: State) -> list[Command]:
        return [command for command in placement.every_placement(state) if command.args[0] not in UNMANNED]

    def refusal(self, state: State, command: Command) -> Refusal | None:
        if (command.args[1] in state.catalog.main_spaces) != self.main_board:
            return refuse("main_board_only" if self.main_board else "player_board_only")
        return placement.placement_refusal(state, self.act.seat, *command.args)

    def choices(self, state: State) -> list[Command]:
        spaces = listing.open_main_spaces if self.main_board else listing.open_board_spaces
        return listing.placements(state, self.act.seat, spaces(state, self.act.seat))

    def futile(self, state: State, command: Command) -> bool:
        return placement.futile(state, self.act.seat, *command.args)

    def answer(self, state: State, command: Command) -> None:
        placement.place(state, self.act.seat, *command.args)


def _needs_placement(name: str) -> Check:
    def refusal(state: State, act: Act, due: int) -> Refusal | None:
        # The Free Action takes its Path marker first, which may leave none for Evacuation.
        on_main_board, empty = name != "place_on_player_board", name == "place_empty_exosuit"
        spaces = (listing.open_main_spaces if on_main_board else listing.open_board_spaces)(state, act.seat)
        if "evacuate" in spaces and board.markers_left(state, act.seat) < 2:
            spaces.remove("evacuate")
        if listing.placements(state, act.seat, spaces, EMPTY * empty, enough=1):
            return None
        return refuse(f"no_placement.{name}")

    return refusal


def _placing(name: str, act: Act) -> Decision:
    if name == "place_empty_exosuit":
        return Turn(act=Act(act.seat), empty=True)
    return ExtraPlacement(act=act, main_board=name == "place_on_main_board")


@effect("place_on_main_board", _needs_placement("place_on_main_board"))
@effect("place_on_player_board", _needs_placement("place_on_player_board"))
def _extra_placement(state: State, this: Effect) -> None:
    state.push(*[_placing(this.name, this.act)] * this.amount)


@effect("place_empty_exosuit", _needs_placement("place_empty_exosuit"))
def _empty_exosuit(state: State, this: Effect) -> None:
    state.steps[:] = [_placing(this.name, this.act) if isinstance(step, Turn) else step for step in state.steps]
