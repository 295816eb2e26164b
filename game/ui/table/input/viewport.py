"""Where the person at the table is looking: at whose board, and how far back in the log."""

from dataclasses import dataclass

from game.kit.canvas import Target

LOG_STEP, LOG_KEPT = 2, 4  # In entries.
PAGE = 3  # A Page key is this many turns of the wheel.


@dataclass
class Viewport:
    pinned: int | None = None  # By a click on its seat.
    peeked: int | None = None  # While the pointer is on its seat.
    log_back: int | None = None  # How many entries the full log is scrolled back, while it is open.
    _entries: int = 0  # In the log.

    def keep_up(self, entries: int, onlooking: bool) -> None:
        """The game has moved. An onlooker goes on reading; whoever is needed is brought back to the present."""
        if not onlooking:
            self.pinned, self.log_back = None, self.log_back and 0
        elif self.log_back:
            self.log_back = max(0, self.log_back + entries - self._entries)
        self._entries = entries

    def board(self, otherwise: int) -> int:
        """The seat whose board is shown: the one under the pointer, the pinned one, or `otherwise`."""
        return next(who for who in (self.peeked, self.pinned, otherwise) if who is not None)

    def pin(self, who: int, own: int | None = None) -> None:
        """Keep a seat's board in view. The pinned seat again, or one's own, lets it go."""
        self.pinned = None if who in (self.pinned, own) else who

    def peek(self, target: Target | None) -> bool:
        """Whether that changes the board in view."""
        before = self.peeked
        self.peeked = int(target.name.removeprefix("seat.")) if target and target.name.startswith("seat.") else None
        return self.peeked != before

    def toggle_log(self) -> None:
        """Open or close the full log."""
        self.log_back = 0 if self.log_back is None else None

    def scroll_log(self, steps: int, entries: int) -> None:
        """Open the full log, or scroll it back or forward within its length."""
        if self.log_back is None:
            self.log_back = 0
        else:
            self.log_back = min(max(self.log_back + LOG_STEP * steps, 0), max(entries - LOG_KEPT, 0))
