#!/usr/bin/env bash
# The test of the docs fails on a page that is wrong.
. "$(dirname "$0")/../lib/tap.sh"

# failures_in LINE...: how many commands fail in a console block of these lines.
failures_in() {
    printf '%s\n' '```console' "$@" '```' >page.md
    bash "$abs_top_srcdir/tests/engine/docs.sh" page.md | grep -c '^not ok'
}

expect_equal 'a right page passes' "$(failures_in '$ echo one two' 'one …')" 0
expect_equal 'wrong output fails' "$(failures_in '$ echo one' two)" 1
expect_equal 'so does an exit status that is not shown' "$(failures_in '$ echo one; false' one)" 1
expect_equal 'one that is shown passes' "$(failures_in '$ exit 3' '$ echo $?' 3)" 0
expect_equal 'unless it is shown wrongly' "$(failures_in '$ exit 3' '$ echo $?' 1)" 1
expect_equal 'a mistyped program fails, and hides no later failure' \
    "$(failures_in '$ gridrnu --list' '$ false')" 2

tap_done
