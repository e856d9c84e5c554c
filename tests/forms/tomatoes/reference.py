"""The days until every 0 has ripened from a neighbouring 1, or -1. This plays them one by one."""
cols, rows = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(rows)]
assert 2 <= rows <= 1000 and 2 <= cols <= 1000
assert all(len(row) == cols and set(row) <= {-1, 0, 1} for row in grid)
green, ripe = ({(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == value}
               for value in (0, 1))
days = 0
while new := {(r, c) for r, c in green if {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & ripe}:
    green -= new
    ripe |= new
    days += 1
print(-1 if green else days)
