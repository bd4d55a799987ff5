#!/usr/bin/env bash
# The published puzzle sets and the saved files in ../shared, where it is present.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/sudoku/common.sh
. "$abs_top_srcdir/tests/sudoku/common.sh"

[[ -d $data ]] || skip_all 'no shared data'

while read -r digest name; do
    name=${name%.txt}.txt
    expect_equal "$name" "$(sudoku "$data/$name" 2>&1 | sha256sum)" "$digest  -"
done <"$data/solutions.sha256"

expect_equal 'counted.txt' "$(sudoku --count "$data/counted.txt")" "$(cut -d : -f 2 "$data/counted.txt")"
run sudoku "$data/serg_multi.txt"
check 'serg_multi.txt' all_solve "$data/serg_multi.txt" "$stdout"
expect_stderr_has 'all of which have several solutions' 10000

for expected in "$data"/formats/solutions/*.out; do
    name=$(basename "$expected" .out)
    run "$GRIDRUN" --layout line --plugin sudoku "$data/formats/$name"
    expect_equal "$name" "$status $(cat "$stdout" "$stderr")" "0 $(<"$expected")"
    check "$name is recognised" "$GRIDRUN" "$data/formats/$name"
done

head -n 4 "$data/large/25x25_hard.txt" >25x25_hard.txt
for file in "$data"/large/{16x16,25x25}.txt 25x25_hard.txt; do
    run sudoku "$file"
    check "$(basename "$file")" all_solve "$file" "$stdout"
done
expect_equal 'solo_ids.txt' "$(sudoku --count "$data/large/solo_ids.txt" | uniq -c | xargs)" '18 1'

head -n 2000 "$data/17clue.txt" >minlex
expect_equal 'the 17-clue list is in minlex form' "$(rev minlex | sudoku --canonical)" "$(<minlex)"

for file in "$SHARED"/inputs/sudoku/same/*; do
    run sudoku "$file"
    expect_equal "$(basename "$file")" "$status $(cat "$stdout" "$stderr")" "0 $(<"$sample.out")"
done
while read -r name message; do
    run sudoku "$SHARED/inputs/sudoku/broken/$name.txt"
    expect_equal "$name.txt" "$status $(grep -c -- "$message" "$stderr")" '1 1'
done <<'END'
lost-leading-zero :2:9: error: 8 cells where 9 are expected
letter-o-for-zero :3:8: error: 'O'
fewer-grids-than-count error: 1 grid where 2 were announced
line-of-80 :2:81: error: 80 cells
minesweeper-file error: this is no sudoku
END

tap_done
