#!/bin/sh
# Stands in for every program that bootstrap calls, by the name it is linked to. A pretend machine
# is the folder $MACHINE: bin/ is its whole PATH, installed/ has a file for each package, and
# `calls` is its log. Nothing here touches the real system.
set -eu
name=${0##*/}

install_package() {
    : >"$MACHINE/installed/$1"
    case $1 in
    gcc) ln -sf "$MOCK" "$MACHINE/bin/cc" ;;
    g++ | gcc-c++) ln -sf "$MOCK" "$MACHINE/bin/c++" ;;
    autoconf) ln -sf "$MOCK" "$MACHINE/bin/autoconf" && ln -sf "$MOCK" "$MACHINE/bin/autoreconf" ;;
    libtool) ln -sf "$MOCK" "$MACHINE/bin/libtoolize" ;;
    pkg*) ln -sf "$MOCK" "$MACHINE/bin/pkg-config" ;;
    make | automake) ln -sf "$MOCK" "$MACHINE/bin/$1" ;;
    *dejavu*) mkdir -p "$MACHINE/fonts" && : >"$MACHINE/fonts/DejaVuSans.ttf" ;;
    esac
}

# Like the real ones: only for root, and all or nothing.
package_manager() {
    [ "$MOCK_UID" = 0 ] || exit 100
    case " $* " in *" ${MOCK_UNAVAILABLE:-?} "*) exit 100 ;; esac
    for word; do install_package "$word"; done
}

is_installed() { [ -n "$(find "$MACHINE/installed" -name "*$1*")" ]; }

# Every library is new enough, but for the module $MOCK_OLD, which has version 1.0.
pkg_config() {
    module=${2%% *}
    is_installed "${module%-[0-9]*}" || return 1
    case "$1 $2" in
    "--modversion ${MOCK_OLD-}") echo 1.0 ;;
    "--exists ${MOCK_OLD-} >= "[1-9]*) return 1 ;;
    *) [ "$2" != "$module >= " ] ;;
    esac
}

case $name in
id) echo "$MOCK_UID" && exit ;;
pkg-config) pkg_config "$@" && exit || exit 1 ;;
cc) case $(cat) in *ccadical*) is_installed cadical ;; esac && exit || exit 1 ;;
esac

echo "$name${*:+ $*}" >>"$MACHINE/calls"
case $name in
sudo) [ -z "${MOCK_SUDO_REFUSES-}" ] && MOCK_UID=0 exec "$@" ;;
apt-get | dnf | pacman | apk | zypper) package_manager "$@" ;;
autoreconf) ln -s "$MOCK" configure && : >Makefile.in ;;
configure) ln -sf "$MOCK" config.status && echo "$*" >Makefile ;;
config.status) [ "$1" != --config ] || cat Makefile ;;
make) exit "${MOCK_MAKE_STATUS:-0}" ;;
esac
