#!/usr/bin/env bash
# The plugins of docs/examples, built outside the tree against the installed headers alone.
. "$(dirname "$0")/lib.sh"

check 'the headers and the examples install' make_in_build install-data DESTDIR="$scratch/stage"
use_staged "$scratch/stage"
cp "$(dirname "$(find stage -name nonogram.c)")"/* .

# picture ROWS COLUMNS PERCENT SEED: random cells, by Park and Miller's generator.
picture() {
    awk -v rows="$1" -v columns="$2" -v percent="$3" -v state="$4" 'BEGIN {
        for (cell = 1; cell <= rows * columns; cell++) {
            state = state * 16807 % 2147483647
            printf "%s%s", state % 100 < percent ? "#" : ".", cell % columns ? "" : "\n"
        }
    }'
}

# clues <PICTURE: the .non file.
clues() {
    awk 'function clue(line,    blocks, count, i, text) {
            count = split(line, blocks, /\.+/)
            for (i = 1; i <= count; i++)
                if (blocks[i] != "")
                    text = text (text == "" ? "" : ",") length(blocks[i])
            return text == "" ? 0 : text
        }
        { row[NR] = $0; for (i = 1; i <= length($0); i++) column[i] = column[i] substr($0, i, 1) }
        END {
            printf "width %d\nheight %d\n\nrows\n", length(row[1]), NR
            for (i = 1; i <= NR; i++) print clue(row[i])
            print "\ncolumns"
            for (i = 1; i <= length(row[1]); i++) print clue(column[i])
        }'
}

try_nonogram() {
    local shape nonogram=("$GRIDRUN" --plugin ./nonogram.so)
    expect_conforming nonogram ./nonogram.so
    for shape in '30 30 60 1' '30 30 55 2' '30 30 10 3' '7 40 50 4' '1 1 0 5' '1 9 100 6'; do
        # shellcheck disable=SC2086 # four words
        picture $shape | clues >puzzle.non
        "${nonogram[@]}" --quiet puzzle.non | clues >again.non
        check "the answer to the nonogram $shape has the puzzle's clues" cmp puzzle.non again.non
    done

    printf '%s\r\n' 'catalogue "one"' 'title "A bar"' 'height 3' 'width 2' '' columns 1 1 '' rows \
        '' 2 '' '' 'goal "001100"' >bar.non
    run "${nonogram[@]}" bar.non
    expect_equal 'other keys, any order, blank clues' "$(cat "$stdout" "$stderr")" $'..\n##\n..'
    run "${nonogram[@]}" < <(clues <<<$'#.\n.#')
    expect_stderr_has 'a second solution is noticed' 'warning: the nonogram has several solutions'
    run "${nonogram[@]}" <<<$'width 2\nheight 1\nrows\n2\ncolumns\n1\n0'
    expect_stdout 'clues that disagree have no picture' 'No picture fits these clues.'
    run "${nonogram[@]}" <<<$'width 3\nheight 1\nrows\n2,1\ncolumns\n1\n1\n1'
    expect_stderr_has 'a clue that is too long is pointed at' ':4:3: error: the blocks do not fit'
}

check 'the nonogram solver builds' build_plugin nonogram nonogram.c
if built_with CADICAL; then
    try_nonogram
else
    run "$GRIDRUN" --plugin ./nonogram.so </dev/null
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
