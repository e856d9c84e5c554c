"""Cheapest routes, and distances to every cell, over a grid of costs.

>>> import mazebench
>>> mazebench.route([[1, 9, 1], [1, 0, 1], [1, 1, 1]], (0, 0), (2, 2)).cost
4.0

Every search releases the interpreter's lock, and any number of threads may run one. The module
`mazebench.graph` stands in for `skimage.graph`.
"""
from __future__ import annotations

from typing import NamedTuple

import numpy
from numpy.typing import ArrayLike, NDArray

from . import _library, graph
from ._arguments import checked_costs, checked_diagonal, checked_place, checked_places

__all__ = ["Prepared", "Route", "distances", "graph", "prepare", "route"]
__version__ = "2.0.0"


class Route(NamedTuple):
    """A cheapest route.

    `cost` is the sum of its moves' costs. `cells` has the shape (n, 2): the row and the column of
    each cell, from the start to the goal.
    """

    cost: float
    cells: NDArray[numpy.intp]


def route(cost: ArrayLike, start: ArrayLike, goal: ArrayLike, moves: int | None = None,
          diagonal: float | None = None, cut_corners: bool | None = None) -> Route | None:
    """Returns a cheapest route from `start` to `goal`, or None if there is none.

    Args:
        cost: A two-dimensional array of what it costs to enter each cell. Zero or less, inf, NaN
            and masked cells are walls. An array of uint8, of uint16 or of fractions in float64 is
            read in place, so no other thread may change it during the call.
        start: A (row, column). Its own cost is not counted.
        goal: A (row, column).
        moves: 4, the default, or 8 to allow diagonal moves. The next two arguments are only for
            those, and are refused unless `moves` is given.
        diagonal: What a diagonal move costs, as a multiple of the cell entered; 1 at least.
            The default is the square root of 2. If all costs are whole numbers up to 65,535, that
            is taken as 577/408.
        cut_corners: Whether a diagonal move is allowed even if a cell beside it is a wall. By
            default it is not.

    Raises:
        TypeError, ValueError: An argument is not as described.
        IndexError: The start or the goal is outside the grid.
        MemoryError: The search needs more memory than there is.

    >>> cost = numpy.array([[1, 9, 1],
    ...                     [1, 0, 1],
    ...                     [1, 1, 1]])
    >>> found = route(cost, (0, 0), (2, 2))
    >>> found.cost, found.cells.tolist()
    (4.0, [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2]])
    >>> route(cost, (0, 0), (2, 2), moves=8, diagonal=1.5, cut_corners=True).cost
    3.5
    >>> print(route(cost, (0, 0), (1, 1)))
    None
    """
    ratio = checked_diagonal(moves, diagonal, cut_corners)
    grid = checked_costs(cost)
    found = _library.find_route(grid, ratio, bool(cut_corners),
                                checked_place("start", start, grid.shape),
                                checked_place("goal", goal, grid.shape))
    return None if found is None else Route(*found)


def distances(cost: ArrayLike, starts: ArrayLike, moves: int | None = None,
              diagonal: float | None = None,
              cut_corners: bool | None = None) -> NDArray[numpy.float64]:
    """Returns the cost of reaching each cell from the nearest start, with inf where there is none.

    `starts` is a list of (row, column), an array of shape (n, 2), or one (row, column). A start on
    a wall is ignored. The other arguments, and the errors, are those of `route`.

    >>> distances([[1, 9, 1],
    ...            [1, 0, 1]], [(0, 0), (1, 2)]).tolist()
    [[0.0, 9.0, 1.0], [1.0, inf, 0.0]]
    """
    ratio = checked_diagonal(moves, diagonal, cut_corners)
    grid = checked_costs(cost)
    return _library.find_distances(grid, ratio, bool(cut_corners),
                                   checked_places("starts", starts, grid.shape))


class Prepared:
    """A grid that `prepare` has made ready for many routes."""

    def __init__(self, grid: _library.PreparedGrid, shape: tuple[int, ...]) -> None:
        self._grid, self._shape = grid, shape

    def route(self, start: ArrayLike, goal: ArrayLike) -> Route | None:
        """Returns a route that costs the same as that of `mazebench.route`, or None."""
        found = self._grid.find_route(checked_place("start", start, self._shape),
                                      checked_place("goal", goal, self._shape))
        return None if found is None else Route(*found)


def prepare(cost: ArrayLike, moves: int | None = None, diagonal: float | None = None,
            cut_corners: bool | None = None) -> Prepared:
    """Copies a grid, and makes it ready for many routes. The arguments are those of `route`.

    It takes any grid, but helps only one with moves=8, no cut corners and costs that are all 1.
    Beside the copy, it takes at most about a second and 32 MB.

    >>> prepare([[1, 1], [0, 1]], moves=8).route((0, 0), (1, 1)).cost
    2.0
    """
    ratio = checked_diagonal(moves, diagonal, cut_corners)
    grid = checked_costs(cost)
    return Prepared(_library.PreparedGrid(grid, ratio, bool(cut_corners)), grid.shape)
