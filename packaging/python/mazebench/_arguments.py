"""Checks a caller's arguments, and brings them into the forms that the C library reads."""
from __future__ import annotations

import numbers
import operator
from typing import Any

import numpy
from numpy.typing import NDArray

MOST_COST = 65535
MOST_CELLS = 400_000_000
MOST_RATIO = 1000
WHOLE_TYPES = (numpy.dtype(numpy.uint8), numpy.dtype(numpy.uint16))
SAMPLE_SIDE = 32
CELLS_AT_ONCE = 1 << 15


def checked_diagonal(moves: Any, diagonal: Any, cut_corners: Any) -> float:
    """Returns the ratio of a diagonal move to a straight one, or 0 if there are none."""
    if moves is None and (diagonal is not None or cut_corners is not None):
        raise ValueError(f"{'cut_corners' if diagonal is None else 'diagonal'} is for diagonal "
                         "moves: add moves=8")
    moves = 4 if moves is None else moves
    diagonal = 2**0.5 if diagonal is None else diagonal
    # The plain types come first, since testing for an abstract one slows a small call.
    if not isinstance(moves, (int, numbers.Integral)) or moves not in (4, 8):
        raise ValueError(f"moves must be 4 or 8, not {moves!r}")
    if not isinstance(diagonal, (float, int, numbers.Real)) or isinstance(diagonal, bool):
        raise TypeError(f"diagonal must be a number, not {diagonal!r}: it is the cost of a "
                        "diagonal move, and moves=8 allows those")
    ratio = float(diagonal)
    if not 1 <= ratio <= MOST_RATIO:
        raise ValueError(f"diagonal must be from 1 to {MOST_RATIO}, not {diagonal!r}")
    return ratio if moves == 8 else 0.0


def checked_place(name: str, place: Any, shape: tuple[int, ...]) -> tuple[int, int]:
    """Returns plain ints, since arithmetic on small NumPy integers overflows."""
    try:
        row, col = place
        row, col = operator.index(row), operator.index(col)
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a row and a column, as two integers, "
                        f"not {place!r}") from None
    if not (0 <= row < shape[0] and 0 <= col < shape[1]):
        raise IndexError(f"{name} is ({row}, {col}), which is outside the grid of "
                         f"{shape[0]} rows and {shape[1]} columns")
    return row, col


def checked_places(name: str, places: Any, shape: tuple[int, ...]) -> NDArray[numpy.uint32]:
    """Returns an array of the shape (n, 2)."""
    if isinstance(places, numpy.ndarray) and places.shape[1:] == (2,) and places.size > 0 and \
            places.dtype.kind in "iu" and ((places >= 0) & (places < shape)).all():
        return places.astype(numpy.uint32)
    # With two matches, this could not be told from two places.
    if isinstance(places, tuple) and len(places) == 2 and \
            all(isinstance(part, numpy.ndarray) and part.ndim == 1 for part in places):
        raise TypeError(f"{name} is a tuple of two arrays, which may be rows and columns or two "
                        "places: give a list of (row, column), or numpy.argwhere(mask)")
    try:
        listed = list(places)
    except TypeError:
        raise TypeError(f"{name} must be a list of (row, column), not {places!r}") from None
    if not listed:
        raise ValueError(f"{name} is empty: give at least one (row, column)")
    if isinstance(listed[0], (int, numbers.Number)):
        return numpy.array([checked_place(name, listed, shape)], numpy.uint32)
    return numpy.array([checked_place(f"{name}[{index}]", place, shape)
                        for index, place in enumerate(listed)], numpy.uint32)


def checked_costs(cost: Any) -> NDArray[Any]:
    """Returns an array that the library reads: the caller's own, if it is one."""
    if isinstance(cost, numpy.ma.MaskedArray):
        cost = numpy.where(cost.mask, numpy.zeros((), cost.dtype), cost.data)
    try:
        grid = numpy.asarray(cost)
    except ValueError as error:
        raise ValueError(f"cost is not a grid of numbers: {error}") from None
    if grid.ndim == 0:
        raise TypeError(f"cost must be a grid of numbers, but its type is {type(cost).__name__}")
    if grid.ndim != 2 or grid.size == 0:
        raise ValueError("cost must have two dimensions and at least one cell, "
                         f"but its shape is {grid.shape}")
    if grid.size > MOST_CELLS:
        raise ValueError(f"cost has {grid.size:,} cells, and the limit is {MOST_CELLS:,}")
    if grid.dtype not in WHOLE_TYPES:
        grid = _converted(grid)
    # The library takes a stride of 0, which broadcasting gives, for "no gap".
    return grid if grid.flags.aligned and 0 not in grid.strides else grid.copy()


def _converted(grid: NDArray[Any]) -> NDArray[Any]:
    """Small whole numbers have faster methods. A sample rules most other grids out at once."""
    if grid.dtype.kind == "O":
        grid = _from_objects(grid)
    if grid.dtype.kind not in "biuf":
        raise TypeError(f"cost must hold real numbers, but its dtype is {grid.dtype}")
    rows, cols = grid.shape
    if grid.size > CELLS_AT_ONCE and \
            _as_whole(grid[::1 + rows // SAMPLE_SIDE, ::1 + cols // SAMPLE_SIDE]) is None:
        return grid.astype(numpy.float64, copy=False)
    parts = []
    step = 1 + CELLS_AT_ONCE // cols
    for first in range(0, rows, step):
        part = _as_whole(grid[first:first + step])
        if part is None:
            return grid.astype(numpy.float64, copy=False)
        parts.append(part)
    return numpy.concatenate(parts)


def _as_whole(grid: NDArray[Any]) -> NDArray[Any] | None:
    """Returns uint8 or uint16 with 0 for a wall, or None if that would change a cost."""
    if grid.dtype.kind == "f":
        grid = numpy.where(numpy.isfinite(grid) & (grid > 0), grid, 0)
    elif grid.dtype.kind == "i":
        grid = numpy.maximum(grid, 0)
    highest = float(grid.max())
    if highest > MOST_COST:
        return None
    whole = grid.astype(WHOLE_TYPES[highest > 255])
    return None if grid.dtype.kind == "f" and (whole != grid).any() else whole


def _from_objects(grid: NDArray[Any]) -> NDArray[numpy.float64]:
    for (row, col), value in numpy.ndenumerate(grid):
        if not isinstance(value, (numbers.Real, numpy.bool_)):
            raise TypeError(f"cost[{row}, {col}] is {value!r}, which is not a real number")
    try:
        return grid.astype(numpy.float64)
    except OverflowError:
        raise ValueError("cost holds a number that is too large for a float") from None
