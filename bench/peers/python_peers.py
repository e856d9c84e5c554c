"""Times the Python package beside scikit-image and SciPy, in one run, and checks that they agree.

For whole costs, the rules are those that all three can express: a move costs the cell entered, on a
diagonal too, and corners may be cut. There the peers' set-up is left out of a field's time, and
ours is not. For fractional costs, both sides make the very same calls of MCP_Geometric.
Usage: python_peers.py MAZEBENCH [SIDE]
"""
import io
import math
import multiprocessing
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra
from skimage.graph import MCP, MCP_Geometric, route_through_array
from skimage.io import imread

import mazebench
import mazebench.graph

FAMILIES = ("weighted", "terrain", "random")
ROUNDS = 3
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]

Grid = NDArray[Any]
# Does any set-up, and returns the call to time.
Competitor = Callable[[], Callable[[], Any]]


def generated(binary: str, family: str, side: int, most: int = 255) -> Grid:
    png = subprocess.run([binary, "gen", "--family", family, "--size", str(side), "--max-cost",
                          str(most), "--reachable", "--png", "-"], capture_output=True, check=True)
    return numpy.asarray(imread(io.BytesIO(png.stdout)))


def graph_of(cost: Grid, moves: int) -> Any:
    number = numpy.pad(numpy.where(cost > 0, numpy.arange(cost.size).reshape(cost.shape), -1), 1,
                       constant_values=-1)
    tails = numpy.concatenate([number.ravel()] * moves)
    heads = numpy.concatenate([numpy.roll(number, step, (0, 1)).ravel() for step in STEPS[:moves]])
    is_edge = (tails >= 0) & (heads >= 0)
    tails, heads = tails[is_edge], heads[is_edge]
    return csr_matrix((cost.ravel()[heads].astype(float), (tails, heads)), (cost.size, cost.size))


def median_seconds(competitors: list[Competitor], calls: int = 1) -> list[float]:
    """The competitors take turns, so that a slow spell of the machine meets them all."""
    seconds: list[list[float]] = [[] for _ in competitors]
    for _ in range(ROUNDS if calls == 1 else 5 * ROUNDS):
        answers = []
        for own, competitor in zip(seconds, competitors):
            call = competitor()
            began = time.process_time()
            for _ in range(calls):
                answer = call()
            own.append((time.process_time() - began) / calls)
            answers.append(answer)
        if not all(numpy.array_equal(answer, answers[0]) for answer in answers):
            sys.exit("python_peers.py: the answers differ")
    return [statistics.median(own) for own in seconds]


def with_walls(cost: Grid) -> Grid:
    return numpy.where(cost > 0, cost, math.inf)


def time_field(cost: Grid, moves: int) -> list[float]:
    graph = graph_of(cost, moves)

    def scikit_image() -> Callable[[], Any]:
        search = MCP(with_walls(cost), fully_connected=moves == 8)
        return lambda: search.find_costs([(0, 0)])[0] - cost[0, 0]

    return median_seconds([
        lambda: lambda: mazebench.distances(cost, [(0, 0)], moves, 1, True),
        scikit_image,
        lambda: lambda: dijkstra(graph, indices=0).reshape(cost.shape)])


def time_small_route(cost: Grid, moves: int) -> list[float]:
    theirs, goal = with_walls(cost), (cost.shape[0] - 1, cost.shape[1] - 1)

    def ours() -> float:
        found = mazebench.route(cost, (0, 0), goal, moves, 1, True)
        return found.cost if found else math.inf

    return median_seconds([
        lambda: ours,
        lambda: lambda: route_through_array(theirs, (0, 0), goal, moves == 8, False)[1] -
        theirs[0, 0]], calls=200)


def fractional_costs(binary: str, side: int) -> dict[str, Grid]:
    rng = numpy.random.default_rng(1)
    shape, (row, col) = (side, side), numpy.mgrid[:side, :side]
    noise = rng.uniform(1, 255, shape)
    is_open = generated(binary, "labyrinth", side) > 0
    return {
        "noise": noise,
        "hills": 128 + 80 * numpy.sin(row / 41) * numpy.cos(col / 57) +
        46 * numpy.sin((row + 2 * col) / 23),
        "0.001 to 1,000": 10 ** rng.uniform(-3, 3, shape),
        "the same, with zeros": 10 ** rng.uniform(-3, 3, shape) * (rng.random(shape) > 0.1),
        "labyrinth": numpy.where(is_open, noise, math.inf),
        "all zeros": numpy.zeros(shape),
        "noise in 3 dimensions": rng.uniform(1, 255, [round(side ** (2 / 3))] * 3),
    }


def whole_call(finder_class: Any, cost: Grid) -> Grid:
    finder = finder_class(cost)
    field: Grid = finder.find_costs([[0] * cost.ndim])[0]
    finder.traceback([-1] * cost.ndim)
    return field


def peak_bytes(finder_class: Any, cost: Grid) -> int:
    """What the call adds to the memory of a process in which nothing else has run yet."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(added_bytes, (finder_class, cost))


def added_bytes(finder_class: Any, cost: Grid) -> int:
    def status(key: str) -> int:
        with open("/proc/self/status") as lines:
            return 1024 * next(int(line.split()[1]) for line in lines if line.startswith(key))

    before = status("VmRSS")
    whole_call(finder_class, cost)
    return status("VmHWM") - before


def print_fractional(binary: str, side: int) -> None:
    print(f"\nMCP_Geometric on {side}x{side} fractions: set-up, a field and a traceback\n")
    print("Costs                  mazebench  scikit-image  Times as fast  Bytes for each cell")
    for name, cost in fractional_costs(binary, side).items():
        classes = mazebench.graph.MCP_Geometric, MCP_Geometric
        ours, theirs = median_seconds([partial(partial, whole_call, own, cost) for own in classes])
        memory = " against ".join(f"{peak_bytes(own, cost) / cost.size:.0f}" for own in classes)
        print(f"{name:22} {1e3 * ours:6.1f} ms {1e3 * theirs:10.0f} ms {theirs / ours:14.1f}  "
              f"{memory}", flush=True)


def main(binary: str, side: int) -> None:
    print_fractional(binary, side)
    print(f"\nFrom Python: a field over {side}x{side} with costs to 255, in ms\n")
    print("Family    Moves  mazebench  scikit-image   SciPy  Times as fast as the faster")
    for moves in (4, 8):
        for family in FAMILIES:
            ours, skimage, scipy = time_field(generated(binary, family, side), moves)
            print(f"{family:9} {moves:5} {1e3 * ours:10.1f} {1e3 * skimage:13.0f} "
                  f"{1e3 * scipy:7.0f} {min(skimage, scipy) / ours:28.1f}", flush=True)
    print("\nA route across 16x16, the whole call, in microseconds\n")
    print("Family    Moves  mazebench  scikit-image  Times as fast")
    for moves in (4, 8):
        for family in FAMILIES:
            ours, skimage = time_small_route(generated(binary, family, 16), moves)
            print(f"{family:9} {moves:5} {1e6 * ours:10.1f} {1e6 * skimage:13.0f} "
                  f"{skimage / ours:14.1f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 1024)
