# What the tests of the host's formats share: a plugin that prints what it is given.
# shellcheck shell=bash
# shellcheck source=SCRIPTDIR/../engine/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../engine/common.sh"

build ../../input/fixtures/echo plugins/echo.so
export GRIDRUN_PLUGIN_PATH=$PWD/plugins
echo_plugin() { "$GRIDRUN" --plugin echo "$@"; }

# reads NAME TEXT OUTPUT: the text gives that output and no message, from a file and from a pipe.
reads() {
    printf '%s\n' "$2" >input
    run echo_plugin input
    expect_equal "$1" "$status $(cat "$stdout" "$stderr")" "0 $3"
    run echo_plugin < <(dd bs=1 status=none <input)
    expect_equal "$1, trickling through a pipe" "$status $(cat "$stdout" "$stderr")" "0 $3"
}

# says NAME TEXT STATUS OUTPUT MESSAGE...: what the text gives under --keep-going.
says() {
    printf '%s\n' "$2" >input
    run echo_plugin --keep-going input
    expect_run "$1" "${@:3}"
}

# recognised NAME TEXT: gridrun picks the plugin by itself.
recognised() {
    printf '%s\n' "$2" >input
    run "$GRIDRUN" input
    expect_equal "$1" "$status $(<"$stdout")" "0 $(echo_plugin input)"
}
