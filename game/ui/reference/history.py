"""Where the reader is, and the way back."""

from dataclasses import dataclass, field, replace

MOST_KEPT = 100


@dataclass(frozen=True)
class Place:
    page: str
    query: str = ""
    top: int | None = 0  # The first strip in view; None until it has been brought to what was searched for.
    previewed: bool = False  # Typing brought it up, and the reader has not chosen it.


@dataclass
class History:
    here: Place
    behind: list[Place] = field(default_factory=list)

    def go(self, place: Place) -> None:
        """Typing a word leaves one step to go back, however many pages it brought up on the way."""
        stays = self.here.previewed and (place.previewed or place.page == self.here.page)
        if not stays and (place.page, place.query) != (self.here.page, self.here.query):
            self.behind = [*self.behind, self.here][-MOST_KEPT:]
        self.here = place

    def back(self) -> None:
        """Return to the page before, if there is one."""
        if self.behind:
            self.here = self.behind.pop()

    def scroll_to(self, top: int) -> None:
        """Remember how far the current page is scrolled."""
        self.here = replace(self.here, top=top)
