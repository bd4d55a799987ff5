#!/usr/bin/env python3
"""Many sudoku from Python, with NumPy arrays in and out. It needs embed.py beside it.

Each puzzle travels as a line of 81 digits, so whole arrays are converted at once, and no Python
object is made for a puzzle or a cell.

Usage: embed_numpy.py PUZZLES.npy SOLUTIONS.npy
"""
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from embed import run

CHUNK = 1 << 16  # puzzles in one call, which bounds the memory beyond the two arrays
NO_SOLUTION = b"Could not complete this grid."


def solve_sudoku(puzzles: NDArray[np.integer[Any]]) -> NDArray[np.uint8]:
    """Solves an array of the shape (n, 9, 9) or (n, 81), in which 0 is an empty cell.

    The result has the same shape. A puzzle with no solution gives zeros, and one with several gives
    one of them.
    """
    if puzzles.shape[1:] not in ((9, 9), (81,)) or puzzles.dtype.kind not in "iu":
        raise ValueError("expected integers in the shape (n, 9, 9) or (n, 81)")
    if puzzles.min(initial=0) < 0 or puzzles.max(initial=0) > 9:
        raise ValueError("a cell must be from 0 to 9")

    solutions = np.empty((len(puzzles), 81), np.uint8)
    for start in range(0, len(puzzles), CHUNK):
        cells = puzzles[start:start + CHUNK].reshape(-1, 81)
        lines = np.full((len(cells), 82), ord("\n"), np.uint8)
        lines[:, :81] = cells + ord("0")
        answers = run("sudoku", lines.tobytes()).replace(NO_SOLUTION, b"0" * 81)
        digits = np.frombuffer(answers, np.uint8).reshape(-1, 82)[:, :81]
        solutions[start:start + CHUNK] = digits - ord("0")
    return solutions.reshape(puzzles.shape)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    np.save(sys.argv[2], solve_sudoku(np.load(sys.argv[1])))
