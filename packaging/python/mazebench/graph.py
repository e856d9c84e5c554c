"""Stands in for the route finder of `skimage.graph`, with its rules, arguments and exceptions.

>>> from mazebench.graph import route_through_array
>>> cells, cost = route_through_array([[1, 3], [10, 12]], (0, 0), (1, 1), fully_connected=False)
>>> cells, float(cost)
([(0, 0), (0, 1), (1, 1)], 9.5)

A cost of 0 is free, and a negative, infinite or NaN one is a wall. Of several equally cheap routes,
these may give another than scikit-image does.
"""
from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from typing import Any

import numpy
from numpy.typing import ArrayLike, NDArray

from . import _library
from ._arguments import MOST_CELLS

__all__ = ["MCP", "MCP_Geometric", "route_through_array"]

MOST_DIMENSIONS = 32
MOST_OFFSETS = 32767

Place = tuple[int, ...]


class MCP:
    """Finds cheapest routes through an array of any dimensions. A route costs its cells' sum.

    Args:
        costs: What each cell costs. An array of float64 is read in place by `find_costs`, so a
            change to it is seen by the next call.
        offsets: The moves, each as what it adds to a cell's coordinates.
        fully_connected: Without `offsets`, whether the moves include the diagonal ones.
        sampling: The distance between cells along each axis. Only `MCP_Geometric` uses it.

    Attributes:
        offsets: The moves, as an array with a row for each.
    """

    _takes_mean = False

    def __init__(self, costs: ArrayLike, offsets: ArrayLike | None = None,
                 fully_connected: bool = True, sampling: Sequence[float] | None = None) -> None:
        array = _checked_costs(costs)
        spacing = _checked_sampling(sampling, array.ndim)
        self.offsets = _neighbours(array.ndim, fully_connected) if offsets is None else \
            _checked_offsets(offsets, array.ndim)
        lengths = numpy.ones(len(self.offsets))
        if self._takes_mean:
            if (abs(self.offsets.astype(int)) > 1).any():
                raise ValueError("all offset components must be 0, 1, or -1")
            lengths = numpy.sqrt(((spacing * self.offsets) ** 2).sum(axis=1))
        self._shape = array.shape
        self._space = _library.Space(array, self.offsets, lengths, self._takes_mean)
        self._reset()

    def _reset(self) -> None:
        self._field: tuple[NDArray[Any], ...] = ()

    def goal_reached(self, index: int, cumcost: float) -> int:
        """scikit-image calls this for every cell. Here, overriding it is refused."""
        return 0

    def find_costs(self, starts: Iterable[Sequence[int]],
                   ends: Iterable[Sequence[int]] | None = None, find_all_ends: bool = True,
                   max_coverage: float = 1.0, max_cumulative_cost: float | None = None,
                   max_cost: float | None = None
                   ) -> tuple[NDArray[numpy.float64], NDArray[numpy.int16]]:
        """Returns each cell's cost from the nearest start, and the move by which it is entered.

        With `ends`, the search stops once it has them all, or with `find_all_ends=False` the
        cheapest. A cell that it has not reached costs inf. A move is an index into `offsets`, -1
        for a start, or -2 for a cell that is not reached. The last three arguments are not
        supported.
        """
        if getattr(self.goal_reached, "__func__", None) is not MCP.goal_reached:
            raise NotImplementedError("goal_reached cannot be overridden: use `ends` to stop early")
        for name, is_given in (("max_coverage", max_coverage != 1),
                               ("max_cumulative_cost", max_cumulative_cost is not None),
                               ("max_cost", max_cost is not None)):
            if is_given:
                raise NotImplementedError(f"{name} is not supported: use `ends` to stop early")
        first = self._numbers("start", starts)
        if not first.size:
            raise ValueError("there are no start points")
        last = first[:0] if ends is None else self._numbers("end", ends)
        if ends is not None and not last.size:  # all of them have been found at once
            last = first[:1]
        self._reset()
        costs, moves = numpy.empty(self._shape), numpy.empty(self._shape, numpy.int16)
        found = self._space.search(first, last, not find_all_ends, (costs, moves))
        if found and not find_all_ends:  # other ends may be just as cheap
            costs.flat[last[last != found[1][-1]]] = numpy.inf
        self._field = costs, moves
        return costs, moves

    def traceback(self, end: Sequence[int]) -> list[Place]:
        """Returns the cells from a start to `end`, by the latest call of `find_costs`."""
        if not self._field:
            raise Exception("find_costs() must be run before traceback()")
        return self._places(self._space.trace(self._field, int(self._numbers("end", [end])[0])))

    def _numbers(self, name: str, places: Iterable[Sequence[int]]) -> NDArray[numpy.uint32]:
        """A negative coordinate counts from the end."""
        numbers = []
        for place in places:
            number, is_inside = 0, len(place) == len(self._shape)
            for coordinate, length in zip(map(int, place), self._shape):
                is_inside &= -length <= coordinate < length
                number = number * length + coordinate + (length if coordinate < 0 else 0)
            if not is_inside:
                raise ValueError(f"{name} points must all be within the costs array, but {place} "
                                 f"is outside the shape {self._shape}")
            numbers.append(number)
        return numpy.array(numbers, numpy.uint32)

    def _places(self, found: _library.Found | None) -> list[Place]:
        if found is None:
            raise ValueError("no minimum-cost path was found to the specified end point")
        return list(zip(*(axis.tolist()
                          for axis in numpy.unravel_index(found[1][:, 0], self._shape))))


class MCP_Geometric(MCP):
    """The same as `MCP`, but a move costs its length times the mean of its two cells."""

    _takes_mean = True


def route_through_array(array: ArrayLike, start: Iterable[int], end: Iterable[int],
                        fully_connected: bool = True,
                        geometric: bool = True) -> tuple[list[Place], numpy.float64]:
    """Returns the cells of a cheapest route, and its cost. It raises ValueError if there is none.

    With `geometric` the rule is that of `MCP_Geometric`, and otherwise that of `MCP`.
    """
    start, end = tuple(start), tuple(end)
    finder = (MCP_Geometric if geometric else MCP)(array, fully_connected=fully_connected)
    found = finder._space.search(finder._numbers("start", [start]), finder._numbers("end", [end]),
                                 needs_one_end=True)
    cells = finder._places(found)
    if any(isinstance(coordinate, (float, numpy.floating)) for coordinate in end):
        raise IndexError(f"end must be made of integers, but it is {end}")
    return cells, numpy.float64(found[0] if found else numpy.inf)


def _checked_costs(costs: ArrayLike) -> NDArray[numpy.float64]:
    array = numpy.asarray(costs)
    if not numpy.can_cast(array.dtype, numpy.float64):
        raise TypeError(f"costs must hold numbers that fit float64, but its dtype is {array.dtype}")
    if not 1 <= array.ndim <= MOST_DIMENSIONS:
        raise ValueError(f"costs must have from 1 to {MOST_DIMENSIONS} dimensions")
    if array.size > MOST_CELLS:
        raise ValueError(f"costs has {array.size:,} cells, and the limit is {MOST_CELLS:,}")
    return numpy.require(array, numpy.float64, "A")


def _checked_sampling(sampling: Sequence[float] | None, dimensions: int) -> NDArray[numpy.float64]:
    if sampling is None:
        return numpy.ones(dimensions)
    if not isinstance(sampling, (list, tuple)):
        raise ValueError(f"sampling must be a tuple or a list, not {type(sampling).__name__}")
    spacing = numpy.array(sampling, numpy.float64)
    if spacing.shape != (dimensions,) or not numpy.isfinite(spacing).all():
        raise ValueError(f"sampling needs a finite number for each of the {dimensions} dimensions")
    return spacing


def _checked_offsets(offsets: ArrayLike, dimensions: int) -> NDArray[numpy.int8]:
    array = numpy.array(list(offsets) if isinstance(offsets, Iterable) else offsets, numpy.int64)
    if array.shape[1:] != (dimensions,) or not 1 <= len(array) <= MOST_OFFSETS:
        raise ValueError(f"offsets must be from 1 to {MOST_OFFSETS:,} moves, each of {dimensions} "
                         "numbers")
    if (array != array.astype(numpy.int8)).any():
        raise ValueError("an offset must be from -128 to 127")
    return array.astype(numpy.int8)


def _neighbours(dimensions: int, fully_connected: bool) -> NDArray[numpy.int8]:
    """In ascending order."""
    if not fully_connected:
        axes = numpy.eye(dimensions, dtype=numpy.int8)
        return numpy.concatenate([-axes, axes[::-1]])
    if 3**dimensions > MOST_OFFSETS:
        raise ValueError(f"a cell has over {MOST_OFFSETS:,} neighbours in {dimensions} dimensions")
    return numpy.array([move for move in itertools.product((-1, 0, 1), repeat=dimensions)
                        if any(move)], numpy.int8)
