#!/usr/bin/env bash
# What a seed generates is a promise, so these checksums never change. The first eight are release
# 1.0's, and the rest 1.1's. Each plugin's own tests check that what it generates is right.
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"

while read -r checksum words; do
    # shellcheck disable=SC2086 # they are words
    run "$GRIDRUN" --seed 1 --plugin $words
    expect_equal "$words" "$status $(cksum <"$stdout" | cut -d ' ' -f 1)" "0 $checksum"
done <<'END'
3074175634 sudoku --generate 20
1457832525 sudoku --generate 5 --symmetry rotate --difficulty medium
3037272290 sudoku --generate 5 --box 2x3
3677506351 sudoku --generate 20 --judge
805631563 minesweeper --generate 5
179297791 minesweeper --generate 5 --no-guess
70205214 minesweeper --generate 20 --judge
35618309 buildings --generate 1 --judge
4163243517 akari --generate 2 --board 8x12 --symmetry rotate --difficulty hard
2282350535 heyawake --generate 2 --board 7x7
566567787 hitori --generate 40 --board 8x8 --difficulty medium
848534966 kakuro --generate 2 --board 7x7 --symmetry diagonal
2483106321 masyu --generate 2 --board 8x8 --symmetry mirror --difficulty easy
27319827 nonogram --generate 2 --board 10x15 --difficulty hard
2076677724 nurikabe --generate 2 --board 7x7
2998351357 skyscrapers --generate 2 --difficulty medium
275464178 slitherlink --generate 2 --board 7x7 --difficulty easy,medium,hard,expert
2316487883 starbattle --generate 2 --board 10x10
931585104 sudoku --generate 2 --difficulty easy,hard
3029182902 sudoku --generate 1 --variant killer --difficulty medium
2379737032 sudoku --generate 2 --variant jigsaw --symmetry mirror
3729271916 sudoku --generate 2 --variant diagonal
207046834 sudoku --generate 2 --givens 30 --difficulty hard
3400659630 sudoku --generate 2 --box 2x3 --givens 14
2945756831 sudoku --generate 2 --box 2x3 --difficulty easy,medium
3177694971 minesweeper --generate 1 --no-guess --board 100x100/4000
END

tap_done
