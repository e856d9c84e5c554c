"""mazebench.graph against skimage.graph. python.bats runs this."""
import doctest
import math
import resource
import tracemalloc
import unittest

import numpy
import skimage.graph

from mazebench import graph

DTYPES = ["f8", "f8", "f8", ">f8", "f4", "f2", "i8", "i1", "u2", "?"]


def random_costs(rng, shape, dtype):
    style = rng.integers(6)
    cost = [rng.random(shape), rng.integers(1, 4, shape), 10 ** rng.uniform(-3, 3, shape),
            numpy.ones(shape), rng.random(shape) < 0.5,
            rng.choice([1e-30, 1, 1e18] if "f8" in dtype else [1, 2], shape)][style] * 1.0
    cost = numpy.minimum(cost, 100) if dtype == "i1" else cost
    cost[rng.random(shape) < rng.choice([0, 0.1, 0.6])] = 0
    walls = {"f": [-1, math.inf, -math.inf], "i": [-1]}.get(numpy.dtype(dtype).kind)
    if walls:
        is_wall = rng.random(shape) < rng.choice([0, 0.1, 0.35])
        cost[is_wall] = rng.choice(walls, is_wall.sum())
    return cost.astype(dtype)


def laid_out(cost, rng):
    backwards = (slice(None, None, -1),) * cost.ndim
    return [cost, numpy.asfortranarray(cost), cost[backwards].copy()[backwards],
            numpy.stack([cost] * 3, -1).astype(cost.dtype)[..., 1],
            numpy.broadcast_to(cost[:1], cost.shape)][rng.integers(5)]


def random_case(seed):
    """Returns the costs, the name of a class, its further arguments, some starts and some ends."""
    rng = numpy.random.default_rng(seed)
    dimensions = rng.choice([1, 2, 2, 2, 2, 3, 4])
    shape = rng.integers(1, [0, 60, 60, 10, 6][dimensions], dimensions)
    cost = laid_out(random_costs(rng, shape, DTYPES[seed % len(DTYPES)]), rng)
    name = rng.choice(["MCP", "MCP_Geometric"])
    keywords = {"fully_connected": rng.random() < 0.6}
    if rng.random() < 0.4:
        keywords["sampling"] = tuple(rng.choice([0.3, 1, 2.5, 7], dimensions))
    if rng.random() < 0.15:
        # scikit-image goes astray on a move that is longer than half of an axis.
        longest = numpy.maximum(1, numpy.minimum(1 if name != "MCP" else 3, (shape - 1) // 2))
        keywords["offsets"] = rng.integers(-longest, longest + 1, (rng.integers(1, 9), dimensions))
    starts, ends = (numpy.unique(rng.integers(0, shape, (rng.integers(1, 4), dimensions)), axis=0)
                    for _ in range(2))
    is_open = (cost[tuple(starts.T)] >= 0) | (len(starts) == 1)
    return cost, name, keywords, (starts[is_open] if is_open.any() else starts[:1]), ends


class Agreement(unittest.TestCase):
    def replayed(self, cost, name, keywords, offsets, cells):
        values = [float(cost[cell]) for cell in cells]
        moves = numpy.diff(cells, axis=0)
        self.assertEqual(len(set(cells)), len(cells))
        self.assertLessEqual(set(map(tuple, moves)), set(map(tuple, offsets)))
        self.assertTrue(all(0 <= value < math.inf for value in values[1:]))
        if name == "MCP":
            return sum(values)
        lengths = numpy.sqrt(((moves * keywords.get("sampling", 1)) ** 2).sum(axis=1))
        return sum(length / 2 * (a + b) for length, a, b in zip(lengths, values, values[1:]))

    def check_routes(self, finder, field, case, places):
        cost, name, keywords, starts, _ = case
        for place in map(tuple, places):
            if field[place] == math.inf:
                self.assertRaises(ValueError, finder.traceback, place)
                continue
            cells = finder.traceback(place)
            self.assertIn(list(cells[0]), starts.tolist())
            self.assertEqual(cells[-1], place)
            numpy.testing.assert_allclose(
                self.replayed(cost, name, keywords, finder.offsets, cells), field[place], 1e-12)

    def check_moves(self, finder, field, moves, starts):
        """Every move leads back to a cell that is no costlier, and all of them to a start."""
        self.assertEqual(numpy.argwhere(moves == -1).tolist(), starts.tolist())
        numpy.testing.assert_array_equal(moves[field < math.inf] != -2, True)
        cells = numpy.argwhere(moves >= 0)
        before = numpy.arange(field.size)
        before[(moves >= 0).ravel()] = numpy.ravel_multi_index(
            (cells - finder.offsets[moves[moves >= 0]]).T, field.shape)
        for _ in range(field.size.bit_length()):
            before = before[before]
        numpy.testing.assert_array_equal(moves.ravel()[before][(moves >= 0).ravel()], -1)

    def test_fields_and_routes(self):
        for seed in range(1500):
            case = cost, name, keywords, starts, ends = random_case(seed)
            with self.subTest(seed=seed):
                theirs = getattr(skimage.graph, name)(cost.astype(float), **keywords)
                ours = getattr(graph, name)(cost, **keywords)
                due = theirs.find_costs(starts)[0]
                field, moves = ours.find_costs(starts)
                numpy.testing.assert_allclose(field, due, 1e-12)
                numpy.testing.assert_array_equal(ours.offsets, theirs.offsets)
                self.check_moves(ours, field, moves, starts)
                self.check_routes(ours, field, case, ends)
                self.check_early_stops(ours, due, case)

    def check_early_stops(self, ours, due, case):
        starts, ends = case[-2:]
        at_ends = due[tuple(ends.T)]
        for find_all, last in (True, at_ends.max()), (False, at_ends.min()):
            field = ours.find_costs(starts, ends, find_all)[0]
            is_known = field < math.inf
            numpy.testing.assert_allclose(field[is_known], due[is_known], 1e-12)
            self.assertTrue(is_known[due < last].all() and not is_known[due > last].any())
            self.assertEqual(is_known[tuple(ends.T)].sum(),
                             (at_ends < math.inf).sum() if find_all else last < math.inf)
            self.check_routes(ours, field, case, ends)

    def test_route_through_array(self):
        for seed in range(2000, 2600):
            cost, name, keywords, starts, ends = random_case(seed)
            arguments = starts[0], ends[0] - cost.shape, keywords["fully_connected"], name != "MCP"
            with self.subTest(seed=seed):
                try:
                    due = skimage.graph.route_through_array(cost.astype(float), *arguments)
                except ValueError:
                    self.assertRaises(ValueError, graph.route_through_array, cost, *arguments)
                    continue
                cells, total = graph.route_through_array(cost, *arguments)
                offsets = graph.MCP(cost, fully_connected=arguments[2]).offsets
                self.assertEqual((cells[0], cells[-1]), (due[0][0], due[0][-1]))
                numpy.testing.assert_allclose(
                    [total, self.replayed(cost, name, {}, offsets, cells)], due[1], 1e-12)

    def test_a_plateau_is_crossed_directly(self):
        for shape in (200, 200), (3, 200), (20, 20, 200):
            end = tuple(length - 1 for length in shape)
            cells = graph.route_through_array(numpy.zeros(shape), [0] * len(shape), end)[0]
            self.assertLessEqual(len(cells), 210)

    def test_a_nan_is_a_wall(self):
        for side in 3, 30:
            cost = numpy.ones((side, side))
            cost[1, :-1] = math.nan
            self.assertIn((1, side - 1), graph.route_through_array(cost, (0, 0), (2, 0))[0])
            self.assertRaises(ValueError, graph.route_through_array, cost, (1, 0), (2, 0))


class Arguments(unittest.TestCase):
    def test_bad_input_raises_what_scikit_image_raises(self):
        grid = numpy.ones((2, 3))
        for index, call in enumerate([
            lambda g: g.route_through_array(grid, (0, 0), (2, 0)),
            lambda g: g.route_through_array(grid, (-3, 0), (1, 0)),
            lambda g: g.route_through_array(grid, (0,), (1, 0)),
            lambda g: g.route_through_array(grid, (0, 0), (1.0, 0)),
            lambda g: g.route_through_array(grid, 0, 1),
            lambda g: g.route_through_array(-grid, (0, 0), (1, 0)),
            lambda g: g.route_through_array(grid[:0], (0, 0), (0, 0)),
            lambda g: g.MCP(grid.astype(complex)),
            lambda g: g.MCP(None),
            lambda g: g.MCP(1.0),
            lambda g: g.MCP(grid, sampling=2),
            lambda g: g.MCP(grid, sampling=(1,)),
            lambda g: g.MCP(grid, offsets=[]),
            lambda g: g.MCP(grid, offsets=[(1, 0, 0)]),
            lambda g: g.MCP_Geometric(grid, offsets=[(2, 0)]),
            lambda g: g.MCP(grid).find_costs([]),
            lambda g: g.MCP(grid).find_costs((0, 0)),
            lambda g: g.MCP(grid).find_costs([(0, 0)], [(0, 3)]),
            lambda g: g.MCP(grid).traceback((0, 0)),
        ]):
            kinds = []
            for module in skimage.graph, graph:
                with self.assertRaises(Exception, msg=index) as caught:
                    call(module)
                kinds.append(type(caught.exception))
            self.assertIs(*kinds, index)

    def test_what_is_not_supported_is_never_ignored(self):
        class Hooked(graph.MCP_Geometric):
            def goal_reached(self, index, cumcost):
                return 2

        self.assertRaises(NotImplementedError, Hooked([[1]]).find_costs, [(0, 0)])
        for name in "max_coverage", "max_cumulative_cost", "max_cost":
            self.assertRaisesRegex(NotImplementedError, name, graph.MCP([[1]]).find_costs, [(0, 0)],
                                   **{name: 0.5})

    def test_a_damaged_traceback_array_makes_no_loop(self):
        finder = graph.MCP(numpy.ones(4))
        moves = finder.find_costs([(0,)])[1]
        for move in 0, 99:
            moves[2] = move
            self.assertRaises(ValueError, finder.traceback, (3,))

    def test_a_short_route_reads_a_huge_array_in_place_and_little_of_it(self):
        for shape, each in ((20000, 20000), 0.5), ((20000, 20000), 0.0), ((700, 700, 700), 0.5):
            cost, start = numpy.broadcast_to(each, shape), [300] * len(shape)
            before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
            tracemalloc.start()
            self.assertEqual(graph.route_through_array(cost, start, start[1:] + [314])[1],
                             14 * each)
            self.assertLess(tracemalloc.get_traced_memory()[1], 50_000)
            tracemalloc.stop()
            self.assertLess(resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before, 5000)

    def test_running_out_of_memory_is_a_memory_error(self):
        usual = resource.getrlimit(resource.RLIMIT_AS)
        with open("/proc/self/statm") as sizes:
            used = int(sizes.read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + (20 << 20), usual[1]))
        try:
            for shape in (9000, 9000), (400, 400, 400):
                self.assertRaises(MemoryError, graph.route_through_array,
                                  numpy.broadcast_to(1.0, shape), [0] * len(shape),
                                  [-1] * len(shape))
        finally:
            resource.setrlimit(resource.RLIMIT_AS, usual)

    def test_the_docstring_s_example_runs(self):
        self.assertEqual(tuple(doctest.testmod(graph)), (0, 3))


if __name__ == "__main__":
    unittest.main()
