#!/usr/bin/env bash
# Long batches: one bad or slow case costs no other answer, and many files cost little.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build script script.so

printf '1\nrefuse in solve\n3\n' >bad
run script --keep-going --output out bad
expect_equal '--keep-going writes --output, and still fails' "$status $(<out)" $'1 1\nInvalid input.\n3'
run script --keep-going --output out missing
expect_equal 'but not without any answer' "$status $(wc -l <out)" '1 3'
run script --keep-going --output out <<<$'1\nhoard in solve\n3'
expect_equal 'nor if the run was cut short' "$status $(sed -n 2p out)" '3 Invalid input.'
printf '#!/bin/sh\necho wrong\n' >wrong && chmod +x wrong
"$GRIDRUN" -p minesweeper --stress ./wrong --seed 1 >found 2>/dev/null
run "$GRIDRUN" -p minesweeper --stress ./wrong --seed 1 --output kept
check "--stress keeps its counterexample in --output" test -s found -a "$status $(<kept)" = "1 $(<found)"

for stage in solve print; do
    { seq 300 && echo "wait in $stage" && echo 'refuse in solve' && seq 300; } >slow
    for shape in '--jobs 1' '--jobs 4 --batch 50'; do
        # shellcheck disable=SC2086
        run script --keep-going --timeout 0.5 $shape slow slow
        expect_run "with $shape, a timeout in $stage costs one case" 3 \
            "$(sed 's/^wait.*/Timed out./; s/^refuse.*/Invalid input./' slow slow)" \
            "slow:301:1: error: the plugin 'script' timed out"
    done
done
{ seq 300 && echo 'warn in solve' && echo 'wait in solve' && seq 300; } >slow
run script --keep-going --timeout 0.5 --batch 50 --format json slow
expect_equal 'a batch that is split keeps its numbers, and repeats no warning' \
    "$(grep -o '"case":[0-9]*' "$stdout" | cut -d : -f 2 | xargs) $(grep -c 'a warning' "$stderr")" \
    "$(seq 602 | xargs) 1"
"$GRIDRUN" -p sudoku --generate 100 --seed 1 >easy
{ cat easy && printf '%081d\n' 0 && cat easy; } >sudokus
run "$GRIDRUN" -p sudoku --count --limit 1000000000000 --keep-going --timeout 0.5 sudokus
expect_equal 'only the slow sudoku of a batch is lost' "$status $(uniq -c "$stdout" | xargs)" \
    '3 100 1 1 Timed out. 100 1'
printf '1\nwait in solve\n3\n' >slow
run script --keep-going --timeout 0.5 --output out.json slow
expect_equal 'in JSON it is an error, and the file is written' \
    "$status $(wc -l <out.json) $(grep -c '"case":2,.*"status":"error".*timed out' out.json)" '3 3 1'
run script --keep-going --timeout 0.5 --pieces 3 <<<$'a\nwait in solve\nc\nd\ne\nf'
expect_run 'the rest of a case in pieces is dropped' 3 $'a\nTimed out.\nd\ne\nf'
run script --keep-going --timeout 0.5 <<<$'1\nhang in solve\n3'
expect_run 'a plugin that ignores the cancel flag ends the run' 3 1 'timed out'
slow=${SHARED-}/inputs/slow/third-is-slow.txt
if [[ -f $slow ]]; then
    run "$GRIDRUN" --count --keep-going --timeout 0.5 "$slow"
    expect_equal 'one slow sudoku among five' \
        "$status $(wc -l <"$stdout") $(grep -n Timed "$stdout")" '3 5 3:Timed out.'
else
    skip 'one slow sudoku among five' 'no shared data'
fi

printf '1 2\n*.\n' >field
for words in '--output two.mbf' '--layout mbf'; do
    # shellcheck disable=SC2086
    run "$GRIDRUN" -p minesweeper $words field field
    expect_run "with $words, two inputs are not joined into a broken file" 2 '' 'one input at a time'
done
for suffix in asc gpkg vrt gz; do
    run "$GRIDRUN" field --output "answers.$suffix"
    expect_run "a name in .$suffix gets no plain text" 2 '' 'cannot write the kind of file'
done

# This plugin notes each time that it is loaded.
build census extra/census.so -DON_LOAD='system("echo loaded >>loads")'
mkdir many
for i in $(seq 300); do printf '1 2\n*.\n' >"many/$i"; done
run "$GRIDRUN" --plugin-dir extra many/*
check 'many files are recognised and answered' cmp "$stdout" <("$GRIDRUN" -p minesweeper many/*)
expect_equal 'and the plugins are tried once for all of them' "$(<loads)" loaded
build census crashing/census.so -DRECOGNISE='raise(SIGSEGV)'
run "$GRIDRUN" --plugin-dir crashing many/1 many/2 many/3
expect_equal 'one that crashes in recognise is warned of once' \
    "$status $(grep -c '^\*1$' "$stdout") $(grep -c 'census.so: warning: .*crashed.* in recognise' "$stderr")" '0 3 1'

tap_done
