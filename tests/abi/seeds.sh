#!/usr/bin/env bash
# What a seed generates is a promise, so these checksums are release 1.0's and never change. Each
# plugin's own tests check that what it generates is right.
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
END

tap_done
