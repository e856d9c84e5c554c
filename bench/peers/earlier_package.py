"""Times `route` of two builds of the Python package in one run, on open mazes with costs to 10.

Usage: earlier_package.py MAZEBENCH OLD_FOLDER NEW_FOLDER
"""
import importlib
import statistics
import sys
from functools import partial
from typing import Any

import numpy
from python_peers import Grid, generated, median_seconds

OPEN_FAMILIES = ("weighted", "random", "rooms")
SIDE = 1024
QUERIES = 20


def package_in(folder: str) -> Any:
    for name in [name for name in sys.modules if name.split(".")[0] == "mazebench"]:
        del sys.modules[name]
    sys.path.insert(0, folder)
    return importlib.import_module("mazebench")


def route_costs(package: Any, cost: Grid, queries: Grid) -> list[float]:
    return [found.cost if (found := package.route(cost, *ends)) else -1 for ends in queries]


def main(binary: str, folders: list[str]) -> None:
    packages = [package_in(folder) for folder in folders]
    at_random = numpy.random.default_rng(1).integers(0, SIDE, (QUERIES, 2, 2))
    corners = numpy.array([[[0, 0], [SIDE - 1] * 2]] * QUERIES)
    print(f"\nroute at {SIDE}x{SIDE}: how many times as fast the new package is\n")
    for name, queries in ("corners", corners), ("random ends", at_random):
        ratios = {}
        for family in OPEN_FAMILIES:
            cost = generated(binary, family, SIDE, 10)
            old, new = median_seconds([partial(partial, route_costs, package, cost, queries)
                                       for package in packages])
            ratios[family] = old / new
        print(f"{name}: {statistics.geometric_mean(ratios.values()):.2f};",
              ", ".join(f"{family} {ratio:.2f}" for family, ratio in ratios.items()))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
