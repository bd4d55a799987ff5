#!/usr/bin/env bash
# Answers as JSON, CSV and drawings, in every mode.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/sudoku/common.sh
. "$abs_top_srcdir/tests/sudoku/common.sh"

small=1.43342121.44312
conflicting=11..............
ambiguous=.2.4.4.221434321

# fields PUZZLE OPTION...: a record from the plugin's first answer field on.
fields() { sudoku --format json "${@:2}" <<<"$1" 2>/dev/null | sed 's/.*"puzzle": *"[^"]*", *//'; }

expect_equal 'a solved case' "$(sudoku --format json <<<"first $small")" \
    '{"plugin":"sudoku","case":1,"line":1,"status":"solved","id":"first","rows":4,"columns":4,"variant":"classic","givens":14,"puzzle":"1.43342121.44312","unique":true,"solution":"1243342121344312"}'
expect_equal 'a case with no solution' "$(fields $conflicting)" \
    '"conflicts":[{"row":1,"column":1,"digit":1},{"row":1,"column":2,"digit":1}],"unique":null,"solution":null}'
expect_equal '--first claims nothing' "$(fields $small --first)" \
    '"unique":null,"solution":"1243342121344312"}'
expect_equal '--count' "$(fields $ambiguous --count)" '"count":2,"limit_reached":false}'
expect_equal '--all' "$(fields $small --all --limit 1)" \
    '"count":1,"limit_reached":true,"solutions":["1243342121344312"]}'
expect_equal '--rate' "$(fields ".${solution:1}" --rate)" \
    '"unique":true,"rating":1.0,"rating_is_lower_bound":false,"technique":"last value"}'
expect_equal '--hint' "$(fields ".${solution:1}" --hint | sed 's/.*"placed"//')" \
    ':{"row":1,"column":1,"digit":4},"removed":[]}]}'
expect_equal '--minimize' "$(fields $ambiguous --minimize)" \
    "\"unique\":false,\"minimal\":\"$ambiguous\",\"minimal_givens\":12}"
expect_equal '--canonical' "$(fields 3............... --canonical)" '"canonical":"...............1"}'

run sudoku --generate 3 --seed 1 --format csv
tr -d '\r' <"$stdout" | awk -F , 'NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i; next }
    { print $column["puzzle"] >"puzzles"; print $column["solution"] >"solutions" }'
check '--generate gives each puzzle with its solution' all_solve puzzles solutions
expect_equal '--all has a row for each solution' "$(sudoku --all --format csv <<<"$six_solutions" | wc -l)" 7
expect_equal '--explain has a row for each step' "$(sudoku --explain --format csv <<<"$puzzle" | sed 1d | wc -l)" \
    "$(sudoku --explain <<<"$puzzle" | wc -l)"

# Under these options no field is a list, so JSON's names must be CSV's columns.
printf '%s\n' "a $puzzle" >named
for mode in --first --count --forced --rate --minimize --canonical; do
    expect_equal "$mode: every field has a column" "$(comm -23 \
        <(sudoku $mode --format json named | grep -o '"[a-z_]*":' | tr -d '":' | sort) \
        <(sudoku $mode --format csv named | head -n 1 | tr -d '\r' | tr , '\n' | sort))" ''
done

expect_equal 'pretty shows the solution' "$(sudoku --format pretty <<<"$puzzle" | sed 1d | tr -c -d 1-9)" "$solution"
run sudoku --format pretty <<<"$conflicting"
expect_stdout_has 'or that there is none' "$no_solution"
expect_equal 'a book has its solutions at the back' \
    "$(sudoku --generate 2 --seed 1 --format pretty | grep -o -E '(Puzzle|Solution) [0-9]' | xargs)" \
    'Puzzle 1 Puzzle 2 Solution 1 Solution 2'

if built_with CAIRO; then
    printf '%s\n' "$puzzle" "11$(dots 79)" "$six_solutions" >each
    for mode in --first --count --all --forced --rate --explain --hint --next --minimize --canonical; do
        check "$mode can be drawn" sudoku $mode --output picture.svg each
    done
    red='rgb(75.2'
    sudoku --output conflict.svg <<<"$conflicting"
    sudoku --output solved.svg <<<"$small"
    expect_equal 'only conflicting givens are red' "$(grep -l -F "$red" conflict.svg solved.svg)" conflict.svg
else
    skip 'pictures' 'no Cairo'
fi

tap_done
