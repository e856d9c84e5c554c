# Dijkstra with heapq. It reads all the input first, and prints everything at the end.
# verdict: ok
import heapq
import sys


def answer(rows, cols, maze):
    before = {(0, 0): None}
    queue = [(0, 0, 0)]
    while queue:
        time, row, col = heapq.heappop(queue)
        if (row, col) == (rows - 1, cols - 1):
            return transcript(maze, before, (row, col), time)
        for r, c in (row + 1, col), (row, col - 1), (row, col + 1), (row - 1, col):
            if 0 <= r < rows and 0 <= c < cols and maze[r][c] != "X" and (r, c) not in before:
                before[r, c] = row, col
                heapq.heappush(queue, (time + 1 + monster(maze[r][c]), r, c))
    return ["God please help our poor hero."]


def monster(cell):
    return 0 if cell == "." else int(cell)


def transcript(maze, before, at, time):
    steps = []
    while before[at]:
        steps += ["FIGHT AT (%d,%d)" % at] * monster(maze[at[0]][at[1]])
        steps.append("(%d,%d)->(%d,%d)" % (before[at] + at))
        at = before[at]
    head = "It takes %d seconds to reach the target position, let me show you the way." % time
    return [head] + ["%ds:%s" % step for step in enumerate(reversed(steps), 1)]


words = iter(sys.stdin.read().split())
lines = []
for word in words:
    rows, cols = int(word), int(next(words))
    lines += answer(rows, cols, [next(words) for _ in range(rows)]) + ["FINISH"]
sys.stdout.write("".join(line + "\n" for line in lines))
