#!/usr/bin/env bash
# Order, threads, batches, pieces and pipes. The script plugin echoes, so its input is its oracle.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build script script.so
build script serial/script.so -DFLAGS=0
build script gaps/script.so -DFLAGS='GR_PARALLEL|GR_BLANK_LINES'

# Slow cases among quick ones make jobs finish out of order.
seq 30000 | awk '{ print $1 % 997 ? $1 : "nap in solve" }' >many
for jobs in 1 2 7; do
    for shape in --batch=1 --batch=50 --pieces=100; do
        run script --jobs $jobs $shape many
        expect_stdout_file "$jobs threads with $shape keep the order" many
    done
done
run script --jobs 4 < <(cat many)
expect_stdout_file 'so does a pipe' many
run "$GRIDRUN" --plugin serial/script.so --jobs 4 --stats many
expect_stdout_file 'and a serial plugin' many
expect_stderr_has 'which gets one thread' ' 1 thread,'

run "$GRIDRUN" --plugin serial/script.so < <(seq 5000 && echo 'alone in parse')
expect_status 'and each task is printed before the next is parsed' 0

if [[ $SANITIZE_FLAGS ]]; then
    skip 'threads leave room for the work' 'sanitizers need more address space'
else
    for kibibytes in 30000 100000 400000; do
        limited() (ulimit -v "$kibibytes" && script --jobs 200 many)
        run limited
        expect_stdout_file "under ulimit -v $kibibytes, threads leave room for the work" many
    done
fi

for plugin in sudoku minesweeper buildings; do
    sample=$abs_top_srcdir/plugins/$plugin/sample
    run "$GRIDRUN" --plugin $plugin --jobs 4 <"$sample.in"
    expect_stdout_file "the $plugin sample is exact from standard input" "$sample.out"
done

# Enough of each puzzle for many jobs: batches, small cases, and one case in pieces.
"$GRIDRUN" -p sudoku --generate 3000 --seed 1 --jobs 4 >sudoku.in
"$GRIDRUN" -p minesweeper --generate 1 --board 1200x1000/200000 --seed 1 >minesweeper.in 2>/dev/null
awk 'BEGIN { print 600, 1000; for (i = 1; i <= 600000; i++) printf "%d%s", i * i % 11 % 4, i % 1000 ? " " : "\n" }' >buildings.in
for plugin in sudoku minesweeper buildings; do
    "$GRIDRUN" --plugin $plugin --jobs 1 $plugin.in >alone
    run "$GRIDRUN" --plugin $plugin --jobs 4 --timeout 600 $plugin.in
    expect_equal "$plugin answers alike on 1 and 4 threads" "$status $(cksum <"$stdout")" \
        "0 $(cksum <alone)"
done

seq 3 >three
run "$GRIDRUN" --plugin gaps/script.so three - <<<4
expect_run 'blank lines stand between cases, also across files' 0 $'1\n\n2\n\n3\n\n4'

sed '20000s/.*/refuse in STAGE/' many >template
for stage in parse solve print; do
    sed "s/STAGE/$stage/" template >bad
    for jobs in 1 4; do
        run script --jobs $jobs bad
        expect_run "an error in $stage on $jobs threads comes after the earlier answers" 1 \
            "$(head -n 19999 many)" 'bad:20000:8: error: refused'
    done
    run script --jobs 4 --keep-going bad
    expect_run "--keep-going stands in for a case that fails in $stage" 1 \
        "$(sed '20000s/.*/Invalid input./' many)" 'bad:20000:8: error: refused'
done
sed s/STAGE/solve/ template >bad
run script --jobs 4 --batch 50 bad
expect_run 'a batch is answered up to its bad case' 1 "$(head -n 19999 many)" 'bad:20000:8:'
run script --jobs 4 --batch 50 --keep-going bad
expect_run 'and with --keep-going past it' 1 "$(sed '20000s/.*/Invalid input./' many)"
run script --pieces 2 three
expect_run 'a case that lacks its last piece is an error' 1 $'1\n2\n3' 'ends inside case 2'

run script missing three
expect_run 'a bad file ends the run' 1 '' 'missing: error:'
run script --keep-going missing three
expect_run 'unless --keep-going' 1 "$(<three)" 'missing: error:'

yes 'warn in solve' | head -n 5000 >warnings
run script --jobs 1 warnings
cp "$stderr" one-thread
expect_stderr_has 'of equal warnings the first is shown' 'warnings:1:1: warning: a warning'
expect_stderr_has 'and a total' 5000
check 'and not many more' test "$(wc -l <"$stderr")" -lt 30
run script --jobs 4 warnings
check 'messages are the same on more threads' cmp one-thread "$stderr"
run script --quiet warnings
expect_stderr '--quiet silences them' ''

# Each answer must arrive while the pipe is still open.
for shape in --batch=1 --batch=50; do
    coproc talk { script --jobs 4 $shape; }
    # shellcheck disable=SC2154 # coproc sets it
    talker=$talk_PID question=${talk[1]} heard=
    for word in a b c; do
        echo $word >&"$question"
        read -r -t 20 answer <&"${talk[0]}" && heard+=$answer
    done
    exec {question}>&-
    wait "$talker"
    expect_equal "with $shape, a piped case is answered at once" "$heard" abc
done

yes | script --jobs 4 2>messages | head -n 1 >/dev/null
expect_equal 'a closed pipe ends the run quietly' "${PIPESTATUS[1]} $(<messages)" '0 '
script many >/dev/full 2>messages
expect_equal 'a full disk is exit 4' $? 4
expect_file_has 'with its cause' messages 'No space left on device'

tap_done
