// A correct program: a breadth-first search with one state for each second.
const words = require("fs").readFileSync(0, "latin1").split(/\s+/).filter(Boolean);

function search(maze) {
    const queue = [{ row: 0, col: 0, time: 0, left: 0 }];
    maze[0][0] = "X";
    for (const at of queue) {
        if (at.left > 0) {
            queue.push({ row: at.row, col: at.col, time: at.time + 1, left: at.left - 1, from: at });
            continue;
        }
        if (at.row === maze.length - 1 && at.col === maze[0].length - 1) return at;
        for (const [down, right] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
            const row = at.row + down, col = at.col + right, cell = maze[row] && maze[row][col];
            if (!cell || cell === "X") continue;
            maze[row][col] = "X";
            queue.push({ row, col, time: at.time + 1, left: cell === "." ? 0 : +cell, from: at });
        }
    }
}

function transcript(goal) {
    const lines = [], place = (at) => `(${at.row},${at.col})`;
    for (let at = goal; at.from; at = at.from)
        lines.push(`${at.time}s:${at.from.left ? "FIGHT AT " : place(at.from) + "->"}${place(at)}`);
    lines.push(`It takes ${goal.time} seconds to reach the target position, let me show you the way.`);
    return lines.reverse().join("\n");
}

for (let next = 0; next < words.length; next += 2 + +words[next]) {
    const goal = search(words.slice(next + 2, next + 2 + +words[next]).map((row) => [...row]));
    console.log((goal ? transcript(goal) : "God please help our poor hero.") + "\nFINISH");
}
