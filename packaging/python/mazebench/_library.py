"""Calls the C library; solvers/library/mazebench.h describes it.

With ctypes, the build needs no Python headers, one wheel serves every interpreter, and each call
releases the interpreter's lock.
"""
from __future__ import annotations

import ctypes
import errno
import os
import struct
from ctypes import POINTER, c_char, c_char_p, c_double, c_size_t, c_void_p
from typing import Any

import numpy
from numpy.typing import NDArray

# Packing bytes is several times quicker than filling a ctypes.Structure.
GRID = struct.Struct("NPIIIInnd")
CELL = struct.Struct("II")

# A context that has solved a larger grid is freed, since it may hold gigabytes.
MOST_CELLS_KEPT = 1 << 24


class _Route(ctypes.Structure):
    _fields_ = [("cost", c_double), ("cells", POINTER(c_char)), ("count", c_size_t)]


_c = ctypes.CDLL(os.path.join(os.path.dirname(os.path.abspath(__file__)), "libmazebench.so"))
_c.mazebench_new.restype = c_void_p
_c.mazebench_free.argtypes = [c_void_p]
_c.mazebench_find_route.argtypes = [c_void_p, c_char_p, c_char_p, c_size_t, c_char_p,
                                    POINTER(POINTER(_Route))]
_c.mazebench_find_distances.argtypes = [c_void_p, c_char_p, c_char_p, c_size_t, c_void_p]

# A call takes a context for itself and then gives it back. A list's pop and append are atomic.
_idle_contexts: list[int] = []


def _take_context() -> int:
    try:
        return _idle_contexts.pop()
    except IndexError:
        context: int | None = _c.mazebench_new()
    if not context:
        raise MemoryError("there is no memory for a search")
    return context


def _give_back(context: int, grid: NDArray[Any]) -> None:
    if grid.size > MOST_CELLS_KEPT:
        _c.mazebench_free(context)
    else:
        _idle_contexts.append(context)


def _is_by_columns(grid: NDArray[Any]) -> bool:
    """The library is fastest along rows, so such a grid is solved as its transpose."""
    return abs(grid.strides[0]) < abs(grid.strides[1])


def _packed(grid: NDArray[Any], diagonal: float, cut_corners: bool) -> bytes:
    (rows, cols), (row_bytes, col_bytes), each = grid.shape, grid.strides, grid.itemsize
    return GRID.pack(GRID.size, grid.ctypes.data, rows, cols, 8 * each, cut_corners,
                     row_bytes // each, col_bytes // each, diagonal)


def _failure(status: int, grid: NDArray[Any], diagonal: float) -> Exception:
    """All the other causes of EINVAL have been ruled out before the call."""
    if status == errno.ENOMEM:
        return MemoryError(f"there is not enough memory to search {grid.size:,} cells")
    return ValueError(f"diagonal is {diagonal}, and no fraction of whole numbers up to 65,535 is "
                      "close to that: give fewer digits")


def find_route(grid: NDArray[Any], diagonal: float, cut_corners: bool, start: tuple[int, int],
               goal: tuple[int, int]) -> tuple[float, NDArray[numpy.intp]] | None:
    if _is_by_columns(grid):
        turned = find_route(grid.T, diagonal, cut_corners, start[::-1], goal[::-1])
        return turned and (turned[0], turned[1][:, ::-1].copy())
    found = POINTER(_Route)()
    context = _take_context()
    try:
        status = _c.mazebench_find_route(context, _packed(grid, diagonal, cut_corners),
                                         CELL.pack(*start), 1, CELL.pack(*goal), found)
        if status:
            raise _failure(status, grid, diagonal)
        if not found:
            return None
        route = found.contents
        cells = route.cells[:route.count * CELL.size]
        return route.cost, numpy.ndarray((route.count, 2), numpy.uint32, cells).astype(numpy.intp)
    finally:
        _give_back(context, grid)


def find_distances(grid: NDArray[Any], diagonal: float, cut_corners: bool,
                   starts: NDArray[numpy.uint32]) -> NDArray[numpy.float64]:
    if _is_by_columns(grid):
        return find_distances(grid.T, diagonal, cut_corners, starts[:, ::-1]).T
    field = numpy.empty(grid.shape)
    context = _take_context()
    try:
        status = _c.mazebench_find_distances(context, _packed(grid, diagonal, cut_corners),
                                             starts.tobytes(), len(starts), field.ctypes.data)
    finally:
        _give_back(context, grid)
    if status:
        raise _failure(status, grid, diagonal)
    return field
