"""libmazebench through ctypes, on bytes or a NumPy array of uint8.

The package mazebench does more: see docs/python.md.
"""
import ctypes
import operator
import os
from ctypes import POINTER, c_bool, c_char_p, c_int, c_uint8, c_uint32, c_uint64, c_void_p
from typing import Any, Optional

Place = tuple[int, int]
FOUND = 1


class Problem(ctypes.Structure):
    _fields_ = [("rows", c_uint32), ("cols", c_uint32), ("cost", c_void_p),
                ("start", c_uint32), ("goal", c_uint32),
                ("time_only", c_bool), ("no_vectors", c_bool), ("has_zero_costs", c_bool)]


class Result(ctypes.Structure):
    _fields_ = [("status", c_int), ("time", c_uint32),
                ("moves", POINTER(c_uint8)), ("move_count", c_uint32),
                ("expanded", c_uint64), ("queued", c_uint64), ("path", c_char_p)]


library = ctypes.CDLL("libmazebench.so.1")
library.mazebench_new.restype = c_void_p
library.mazebench_solve.argtypes = [c_void_p, POINTER(Problem), POINTER(Result)]
library.mazebench_free.argtypes = [c_void_p]


def solve(cost: Any, cols: int, start: Place, goal: Place) -> Optional[tuple[int, str]]:
    """Returns the time and the moves, or None. A cost is 1 to 10, or 0 for a wall."""
    # Arithmetic on NumPy's small integers would overflow.
    cols = operator.index(cols)
    start, goal = ((operator.index(row), operator.index(col)) for row, col in (start, goal))
    view = memoryview(cost)
    if view.itemsize != 1 or view.nbytes % cols:
        raise ValueError("cost must be whole rows of bytes")
    if view.ndim > 1 and view.shape[1:] != (cols,):
        raise ValueError(f"cost has the shape {view.shape}, which is not rows of {cols}")
    rows = view.nbytes // cols
    if not all(0 <= row < rows and 0 <= col < cols for row, col in (start, goal)):
        raise ValueError("an end is outside the maze")
    array = c_uint8 * view.nbytes
    is_usable_in_place = view.c_contiguous and not view.readonly
    cells = array.from_buffer(view) if is_usable_in_place else array.from_buffer_copy(view.tobytes())
    problem = Problem(rows, cols, ctypes.addressof(cells),
                      start[0] * cols + start[1], goal[0] * cols + goal[1])
    result = Result()
    context = library.mazebench_new()  # its own, so that threads may call this at once
    if not context:
        raise MemoryError
    try:
        if error := library.mazebench_solve(context, problem, result):
            raise OSError(error, os.strerror(error))
        if result.status != FOUND:
            return None
        return result.time, "".join("ULDR"[move] for move in result.moves[:result.move_count])
    finally:
        library.mazebench_free(context)


if __name__ == "__main__":
    print(solve(bytes([1, 9, 1, 1, 0, 1, 1, 1, 1]), 3, (0, 0), (2, 2)))
