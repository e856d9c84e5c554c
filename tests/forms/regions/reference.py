"""Counts the regions of dots, by passing the least label on until nothing changes."""
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
assert 1 <= rows <= 1000 and 1 <= cols <= 1000
assert all(len(row) == cols and set(row) <= set(".#") for row in grid)
label = {(r, c): (r, c) for r in range(rows) for c in range(cols) if grid[r][c] == "."}
changed = True
while changed:
    changed = False
    for (r, c), own in label.items():
        least = min(label.get(at, own) for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
        if least < own:
            label[r, c] = least
            changed = True
print(len(set(label.values())))
