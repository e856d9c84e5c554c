// A solver to start from: mazebench fuzz --solver relax.rs. It takes the cells in order of time,
// from a heap, and relaxes their neighbours (Dijkstra's algorithm).
use solver::*;
use std::{cmp::Reverse, collections::BinaryHeap};

const NONE: u32 = u32::MAX;

fn neighbour(maze: &Problem, cell: usize, step: u8) -> Option<usize> {
    let (rows, cols) = (maze.rows as usize, maze.cols as usize);
    match step {
        UP => (cell >= cols).then(|| cell - cols),
        LEFT => (cell % cols > 0).then(|| cell - 1),
        DOWN => (cell / cols + 1 < rows).then(|| cell + cols),
        _ => (cell % cols + 1 < cols).then(|| cell + 1),
    }
}

extern "C" fn solve(maze: &Problem, scratch: &mut Scratch, answer: &mut Answer) {
    let (cost, start, goal) = (maze.costs(), maze.start as usize, maze.goal as usize);
    let time = scratch.filled(cost.len(), NONE);
    let back = scratch.filled(cost.len(), (0, UP));
    let mut waiting = BinaryHeap::new();
    if cost[start] != WALL {
        time[start] = cost[start] as u32 - 1;
        waiting.push(Reverse((time[start], start)));
    }

    // A cell costs the same from every side, so the first time that it is offered is the best.
    while let Some(Reverse((now, cell))) = waiting.pop() {
        for step in UP..=RIGHT {
            match neighbour(maze, cell, step) {
                Some(next) if cost[next] != WALL && time[next] == NONE => {
                    time[next] = now + cost[next] as u32;
                    back[next] = (cell, step);
                    waiting.push(Reverse((time[next], next)));
                }
                _ => {}
            }
        }
    }

    if time[goal] == NONE {
        return answer.unreachable();
    }
    let (mut moves, mut cell) = (Vec::new(), goal);
    while cell != start {
        moves.push(back[cell].1);
        cell = back[cell].0;
    }
    moves.reverse();
    answer.found(time[goal], &moves, scratch);
}

#[no_mangle]
pub static solver_relax: Solver =
    Solver::new("relax\0", "relaxes cells in order of time\0", 0, solve);
