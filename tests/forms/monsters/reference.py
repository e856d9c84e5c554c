"""A escapes to the border, ahead of every M. This plays the seconds one by one."""
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
assert all(len(row) == cols and set(row) <= set(".#AM") for row in grid)
assert "".join(grid).count("A") == 1
free = {(r, c) for r in range(rows) for c in range(cols) if grid[r][c] != "#"}
routes = {(r, c): "" for r, c in free if grid[r][c] == "A"}
monsters = {(r, c) for r, c in free if grid[r][c] == "M"}
MOVES = {"R": (0, 1), "L": (0, -1), "D": (1, 0), "U": (-1, 0)}
seen = set(routes)
while routes:
    out = [way for (r, c), way in routes.items() if r in (0, rows - 1) or c in (0, cols - 1)]
    if out:
        print("YES", len(min(out)), min(out), sep="\n")
        break
    monsters |= {(r + dr, c + dc) for r, c in monsters for dr, dc in MOVES.values()} & free
    steps = {(r + dr, c + dc): routes[r, c] + move
             for r, c in sorted(routes) for move, (dr, dc) in MOVES.items()}
    routes = {at: way for at, way in steps.items()
              if at in free and at not in monsters and at not in seen}
    seen |= set(routes)
else:
    print("NO")
