#!/usr/bin/env bash
# The library's calls for files, recognition and progress, from a client that has only its header.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
libraries=$abs_top_builddir/engine/.libs
compile -I"$abs_top_srcdir/include" -o client "$abs_top_srcdir/tests/engine/fixtures/client.c" \
    -L"$libraries" -Wl,-rpath,"$libraries" -lgridrun || exit 1
export GRIDRUN_PLUGIN_PATH=$abs_top_builddir/plugins/.libs
for plugin in sudoku buildings; do
    cp "$abs_top_srcdir/plugins/$plugin/sample.in" $plugin.in
    cp "$abs_top_srcdir/plugins/$plugin/sample.out" $plugin.out
done

bytes=$(wc -c <sudoku.in)
run ./client - sudoku.in
expect_run 'a file is recognised and answered' 0 "$(<sudoku.out)" \
    "sudoku: 2 cases, $bytes of $bytes bytes, 0 warnings"
run ./client - < <(cat buildings.in)
expect_run 'recognising a pipe loses none of it' 0 "$(<buildings.out)" 'buildings: 1 cases'
run ./client answers sudoku.in "$(<buildings.in)"
check 'a file and a text for different plugins share an output' \
    cmp answers <(cat sudoku.out buildings.out)
run ./client - missing
expect_run 'an error is kept' 1 '' 'none:' 'missing: error:'
run ./client - $'2 2\n1 1\n#1 1\n1 1\n'
expect_stderr_has 'warnings are counted without a callback' '1 warnings'

name='every slot has the C locale, and the client keeps its decimal comma'
if make_comma_locale; then
    build half plugins/half.so
    GRIDRUN_PLUGIN_PATH=$scratch/plugins run with_decimal_comma ./client - "half$(printf '\n%s' {1..200})"
    expect_equal "$name" "$status $(grep -v '^half:' "$stderr" | LC_ALL=C sort -u | paste -sd ,)" \
        "0 client 0,5$(printf ',%s 0.5' finish free_scratch new_scratch other-thread parse print solve start)"
else
    skip "$name" 'no such locale can be made'
fi

tap_done
