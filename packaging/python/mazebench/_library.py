"""Calls the C library; solvers/library/mazebench.h describes it.

With ctypes, the build needs no Python headers, one wheel serves every interpreter, and each call
releases the interpreter's lock.
"""
from __future__ import annotations

import ctypes
import errno
import os
import struct
import weakref
from ctypes import POINTER, c_char, c_char_p, c_double, c_size_t, c_uint32, c_void_p
from typing import Any, Callable

import numpy
from numpy.typing import NDArray

# Packing bytes is several times quicker than filling a ctypes.Structure.
GRID = struct.Struct("NPIIIInnd")
CELL = struct.Struct("II")
SPACE = struct.Struct("NPPPPPIII0P")
SEARCH = struct.Struct("NPPNNNPP")

# A context that has solved a larger grid is freed, since it may hold gigabytes.
MOST_CELLS_KEPT = 1 << 24


class _Route(ctypes.Structure):
    """Both a mazebench_route and a mazebench_trail."""

    _fields_ = [("cost", c_double), ("cells", POINTER(c_char)), ("count", c_size_t)]


_ROUTE_OUT = POINTER(POINTER(_Route))
_c = ctypes.CDLL(os.path.join(os.path.dirname(os.path.abspath(__file__)), "libmazebench.so"))
_c.mazebench_new.restype = c_void_p
_c.mazebench_free.argtypes = _c.mazebench_free_prepared.argtypes = [c_void_p]
_c.mazebench_find_route.argtypes = _c.mazebench_find_prepared_route.argtypes = [
    c_void_p, c_char_p, c_char_p, c_size_t, c_char_p, _ROUTE_OUT]
_c.mazebench_find_distances.argtypes = [c_void_p, c_char_p, c_char_p, c_size_t, c_void_p]
_c.mazebench_prepare.argtypes = [c_char_p, POINTER(c_char_p)]
_c.mazebench_search_space.argtypes = [c_void_p, c_char_p, c_char_p, _ROUTE_OUT]
_c.mazebench_trace.argtypes = [c_void_p, c_char_p, c_void_p, c_void_p, c_uint32, _ROUTE_OUT]

# A call takes a context for itself and then gives it back. A list's pop and append are atomic.
_idle_contexts: list[int] = []

Found = tuple[float, NDArray[numpy.intp]]


def _take_context() -> int:
    try:
        return _idle_contexts.pop()
    except IndexError:
        context: int | None = _c.mazebench_new()
    if not context:
        raise MemoryError("there is no memory for a search")
    return context


def _give_back(context: int, cells: int) -> None:
    if cells > MOST_CELLS_KEPT:
        _c.mazebench_free(context)
    else:
        _idle_contexts.append(context)


def _failure(status: int, cells: int) -> Exception:
    """All the other causes of EINVAL have been ruled out before the call."""
    if status == errno.ENOMEM:
        return MemoryError(f"there is not enough memory to search {cells:,} cells")
    return ValueError("no fraction of whole numbers up to 65,535 is close to diagonal: give fewer "
                      "digits")


def _routed(function: Callable[..., int], cells: int, width: int, *arguments: Any) -> Found | None:
    """Calls a function that gives a route, with `width` numbers for each of its cells."""
    found = POINTER(_Route)()
    context = _take_context()
    try:
        status = function(context, *arguments, found)
        if status:
            raise _failure(status, cells)
        if not found:
            return None
        route = found.contents
        numbers = route.cells[:route.count * width * 4]
        return route.cost, numpy.ndarray((route.count, width), "I", numbers).astype(numpy.intp)
    finally:
        _give_back(context, cells)


def _is_by_columns(grid: NDArray[Any]) -> bool:
    """The library is fastest along rows, so such a grid is solved as its transpose."""
    return abs(grid.strides[0]) < abs(grid.strides[1])


def _packed(grid: NDArray[Any], diagonal: float, cut_corners: bool) -> bytes:
    (rows, cols), (row_bytes, col_bytes), each = grid.shape, grid.strides, grid.itemsize
    return GRID.pack(GRID.size, grid.ctypes.data, rows, cols, 8 * each, cut_corners,
                     row_bytes // each, col_bytes // each, diagonal)


def find_route(grid: NDArray[Any], diagonal: float, cut_corners: bool, start: tuple[int, int],
               goal: tuple[int, int]) -> Found | None:
    if _is_by_columns(grid):
        turned = find_route(grid.T, diagonal, cut_corners, start[::-1], goal[::-1])
        return turned and (turned[0], turned[1][:, ::-1].copy())
    return _routed(_c.mazebench_find_route, grid.size, 2, _packed(grid, diagonal, cut_corners),
                   CELL.pack(*start), 1, CELL.pack(*goal))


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
        _give_back(context, grid.size)
    if status:
        raise _failure(status, grid.size)
    return field


class PreparedGrid:
    """A mazebench_prepared, which is freed with this object."""

    def __init__(self, grid: NDArray[Any], diagonal: float, cut_corners: bool) -> None:
        self._cells, self._handle = grid.size, c_char_p()
        status = _c.mazebench_prepare(_packed(grid, diagonal, cut_corners), self._handle)
        if status:
            raise _failure(status, grid.size)
        # Not at exit, when a daemon thread may still be using it.
        weakref.finalize(self, _c.mazebench_free_prepared, self._handle).atexit = False

    def find_route(self, start: tuple[int, int], goal: tuple[int, int]) -> Found | None:
        return _routed(_c.mazebench_find_prepared_route, self._cells, 2, self._handle,
                       CELL.pack(*start), 1, CELL.pack(*goal))


class Space:
    """A mazebench_space. Its methods take and give the numbers of cells."""

    def __init__(self, costs: NDArray[numpy.float64], offsets: NDArray[Any],
                 lengths: NDArray[numpy.float64], takes_mean: bool) -> None:
        self._arrays: list[NDArray[Any]] = [
            costs, numpy.array(costs.shape, numpy.uint32),
            numpy.array(costs.strides, numpy.intp) // costs.itemsize,
            numpy.array(offsets, numpy.int32, order="C"), lengths]
        self._takes_mean = takes_mean

    def _call(self, function: Callable[..., int], *arguments: Any) -> Found | None:
        costs, lengths = self._arrays[0], self._arrays[-1]
        space = SPACE.pack(SPACE.size, *(array.ctypes.data for array in self._arrays), costs.ndim,
                           len(lengths), self._takes_mean)
        return _routed(function, costs.size, 1, space, *arguments)

    def search(self, starts: NDArray[numpy.uint32], ends: NDArray[numpy.uint32],
               needs_one_end: bool, field: tuple[NDArray[Any], ...] = ()) -> Found | None:
        """Returns the route to the cheapest end. `field` gets the costs and the last moves."""
        outputs = [array.ctypes.data for array in field] or [0, 0]
        return self._call(_c.mazebench_search_space,
                          SEARCH.pack(SEARCH.size, starts.ctypes.data, ends.ctypes.data,
                                      len(starts), len(ends), needs_one_end, *outputs))

    def trace(self, field: tuple[NDArray[Any], ...], end: int) -> Found | None:
        return self._call(_c.mazebench_trace, *(array.ctypes.data for array in field), end)
