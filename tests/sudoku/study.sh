#!/usr/bin/env bash
# Rating, explaining, generating, minimizing and the canonical form, as a user sees them.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/sudoku/common.sh
. "$abs_top_srcdir/tests/sudoku/common.sh"

run sudoku --rate < <(printf '%s\n' ".${solution:1}" "11$(dots 79)" "$six_solutions")
expect_stdout '--rate prints a line a puzzle' \
    "$(printf '%s\n' '1.0 last value' "$no_solution" 'This grid has several solutions.')"
run sudoku --rate <<<.243342121344312
expect_stdout 'other sizes have a level and no rating' easy

sudoku --explain <<<"$puzzle" >steps
expect_equal '--hint is the first step' "$(sudoku --hint <<<"$puzzle")" "$(sed -n '1s/^1\. \[[^]]*\] //p' steps)"
expect_equal 'each step names a cell' "$(grep -c -v 'r[1-9]c[1-9]' steps)" 0
run sudoku --explain <<<"11$(dots 79)"
expect_stdout 'conflicting givens are named' \
    "$no_solution The givens r1c1 and r1c2 are both 1, in one row."
run sudoku --explain <<<'12....3.........'
expect_stdout_has 'and givens that only conflict together' 'cannot all stand: r1c1=1, r1c2=2, r2c3=3.'
run sudoku --explain <<<'.2.4.4.221434321'
expect_equal 'with several solutions, the cells that differ' \
    "$(grep -o 'r[0-9]c[0-9]' "$stdout" | xargs)" 'r1c1 r1c3 r2c1 r2c3'
expect_equal 'a full grid needs no step' "$(sudoku --hint <<<"$solution")" \
    'This grid is already complete.'

sudoku --generate 1100 --seed 7 --jobs 1 >made
expect_equal 'made puzzles differ' "$(sort -u made | wc -l)" 1100
expect_equal 'and have one solution' "$(sudoku --count made | sort -u)" 1
expect_equal 'the threads and the vector path do not matter' \
    "$(GRIDRUN_SIMD=portable sudoku --generate 1100 --seed 7 --jobs 3)" "$(<made)"
check 'the seed does' test "$(sudoku --generate 1 --seed 8)" != "$(head -n 1 made)"

# is_symmetric KIND SIDE: the pattern of each line of standard input.
is_symmetric() {
    awk -v kind="$1" -v n="$2" '{ for (r = 0; r < n; r++) for (c = 0; c < n; c++) {
        other = kind == "rotate" ? n * n - 1 - r * n - c : kind == "mirror" ? r * n + n - 1 - c : c * n + r
        wrong += (substr($0, r * n + c + 1, 1) == ".") != (substr($0, other + 1, 1) == ".") } }
        END { exit wrong || NR == 0 }'
}
for symmetry in rotate mirror diagonal; do
    for box in 3x3 2x3; do
        sudoku --generate 20 --seed 1 --symmetry "$symmetry" --box "$box" >symmetric
        check "--symmetry $symmetry, boxes of $box" is_symmetric "$symmetry" $((${box/x/*})) <symmetric
        expect_equal 'with one solution' "$(sudoku --count symmetric | sort -u)" 1
    done
done

# count_rated LOW HIGH OPTION...
count_rated() {
    sudoku --generate 5 --seed 3 "${@:3}" | sudoku --rate |
        awk -v low="$1" -v high="$2" '{ n += $1 + 0 >= low && $1 + 0 <= high } END { print n }'
}
expect_equal '--difficulty easy' "$(count_rated 1.0 1.4 --difficulty easy)" 5
expect_equal '--difficulty medium' "$(count_rated 1.5 2.4 --difficulty medium)" 5
expect_equal '--difficulty hard' "$(count_rated 2.5 4.9 --difficulty hard)" 5
expect_equal '--difficulty expert' "$(count_rated 5.0 12 --difficulty expert)" 5
expect_equal 'the lowest rating' "$(count_rated 1.0 1.0 --rating 1.0)" 5
check 'an easy puzzle keeps its symmetry' is_symmetric rotate 9 \
    < <(sudoku --generate 20 --seed 1 --symmetry rotate --difficulty easy)
expect_equal '--rating' "$(count_rated 3.0 3.6 --rating 3-3.6)" 5
sudoku --generate 70 --seed 3 --difficulty hard >whole
expect_equal 'shards of a rated job add up' \
    "$(for k in 1 2 3; do sudoku --generate 70 --seed 3 --difficulty hard --shard $k/3; done)" "$(<whole)"
for range in 1.3-1.4 11-12 0-0.5; do
    run sudoku --generate 3 --seed 1 --rating $range
    expect_equal "a rating of $range gives a message, and no puzzle" \
        "$status $(<"$stdout")$(grep -c 'no puzzle' "$stderr")" '1 1'
done
run sudoku --canonical --keep-going < <(printf '%s\n' 2x2x:d1b2h "$(dots 16)")
expect_stdout '--keep-going passes what a mode refuses' "Invalid input."$'\n'"$(dots 16)"
is_usage_error 'a rating needs a 9x9' 'needs the classic' --generate 1 --box 2x2 --rating 2-3
is_usage_error 'a rating needs --generate' 'needs --generate' --rating 2-3
for range in 4-3 hard 3- 2.55-3; do
    is_usage_error "--rating $range is refused" '--rating takes' --generate 1 --rating "$range"
done

# Each line with one of its givens taken out, in every way.
weaken() {
    awk '{ for (i = 1; i <= length($0); i++) if (substr($0, i, 1) != ".")
        print substr($0, 1, i - 1) "." substr($0, i + 1) }'
}
for full in "$solution" "$(dots 36 | sudoku --first)"; do
    sudoku --minimize <<<"$full" >minimal
    expect_equal "--minimize keeps the solution of ${#full} cells" "$(sudoku minimal 2>&1)" "$full"
    expect_equal 'and leaves no needless given' "$(weaken <minimal | sudoku --count --limit 2 | sort -u)" 2+
done
run sudoku --minimize <<<"$six_solutions"
expect_stdout 'a puzzle with several solutions stays as it is' "$six_solutions"

head -n 30 made >some
{ cat some && rev some | tr 1-9 574938162 && sed -E 's/(.{27})(.{9})(.{9})(.*)/\3\2\4\1/' some; } >alike
sudoku --canonical alike >forms
expect_equal 'equivalent puzzles share a form, and others do not' "$(sort -u forms | wc -l)" 30
expect_equal 'a form is its own' "$(sudoku --canonical forms)" "$(<forms)"
run sudoku --canonical --diagonal some
expect_status 'a variant has none' 1

tap_done
