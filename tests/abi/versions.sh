#!/usr/bin/env bash
# Plugins of other versions: an older and a newer minor run, and the rest are refused with a reason.
. "$(dirname "$0")/../author/lib.sh"

build_stranger() {
    check "the fixture builds with '$*'" \
        build_plugin stranger "$abs_top_srcdir/tests/abi/fixtures/stranger.c" "$@"
}
stranger() { run "$GRIDRUN" --plugin ./stranger.so "$@" <<<'3 4'; }

build_stranger -DOLDER
stranger
expect_stdout 'a shorter descriptor runs, without the slots past its size' $'6\n8'
stranger --factor 50
expect_stdout 'shorter options are read row by row, and have no range' $'150\n200'
stranger --format json
expect_equal 'a shorter extension lacks its last slot' "$status $(grep -c product "$stdout")" '0 0'

build_stranger
stranger
expect_stdout 'a newer plugin runs, with slots, flags and extensions unknown here' $'6\n8'
stranger --factor 9 --format json
expect_stdout_has 'its longer options and extension work' '"product":36'
stranger --factor 50
expect_status 'with their ranges' 2

for major in 0 2; do
    build_stranger -DMAJOR=$major
    stranger
    expect_status "major version $major is refused" 3
    check 'with the file, both versions and the remedy' \
        grep -E "^\./stranger\.so: .* $major\.[0-9]+, .* 1\.[0-9]+; .*rebuild" "$stderr"
done

build_stranger -DREQUIRED=UNKNOWN_ID
stranger
expect_status 'an unknown required extension is refused' 3
expect_stderr_has 'by name' 'org.example.unheard-of/1'
build_stranger -DREQUIRED='"gridrun.abi/1.999"'
stranger
expect_status 'so is a plugin that requires a later minor version' 3
build_stranger -DREQUIRED=GR_DESCRIBE_ID
stranger
expect_status 'a known extension is not' 0

tap_done
