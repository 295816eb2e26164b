"""Where everything lies on the table."""

from typing import NamedTuple

from game.kit.geometry import DESIGN, Box, Point

SIDE, GAP = 326, 8
ISLAND = (320, 222)
# Round the ring, clockwise from the top, as offsets from the Machine.
PLACES = ((0, -272), (356, -206), (460, 30), (186, 272), (-186, 272), (-460, 30), (-356, -206))
FIGURE, TOKEN, CUBE, THUMB = (66, 92), 46, 30, (44, 58)


class Layout(NamedTuple):
    headquarters: Box
    missions: Box
    log: Box
    tile: Box
    ring: Box
    prompt: Box
    hand: Box
    inspector: Box
    team: Box
    buttons: Box

    def island(self, era: int) -> Box:
        """An era, with all that stands on it."""
        return self.ring.middle(*ISLAND).moved(*PLACES[era])

    @property
    def machine(self) -> Box:
        return self.ring.middle(290)

    def pod(self, era: int) -> Box:
        """Where Dr. Foo hovers over an era."""
        return Box(self.island(era).right - 84, self.island(era).y + 56, 90, 90)

    def plate(self, era: int) -> Box:
        """The strip under an era with its name, rifts and energy."""
        return self.island(era).cut_bottom(40)[0].inset(6, 0)

    def sockets(self, era: int) -> list[Box]:
        """An era's three places for rifts."""
        return Box(self.plate(era).x + 152, self.plate(era).y, 94, 40).spread(3, CUBE, gap=1)

    def energy(self, era: int) -> Box:
        """Its energy cube and count."""
        return self.plate(era).cut_right(60)[0]

    def badge(self, era: int) -> Box:
        """Its mission tile or vortex."""
        return Box(self.island(era).x + 6, self.island(era).y + 6, 54, 54)

    def figures(self, era: int, count: int) -> list[Box]:
        """The agents stand behind the clones."""
        island = self.island(era)
        return Box(island.x + 64, island.y + 56, 180, FIGURE[1]).spread(count, *FIGURE, gap=0)

    def tokens(self, era: int, count: int) -> list[Box]:
        """One for each kind of clone."""
        island = self.island(era)
        return Box(island.x + 14, island.y + 139, 292, TOKEN).spread(count, TOKEN, gap=2)

    def thumbs(self, era: int, count: int) -> list[Box]:
        """The cards on offer."""
        island = self.island(era)
        return Box(island.x + 76, island.y + 2, 238, THUMB[1]).spread(count, *THUMB, gap=3, align=1)

    def falling(self, era: int, count: int) -> list[Point]:
        """Rifts that have yet to land."""
        return [cube.centre for cube in self.island(era).moved(0, -30).inset(70, 0).spread(count, 42, gap=0)]


def layout(screen: Box) -> Layout:
    """A window of another shape shows more of the sky."""
    left, rest = screen.middle(*DESIGN).inset(GAP, 6).cut_left(SIDE, 4)
    right, middle = rest.cut_right(SIDE, 4)
    headquarters, left = left.cut_top(178, GAP)
    missions, left = left.cut_top(312, GAP)
    tile, log = left.cut_bottom(300, GAP)
    hand, middle = middle.cut_bottom(240, 6)
    prompt, ring = middle.cut_bottom(54, 2)
    inspector, right = right.cut_top(420, GAP)
    buttons, team = right.cut_bottom(168, GAP)
    return Layout(
        headquarters, missions, log, tile, ring, prompt.inset(4, 0), hand.inset(4, 0), inspector, team, buttons
    )
