"""The cells within reach, with limited steps left and right. This keeps every useful pair."""
rows, cols = map(int, input().split())
row, col = map(int, input().split())
left, right = map(int, input().split())
grid = [input() for _ in range(rows)]
assert all(len(line) == cols and set(line) <= set(".*") for line in grid)
assert 0 <= left <= 10**9 and 0 <= right <= 10**9
free = {(r + 1, c + 1) for r in range(rows) for c in range(cols) if grid[r][c] == "."}
assert (row, col) in free
best = {}
pending = [(row, col, left, right)]
for r, c, a, b in pending:
    if (r, c) in free and a >= 0 and b >= 0 and a > best.get((r, c), -1):
        best[r, c] = a
        pending += [(r - 1, c, a, b), (r + 1, c, a, b), (r, c - 1, a - 1, b), (r, c + 1, a, b - 1)]
print(len(best))
