# What the tests of the contest commands share. Source it instead of tap.sh.
# shellcheck shell=bash
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/tap.sh"

export fixtures=$abs_top_srcdir/tests/judge/fixtures

# sample PLUGIN: the path of its sample, without .in or .out.
sample() { echo "$abs_top_srcdir/plugins/$1/sample"; }

# oracle PLUGIN: the path of a plain solver.
oracle() { echo "$abs_top_builddir/tests/oracles/$1-tool"; }

# expect_verdict NAME STATUS VERDICT [MESSAGE]: the last run printed this verdict, and has this on
# standard error.
expect_verdict() {
    if [[ $status == "$2" && $(<"$stdout") == "$3" && $(<"$stderr") == *"${4-}"* ]]; then
        pass "$1"
    else
        fail "$1" "expected status $2, '$3' and: ${4-}" \
            "got status $status, '$(head -n 9 "$stdout")' and: $(head -n 9 "$stderr")"
    fi
}

# section TITLE: that part of the last report of --stress.
section() { awk -v title="--- $1" '/^---/ { on = $0 == title; next } on' "$stdout"; }
