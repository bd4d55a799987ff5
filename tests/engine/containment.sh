#!/usr/bin/env bash
# A plugin that crashes, exits or hangs is named, and the answers before it are not lost.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build script script.so

# input_with LINE: case 3000, on line 3001, is LINE.
input_with() { { echo && seq 2999 && echo "$1" && seq 3000; } >input; }
earlier=$(seq 2999)

declare -A causes=([segv]='segmentation fault' [abort]=aborted [overflow]='stack overflow'
    [exit]='called exit' [thread]='segmentation fault')
for act in segv abort overflow exit thread; do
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

echo old >kept
run script --output kept <<<'segv in solve'
expect_equal 'a crash leaves --output as it was' "$status $(<kept) $(echo ./*kept* .*kept*)" \
    '3 old ./kept .*kept*'

tap_done
