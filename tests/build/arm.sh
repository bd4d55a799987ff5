#!/usr/bin/env bash
# The portable kernels become NEON on AArch64. Their tests, built for it, pass under an emulator.
# That is too slow for `make check`, so it is CI's `cross` stage that runs this.
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"

cross_compiler=aarch64-linux-gnu-gcc
have $cross_compiler || skip_all 'needs gcc-aarch64-linux-gnu and libc6-dev-arm64-cross'
have qemu-aarch64 || skip_all 'needs qemu-user'

plugins=$abs_top_srcdir/plugins

# on_arm TEST SOURCE...: without the large data sets, on which an emulator would take minutes.
on_arm() {
    rm -f program
    check "$1 builds" $cross_compiler -std=c11 -O2 -ffp-contract=off -Wno-psabi -static \
        -D_GNU_SOURCE -I"$abs_top_srcdir" -I"$abs_top_srcdir/include" \
        -o program "$abs_top_srcdir/tests/$1.c" "${@:2}" -lm
    run env SHARED="$scratch/none" qemu-aarch64 program
    if ((status == 0)) && grep -q '^ok' "$stdout"; then
        pass "$1 passes"
    else
        fail "$1 passes" "$(grep -v '^ok' "$stdout")" "$(<"$stderr")"
    fi
}

on_arm sudoku/search-test "$plugins"/sudoku/search/{,sliced/}*.c
on_arm minesweeper/kernel-test "$plugins"/minesweeper/hints/*.c
on_arm minesweeper/odds-test "$plugins"/minesweeper/odds/*.c
on_arm buildings/kernel-test "$plugins"/buildings/kernel/*.c
on_arm buildings/city-test "$plugins"/buildings/{kernel,measure}/*.c

tap_done
