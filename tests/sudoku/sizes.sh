#!/usr/bin/env bash
# Other sizes, their symbols, and the variants.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/sudoku/common.sh
. "$abs_top_srcdir/tests/sudoku/common.sh"

for box in 2x2 2x3 2x4 2x5 3x4 4x4 4x5; do
    sudoku --generate 2 --seed 1 --box "$box" --output "$box"
    run sudoku "$box"
    check "boxes of $box: the size comes from the line" all_solve "$box" "$stdout"
    cp "$stdout" "$box.out"
    side=$((${box/x/*}))
    fold -w "$side" "$box" | sed "${side}G" >grids
    run sudoku --layout line grids
    expect_equal "boxes of $box: and from a grid" "$(cat "$stdout" "$stderr")" "$(<"$box.out")"
    run sudoku --layout line < <(sed 's/./&,/g; s/,$//; s/\.//g' grids)
    expect_equal "boxes of $box: and from a table with blank fields" "$(cat "$stdout" "$stderr")" "$(<"$box.out")"
done

to_hex() { tr 1-9A-G 0-9A-F; }
to_numbers() {
    awk '{ for (i = 1; i <= length($0); i++) {
        n = index("123456789ABCDEFG", substr($0, i, 1))
        printf "%s%s", n ? n : ".", i < length($0) ? " " : "\n" } }'
}
expect_equal '0-F is answered in 0-F' "$(to_hex <4x4 | sudoku)" "$(to_hex <4x4.out)"
expect_equal '0 is empty beside a G' "$(tr . 0 <4x4 | sudoku)" "$(<4x4.out)"
expect_equal 'lower case' "$(tr A-G a-g <4x4 | fold -w 16 | sudoku --layout line)" "$(<4x4.out)"
expect_equal 'numbers on a line' "$(to_numbers <4x4 | sudoku)" "$(to_numbers <4x4.out)"
expect_equal 'numbers in a grid' "$(head -n 1 3x4 | fold -w 12 | to_numbers | sudoku)" \
    "$(head -n 1 3x4.out | fold -w 12 | to_numbers)"
expect_equal 'sizes can be mixed' "$(cat 2x2 4x4 2x3 | sudoku)" "$(cat 2x2.out 4x4.out 2x3.out)"
run sudoku --count --limit 1 < <(head -n 1 4x4 | tr G .)
expect_stderr_has 'a 16x16 with neither 0 nor G gets a warning' 'might be in 0-F'
run sudoku --count --limit 1 < <(dots 256 | fold -w 16)
expect_stderr_has 'so do 16 lines that could be one grid' 'give --box 4x4'
expect_equal 'a 16x16 whose first row could be a 4x4, from a slow pipe' \
    "$({ dots 16 && echo && sleep 0.2 && head -n 1 4x4.out | fold -w 16 | sed 1d; } | sudoku --layout line)" \
    "$(head -n 1 4x4.out)"
expect_equal '--box settles it' "$(dots 256 | fold -w 16 | sudoku --count --limit 1 --box 4x4)" 1+

sudoku --generate 1 --seed 1 --box 3x2 >tall
expect_equal '--box turns the boxes' "$(sudoku --count --box 3x2 tall)" 1
run sudoku < <(sudoku --box 3x2 tall)
expect_stderr_has 'without it, tall boxes get a warning' 'give --box 3x2'
run sudoku --box 2x3 <<<"$puzzle"
expect_stderr_has '--box fixes the size' '81 cells where 36 are expected'
run sudoku <<<$'12..\n..5.\n....\n....'
expect_stderr_has 'a digit beyond the size' "2:3: error: '5' is not a cell of a 4x4"

expect_equal 'there are 288 4x4 grids' "$(dots 16 | sudoku --all | sort -u | wc -l)" 288
expect_equal '48 are diagonal' "$(dots 16 | sudoku --count --diagonal)" 48
expect_equal 'an empty 25x25 does not hang' "$(dots 625 | sudoku --count --limit 1000)" 1000+
# Row 5 and column 5 hold 1 to H, which leaves those 17 digits 16 cells of the first box.
awk 'BEGIN { for (r = 0; r < 25; r++) for (c = 0; c < 25; c++) {
    k = r == 4 ? c - 4 : c == 4 ? r - 4 : 0
    printf "%s", (k >= 1 && k <= 17 ? substr("123456789ABCDEFGH", k, 1) : ".") } }' >crowded
expect_equal 'nor does one with more digits than places' "$(sudoku crowded)" "$no_solution"
sudoku --generate 5 --seed 2 --diagonal >diagonal
run sudoku --diagonal diagonal
check '--diagonal' all_solve diagonal "$stdout" diagonal
expect_equal 'its puzzles need the diagonals' "$(sudoku --count --limit 2 diagonal | sort -u)" 2+

# Regions:  1 1 1 2    Cages:  a a b b    with the sums 3, 7, 4, 6, 6, 4, 7 and 3
#           3 1 2 2            c d e f
#           3 3 4 2            c d e f
#           3 4 4 4            g g h h
jigsaw=4j:1_2_3a2k,b__b__bc___c_
killer=2x2k:p,aa_____aaa_a_a_a_,3a7a4_6_6_4d7a3a
expect_equal 'a game ID' "$(sudoku <<<2x2:1_2b3f4b1a)" 1243342121344312
expect_equal 'a jigsaw' "$(sudoku <<<"$jigsaw")" 1234241331424321
expect_equal 'a killer' "$(sudoku --all <<<"$killer")" 2134342112434312
for id in '2x2:1o_?' 2x2:1n 2x2:1p 2x2:5o 6x6:1z 4j:1o 4j:1o,x 4j:1o,a_ 2x2k:p,x,9o '3x3#12345' \
    "${killer/3a7a/3_1_7a}"; do
    run sudoku <<<"$id"
    expect_equal "a bad game ID is refused: $id" "$status $(grep -c ':1:.*error' "$stderr")" '1 1'
done

solo=$(PATH=$PATH:/usr/games command -v sgt-solo) || solo=
for kind in 2x3 3x2 3x3 3x3x 5j 9j 7jx 2x3k 3x3k 3x3xk; do
    if [[ -z $solo ]]; then
        skip "Solo's $kind" 'no sgt-solo'
        continue
    fi
    "$solo" --generate 1 "$kind#1" >id
    expect_equal "Solo's $kind has one solution" "$(sudoku --count id)" 1
    expect_equal 'and keeps it when minimized' "$(sudoku --minimize id | sudoku 2>&1)" "$(sudoku id)"
done

tap_done
