#!/usr/bin/env bash
# The plugins of docs/examples, built outside the tree against the installed headers alone.
. "$(dirname "$0")/lib.sh"

check 'the headers and the examples install' make_in_build install-data DESTDIR="$scratch/stage"
use_staged "$scratch/stage"
cp "$(dirname "$(find stage -name queens.c)")"/* .

try_queens() {
    local queens=("$GRIDRUN" --plugin ./queens.so)
    expect_conforming queens ./queens.so
    run "${queens[@]}" <<<"$(printf '%s\n' 8 Q....... ....Q... .......Q .....Q.. ..Q..... ......Q. \
        ........ ........)"
    expect_equal 'six of eight queens are completed' "$(tail -n 2 "$stdout" | xargs)$(<"$stderr")" \
        '.Q...... ...Q....'
    run "${queens[@]}" <<<$'4\n....\n....\n....\n....'
    expect_stderr_has 'a second solution is noticed' 'warning: the queens can be placed in several'
    run "${queens[@]}" <<<$'5\nQ....\n..Q..\n.....\n..Q..\n.....'
    expect_equal 'only the queens that clash are marked' "$(tail -n 5 "$stdout" | xargs)" \
        'Q.... ..X.. ..... ..X.. .....'
}

check 'the example of the SAT service builds' build_plugin queens queens.c
if built_with CADICAL; then
    try_queens
else
    run "$GRIDRUN" --plugin ./queens.so </dev/null
    expect_status 'without CaDiCaL it is refused' 3
    expect_stderr_has 'and the package is named' libcadical-dev
fi

if have_cxx; then
    # A host in C lacks the C++ part of Clang's UBSan.
    check 'the plugin in C++ builds' compile_cxx -std=c++17 -Wall -Wextra -Werror -shared -fPIC \
        -fvisibility=hidden -fno-sanitize=undefined -I"$headers" -o triangle.so triangle.cc
    expect_conforming 'the plugin in C++' ./triangle.so
    run "$GRIDRUN" --plugin ./triangle.so <<<'4  3  7 4  2 4 6  8 5 9 3'
    expect_stdout "it agrees with Project Euler's problem 18" 23
else
    skip 'the plugin in C++' 'no C++ compiler'
fi

if rustc --version >/dev/null 2>&1; then
    check 'the plugin in Rust builds' rustc --edition 2021 --crate-type cdylib -O -C panic=abort \
        -o square.so square.rs
    expect_conforming 'the plugin in Rust' ./square.so
    run "$GRIDRUN" --plugin ./square.so <<<$'4 5\n*....\n.....\n.....\n..*..\n1 2\n.x'
    expect_stdout 'it solves a case' 3
    expect_stderr_has "and has the host's diagnostics" ':7:2: error: '
else
    skip 'the plugin in Rust' 'no rustc'
fi

tap_done
