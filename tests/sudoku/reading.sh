# What the tests of sudoku's readers share. Source it after lib/tap.sh.
# shellcheck shell=bash disable=SC2119,SC2120,SC2154
# shellcheck source=tests/sudoku/common.sh
. "$abs_top_srcdir/tests/sudoku/common.sh"

rows() { fold -w 9 <<<"${1-$puzzle}"; }
spaced() { rows | sed "s/./&$1/g; s/$1\$//"; }
fields() { spaced "$1" | tr -d .; }
with_rules() { sed -e "3a $1" -e "6a $1"; }

# reads NAME [TIMES]: standard input holds the puzzle so often, and nothing calls for a message.
reads() {
    run sudoku --layout line
    expect_equal "$1" "$status $(cat "$stdout" "$stderr")" "0 $(yes "$solution" | head -n "${2-1}")"
}

# warns NAME TEXT, refuses NAME TEXT: the message for standard input.
warns() {
    run sudoku
    expect_equal "$1" "$status $(grep -c -F -- "$2" "$stderr")" '0 1'
}
refuses() {
    run sudoku
    if [[ $status == 1 ]]; then expect_stderr_has "$1" "$2"; else expect_status "$1" 1; fi
}

# has_wrong_entry NAME: standard input holds the puzzle, with a 7 entered in r1c1 and no other fault.
has_wrong_entry() {
    run sudoku --next
    expect_equal "$1 gives its entries to --next" "$(grep -o 'r[1-9]c[1-9]' "$stdout" | xargs) $(wc -l <"$stdout")" 'r1c1 1'
}
