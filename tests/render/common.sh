# What the tests of the formats share. Source it instead of tap.sh.
# shellcheck shell=bash
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/tap.sh"

have python3 || skip_all 'python3 is missing'
export PYTHONPATH=$abs_top_srcdir/tests/render PYTHONDONTWRITEBYTECODE=1
plugins=$abs_top_srcdir/plugins

# build_mock FOLDER [FLAG...]: makes FOLDER/mock.so.
build_mock() {
    mkdir -p "$1"
    compile -shared -fPIC -I"$abs_top_srcdir/include" "${@:2}" -o "$1/mock.so" \
        "$abs_top_srcdir/tests/render/fixtures/mock.c"
}
build_mock .

mock() { "$GRIDRUN" --plugin ./mock.so "$@"; }

build_sketch() {
    compile -shared -fPIC -D_POSIX_C_SOURCE=200809L -I"$abs_top_srcdir/include" -o sketch.so \
        "$abs_top_srcdir/tests/render/fixtures/sketch.c"
}

sketch() { "$GRIDRUN" --plugin ./sketch.so "$@"; }

# sample PLUGIN [ARGUMENT...]
sample() { "$GRIDRUN" --plugin "$1" "$plugins/$1/sample.in" "${@:2}"; }

# holds NAME PYTHON: passes if the statements, which have all of readers.py, raise nothing.
holds() { check "$1" python3 -c "from readers import *; out = r'$stdout'"$'\n'"$2"; }

# on_terminal COLUMNS COMMAND...: runs it with both outputs on a terminal, and prints what came.
on_terminal() { python3 "$abs_top_srcdir/tests/render/terminal.py" "$@"; }

# hex TEXT: the mock's spelling of TEXT, which may hold printf's escapes.
hex() { printf '%b' "$1" | od -An -v -tx1 | tr -d ' \n'; }
