# What the tests for plugin authors and of the ABI share. Source it instead of tap.sh.
# shellcheck shell=bash
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/tap.sh"

# The folder that holds gridrun/plugin.h. A test may point it at another copy.
headers=$abs_top_srcdir/include

# build_plugin NAME SOURCE [FLAG...]: makes ./NAME.so as a stranger would. Any warning is an error.
build_plugin() {
    compile -shared -fPIC -Wall -Wextra -Werror -I"$headers" -o "$1.so" "${@:2}"
}

# exports LIBRARY: the symbols that it defines for others, but for those of sanitizers.
exports() {
    nm -D --defined-only "$1" | awk '$3 !~ /^__(odr_asan|start_|stop_)/ { print $3 }' | sort
}
