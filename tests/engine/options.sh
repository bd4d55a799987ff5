#!/usr/bin/env bash
# The command line: options, help, and choosing a plugin from the content.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build census census.so
printf '1 3\no.o\n4\n' >input

for spelling in '--times 3' --times=3 '-O times=3' -Otimes=3; do
    # shellcheck disable=SC2086
    run census $spelling input
    expect_run "$spelling sets a plugin's option" 0 24
done
run "$GRIDRUN" input --times 3 -p ./census.so
expect_run 'the order of words is free' 0 24
run census --stats input
expect_stderr "a plugin's option wins over the host's flag" ''
cp input ./-dashed
run census -- -dashed
expect_run '-- ends the options' 0 8

while IFS=: read -r words cause; do
    # shellcheck disable=SC2086
    run census input $words
    expect_run "$words is bad usage" 2 '' "$cause"
done <<'END'
--times 10:9
--times x:--times
--times:--times
--mood sad:calm
--tiems 3:did you mean --times?
-O jobs=2:unknown option
--jobs 0:--jobs
--timeout -1:--timeout
--format xml:json
--shard 3/2:--shard
--shard 0/2:--shard
--generate 1:would not read input
--validate:census
--list --validate:--validate
END
run env GRIDRUN_SIMD=sse "$GRIDRUN" --plugin ./census.so input
expect_run 'an unknown vector path is bad usage' 2 '' portable
run "$GRIDRUN" </dev/null
expect_run 'with nothing to do it points to the help' 2 '' --help

run census --help
for part in 'a weight for each row' '  o.o' '--times N' '[default: calm]'; do
    expect_stdout_has "a plugin's help shows '$part'" "$part"
done
run "$GRIDRUN" --version
check '--version names the ABI' grep -Eq '^gridrun [0-9.]+ \(plugin ABI 1\.[0-9]+\)$' "$stdout"

for level in $(simd_levels); do
    run env GRIDRUN_SIMD="$level" "$GRIDRUN" -p sudoku --stats "$abs_top_srcdir/plugins/sudoku/sample.in"
    check "--stats shows the path $level" \
        grep -Eq "2 cases in .* s, .* cases/s, [0-9]+ threads?, vector path $level\$" "$stderr"
done

for plugin in sudoku minesweeper buildings; do
    cp "$abs_top_srcdir/plugins/$plugin/sample.in" $plugin
    cp "$abs_top_srcdir/plugins/$plugin/sample.out" $plugin.out
    run "$GRIDRUN" $plugin
    expect_stdout_file "the content picks $plugin" $plugin.out
    run "$GRIDRUN" < <(sed 's/$/\r/' $plugin | iconv -t UTF-16)
    expect_stdout_file 'also from a pipe, in UTF-16' $plugin.out
done
run "$GRIDRUN" sudoku buildings
expect_run 'each file gets its own plugin' 0 "$(cat sudoku.out buildings.out)"
run "$GRIDRUN" --lang en minesweeper
expect_stdout_has "a recognised plugin takes its options" 'Field #1:'
echo 'Dear diary' >letter
run "$GRIDRUN" letter
expect_run 'content that none recognises names the plugins' 2 '' letter --plugin sudoku
run "$GRIDRUN" < <(echo Sample Input && sleep 0.2 && head -n 1 minesweeper && sleep 0.2 &&
    tail -n +2 minesweeper)
expect_stdout_file 'a slow pipe is recognised once it has said enough' minesweeper.out

: >empty
printf '\177ELF\0\0\377\n' >binary
for bad in empty binary missing .; do
    run "$GRIDRUN" $bad
    expect_run "with no plugin named, '$bad' is bad input" 1 '' "$bad: error:"
    run "$GRIDRUN" sudoku $bad
    expect_run 'and the file before it is answered' 1 "$(<sudoku.out)" "$bad:"
    run "$GRIDRUN" --keep-going sudoku $bad <(cat buildings) $bad
    expect_run 'as is, with --keep-going, the file after it' 1 "$(cat sudoku.out buildings.out)" "$bad:"
done

run "$GRIDRUN" sudoku --output grid.JPG
expect_run "text is not written under a picture's name" 2 '' grid.JPG .png
run "$GRIDRUN" sudoku --output grid.JPG --format text
check 'unless --format asks for it' cmp grid.JPG sudoku.out
check 'pretty shards join up' cmp <("$GRIDRUN" --format pretty sudoku) \
    <(for shard in 1 2 3; do "$GRIDRUN" --format pretty --shard $shard/3 sudoku; done)
if built_with CAIRO; then
    run "$GRIDRUN" --format pdf --shard 3/3 sudoku
    check 'a shard with no cases is still a PDF' grep -aq '%%EOF' "$stdout"
    run "$GRIDRUN" --format pdf sudoku minesweeper sudoku
    expect_equal 'different puzzles share one PDF' "$status $(grep -ac '%%EOF' "$stdout")" '0 1'
else
    skip 'a shard with no cases is still a PDF' 'built without Cairo'
fi

tap_done
