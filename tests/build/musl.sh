#!/usr/bin/env bash
# The sources use nothing that only glibc declares, so that they build on Alpine too. Debian has no
# GLib for musl, so they are compiled against musl's headers but not linked. CI's `cross` stage runs
# this.
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
have musl-gcc || skip_all 'needs musl-tools'
cd "$abs_top_srcdir" || exit 1

# The headers of the libraries that configure names, and of Linux, come after musl's own. No
# header of glibc's may be within reach, or __has_include would find it.
mapfile -t modules < <(sed -n 's/.*\[\([a-z0-9.-]*\) >= .*/\1/p' configure.ac)
read -ra folders < <(pkg-config --cflags-only-I "${modules[@]}" | sed 's/\(^\| \)-I/ -idirafter /g')
ln -s /usr/include/{fontconfig,linux,asm-generic,"$(gcc -print-multiarch)"/asm} "$scratch"
folders+=(-idirafter "$scratch")

compiles() {
    musl-gcc -fsyntax-only -std=c11 -Werror=implicit-function-declaration -D_GNU_SOURCE \
        -include "$abs_top_builddir/config.h" -Iinclude -I. -I"$abs_top_builddir" "${folders[@]}" \
        -DPLUGIN_FOLDER='""' -DMODULE_FOLDER='""' "$@"
}

for folder in engine plugins tests; do
    mapfile -t sources < <(find $folder -name '*.c' ! -path 'tests/abi/1.*')
    run compiles "${sources[@]}"
    expect_status "$folder/ compiles" 0
done
run compiles -x c - <<<$'#include <sys/stat.h>\nint mode = ACCESSPERMS;'
expect_status "and a name that is glibc's alone does not" 1

tap_done
