// relax.c in Rust: mazebench fuzz --solver relax.rs
use solver::*;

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
    if cost[start] != WALL {
        time[start] = cost[start] as u32 - 1;
    }

    let mut improved = true;
    while improved {
        improved = false;
        for cell in (0..cost.len()).filter(|&cell| cost[cell] != WALL) {
            for step in UP..=RIGHT {
                let from = match neighbour(maze, cell, step) {
                    Some(from) => from,
                    None => continue,
                };
                if time[from] != NONE && time[from] + (cost[cell] as u32) < time[cell] {
                    time[cell] = time[from] + cost[cell] as u32;
                    back[cell] = (from, step ^ 2);
                    improved = true;
                }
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
    Solver::new("relax\0", "relaxes every cell until nothing improves\0", 0, solve);
