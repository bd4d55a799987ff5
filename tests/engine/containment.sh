#!/usr/bin/env bash
# A plugin that crashes, exits or hangs is named, and the answers before it are not lost.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build script script.so

# input_with LINE: case 3000, on line 3001, is LINE.
input_with() { { echo && seq 2999 && echo "$1" && seq 3000; } >input; }
earlier=$(seq 2999)

declare -A causes=([segv]='segmentation fault' [abort]=aborted [overflow]='stack overflow'
    [exit]='called exit' [thread]='segmentation fault' [_exit]='called _exit'
    [pthread_exit]='ended its thread')
for act in segv abort overflow exit thread _exit pthread_exit; do
    for stage in parse solve print; do
        input_with "$act in $stage"
        for jobs in 1 4; do
            # Which of the host's threads a plugin's own thread works for cannot be known.
            [[ $act == thread && $jobs != 1 ]] && continue
            run script --jobs $jobs input
            expect_run "$act in $stage on $jobs threads" 3 "$earlier" "the plugin 'script'" \
                "${causes[$act]}" "in $stage" 'case 3000 (line 3001)'
        done
    done
    run script --do "$act in start" <<<1
    expect_run "$act in start" 3 '' "${causes[$act]}" 'in start'
    run script --do "$act in finish" <<<1
    expect_run "$act in finish" 3 1 "${causes[$act]}" 'in finish'
done

input_with 'thread in solve'
run script --jobs 4 input
expect_status "a crash on the plugin's own thread, beside 4 of the host's, is exit 3" 3
check 'and what was printed is right' cmp -n "$(wc -c <"$stdout")" "$stdout" <(echo "$earlier")

for end in 'syscall:ended itself with status 0' 'kill:was killed'; do
    for stage in parse solve print; do
        input_with "${end%:*} in $stage"
        run script --jobs 1 input
        expect_equal "an end by ${end%:*} in $stage is exit 3, after right answers" \
            "$status $(<"$stdout")" "3 $(head -c "$(wc -c <"$stdout")" <<<"$earlier")"
        check 'and is placed' grep -q "${end#*:}.* 'script' was in $stage, on case 3000;" "$stderr"
    done
done
if have gdb && [[ -z $SANITIZE_FLAGS ]] && gdb -batch -ex run true 2>&1 | grep -q 'exited normally'; then
    build script debug/script.so -g
    run gdb -batch -ex run --args "$GRIDRUN" --plugin debug/script.so --do 'segv in start' /dev/null
    expect_stdout_has "gdb stops on the author's line" 'fixtures/script.c:'
else
    skip "gdb stops on the author's line" 'gdb cannot run here'
fi

input_with 'quick_exit in solve'
run script input
expect_run 'quick_exit is no success either' 3 "$earlier" 'called quick_exit' 'case 3000 (line 3001)'
if [[ $SANITIZE_FLAGS ]]; then
    skip 'a fault with the heap locked' 'sanitizers bring their own heap'
else
    run script --jobs 1 <<<$'1\nspoil in solve'
    expect_run 'a fault with the heap locked is named all the same' 3 1 'aborted in solve' \
        'case 2 (line 2)'
fi
{ seq 15000 && echo 'segv in solve'; } >input
script --jobs 4 input 2>"$stderr" | { sleep 2.5 && cat; } >"$stdout"
status=${PIPESTATUS[0]}
expect_run 'a slow reader still gets the answers before a crash' 3 "$(seq 15000)" 'case 15001'

for act in hang wait; do
    for stage in parse solve print; do
        input_with "$act in $stage"
        run script --jobs 4 --timeout 0.5 input
        expect_run "$act in $stage passes the timeout" 3 "$earlier" 'timed out' "in $stage" \
            'case 3000 (line 3001)'
    done
done
if have python3; then
    run timeout 60 python3 -c 'import os, signal, sys
signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals() - {signal.SIGTERM})
signal.signal(signal.SIGCHLD, signal.SIG_IGN)
os.execv(sys.argv[1], sys.argv[1:])' "$GRIDRUN" -p ./script.so --timeout 0.1 <<<'hang in solve'
    expect_run 'inherited signal settings do not disable it' 3 '' 'timed out'
else
    skip 'inherited signal settings do not disable it' 'no python3'
fi
mkfifo questions answers
set -m
"$GRIDRUN" -p ./script.so <questions >answers 2>"$stderr" &
set +m
exec {question}>questions {answer}<answers
echo 1 >&$question && read -r -u $answer && kill -USR2 -- -$! && sleep 2.2
echo 2 >&$question
exec {question}>&-
cat <&$answer >"$stdout"
wait $!
expect_equal 'an outside SIGUSR2 is no timeout' "$? $(cat "$stdout" "$stderr")" '0 2'
run script --timeout 0.5 < <(echo 1 && sleep 1 && echo 2)
expect_run 'waiting for input is not timed' 0 $'1\n2'
run script --timeout 0.5 --jobs 1 < <(yes 'nap in solve' | head -n 300)
expect_status 'the timeout is for a case, not for the run' 0

yes 'nap in solve' | head -n 1000 >naps
for jobs in 1 2; do
    run script --pieces 1000 --timeout 0.3 --jobs $jobs naps
    expect_equal "on $jobs threads, the time of a case's pieces adds up" \
        "$status $(grep -c 'timed out' "$stderr")" '3 1'
done

input_with 'segv in solve'
run script --batch 7 --jobs 4 input
expect_run 'a batch is named by its range' 3 "$(seq 2996)" 'cases 2997 to 3003 (lines 2998 to 3004)'
run script --batch 128 --timeout 0.5 --jobs 1 input
read -r first last < <(sed -En 's/.* on cases? ([0-9]+)( to ([0-9]+))?.*/\1 \3/p' "$stderr")
check 'under a timeout, a batch of quick cases still leaves each 5 ms' \
    test "$((${last:-$first} - first))" -lt 100 -a "$first" -le 3000
run script --keep-going input
expect_run '--keep-going does not go on after a crash' 3 "$earlier"
input_with 'segv in merge'
run script --pieces 1000 --jobs 4 input
expect_run 'a crash in merge names the case' 3 "$earlier" 'in merge' 'case 3 '
input_with 'hoard in solve'
run script input
expect_run 'running out of memory is a message' 3 "$earlier" 'input:3001' 'memory'

yes 'exit in solve' | head -n 1000 >input
run script --jobs 32 input
expect_run 'exit on many threads at once names the first case' 3 '' 'case 1 (line 1)'

yes 'descend in solve' | head -n 200 >input
deep() (ulimit -s unlimited && script --jobs 4 input)
if (ulimit -s unlimited 2>/dev/null) && [[ -z $SANITIZE_FLAGS ]]; then
    run deep
    expect_stdout_file 'every thread has a deep stack under ulimit -s unlimited' input
else
    skip 'every thread has a deep stack under ulimit -s unlimited' 'the limit cannot be lifted'
fi

printf '1\nchat in solve\n3\n' >input
for format in text json csv; do
    run script --format $format input
    expect_run "writing in solve stays out of $format, and is shown to the author" 0 \
        "$(script --format $format < <(sed s/chat/chap/ input) | sed s/chap/chat/)" \
        'input:2:1: warning:' '"chatter" in solve'
done
build script serial/script.so -DFLAGS=0
run "$GRIDRUN" -p serial/script.so input
expect_run "in text, a serial plugin's writing keeps its place" 0 $'1\nchatter\nchat in solve\n3' warning
if have valgrind && [[ -z $SANITIZE_FLAGS ]]; then
    run valgrind -q --error-exitcode=9 "$GRIDRUN" -p ./script.so <<<'overrun in solve'
    expect_run 'valgrind sees a write past a block' 9 'overrun in solve' 'after a block of size 10'
else
    skip 'valgrind sees a write past a block' 'no valgrind'
fi

echo old >kept
run script --output kept <<<'segv in solve'
expect_equal 'a crash leaves --output as it was' "$status $(<kept) $(echo ./*kept* .*kept*)" \
    '3 old ./kept .*kept*'

tap_done
