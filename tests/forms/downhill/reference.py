"""Counts the routes from corner to corner that always descend, modulo 10^9 + 7, from the top."""
rows, cols = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(rows)]
assert all(len(row) == cols and 1 <= min(row) and max(row) <= 10000 for row in grid)
height = {(r, c): grid[r][c] for r in range(rows) for c in range(cols)}
routes = {(0, 0): 1}
for r, c in sorted(height, key=height.get, reverse=True):
    for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if height.get(at, 10001) < height[r, c]:
            routes[at] = routes.get(at, 0) + routes.get((r, c), 0)
print(routes.get((rows - 1, cols - 1), 0) % (10**9 + 7))
