#!/usr/bin/env bash
# What a newcomer types gets what was meant, or a message that gives the right command.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build script script.so
for plugin in sudoku minesweeper buildings; do
    cp "$abs_top_srcdir/plugins/$plugin/sample.in" $plugin.in
    cp "$abs_top_srcdir/plugins/$plugin/sample.out" $plugin.out
done
puzzle=..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..
solution=483921657967345821251876493548132976729564138136798245372689514814253769695417382

for words in '' '--plugin sudoku' sudoku --first; do
    for word in "$puzzle" "${puzzle//./0}" "${puzzle//./-}"; do
        # shellcheck disable=SC2086
        run "$GRIDRUN" $words "$word" </dev/null
        expect_run "'gridrun $words ${word:0:9}' solves its argument" 0 $solution
    done
done
run "$GRIDRUN" "$puzzle" buildings.in "$(<minesweeper.in)"
expect_run 'puzzles and files mix' 0 "$(echo $solution && cat buildings.out minesweeper.out)"
run "$GRIDRUN" -p sudoku "${puzzle/6/x}x"
expect_run 'a slip in one is placed, and both readings are named' 1 '' '<argument 3>:1:' 'no such file'

# The script plugin recognises nothing, and echoes its input.
long=$(head -c 6000 /dev/zero | tr '\0' N | sed 's|NNNNNNNNN|N4Ig/z+Y9|g')
for word in 'https://puzz.link/p?slither/10/10/gb8c.a' "https://f-puzzles.com/?load=$long" \
    "fpuzzles$long" 7x7t0:a2b3_1c 'Loopy: 7x7t0:a2b3c' '{"rows":["1.","2."]}' '3 4 5' 21; do
    run script "$word"
    expect_run "any plugin is given ${word:0:40}" 0 "$word"
done
for word in puzzles.txt PUZZLES.INP puzzels 1.in tests/01 ./21 'my puzzles.txt' 9x9:notes.txt \
    2024-01-01_12-00-00 "$(printf 'folder%s/' $(seq 50))missing.txt"; do
    for words in '' '-p sudoku' '-p ./script.so'; do
        # shellcheck disable=SC2086
        run "$GRIDRUN" $words "$word"
        expect_run "'gridrun $words ${word:0:20}' misses a file" 1 '' 'No such file'
    done
done
run "$GRIDRUN" -p minesweeper 01
expect_run 'so does a number that the plugin does not recognise' 1 '' 'No such file'
cp buildings.in "$puzzle"
run "$GRIDRUN" "$puzzle"
expect_stdout_file 'an existing file wins over a puzzle' buildings.out

mkdir sudoku
run "$GRIDRUN" sudoku sudoku.in
expect_stdout_file 'the first word may name the plugin' sudoku.out
run "$GRIDRUN" --first sudoku <sudoku.in
expect_stdout_file 'also after one of its flags' sudoku.out
run "$GRIDRUN" --lang sudoku minesweeper.in
expect_run "but an option's value does not" 2 '' '--lang must be'
while IFS=: read -r typed meant; do
    # shellcheck disable=SC2086
    check "gridrun $typed is gridrun $meant" cmp <("$GRIDRUN" $typed) <("$GRIDRUN" $meant)
done <<'END'
help:--help
help sudoku:-p sudoku --help
minesweeper help:-p minesweeper --help
-v:--version
list:--list
sudoku --generate 2 --seed 1:-p sudoku --generate 2 --seed 1
END
for name in help minesweeper; do
    cp buildings.in $name
    run "$GRIDRUN" $name
    expect_stdout_file "a file named $name wins" buildings.out
done

run "$GRIDRUN" --play 10 </dev/null
expect_run "a plugin's option names its plugin" 2 '' 'use --plugin minesweeper'
run "$GRIDRUN" --rate buildings.in
expect_run 'also where another was chosen' 2 '' '--rate for buildings' sudoku
run "$GRIDRUN" --plugin minesweeper sudoku.in
expect_run "another plugin's file gets the right command" 1 '' 'try --plugin sudoku'
run "$GRIDRUN" --plugin sudoku < <(cat minesweeper.in)
expect_run 'so does a pipe' 1 '' 'try --plugin minesweeper'
run "$GRIDRUN" --plugin minesweeper <<<$'2 2\n*.\n.q'
check 'a plain mistake does not' test "$status $(grep -c 'try --plugin' "$stderr")" = '1 0'

if have python3; then
    # typed TEXT ARGUMENT...: runs with standard input on a terminal, where TEXT and Ctrl-D are typed.
    typed() {
        timeout 60 python3 -c 'import os, subprocess, sys
keyboard, terminal = os.openpty()
os.write(keyboard, sys.argv[1].encode() + b"\n\4")
sys.exit(subprocess.call(sys.argv[2:], stdin=terminal))' "$1" "$GRIDRUN" "${@:2}"
    }
    run typed "$(<minesweeper.in)" -
    expect_stdout_file '- reads a terminal' minesweeper.out
    run typed "$(<minesweeper.in)"
    expect_run 'which is not waited on unasked' 2 '' --help
else
    skip '- reads a terminal' 'no python3'
fi

for words in '' '-p sudoku' '-p sudoku --shard 2/2'; do
    # shellcheck disable=SC2086
    expect_equal "'gridrun $words' consumes a file on standard input" \
        "$({ "$GRIDRUN" $words | tail -n 1 && cat; } <sudoku.in)" "$(tail -n 1 sudoku.out)"
done

tap_done
