"""Whether the goal can be reached with at most so many turns. This slides along whole lines."""
count = int(input())
assert 1 <= count <= 100
for _ in range(count):
    rows, cols = map(int, input().split())
    grid = [input() for _ in range(rows)]
    turns, x1, y1, x2, y2 = map(int, input().split())
    assert all(len(row) == cols and set(row) <= set(".*") for row in grid) and 1 <= turns <= 10
    free = {(r + 1, c + 1) for r in range(rows) for c in range(cols) if grid[r][c] == "."}
    assert {(y1, x1), (y2, x2)} <= free
    reached = {(y1, x1)}
    for _ in range(turns + 1):
        for y, x in list(reached):
            for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                at = (y + dy, x + dx)
                while at in free:
                    reached.add(at)
                    at = (at[0] + dy, at[1] + dx)
    print("yes" if (y2, x2) in reached else "no")
