#!/usr/bin/env bash
# Every other test relies on the TAP helpers, so each of their checks is shown to be able to fail.
. "$(dirname "$0")/../lib/tap.sh"

# Judged without the checks that are under test.
expect_verdicts() {
    local verdicts
    verdicts="$status: $(grep -Eo '^(ok|not ok|1\.\.[0-9]+)' "$stdout" | uniq -c | xargs)"
    if [[ $verdicts == "$2" ]]; then pass "$1"; else fail "$1" "$verdicts"; fi
}

cat >checks.sh <<'END'
. "$abs_top_srcdir/tests/lib/tap.sh"
echo "out $1" >expected
run sh -c 'echo "out 3"; echo "err 3" >&2; exit 3'
expect_status name "$1"
expect_stdout name "out $1"
expect_stderr name "err $1"
expect_stdout_has name "t $1"
expect_stderr_has name "r $1"
expect_stdout_file name expected
expect_equal name 3 "$1"
check name test 3 = "$1"
tap_done
END
run bash checks.sh 3
expect_verdicts 'tap.sh passes what is right' '0: 8 ok 1 1..8'
run bash checks.sh '*'
expect_verdicts 'tap.sh fails what is wrong' '1: 8 not ok 1 1..8'

cat >checks.c <<'END'
#include "tests/lib/tap.h"
int main(int count, char **words)
{
    tap_check(count == 2, "name");
    tap_equal(count, 2, "name");
    tap_equal_text(words[1], "right", "name");
    return tap_done();
}
END
check 'tap.h compiles alone' compile -I"$abs_top_srcdir" checks.c -o checks
run ./checks right
expect_verdicts 'tap.h passes what is right' '0: 3 ok 1 1..3'
run ./checks
expect_verdicts 'tap.h fails what is wrong' '1: 3 not ok 1 1..3'

tap_done
