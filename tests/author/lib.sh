# What the tests for plugin authors and of the ABI share. Source it instead of tap.sh.
# shellcheck shell=bash
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/tap.sh"

# The folder that holds gridrun/plugin.h. A test may point it at another copy.
headers=$abs_top_srcdir/include
# shellcheck disable=SC2034 # the tests use it
examples=$abs_top_srcdir/docs/examples

# build_plugin NAME SOURCE [FLAG...]: makes ./NAME.so as a stranger would. Any warning is an error.
build_plugin() {
    compile -shared -fPIC -Wall -Wextra -Werror -I"$headers" -o "$1.so" "${@:2}"
}

have_cxx() { [[ -n $CXX ]] && have "${CXX%% *}"; }

# exports LIBRARY: the symbols that it defines for others, but for those of sanitizers.
exports() {
    nm -D --defined-only "$1" | awk '$3 !~ /^__(odr_asan|start_|stop_)/ { print $3 }' | sort
}

# expect_conforming WHAT PATH: --test-plugin finds no fault.
expect_conforming() {
    run "$GRIDRUN" --test-plugin "$2" --timeout 300
    if [[ $status == 0 ]] && grep -q '^ok .* the sample gives its answer$' "$stdout"; then
        pass "$1 passes --test-plugin"
    else
        fail "$1 passes --test-plugin" "$(grep -v '^ok' "$stdout")" "$(<"$stderr")"
    fi
}

# make_in_build ARGUMENT...: runs the project's Makefile. Tests take turns, for it writes a stamp.
make_in_build() {
    flock "$abs_top_builddir/Makefile" make -s -C "$abs_top_builddir" "$@"
}

# use_staged FOLDER: points pkg-config, the linker and gridrun at what was installed with DESTDIR.
use_staged() {
    PKG_CONFIG_LIBDIR=$(dirname "$(find "$1" -name gridrun.pc)")
    export PKG_CONFIG_LIBDIR PKG_CONFIG_PATH=
    export LD_LIBRARY_PATH GRIDRUN_PLUGIN_PATH
    LD_LIBRARY_PATH=$1$(pkg-config --variable=libdir gridrun)
    GRIDRUN_PLUGIN_PATH=$1$(pkg-config --variable=plugindir gridrun)
    headers=$1$(pkg-config --variable=includedir gridrun)
    export PKG_CONFIG_SYSROOT_DIR=$1
}
