"""The fewest steps from @ to $, where a door needs its key. This keeps each step's states."""
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
cells = "".join(grid)
assert all(len(row) == cols and row[0] == row[-1] == "#" for row in grid)
assert set(grid[0] + grid[-1]) == {"#"} and cells.count("@") == cells.count("$") == 1
assert all(cells.count(key) == cells.count(key.upper()) <= 1 for key in "abc")
states = {(cells.index("@"), frozenset())}
seen = set()
steps = 0
while states and all(cells[at] != "$" for at, _ in states):
    seen |= states
    states = {(to, keys | ({cells[to]} & set("abc")))
              for at, keys in states for to in (at - 1, at + 1, at - cols, at + cols)
              if cells[to] != "#" and (cells[to] not in "ABC" or cells[to].lower() in keys)} - seen
    steps += 1
print(steps if states else -1)
