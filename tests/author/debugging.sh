#!/usr/bin/env bash
# The tutorial's advice on debugging leads to the faulty line of a plugin.
. "$(dirname "$0")/lib.sh"
[[ -z $SANITIZE_FLAGS ]] || skip_all 'the debuggers need a gridrun without sanitizers'

source=$abs_top_srcdir/tests/author/fixtures/faulty.c
line=$(($(grep -n 'fault("overrun")' "$source" | cut -d : -f 1) + 1))
command=("$GRIDRUN" --plugin ./faulty.so --jobs 1 bad.in)
echo 34 >bad.in
build_plugin faulty "$source" -O0 -gdwarf-4 # older valgrinds cannot read Clang's version 5

if have gdb && gdb -batch -nx -ex run true 2>&1 | grep -q 'exited normally'; then
    run gdb -batch -nx -ex 'set breakpoint pending on' -ex 'break faulty.c:solve' -ex run \
        -ex 'print task->number' --args "${command[@]}"
    # shellcheck disable=SC2016 # it is gdb's variable
    expect_stdout_has 'gdb stops in a slot' '$1 = 1'
else
    skip 'gdb stops in a slot' 'no gdb that may trace a process'
fi

if valgrind -q "$GRIDRUN" --version &>/dev/null; then
    FAULT=overrun GRIDRUN_SIMD=portable run valgrind -q "${command[@]}"
    expect_stderr_has 'valgrind sees a write past a block' "faulty.c:$line)"
else
    skip 'valgrind sees a write past a block' 'no valgrind that can run this gridrun'
fi

if gcc -shared -fPIC -g -fsanitize=address -I"$headers" -o faulty.so "$source" 2>/dev/null; then
    FAULT=overrun run env LD_PRELOAD="$(gcc -print-file-name=libasan.so)" "${command[@]}"
    expect_stderr_has 'so does AddressSanitizer' "faulty.c:$line"
else
    skip 'so does AddressSanitizer' 'no GCC that has it'
fi

tap_done
