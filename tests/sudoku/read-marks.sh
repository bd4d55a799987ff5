#!/usr/bin/env bash
# Pencil marks, and the progress that programs save below a grid.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/sudoku/reading.sh
. "$abs_top_srcdir/tests/sudoku/reading.sh"

# The marks leave each empty cell of a puzzle with six solutions the digits that it has in any of
# them, but r1c3 only one. The count that they allow is thus known from the list of solutions.
six_solutions=${six_solutions:27:27}${six_solutions:0:27}${six_solutions:54}
sudoku --all <<<"$six_solutions" >all
kept=$(head -n 1 all | cut -c 3)
allowed=$(grep -c "^..$kept" all)
check 'the marks rule out some solutions' test "$allowed" -lt 6
lists() {
    awk -v kept="$kept" -v given="$six_solutions" '{ for (c = 1; c <= 81; c++) has[c, substr($0, c, 1)] = 1 }
        END { for (c = 1; c <= 81; c++) {
            for (d = 1; d <= 9; d++) if (c == 3 ? d == kept : has[c, d] || (d == 9 && substr(given, c, 1) == ".")) printf "%d", d
            print "" } }' all
}
grid() { lists | xargs -n 9; }
framed() {
    echo "$1" && lists | xargs printf '| %-4s %-4s %-4s | %-4s %-4s %-4s | %-4s %-4s %-4s |\n' | with_rules "$2" && echo "$3"
}
places() { lists | awk -v gap="$1" '{ for (d = 1; d <= 9; d++) printf "%s", index($0, d) ? d : gap } END { print "" }'; }
starred() { framed ' *------------*' ' |---+---+---|' ' *------------*'; }
givens() { echo ' *-----------*' && rows "$1" | sed 's/.../&|/g; s/^/ |/' | with_rules ' |---+---+---|' && echo ' *-----------*'; }

# counts NAME [TIMES]
counts() {
    run sudoku --count
    expect_equal "$1" "$status $(cat "$stdout" "$stderr")" "0 $(yes "$allowed" | head -n "${2-1}")"
}
counts 'a bare grid, twice' 2 < <(grid && grid)
counts "HoDoKu's grid" < <(framed ".$(printf -- '-%.0s' {1..62})." :---+---+---: "'---'---'---'")
counts "Simple Sudoku's grid" < <(starred)
{ givens "$six_solutions" && echo && starred; } >clipboard
counts 'and its clipboard' <clipboard
{ givens "$six_solutions" && echo && givens ".7$kept${six_solutions:3}" && echo && starred; } >clipboard
counts 'with entries, trickling in' < <(dd bs=1 status=none <clipboard)
counts 'cells that a poster points at' < <(grid | sed '2s/ / */; 3s/$/#/')
counts '.sdx' < <(grid | sed "1s/ $kept / u$kept /")
counts 'trickling through a pipe' < <(starred | dd bs=1 status=none)
for separator in ' ' ','; do
    counts "81 lists parted by '$separator'" < <(lists | paste -s -d "$separator")
done
counts 'between a number and a solution' <<<"7 $(lists | paste -s -d ,) $(head -n 1 all)"
counts '729 places' < <(places .)
counts 'with 0 and a name' <<<"first $(places 0) 7.2"
counts "HoDoKu's library: an entry" <<<":0003:2:.7+$kept${six_solutions:3}:::212:"
counts 'deleted candidates' <<<":03111-x:2:$six_solutions:$(seq 9 | sed "/$kept/d; s/$/13/" | xargs):::"
if built_with JSON; then
    counts "gridrun's own record" < <(grid | sudoku --count --format json)
fi
reads 'full grids in words of nine are no lists' 9 < <(for _ in {1..9}; do rows "$solution" | xargs; done)

refuses 'a lost row' '8 rows where 9' < <(grid | sed 5d)
refuses 'a lost list' ':5:' < <(grid | sed '5s/ [0-9]*//')
refuses 'a repeated digit' 'rising order' < <(grid | sed '5s/ / 11/')
refuses '80 lists' '80 lists where 81' < <(lists | sed 5d | xargs)
refuses '728 places' '728 candidates where 729' < <(places . | cut -c 2-)
refuses 'a digit out of its place' ':1:1: error: among 729' < <(places . | sed 's/./2/')
refuses 'a bad deleted candidate' 'a digit, a row and a column' <<<":0003:2:$six_solutions:12:::"
run sudoku --count --keep-going < <(starred | sed '6s/| [0-9]*/|/' && starred)
expect_stdout '--keep-going resumes below a bad grid' "Invalid input."$'\n'"$allowed"

has_wrong_entry 'an .sdk file' < <(echo '[Puzzle]' && rows && echo '[State]' && rows "78${puzzle:2}")
has_wrong_entry "Simple Sudoku's file" < <(givens "$puzzle" && printf '\nI007\nE450023\nI018\n')
has_wrong_entry 'that trickles in' < <({ givens "$puzzle" && printf '\nI018\nI007\n'; } | dd bs=1 status=none)
has_wrong_entry 'its clipboard' < <(givens "$puzzle" && echo && givens "78${puzzle:2}")

tap_done
