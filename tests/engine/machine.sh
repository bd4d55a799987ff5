#!/usr/bin/env bash
# A CPU that lacks a feature, and a process that runs out of memory or descriptors.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
sample=$abs_top_srcdir/plugins/sudoku/sample

# glibc can be told to hide a feature, and its linker then says which levels are left.
linker=/lib64/ld-linux-x86-64.so.2
for feature in POPCNT LZCNT MOVBE BMI2; do
    hiding=(env "GLIBC_TUNABLES=glibc.cpu.hwcaps=-$feature")
    if $linker --help 2>/dev/null | grep -q 'x86-64-v3 (supported' && built_with X86_64 &&
        ! "${hiding[@]}" $linker --help | grep -q 'x86-64-v3 (supported'; then
        run "${hiding[@]}" "$GRIDRUN" --stats "$sample.in"
        expect_run "without $feature the path is portable" 0 "$(<"$sample.out")" 'path portable'
    else
        skip "without $feature the path is portable" 'the feature cannot be hidden'
    fi
done

[[ -z $SANITIZE_FLAGS ]] || tap_done

# under_limits NAME FLAG WORD LIMIT...: from a limit too tight to start in to a loose one, each run
# succeeds or names what ran out, and both happen.
under_limits() {
    local limit outcomes=
    for limit in "${@:4}"; do
        (ulimit "$2" "$limit" && exec "$GRIDRUN" --version) >/dev/null 2>&1 || continue
        if (ulimit "$2" "$limit" && exec "$GRIDRUN" --jobs 1) <"$sample.in" >"$stdout" 2>"$stderr"; then
            outcomes+=$'answered\n'
        elif grep -Eq "error: .*($3)" "$stderr" && ! grep -q warning "$stderr"; then
            outcomes+=$'named\n'
        else
            outcomes+="$limit: $(<"$stderr")"$'\n'
        fi
    done 2>/dev/null
    expect_equal "$1" "$(printf %s "$outcomes" | sort -u | xargs)" 'answered named'
}
under_limits 'running out of descriptors is said' -n 'out of file descriptors|Too many open' {4..16}
under_limits 'running out of memory is said' -v 'out of memory' {3000..12000..100} 100000

# The limit on processes does not bind root.
if (ulimit -u 1 && exec sh -c 'sleep 0; true') 2>/dev/null; then
    skip 'running out of processes is said' 'the limit has no effect here'
else
    alone() (ulimit -u 1 && exec "$GRIDRUN" "$@" "$sample.in")
    run alone
    expect_run 'running out of processes is said' 3 '' 'out of processes'
    run alone --plugin sudoku
    expect_stdout_file 'and a named plugin needs none' "$sample.out"
fi

tap_done
