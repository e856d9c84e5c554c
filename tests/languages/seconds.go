// A correct program: a breadth-first search with one state for each second.
package main

import (
	"bufio"
	"fmt"
	"os"
)

type second struct{ row, col, time, left, before int }

func search(maze [][]byte) ([]second, int) {
	queue := []second{{0, 0, 0, 0, -1}}
	maze[0][0] = 'X'
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		if at.left > 0 {
			queue = append(queue, second{at.row, at.col, at.time + 1, at.left - 1, head})
			continue
		}
		if at.row == len(maze)-1 && at.col == len(maze[0])-1 {
			return queue, head
		}
		for _, way := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			row, col, left := at.row+way[0], at.col+way[1], 0
			if row < 0 || col < 0 || row >= len(maze) || col >= len(maze[0]) || maze[row][col] == 'X' {
				continue
			}
			if maze[row][col] != '.' {
				left = int(maze[row][col] - '0')
			}
			maze[row][col] = 'X'
			queue = append(queue, second{row, col, at.time + 1, left, head})
		}
	}
	return nil, -1
}

func tell(out *bufio.Writer, queue []second, at second) {
	if at.before < 0 {
		return
	}
	from := queue[at.before]
	tell(out, queue, from)
	if from.left > 0 {
		fmt.Fprintf(out, "%ds:FIGHT AT (%d,%d)\n", at.time, at.row, at.col)
	} else {
		fmt.Fprintf(out, "%ds:(%d,%d)->(%d,%d)\n", at.time, from.row, from.col, at.row, at.col)
	}
}

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for {
		var rows, cols int
		if _, err := fmt.Fscan(in, &rows, &cols); err != nil {
			return
		}
		maze := make([][]byte, rows)
		for row := range maze {
			fmt.Fscan(in, &maze[row])
		}
		if queue, goal := search(maze); goal < 0 {
			fmt.Fprintln(out, "God please help our poor hero.")
		} else {
			fmt.Fprintf(out, "It takes %d seconds to reach the target position, let me show you the way.\n", queue[goal].time)
			tell(out, queue, queue[goal])
		}
		fmt.Fprintln(out, "FINISH")
	}
}
