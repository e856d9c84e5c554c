// Dijkstra with a BinaryHeap, the last column first among ties.
// verdict: ok
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, BufWriter, Read, Write};

type Place = (usize, usize);

fn monster(cell: u8) -> usize {
    cell.saturating_sub(b'0') as usize
}

fn search(maze: &[&[u8]]) -> Option<(usize, Vec<Place>)> {
    let (rows, cols) = (maze.len(), maze[0].len());
    let mut before: Vec<Option<Place>> = vec![None; rows * cols];
    let mut queue = BinaryHeap::new();
    before[0] = Some((0, 0));
    queue.push((Reverse(0), 0usize, 0usize));
    while let Some((Reverse(time), col, row)) = queue.pop() {
        if (row, col) == (rows - 1, cols - 1) {
            let mut route = vec![(row, col)];
            while let Some(&(r, c)) = route.last().filter(|&&at| at != (0, 0)) {
                route.push(before[r * cols + c]?);
            }
            route.reverse();
            return Some((time, route));
        }
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for &(r, c) in &[(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if r < rows && c < cols && maze[r][c] != b'X' && before[r * cols + c].is_none() {
                before[r * cols + c] = Some((row, col));
                queue.push((Reverse(time + 1 + monster(maze[r][c])), c, r));
            }
        }
    }
    None
}

fn answer(out: &mut impl Write, maze: &[&[u8]]) -> io::Result<()> {
    let (time, route) = match search(maze) {
        Some(found) => found,
        None => return writeln!(out, "God please help our poor hero."),
    };
    write!(out, "It takes {} seconds to reach the target position, ", time)?;
    writeln!(out, "let me show you the way.")?;
    let mut second = 0;
    for step in route.windows(2) {
        let (from, to) = (step[0], step[1]);
        second += 1;
        writeln!(out, "{}s:({},{})->({},{})", second, from.0, from.1, to.0, to.1)?;
        for _ in 0..monster(maze[to.0][to.1]) {
            second += 1;
            writeln!(out, "{}s:FIGHT AT ({},{})", second, to.0, to.1)?;
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut out = BufWriter::new(io::stdout());
    let mut words = input.split_ascii_whitespace();
    while let (Some(rows), Some(_cols)) = (words.next(), words.next()) {
        let rows = rows.parse().expect("a number of rows");
        let maze: Vec<&[u8]> = words.by_ref().take(rows).map(str::as_bytes).collect();
        answer(&mut out, &maze)?;
        writeln!(out, "FINISH")?;
    }
    out.flush()
}
