"""The installed package, against scikit-image and SciPy. python.bats runs this."""
import doctest
import math
import re
import resource
import sys
import threading
import tracemalloc
import unittest
from concurrent.futures import ThreadPoolExecutor

import numpy
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra
from skimage.graph import MCP

import mazebench

DTYPES = ["u1", "u2", ">u2", "u4", "u8", "i1", "i2", "i4", "i8", "f2", "f4", "f8", "?", "O"]
COSTLIEST = {"u1": 255, "i1": 127, "i2": 32767, "f2": 2048, "?": 1}


def unaligned(cost):
    if cost.dtype == object:
        return cost
    return numpy.frombuffer(b"\0" + cost.tobytes(), cost.dtype, offset=1).reshape(cost.shape)


LAYOUTS = [
    numpy.ascontiguousarray,
    numpy.asfortranarray,
    lambda cost: cost[::-1, ::-1].copy()[::-1, ::-1],
    lambda cost: numpy.pad(cost, 3, "edge")[3:-3, 3:-3],
    lambda cost: numpy.dstack([cost] * 3)[:, :, 1],
    lambda cost: numpy.asfortranarray(cost.repeat(2, 0).repeat(3, 1))[::2, ::3],
    unaligned,
]


def random_case(seed):
    """Returns plain costs with 0 for a wall, the same as a caller may hold them, and places."""
    rng = numpy.random.default_rng(seed)
    dtype = DTYPES[seed % len(DTYPES)]
    shape = rng.integers(1, rng.choice([6, 50]), 2)
    costliest = min(COSTLIEST.get(dtype, 65535), rng.choice([1, 9, 255, 65535]))
    plain = rng.integers(1, costliest + 1, shape)
    plain *= rng.random(shape) >= rng.choice([0, 0.1, 0.35])
    cost = plain.astype(dtype)
    walls = {"i": [0, -1], "f": [0, -0.5, math.inf, -math.inf, math.nan]}.get(cost.dtype.kind)
    if walls:
        cost[plain == 0] = rng.choice(walls, (plain == 0).sum())
    cost = LAYOUTS[rng.integers(len(LAYOUTS))](cost)
    if rng.random() < 0.5:
        cost.flags.writeable = False
    return plain, cost, rng.integers(0, shape, (rng.integers(2, 5), 2)), rng


def step_cost(plain, here, there, moves, diagonal, cut_corners):
    down, right = there[0] - here[0], there[1] - here[1]
    if max(abs(down), abs(right)) != 1 or not plain[here] or not plain[there]:
        return None
    if not (down and right):
        return plain[there]
    passes = cut_corners or (plain[here[0], there[1]] and plain[there[0], here[1]])
    return plain[there] * diagonal if moves == 8 and passes else None


def scipy_distances(plain, starts, *rules):
    rows, cols = plain.shape
    edges = [(row * cols + col, to_row * cols + to_col, step)
             for row, col in numpy.ndindex(plain.shape)
             for to_row in range(max(row - 1, 0), min(row + 2, rows))
             for to_col in range(max(col - 1, 0), min(col + 2, cols))
             if (step := step_cost(plain, (row, col), (to_row, to_col), *rules))]
    tails, heads, steps = zip(*edges) if edges else ([], [], [])
    graph = csr_matrix((numpy.array(steps, float), (tails, heads)), (plain.size, plain.size))
    found = dijkstra(graph, indices=[row * cols + col for row, col in starts], min_only=True)
    return numpy.where(plain > 0, found.reshape(plain.shape), math.inf)


class Agreement(unittest.TestCase):
    def test_distances_and_routes_agree_with_scipy(self):
        for seed in range(420):
            plain, cost, places, rng = random_case(seed)
            rules = (int(rng.choice([4, 8])), rng.choice([1, 1.5, 2**0.5, 1.4142, 3]),
                     rng.random() < 0.5)
            with self.subTest(seed=seed):
                numpy.testing.assert_allclose(mazebench.distances(cost, places, *rules),
                                              scipy_distances(plain, places, *rules), rtol=2e-6)
                self.check_route(plain, cost, places, rules)

    def test_fractions_agree_with_scipy_to_the_last_digits(self):
        for seed in range(3000, 3300):
            plain, _, places, rng = random_case(seed)
            plain = plain * rng.choice([1e-20, 0.37, 1.1, 1e6], plain.shape, p=[0.3, 0.3, 0.3, 0.1])
            plain[0, 0] = 0.5
            walls = rng.choice([0, -0.5, math.inf, math.nan], plain.shape)
            cost = LAYOUTS[seed % len(LAYOUTS)](numpy.where(plain > 0, plain, walls))
            rules = (int(rng.choice([4, 8])), rng.choice([1, 2**0.5, 1.00001, 3]), seed % 3 == 0)
            with self.subTest(seed=seed):
                numpy.testing.assert_allclose(mazebench.distances(cost, places, *rules),
                                              scipy_distances(plain, places, *rules), rtol=1e-12)
                self.check_route(plain, cost, places, rules)

    def test_a_prepared_grid_keeps_its_copy_and_serves_eight_threads(self):
        rng = numpy.random.default_rng(2)
        rooms = (rng.random((30, 30)) < 0.75).repeat(4, 0).repeat(4, 1)
        queries = rng.integers(0, 120, (200, 2, 2))
        for cost, moves in (rooms.T, 8), (rooms * 3, 8), (rooms * 0.5, 8), (rooms.copy(), 4):
            due = [mazebench.route(cost, *ends, moves) for ends in queries]
            cost = cost.copy(order="K")
            ready = mazebench.prepare(cost, moves=moves)
            cost[:] = 0
            with ThreadPoolExecutor(8) as pool:
                found = list(pool.map(ready.route, queries[:, 0], queries[:, 1]))
            self.assertEqual(*([route and (route.cost, route.cells[[0, -1]].tolist())
                                for route in routes] for routes in (found, due)))
            self.assertGreater(sum(map(bool, found)), 50)

    def check_route(self, plain, cost, places, rules):
        start, goal = map(tuple, places[:2])
        found = mazebench.route(cost, start, goal, *rules)
        due = mazebench.distances(cost, [start], *rules)[goal]
        self.assertEqual(found.cost if found else math.inf, due)
        if found:
            cells = list(map(tuple, found.cells))
            self.assertEqual((cells[0], cells[-1]), (start, goal))
            walked = sum(step_cost(plain, *move, *rules) for move in zip(cells, cells[1:]))
            self.assertAlmostEqual(walked, due, delta=2e-6 * due)

    def test_distances_agree_with_scikit_image(self):
        for seed in range(1000, 1700):
            plain, cost, places, rng = random_case(seed)
            start, is_eight = tuple(places[0]), rng.random() < 0.5
            if plain[start]:
                search = MCP(numpy.where(plain > 0, plain, math.inf), fully_connected=is_eight)
                numpy.testing.assert_array_equal(
                    mazebench.distances(cost, [start], 8 if is_eight else 4, 1, True),
                    search.find_costs([start])[0] - plain[start], f"seed {seed}")

    def test_eight_threads_give_one_thread_s_answers(self):
        cost = numpy.random.default_rng(1).integers(0, 256, (200, 200), numpy.uint8)

        def answer(index):
            found = mazebench.route(cost, (index, 0), (199, index), 8)
            return (found and (found.cost, found.cells.tobytes()),
                    mazebench.distances(cost, (index, index)).tobytes())

        with ThreadPoolExecutor(8) as pool:
            self.assertTrue(list(pool.map(answer, range(200))) == list(map(answer, range(200))))

    def test_another_thread_runs_during_a_call(self):
        field = []
        cost = numpy.ones((3000, 3000), numpy.uint8)
        worker = threading.Thread(target=lambda: field.append(mazebench.distances(cost, (0, 0))))
        previous = sys.getswitchinterval()
        sys.setswitchinterval(1000)  # so that only a released lock lets this one run
        worker.start()
        ran_meanwhile = not field
        sys.setswitchinterval(previous)
        worker.join()
        self.assertTrue(ran_meanwhile)


class Arguments(unittest.TestCase):
    def refuses(self, kind, message, *arguments, call=mazebench.route, **keywords):
        with self.assertRaisesRegex(kind, re.escape(message)) as caught:
            call(*arguments, **keywords)
        return str(caught.exception)

    def test_small_integer_coordinates_do_not_overflow(self):
        ends = numpy.array([[0, 0], [250, 250]], numpy.int16)
        self.assertEqual(mazebench.route(numpy.ones((300, 300)), *ends).cost, 500)

    def test_bytes_words_and_fractions_are_read_in_place(self):
        for cell in numpy.uint8(1), numpy.uint16(1), 0.5:
            for layout in LAYOUTS[:-1]:
                cost = layout(numpy.full((1000, 1000), cell))
                tracemalloc.start()
                self.assertEqual(mazebench.route(cost, (500, 500), (505, 503)).cost, 8 * cell)
                self.assertLess(tracemalloc.get_traced_memory()[1], 50_000)
                tracemalloc.stop()

    def test_masked_and_broadcast_arrays(self):
        masked = numpy.ma.array([[1, 1, 1]], mask=[[0, 1, 0]])
        self.assertIsNone(mazebench.route(masked, (0, 0), (0, 2)))
        rows = numpy.broadcast_to(numpy.array([[1], [7]], numpy.uint8), (2, 3))
        self.assertEqual(mazebench.distances(rows, (0, 0)).tolist(), [[0, 1, 2], [7, 8, 9]])

    def test_a_cost_is_never_rounded(self):
        for values in [1, 0.0001, 2.5], [1, 2, 65536], [1, 1, 1e6], [1, 5e-324, 1e300]:
            for cost in ([values + [0]], numpy.array([values + [-1]]),
                         numpy.ma.array([values + [1]], mask=[[0, 0, 0, 1]])):
                self.assertEqual(mazebench.distances(cost, (0, 0))[0, 2:].tolist(),
                                 [sum(values[1:]), math.inf])
        nearly_whole = numpy.ones((500, 500))
        nearly_whole[499, 499] = 1.25
        self.assertEqual(mazebench.route(nearly_whole, (499, 490), (499, 499)).cost, 9.25)

    def test_whole_numbers_keep_their_diagonal_and_fractions_get_the_true_one(self):
        for cell, due in (1.0, 577 / 408), (0.5, 2**0.5 / 2):
            found = mazebench.route(numpy.full((300, 300), cell), (0, 0), (1, 1), moves=8)
            self.assertEqual(found.cost, due)

    def test_bad_arguments_are_named(self):
        grid, ends = numpy.ones((2, 3)), ((0, 0), (1, 1))
        self.refuses(ValueError, "its shape is (2, 2, 2)", numpy.ones((2, 2, 2)), *ends)
        self.refuses(ValueError, "its shape is (0, 3)", numpy.ones((0, 3)), *ends)
        self.refuses(ValueError, "the limit is", numpy.broadcast_to(1, (20001, 20000)), *ends)
        self.refuses(TypeError, "its dtype is complex128", grid.astype(complex), *ends)
        self.refuses(TypeError, "cost[0, 1] is None", [[1, None], [1, 1]], *ends)
        self.refuses(IndexError, "goal is (2, 0), which is outside", grid, (0, 0), (2, 0))
        self.refuses(IndexError, "start is (-1, 0)", grid, (-1, 0), (0, 0))
        self.refuses(TypeError, "start must be a row and a column", grid, (0.0, 0), (0, 0))
        self.refuses(ValueError, "moves must be 4 or 8", grid, *ends, moves=6)
        self.refuses(ValueError, "diagonal must be from 1", grid, *ends, 8, math.nan)
        self.refuses(TypeError, "moves=8 allows those", grid, *ends, moves=4, diagonal=True)
        self.refuses(ValueError, "diagonal is for diagonal moves: add", grid, *ends, diagonal=1.5)
        self.refuses(ValueError, "cut_corners is for diagonal", grid, *ends, cut_corners=True)
        with self.assertRaisesRegex(ValueError, "add moves=8"):
            mazebench.distances(grid, [(0, 0)], cut_corners=False)
        self.refuses(TypeError, "its type is str", "costs.png", *ends)
        self.refuses(TypeError, "numpy.argwhere", grid, numpy.where(numpy.eye(2)),
                     call=mazebench.distances)
        self.refuses(ValueError, "give fewer digits", grid, *ends, 8, 1.00001)
        self.refuses(ValueError, "starts is empty", grid, [], call=mazebench.distances)
        self.refuses(IndexError, "starts[1] is (0, 3)", grid, numpy.array([[0, 0], [0, 3]]),
                     call=mazebench.distances)

    def test_running_out_of_memory_is_a_memory_error(self):
        cost = numpy.full((9000, 9000), 2, numpy.uint8)
        usual = resource.getrlimit(resource.RLIMIT_AS)
        with open("/proc/self/statm") as sizes:
            used = int(sizes.read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + (20 << 20), usual[1]))
        try:
            self.refuses(MemoryError, "81,000,000 cells", cost, (0, 0), (8999, 8999))
        finally:
            resource.setrlimit(resource.RLIMIT_AS, usual)
        self.assertEqual(mazebench.route(cost, (0, 0), (3, 4)).cost, 14)

    def test_the_docstrings_examples_run(self):
        failed, tried = doctest.testmod(mazebench)
        self.assertEqual((failed, tried > 5), (0, True))


if __name__ == "__main__":
    unittest.main()
