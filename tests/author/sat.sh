#!/usr/bin/env bash
# The SAT service, through a plugin that compares it with brute force and misuses it.
. "$(dirname "$0")/lib.sh"
built_with CADICAL || skip_all 'built without CaDiCaL'

check 'the fixture builds' build_plugin sat-trial "$abs_top_srcdir/tests/author/fixtures/sat-trial.c"
formula=0 subsets=1 pigeons=2 literal=3 too_early=4 chain=5 assumptions=6
gridrun=("$GRIDRUN" --plugin ./sat-trial.so)

seq -f "$formula %g" 1000 >formulas
run "${gridrun[@]}" --jobs 3 formulas
expect_status 'random formulas have the solutions that brute force finds' 0
check 'many of them have none' test "$(grep -c '^0$' "$stdout")" -gt 100
check 'many of them have several' test "$(grep -vc '^[01]$' "$stdout")" -gt 100

run "${gridrun[@]}" < <(seq -f "$assumptions %g" 300)
expect_status 'so they do under assumptions, and the cores are right' 0
check 'many minimal cores have several literals' test "$(grep -vc '^0$' "$stdout")" -gt 100

run "${gridrun[@]}" <<<"$subsets 1000 $subsets 1003 $subsets 1009 $subsets 3201 $subsets 3301 $subsets 4002"
expect_stdout 'at_most leaves a sum of binomial coefficients' "$(printf '%s\n' 1 176 1023 33 34 821)"

run "${gridrun[@]}" <<<"$pigeons 6"
expect_stdout 'seven pigeons do not fit in six holes' unsolvable

for bad in 0 4 -4 -2147483648; do
    run "${gridrun[@]}" <<<"$literal -3"$'\n'"$literal $bad"
    expect_equal "literal $bad fails the plugin, after the case before it" "$status $(<"$stdout")" '3 0'
    expect_stderr_has 'and is named' "the literal $bad, but its variables are 1 to 3"
done
for argument in 0 1; do
    run "${gridrun[@]}" <<<"$too_early $argument"
    expect_status 'a question about a solution that does not exist fails the plugin' 3
    expect_stderr_has 'and is explained' 'no solution has given'
done
run "${gridrun[@]}" <<<"$too_early 2"
expect_stderr_has 'so is one about a core that does not exist' 'did not return GR_UNSOLVABLE'
run "${gridrun[@]}" <<<"$chain 2000000000"
expect_stderr_has 'too many variables are refused' "the SAT solver's limit"

run timeout 60 "${gridrun[@]}" --timeout 0.2 <<<"$pigeons 30"
expect_status '--timeout ends a hopeless search' 3

# The library has no signal to stop a search with: it relies on the cancel flag, as this does.
printf '%s\n' "$pigeons 7" "$literal 0" "$pigeons 30" "$pigeons 30" >cancelled
run timeout 60 "${gridrun[@]}" --jobs 4 cancelled
expect_status 'an error cancels the searches after it' 3

if [[ -n $SANITIZE_FLAGS ]]; then
    skip 'running out of memory is a message' 'a sanitizer needs more address space'
else
    for kibibytes in 60000 75000 100000; do
        run bash -c 'ulimit -v "$0" && exec "$@"' $kibibytes "${gridrun[@]}" --jobs 1 \
            <<<"$chain 100000000"
        expect_status "running out of $kibibytes KiB fails the plugin" 3
        expect_stderr_has 'with a message' 'error: out of memory'
    done
fi

tap_done
