# What the minesweeper tests share. Source it in place of tap.sh.
# shellcheck shell=bash

# shellcheck source=tests/lib/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/tap.sh"

export sample=$abs_top_srcdir/plugins/minesweeper/sample
export data=$SHARED/data/minesweeper

mines() { "$GRIDRUN" --plugin minesweeper "$@"; }
oracle() { "$abs_top_builddir/tests/oracles/minesweeper-tool"; }

# given TEXT OPTION...: runs on input that is written with printf's escapes.
given() {
    printf '%b' "$1" >input
    run mines "${@:2}" input
}

# answers NAME INPUT ANSWER OPTION...
answers() {
    given "$2" "${@:4}"
    expect_equal "$1" "$status $(<"$stdout")" "0 $(printf '%b' "$3")"
}

# ends NAME STATUS MESSAGE: the last run ended so, with this on standard error.
ends() {
    if [[ $status == "$2" && $(<"$stderr") == *"$3"* ]]; then
        pass "$1"
    else
        fail "$1" "expected status $2 and: $3" "got status $status and: $(head -n 9 "$stderr")"
    fi
}

# refuses NAME INPUT MESSAGE OPTION...
refuses() {
    given "$2" "${@:4}"
    ends "$1" 1 "$3"
}

# random_fields SEED ROWS COLUMNS [ROWS COLUMNS]...: with a fifth of the cells mined.
random_fields() {
    awk 'BEGIN {
        state = ARGV[1]
        for (i = 2; i < ARGC; i += 2) {
            print ARGV[i], ARGV[i + 1]
            for (row = 0; row < ARGV[i] + 0; row++) {
                for (column = 0; column < ARGV[i + 1] + 0; column++) {
                    state = state * 48271 % 2147483647
                    printf "%s", state % 5 ? "." : "*"
                }
                print ""
            }
        }
    }' "$@"
}
