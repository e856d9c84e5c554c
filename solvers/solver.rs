//! solver.h for Rust. mazebench offers it to a `.rs` solver as the crate `solver`, so such a file
//! starts with `use solver::*;`. A Cargo project can copy it in as a module, and build a `cdylib`.
//! solver.h says what each field means, and examples/relax.rs is a solver to start from.
use std::os::raw::{c_char, c_int, c_uint, c_void};

pub const WALL: u8 = 0;
pub const MAX_COST: u8 = 10;
/// A cell that costs nothing, for a solver with the flag `ZERO_COSTS`.
pub const ZERO: u8 = 16;

/// Moves. In this order, `step ^ 2` is the opposite one.
pub const UP: u8 = 0;
pub const LEFT: u8 = 1;
pub const DOWN: u8 = 2;
pub const RIGHT: u8 = 3;

pub const FOUND: c_int = 1;
pub const UNREACHABLE: c_int = 2;

/// Flags.
pub const CANONICAL: c_uint = 1;
pub const VECTORS: c_uint = 2;
pub const ZERO_COSTS: c_uint = 4;
pub const DELEGATES: c_uint = 8;

#[repr(C)]
pub struct Problem {
    pub rows: u32,
    pub cols: u32,
    cost: *const u8,
    pub start: u32,
    pub goal: u32,
    pub time_only: bool,
    pub no_vectors: bool,
    pub has_zero_costs: bool,
    pub counts_steps: bool,
}

impl Problem {
    /// The seconds to enter each cell, row by row.
    #[inline]
    pub fn costs(&self) -> &[u8] {
        // The caller lends rows * cols bytes for as long as the problem lasts.
        unsafe { std::slice::from_raw_parts(self.cost, self.rows as usize * self.cols as usize) }
    }
}

#[repr(C)]
pub struct Scratch {
    alloc: unsafe extern "C" fn(*const Scratch, usize) -> *mut c_void,
    release: unsafe extern "C" fn(*const Scratch),
}

impl Scratch {
    /// `count` copies of `value`, in memory that the harness measures.
    #[inline]
    #[allow(clippy::mut_from_ref)]
    pub fn filled<T: Copy>(&self, count: usize, value: T) -> &mut [T] {
        assert!(std::mem::align_of::<T>() <= 64);
        let bytes = count.checked_mul(std::mem::size_of::<T>()).expect("too much scratch memory");
        // Each block is new, aligned to 64 bytes, and lasts until `release` or the next solve.
        unsafe {
            let block = (self.alloc)(self, bytes) as *mut T;
            (0..count).for_each(|i| block.add(i).write(value));
            std::slice::from_raw_parts_mut(block, count)
        }
    }

    /// Gives back every block, the route's among them.
    #[inline]
    pub fn release(&mut self) {
        unsafe { (self.release)(self) }
    }
}

#[repr(C)]
pub struct Answer {
    pub status: c_int,
    pub time: u32,
    moves: *const u8,
    move_count: u32,
    pub expanded: u64,
    pub queued: u64,
    pub path: *const c_char,
    pub steps: u64,
    pub step_name: *const c_char,
}

impl Answer {
    /// The moves are copied to scratch memory, so they may come from anywhere.
    #[inline]
    pub fn found(&mut self, time: u32, moves: &[u8], scratch: &Scratch) {
        let kept = scratch.filled(moves.len(), 0);
        kept.copy_from_slice(moves);
        self.status = FOUND;
        self.time = time;
        self.moves = kept.as_ptr();
        self.move_count = kept.len() as u32;
    }

    #[inline]
    pub fn unreachable(&mut self) {
        self.status = UNREACHABLE;
    }
}

pub type Solve = extern "C" fn(&Problem, &mut Scratch, &mut Answer);

#[repr(C)]
pub struct Solver {
    name: *const u8,
    summary: *const u8,
    pub flags: c_uint,
    pub supported: Option<extern "C" fn() -> bool>,
    solve: Solve,
}

// Its pointers are to constant text.
unsafe impl Sync for Solver {}

impl Solver {
    /// The name and the summary must end with `\0`.
    pub const fn new(name: &'static str, summary: &'static str, flags: c_uint, solve: Solve) -> Solver {
        assert!(name.as_bytes()[name.len() - 1] == 0 && summary.as_bytes()[summary.len() - 1] == 0);
        Solver { name: name.as_ptr(), summary: summary.as_ptr(), flags, supported: None, solve }
    }
}
