#!/usr/bin/env bash
# Solving, counting and listing, as a user sees them.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/sudoku/common.sh
. "$abs_top_srcdir/tests/sudoku/common.sh"

run sudoku "$sample.in"
expect_stdout_file 'the sample, from a file' "$sample.out"
expect_equal 'it exits 0 with no message' "$status$(<"$stderr")" 0
run sudoku <"$sample.in"
expect_stdout_file 'the sample, from standard input' "$sample.out"
run "$GRIDRUN" "$sample.in"
expect_stdout_file 'the sample is recognised' "$sample.out"

printf '%s\n' "$puzzle" "11$(dots 79)" "${puzzle//./0}" "$solution" "1${solution:1}" >lines
run sudoku lines
expect_stdout 'lines are answered a line each, also full and conflicting ones' \
    "$(printf '%s\n' "$solution" "$no_solution" "$solution" "$solution" "$no_solution")"
run sudoku --layout line "$sample.in"
expect_stdout '--layout line' "$solution"$'\n'"$no_solution"
run sudoku --layout grid < <(head -n 2 lines)
expect_stdout_file '--layout grid' "$sample.out"

# Made puzzles, in turn as they are, with a given gone, and with a given changed.
sudoku --generate 900 --seed 1 | awk '
    NR % 3 == 1 { sub(/[1-9]/, ".") } NR % 3 == 2 { sub(/[1-8]/, "9") } { print }' >mixed
"$abs_top_builddir/tests/oracles/sudoku-tool" <mixed >expected
for level in $(simd_levels); do
    for jobs in 1 3; do
        GRIDRUN_SIMD=$level run sudoku --jobs "$jobs" mixed
        expect_stdout_file "none, one and several, as the oracle: $level, $jobs jobs" expected
    done
done
expect_stderr_has 'several solutions get a warning, by line' \
    'mixed:1:1: warning: this puzzle has several solutions'
check 'only the first few are shown' test "$(wc -l <"$stderr")" -lt 50
several=$(sudoku --count --limit 2 mixed | grep -c '2+')
expect_stderr_has 'and then their total' "$several"

sed -n '1~3p' mixed >several
run sudoku --first several
check '--first gives a solution' all_solve several "$stdout"
expect_stderr '--first does not warn' ''

many=..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....
run sudoku --count < <(printf '%s\n' "$six_solutions" "11$(dots 79)" "$puzzle" "$many" "$(dots 81)")
expect_stdout '--count' $'6\n0\n1\n100000+\n100000+'
run sudoku <<<"$many"
expect_stderr_has 'a grid with very many solutions has several' 'several solutions'
expect_equal '--limit is reached at its value' "$(sudoku --count --limit 6 <<<"$six_solutions")" 6+
expect_equal 'and not below it' "$(sudoku --count --limit 7 <<<"$six_solutions")" 6
# Under a high limit a lone puzzle is counted in pieces, and a 4x4 keeps these two apart.
many=3.........249....78..5.............5..7....9......9.1.4...........1.5.64.8..9...3
count=$(sudoku --count --limit 499999 <<<"$many")
expect_equal 'the pieces of a count add up' \
    "$(printf '%s\n' "$many" "$(dots 16)" "$many" | sudoku --count --limit 1000000 --jobs 3 | xargs)" \
    "$count 288 $count"
expect_equal 'and stop together at the limit' "$(dots 81 | sudoku --count --limit 500000 --jobs 3)" 500000+
expect_equal 'counts of grids have no blank lines' "$(sudoku --count "$sample.in")" $'1\n0'

run sudoku --all <<<"$six_solutions"
yes "$six_solutions" | head -n 6 >six
check '--all lists solutions' all_solve six "$stdout"
check 'each once, in order' env LC_ALL=C sort -c -u "$stdout"
run sudoku --all --limit 4 <<<"$six_solutions"
expect_equal '--all stops at the limit' "$(wc -l <"$stdout")" 4
expect_stderr_has 'and says so' 'the list stops at 4 solutions'
run sudoku --all "$sample.in"
expect_stdout_file '--all on grids' "$sample.out"

yes "$puzzle" | head -n 2500 >short
run sudoku --jobs 2 --stats short
expect_equal 'a short file is solved whole' "$(uniq -c <"$stdout" | xargs)" "2500 $solution"
expect_stderr_has 'by both threads' '2 threads'

coproc SOLVER { sudoku; }
for form in "$puzzle" "$(fold -w 9 <<<"$puzzle")"; do
    echo "$form" >&"${SOLVER[1]}"
    answer=
    while [[ ${#answer} -lt 81 ]] && read -r -t 20 -u "${SOLVER[0]}" row; do answer+=$row; done
    expect_equal 'a puzzle on an open pipe is answered at once' "$answer" "$solution"
done
input=${SOLVER[1]}
exec {input}>&-
wait

is_usage_error 'two modes are refused' '--count and --rate cannot' --count --rate
is_usage_error '--limit alone is refused' '--limit needs' --limit 5
for box in 3 1x9 6x6 3x3x -2x-2 99999999999999999999x2; do
    is_usage_error "--box $box is refused" '--box takes' --box="$box"
done

# No count of the empty grid's solutions ends, and the lines around it share its batch.
"$GRIDRUN" --plugin sudoku --generate 2 --seed 1 >proper
run "$GRIDRUN" --plugin sudoku --count --limit 1000000000000 --keep-going --timeout 1 \
    <(cat proper && printf '%081d\n' 0 && cat proper)
expect_equal 'a line that times out takes no other with it' "$status $(xargs <"$stdout")" \
    '3 1 1 Timed out. 1 1'

tap_done
