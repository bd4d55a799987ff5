#!/usr/bin/env bash
# Usage: installed.sh BINDIR INCLUDEDIR
# For `make installcheck`: under its real prefix, the program finds its plugins and its modules.
. "$(dirname "$0")/lib.sh"
program=$1/gridrun
headers=$2

for name in buildings minesweeper sudoku; do
    run "$program" "$abs_top_srcdir/plugins/$name/sample.in"
    expect_stdout_file "$name is found" "$abs_top_srcdir/plugins/$name/sample.out"
done
if built_with CAIRO; then
    run "$program" --format svg "$abs_top_srcdir/plugins/sudoku/sample.in"
    expect_stdout_has 'the Cairo module is found' '</svg>'
fi
if built_with CADICAL; then
    build_plugin queens "$examples/queens.c"
    GRIDRUN=$program expect_conforming 'a plugin that needs the SAT module' ./queens.so
fi

tap_done
