//! A plugin in Rust, with no crates: the side of the largest empty square in a grid.
//!
//!     rustc --edition 2021 --crate-type cdylib -O -C panic=abort -o square.so square.rs
//!
//! The structs mirror those of gridrun/plugin.h as far as this plugin uses them. Structs only grow
//! at their end, and the descriptor states its own size, so a leading part is enough.
use std::ffi::c_void;
use std::mem::size_of;
use std::os::raw::c_char;

const GR_OK: i32 = 0;
const GR_PARALLEL: u64 = 1;

type Unused = *const c_void;
type CText = *const c_char;

#[repr(C)]
struct Host {
    _size: u64,
    _extension_to_report: [Unused; 5],
    write: unsafe extern "C" fn(*mut Task, *const u8, u64),
    _write_uncopied: Unused,
    _read_and_peek_line: [Unused; 2],
    read_integer: unsafe extern "C" fn(*mut Task, CText, i64, i64) -> i64,
    read_grid: unsafe extern "C" fn(*mut Task, u64, u64, CText) -> *const u8,
}

#[repr(C)]
struct Task {
    _size: u64,
    host: &'static Host,
    _run_to_scratch: [Unused; 4],
    data: *mut Grid,
    _number_to_count: [u64; 3],
    _cases: Unused,
    _index_and_piece: [u64; 2],
    _more_and_blank_lines: [i32; 2],
    status: i32,
}

#[repr(C)]
pub struct Plugin {
    major: u32,
    minor: u32,
    size: u64,
    option_size: u64,
    name: CText,
    version: CText,
    summary: CText,
    help: CText,
    sample_input: CText,
    sample_output: CText,
    flags: u64,
    data_size: u64,
    parse: unsafe extern "C" fn(*mut Task) -> i32,
    solve: unsafe extern "C" fn(*mut Task) -> i32,
    print: unsafe extern "C" fn(*mut Task),
}

// Its pointers lead only to constants.
unsafe impl Sync for Plugin {}

macro_rules! c_text {
    ($text:literal) => {
        concat!($text, "\0").as_ptr() as CText
    };
}

/// One case. The host zeroes it and never drops it, so it owns nothing.
struct Grid {
    rows: usize,
    columns: usize,
    cells: *const u8,
    side: usize,
}

fn largest_square(cells: &[u8], columns: usize) -> usize {
    // The side of the largest square whose bottom right corner is in each column of the latest row.
    let mut sides = vec![0; columns + 1];
    let mut largest = 0;
    for row in cells.chunks(columns) {
        let mut above_left = 0;
        for (column, &cell) in row.iter().enumerate() {
            let (left, above) = (sides[column], sides[column + 1]);
            let side = if cell == b'.' { 1 + left.min(above).min(above_left) } else { 0 };
            (sides[column + 1], above_left) = (side, above);
            largest = largest.max(side);
        }
    }
    largest
}

unsafe extern "C" fn parse(task: *mut Task) -> i32 {
    let (host, grid) = ((*task).host, &mut *(*task).data);
    grid.rows = (host.read_integer)(task, c_text!("the number of rows"), 1, 10_000) as usize;
    grid.columns = (host.read_integer)(task, c_text!("the number of columns"), 1, 10_000) as usize;
    grid.cells = (host.read_grid)(task, grid.rows as u64, grid.columns as u64, c_text!(".*"));
    (*task).status
}

unsafe extern "C" fn solve(task: *mut Task) -> i32 {
    let grid = &mut *(*task).data;
    let cells = std::slice::from_raw_parts(grid.cells, grid.rows * grid.columns);
    grid.side = largest_square(cells, grid.columns);
    GR_OK
}

unsafe extern "C" fn print(task: *mut Task) {
    let answer = format!("{}\n", (*(*task).data).side);
    ((*task).host.write)(task, answer.as_ptr(), answer.len() as u64);
}

#[no_mangle]
#[allow(non_upper_case_globals)]
pub static gridrun_plugin: Plugin = Plugin {
    major: 1,
    minor: 0,
    size: size_of::<Plugin>() as u64,
    option_size: 0, // it has no options
    name: c_text!("square"),
    version: c_text!("1.0"),
    summary: c_text!("The side of the largest empty square"),
    help: c_text!("A case is a line ROWS COLUMNS and its rows of '.' (empty) and '*' (taken)."),
    sample_input: c_text!("3 4\n*...\n....\n..*.\n1 1\n*\n"),
    sample_output: c_text!("2\n0\n"),
    flags: GR_PARALLEL,
    data_size: size_of::<Grid>() as u64,
    parse,
    solve,
    print,
};
