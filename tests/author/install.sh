#!/usr/bin/env bash
# make install and uninstall under DESTDIR, and the clients of the library that was installed.
. "$(dirname "$0")/lib.sh"

stage=$scratch/stage
check 'make install honours DESTDIR' make_in_build install DESTDIR="$stage"
use_staged "$stage"

program=$(find "$stage" -name gridrun -type f -perm -u+x)
check 'the program is installed, and is no wrapper script' cmp -n 4 "$program" - <<<$'\x7fELF'
check 'every public header is installed' diff -r "$abs_top_srcdir/include/gridrun" "$headers/gridrun"
expect_equal 'pkg-config gives the version' "gridrun $(pkg-config --modversion gridrun)" \
    "$("$program" --version | grep -o '^gridrun [0-9.]*')"
for name in buildings minesweeper sudoku; do
    run "$program" --plugin "$GRIDRUN_PLUGIN_PATH/$name.so" "$abs_top_srcdir/plugins/$name/sample.in"
    expect_stdout_file "$name is in plugindir" "$abs_top_srcdir/plugins/$name/sample.out"
done
run env -u GRIDRUN_PLUGIN_PATH "$program" --list --format json
check 'the installed program does not look in the build tree' \
    test "$(grep -cF "$abs_top_builddir/plugins" "$stdout")" = 0

sed 's|^includedir=.*|includedir=/my files/include|; s|^libdir=.*|libdir=/my files/lib|' \
    "$PKG_CONFIG_LIBDIR/gridrun.pc" >spaced.pc
expect_equal 'a path with a space stays one word' \
    "$(PKG_CONFIG_SYSROOT_DIR='' pkg-config --cflags --libs ./spaced.pc | xargs printf '[%s]')" \
    '[-I/my files/include][-L/my files/lib][-lgridrun]'

read -ra flags < <(pkg-config --cflags --libs gridrun)
check 'the client in C builds' compile -Wall -Wextra -Werror -o embed "$examples/embed.c" "${flags[@]}"
run ./embed
expect_equal 'it lists the plugins' "$(cut -d ' ' -f 1 "$stdout" | xargs)" \
    "$("$abs_top_builddir/gridrun" --list | cut -d ' ' -f 1 | xargs)"
city=$(<"$abs_top_srcdir/plugins/buildings/sample.in")
run ./embed buildings "$city"
expect_stdout 'it gets the answer that the program gives' \
    "$("$GRIDRUN" --plugin buildings --format json <<<"$city")"
run ./embed minesweeper $'1 2\n*x\n'
expect_status 'it is told of bad input' 1
expect_stderr_has 'and where it is' '<buffer>:2:2: error: '

# A distribution's NumPy belongs to its own Python, which may not be the first on the PATH.
try_numpy() {
    local python
    for python in $(type -aP python3); do
        "$python" -c 'import numpy' 2>/dev/null || continue
        check 'the client with NumPy solves arrays of sudoku' env PYTHONPATH="$examples" \
            "$python" -B "$abs_top_srcdir/tests/author/fixtures/try_numpy.py"
        return
    done
    skip 'the client with NumPy' 'no NumPy'
}

if [[ -n $SANITIZE_FLAGS ]] || ! have python3; then
    skip 'the client in Python' 'it needs python3, and a library without sanitizers'
else
    run python3 "$examples/embed.py" sudoku count <<<"$(printf '%s' \
        92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..)"
    expect_stdout_has "the client in Python sets a plugin's option" "'count': 6"
    run python3 "$examples/embed.py" soduko </dev/null
    expect_stderr_has 'and raises errors' "did you mean 'sudoku'?"
    try_numpy
fi

check 'make uninstall honours DESTDIR' make_in_build uninstall DESTDIR="$stage"
expect_equal 'and leaves no file' "$(find "$stage" ! -type d)" ''

tap_done
