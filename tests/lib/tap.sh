# TAP for tests written in Bash. A test sources this file, makes its checks and calls tap_done:
#
#     . "$(dirname "$0")/../lib/tap.sh"
#     run "$GRIDRUN" --plugin sudoku "$abs_top_srcdir/plugins/sudoku/sample.in"
#     expect_status 'the sample is accepted' 0
#     expect_stdout_file 'the sample is solved' "$abs_top_srcdir/plugins/sudoku/sample.out"
#     tap_done
#
# The test runs in an empty folder, $scratch, which is removed afterwards. Checks are counted in
# this shell, so feed `run` by a redirection, never by a pipe.
# shellcheck shell=bash

set -u

# Outside `make check`, the build is taken to be in the source tree.
if [[ -z ${abs_top_srcdir-} ]]; then
    abs_top_srcdir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
    export abs_top_srcdir abs_top_builddir=${abs_top_builddir:-$abs_top_srcdir}
    # shellcheck source=SCRIPTDIR/environment.sh
    . "$abs_top_srcdir/tests/lib/environment.sh"
fi

tap_count=0
tap_failures=0
tap_folder=$(mktemp -d) || exit 1
trap 'rm -rf "$tap_folder"' EXIT

scratch=$tap_folder/scratch
stdout=$tap_folder/stdout
stderr=$tap_folder/stderr
status=
mkdir "$scratch" && cd "$scratch" || exit 1

# note TEXT...: a comment in the log.
note() { printf '%s\n' "$@" | sed 's/^/# /'; }

# pass NAME
pass() { printf 'ok %d - %s\n' $((++tap_count)) "${1//#/\\#}"; }

# fail NAME [DETAIL...]
fail() {
    tap_failures=$((tap_failures + 1))
    printf 'not ok %d - %s\n' $((++tap_count)) "${1//#/\\#}"
    (($# < 2)) || note "${@:2}"
}

# skip NAME REASON
skip() { printf 'ok %d - %s # SKIP %s\n' $((++tap_count)) "${1//#/\\#}" "$2"; }

# skip_all REASON: ends a test that has made no check yet.
skip_all() {
    printf '1..0 # SKIP %s\n' "$1"
    exit 0
}

# tap_done: prints the plan and ends the test.
tap_done() {
    printf '1..%d\n' "$tap_count"
    exit $((tap_failures > 0))
}

# check NAME COMMAND...: passes if the command succeeds.
check() {
    if "${@:2}" >"$tap_folder/check" 2>&1; then
        pass "$1"
    else
        fail "$1" "failed: ${*:2}" "$(head -n 30 "$tap_folder/check")"
    fi
}

# expect_equal NAME ACTUAL EXPECTED
expect_equal() {
    if [[ $2 == "$3" ]]; then pass "$1"; else fail "$1" "expected: $3" "     got: $2"; fi
}

# run COMMAND...: sets $status, and fills the files $stdout and $stderr, for the checks below.
run() {
    status=0
    "$@" >"$stdout" 2>"$stderr" || status=$?
}

# expect_status NAME STATUS
expect_status() {
    if [[ $status == "$2" ]]; then
        pass "$1"
    else
        fail "$1" "expected status $2, got $status" "$(head -n 30 "$stderr")"
    fi
}

# expect_stdout NAME TEXT, expect_stderr NAME TEXT: all of the stream, but for final newlines.
expect_stdout() { expect_equal "$1" "$(<"$stdout")" "$2"; }
expect_stderr() { expect_equal "$1" "$(<"$stderr")" "$2"; }

# expect_stdout_file NAME FILE: byte for byte.
expect_stdout_file() { check "$1" diff -u "$2" "$stdout"; }

# expect_stdout_has NAME TEXT, expect_stderr_has NAME TEXT: the stream contains this very text.
expect_stdout_has() { expect_file_has "$1" "$stdout" "$2"; }
expect_stderr_has() { expect_file_has "$1" "$stderr" "$2"; }

# expect_file_has NAME FILE TEXT
expect_file_has() {
    if [[ $(<"$2") == *"$3"* ]]; then
        pass "$1"
    else
        fail "$1" "expected to find: $3" "in: $(head -n 30 "$2")"
    fi
}

# have PROGRAM: whether an optional tool is installed.
have() { command -v "$1" >/dev/null; }

# compile ARGUMENT..., compile_cxx ARGUMENT...: the build's compilers, with its sanitizers.
# shellcheck disable=SC2086 # each variable may hold several words
{
    compile() { $CC $SANITIZE_FLAGS "$@"; }
    compile_cxx() { $CXX $SANITIZE_FLAGS "$@"; }
}

# with_decimal_comma COMMAND...: runs it in a locale that make_comma_locale has made.
with_decimal_comma() { LOCPATH=$scratch LC_ALL='' LC_NUMERIC=comma "$@"; }
make_comma_locale() {
    printf '%s\n' LC_NUMERIC 'decimal_point ","' 'thousands_sep "."' 'grouping 3' \
        'END LC_NUMERIC' >comma.source
    localedef -c -i comma.source ./comma 2>/dev/null
    [[ $(with_decimal_comma env printf %.1f 1 2>/dev/null) == 1,0 ]]
}

# built_with CAIRO|GDAL|JSON|CADICAL|X86_64: whether configure found it.
built_with() { grep -q "^#define HAVE_$1 1" "$abs_top_builddir/config.h"; }

# simd_levels: the values of GRIDRUN_SIMD that this build can run on this machine, one a line.
simd_levels() {
    echo portable
    built_with X86_64 || return 0
    if grep -qsw avx2 /proc/cpuinfo; then echo avx2; fi
    if grep -qsw avx512vl /proc/cpuinfo; then echo avx512; fi
}
