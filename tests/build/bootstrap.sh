#!/usr/bin/env bash
# bootstrap, on pretend machines whose PATH holds only mocks and a few harmless tools.
. "$(dirname "$0")/../lib/tap.sh"

export MOCK=$abs_top_srcdir/tests/build/mock-program.sh MACHINE=$scratch/machine MOCK_UID
unset CC

# new_machine UID PROGRAM...: a bare system with these programs, and a fresh clone.
new_machine() {
    local program
    MOCK_UID=$1
    rm -rf "$MACHINE" clone
    mkdir -p "$MACHINE"/{bin,installed} clone
    cp "$abs_top_srcdir"/{bootstrap,configure.ac} clone/
    for program in cat dirname env find ln mkdir sed tr true; do
        ln -s "$(type -P $program)" "$MACHINE/bin/"
    done
    for program in id bash awk diff "${@:2}"; do
        ln -s "$MOCK" "$MACHINE/bin/$program"
    done
}

bootstrap() {
    : >"$MACHINE/calls"
    run env PATH="$MACHINE/bin" XDG_DATA_DIRS="$MACHINE" clone/bootstrap "$@"
}

# The programs that changed something, in order.
called() { grep -v -- --config "$MACHINE/calls" | cut -d ' ' -f 1 | uniq | xargs; }

debian_packages='gcc libc6-dev make autoconf automake libtool pkg-config libglib2.0-dev'
debian_packages+=' libcairo2-dev fonts-dejavu-core libgdal-dev libjson-c-dev libcadical-dev g++'

new_machine 0 apt-get sudo
bootstrap
expect_status 'a bare Debian machine is made ready' 0
expect_stderr_has 'the missing packages are named' "missing packages: $debian_packages"
expect_equal 'the package lists are fetched first' "$(head -n 1 "$MACHINE/calls")" 'apt-get update'
expect_equal 'root installs without sudo, then builds' "$(called)" \
    'apt-get autoreconf configure make'
expect_stdout 'standard output is left alone' ''

bootstrap
expect_equal 'the second run only calls make' "$(called)" make

bootstrap --prefix=/somewhere
expect_file_has 'options go to configure' "$MACHINE/calls" 'configure --prefix=/somewhere'

MOCK_MAKE_STATUS=2 bootstrap
expect_status 'a failed build fails bootstrap' 2

rm "$MACHINE/installed/libglib2.0-dev"
bootstrap
expect_equal 'only what is missing is installed' "$(grep '^apt-get install' "$MACHINE/calls")" \
    'apt-get install -y --no-install-recommends libglib2.0-dev'

new_machine 1000 apt-get sudo
bootstrap
expect_status 'a user installs through sudo' 0

new_machine 1000 apt-get sudo
MOCK_SUDO_REFUSES=1 bootstrap
expect_status 'a refusal by sudo is an error' 1
expect_equal 'sudo is asked once' "$(<"$MACHINE/calls")" 'sudo true'
expect_stderr_has 'the command is then printed' "--no-install-recommends $debian_packages"

while read -r manager glib; do
    new_machine 0 "$manager"
    bootstrap
    expect_status "$manager installs what the build needs" 0

    new_machine 1000 "$manager"
    bootstrap
    expect_equal "$manager without sudo: nothing is run" "$status $(called)" '1 '
    check "$manager without sudo: its own names are printed" \
        grep -E "^ +$manager .* $glib " "$stderr"
done <<'END'
apt-get libglib2.0-dev
dnf glib2-devel
pacman glib2
apk glib-dev
zypper glib2-devel
END

new_machine 0
bootstrap
expect_equal 'an unknown system is given the names for all five' \
    "$status $(grep -c '^ .*glib' "$stderr")" '1 5'

new_machine 0 apt-get
MOCK_UNAVAILABLE=libglib2.0-dev bootstrap
expect_equal 'a required package that cannot be had stops the run' "$status $(called)" '1 apt-get'

new_machine 0 apt-get
MOCK_OLD=glib-2.0 bootstrap
expect_equal 'so does one that stays too old' "$status $(called)" '1 apt-get'
expect_stderr_has 'and both versions are named' 'upgrade glib-2.0 from 1.0 to 2.68 or later'
MOCK_OLD=cairo bootstrap
expect_equal 'an optional one that is too old is left out' "$status $(grep -c 'upgrade cairo' "$stderr")" '0 1'

new_machine 0 apt-get
MOCK_UNAVAILABLE=libcairo2-dev bootstrap
expect_status 'an optional one does not' 0
check 'it alone is left out' grep -x '.*optional parts: cairo' "$stderr"
bootstrap
expect_equal 'it is not asked for again' "$(called)" make
touch "$MACHINE/installed/libcairo2-dev"
bootstrap
expect_equal 'once it is there, the tree is configured again' "$(called)" 'config.status make'

new_machine 0 apt-get
bootstrap --without-tiff
bootstrap
check 'a part that was turned off stays uninstalled' test ! -e "$MACHINE/installed/libgdal-dev"
expect_equal 'and turned off' "$(called)" make

new_machine 0 apt-get
bootstrap --install-only
expect_equal '--install-only builds nothing' "$status $(called)" '0 apt-get'

tap_done
