#!/usr/bin/env bash
# Every bundled plugin passes --test-plugin.
. "$(dirname "$0")/lib.sh"

for name in $("$GRIDRUN" --list | cut -d ' ' -f 1); do
    expect_conforming "$name" "$abs_top_builddir/plugins/.libs/$name.so"
done
check 'the genres were among them' test "$tap_count" -ge 13

tap_done
