"""Rectangles in design units: a 1920x1080 window is exactly that many units, and others are scaled to fit."""

from typing import NamedTuple

DESIGN = (1920, 1080)
Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        """A box centred on a point; square if it has no height."""
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and height."""
        return self.x + self.w * across, self.y + self.h * down

    def hexagon(self) -> list[Point]:
        """The corners of the flat-topped hexagon that fits the box."""
        return [self.at(x, y) for x, y in ((0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1))]

    def holds(self, point: Point) -> bool:
        """Whether the point is inside."""
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def contains(self, other: "Box") -> bool:
        """Whether the other box lies wholly inside."""
        return self.x <= other.x and self.y <= other.y and other.right <= self.right and other.bottom <= self.bottom

    def overlap(self, other: "Box") -> float:
        """The area that two boxes share."""
        across = min(self.right, other.right) - max(self.x, other.x)
        return max(across, 0) * max(min(self.bottom, other.bottom) - max(self.y, other.y), 0)

    def inset(self, x: float, y: float | None = None) -> "Box":
        """The box with a margin taken off each side."""
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def moved(self, x: float, y: float) -> "Box":
        """The box shifted by this much."""
        return Box(self.x + x, self.y + y, self.w, self.h)

    def middle(self, w: float, h: float | None = None) -> "Box":
        """A box of this size with the same centre."""
        return Box.around(self.centre, w, h)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip, then the rest."""
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the right, and what is left."""
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the top, and what is left."""
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the bottom, and what is left."""
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        """The box split into equal columns."""
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        """The box split into equal rows."""
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """The box split into equal cells, row by row."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def spread(self, count: int, w: float, h: float | None = None, gap: float = 4, align: float = 0.5) -> list["Box"]:
        """A row of pieces, which overlap when they would not otherwise fit."""
        h = w if h is None else h
        stride = min(w + gap, (self.w - w) / (count - 1)) if count > 1 else 0
        left = self.x + (self.w - w - stride * (count - 1)) * align
        return [Box(left + i * stride, self.y + (self.h - h) / 2, w, h) for i in range(count)]
