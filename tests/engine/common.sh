# What the host's tests share: plugins built as a stranger builds them, with the header alone.
# shellcheck shell=bash
# shellcheck source=SCRIPTDIR/../lib/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/tap.sh"

# build FIXTURE OUTPUT [FLAG...]
build() {
    mkdir -p "$(dirname "$2")"
    # shellcheck disable=SC2086 # CC may hold several words
    $CC -shared -fPIC -D_GNU_SOURCE -I"$abs_top_srcdir/include" "${@:3}" -o "$2" \
        "$abs_top_srcdir/tests/engine/fixtures/$1.c" || exit 1
}

script() { "$GRIDRUN" --plugin ./script.so "$@"; }
census() { "$GRIDRUN" --plugin ./census.so "$@"; }

# expect_run NAME STATUS STDOUT [TEXT...]: the last run's status, all of its output, and parts of
# its messages.
expect_run() {
    local text wrong=
    [[ $status == "$2" && $(<"$stdout") == "$3" ]] || wrong=yes
    for text in "${@:4}"; do
        [[ $(<"$stderr") == *"$text"* ]] || wrong=yes
    done
    if [[ $wrong ]]; then
        fail "$1" "expected status $2, output ending '$(tail -n 3 <<<"$3")' and messages with: ${*:4}" \
            "got status $status, output ending '$(tail -n 3 "$stdout")' and: $(head -n 20 "$stderr")"
    else
        pass "$1"
    fi
}
