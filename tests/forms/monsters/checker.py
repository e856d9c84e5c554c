"""Accepts any route to the border that no monster can cross."""
import sys


def reject(why):
    print(why, file=sys.stderr)
    sys.exit(1)


given, said, answer = (open(path).read().split() for path in sys.argv[1:4])
grid = given[2:]
rows, cols = len(grid), len(grid[0])
if said[:1] != answer[:1]:
    reject(f"expected {answer[0]}")
if said[0] == "YES":
    way = "".join(said[2:])
    if said[1:2] != [str(len(way))] or set(way) - set("UDLR"):
        reject("the route is not of the stated length")
    free = {(r, c) for r in range(rows) for c in range(cols) if grid[r][c] != "#"}
    near = front = {(r, c) for r, c in free if grid[r][c] == "M"}
    r, c = next((r, c) for r, c in free if grid[r][c] == "A")
    for move in way:
        r += (move == "D") - (move == "U")
        c += (move == "R") - (move == "L")
        front = {at for y, x in front
                 for at in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))} & free - near
        near |= front
        if (r, c) not in free or (r, c) in near:
            reject("the route meets a wall or a monster")
    if 0 < r < rows - 1 and 0 < c < cols - 1:
        reject("the route ends inside")
