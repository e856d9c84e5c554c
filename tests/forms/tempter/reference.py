"""Whether a walk that repeats no cell leads from S to D in exactly T steps. This tries them all."""


def walks(free, at, left):
    if grid[at[0]][at[1]] == "D" or left == 0:
        return grid[at[0]][at[1]] == "D" and left == 0
    r, c = at
    return any(walks(free - {to}, to, left - 1)
               for to in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if to in free)


while (header := input()) != "0 0 0":
    rows, cols, steps = map(int, header.split())
    grid = [input() for _ in range(rows)]
    assert 2 <= rows <= 6 and 2 <= cols <= 6 and 1 <= steps <= 49
    assert all(len(row) == cols for row in grid)
    assert sorted("".join(grid).replace(".", "").replace("X", "")) == ["D", "S"]
    cells = {(r, c): grid[r][c] for r in range(rows) for c in range(cols)}
    start = next(at for at in cells if cells[at] == "S")
    print("YES" if walks({at for at in cells if cells[at] in ".D"}, start, steps) else "NO")
