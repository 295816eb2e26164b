"""Sends a person's commands to the game and takes them back, asking first where that is called for."""

from collections.abc import Callable
from functools import partial

from game.rules.commands import PASS, Command
from game.session.profile.settings import Settings
from game.session.wording import Wording
from game.ui.table.controller import confirmations
from game.ui.table.controller.play import Play, Undo

Confirm = Callable[[str, str, Callable[[], None]], None]  # The question, the label for yes, and what yes does.


class CommandSender:
    def __init__(
        self, play: Play, settings: Settings, say: Wording, confirm: Confirm, refuse: Callable[[str], None]
    ) -> None:
        self._play, self._settings, self.say, self._confirm, self._refuse = play, settings, say, confirm, refuse
        self._follow_ups: tuple[Command, ...] = ()

    def send(self, command: Command, *follow_ups: Command) -> None:
        """Make a move and its follow-ups, asking first if it looks like a slip."""
        if self._settings.confirmations and (caution := confirmations.before_command(self._play, command, self.say)):
            label = self.say("button.pass_anyway" if command == PASS else "button.do_anyway")
            self._confirm(caution, label, partial(self._commit, command, follow_ups, final=command == PASS))
        else:
            self._commit(command, follow_ups)

    def _commit(self, command: Command, follow_ups: tuple[Command, ...], final: bool = False) -> None:
        """A drop can answer a later question too, such as which Anomaly; that answer waits until it is asked.

        A pass that has been confirmed is `final`: End turn would only ask the same again.
        """
        play, waiting = self._play, follow_ups or self._follow_ups
        play.command(command, final)
        self._follow_ups = waiting if play.asked and play.asked.kind == "pay" else ()
        if waiting and play.asked and waiting[0] in play.game.legal_commands():
            self._commit(waiting[0], waiting[1:])

    def undo(self) -> None:
        """Take back the last move by a person, asking first if it was another's or revealed something."""
        if not (undo := self._play.next_undo()):
            self._refuse(self.say("refused.nothing_to_undo"))
        elif caution := confirmations.before_undo(undo, self.say):
            self._confirm(caution, self.say("button.undo"), partial(self._take_back, undo))
        else:
            self._take_back(undo)

    def _take_back(self, undo: Undo) -> None:
        self._follow_ups = ()
        self._play.undo(undo)

    def redo(self) -> None:
        """Make the undone move again, or say that there is none."""
        if self._play.game.can_redo:
            self._play.redo()
        else:
            self._refuse(self.say("refused.nothing_to_redo"))
