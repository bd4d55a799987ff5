#!/usr/bin/env python3
"""libgridrun from Python, with ctypes alone. For many sudoku, embed_numpy.py is far faster.

Usage: embed.py PLUGIN [OPTION[=VALUE]...] < PUZZLES
"""
import ctypes
import json
import sys
from collections.abc import Iterable
from ctypes import POINTER, byref, c_char_p, c_uint64, c_void_p
from typing import Any

library = ctypes.CDLL("libgridrun.so.1")
library.gridrun_new.restype = c_void_p
library.gridrun_free.argtypes = [c_void_p]
library.gridrun_error.argtypes = [c_void_p]
library.gridrun_error.restype = c_char_p
library.gridrun_use.argtypes = [c_void_p, c_char_p]
library.gridrun_set.argtypes = [c_void_p, c_char_p, c_char_p]
library.gridrun_set_option.argtypes = [c_void_p, c_char_p, c_char_p]
library.gridrun_run_buffer.argtypes = [
    c_void_p, c_char_p, c_uint64, POINTER(c_void_p), POINTER(c_uint64)]


class GridrunError(Exception):
    pass


def run(plugin: str, puzzles: bytes, options: Iterable[str] = (), format: str = "text") -> bytes:
    """Returns what the program would print for `puzzles`."""
    engine = library.gridrun_new()

    def check(result: int) -> None:
        if result != 0:
            raise GridrunError(library.gridrun_error(engine).decode())

    try:
        check(library.gridrun_use(engine, plugin.encode()))
        check(library.gridrun_set(engine, b"format", format.encode()))
        for option in options:
            name, _, value = option.encode().partition(b"=")
            check(library.gridrun_set_option(engine, name, value or None))
        output, length = c_void_p(), c_uint64()
        check(library.gridrun_run_buffer(
            engine, puzzles, len(puzzles), byref(output), byref(length)))
        return ctypes.string_at(output, length.value)
    finally:
        library.gridrun_free(engine)


def solve(plugin: str, puzzles: bytes, options: Iterable[str] = ()) -> list[dict[str, Any]]:
    """Returns a dictionary for each case."""
    return [json.loads(line) for line in run(plugin, puzzles, options, "json").splitlines()]


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    try:
        for case in solve(sys.argv[1], sys.stdin.buffer.read(), sys.argv[2:]):
            print(case)
    except GridrunError as error:
        sys.exit(str(error))
